//! Tests of the report formats and `judge report`, mostly on saved results, so that they need no toolchain.

mod actions;
mod browser;
mod formats;
#[path = "../cli/harness.rs"]
mod harness;
mod korean;
mod merging;
mod saved;
mod strength;
mod text;
