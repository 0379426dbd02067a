//! Tests that use the binary as a user does, a module for each topic.

mod bad_input;
mod checkers;
mod conformance;
mod diagnostics;
mod encodings;
mod escapes;
mod faults;
mod forms;
mod friends4block;
mod generate;
mod harness;
mod samples;
#[cfg(target_os = "linux")]
mod sandbox;
mod verdicts;
