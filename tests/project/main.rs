//! Tests of the project as a whole: its structure, its docs, and what it has promised to keep.

mod docs;
#[path = "../cli/harness.rs"]
mod harness;
mod layers;
mod promises;
mod source;
mod style;
