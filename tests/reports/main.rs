//! Tests of `judge report` and of how reports are written, mostly on saved results, so that they need no toolchain.
//! The tests of what each format says are in `src/report/tests`.

mod actions;
mod browser;
mod formats;
#[path = "../cli/harness.rs"]
mod harness;
mod korean;
mod merging;
#[path = "../../src/report/tests/samples.rs"]
mod samples;
mod saved;
mod strength;
