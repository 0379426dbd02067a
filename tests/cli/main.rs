//! Tests that use the binary as a user does, a module for each topic.

mod bad_input;
mod cache;
mod case_files;
mod checkers;
mod conformance;
mod decisions;
mod diagnostics;
mod encodings;
mod escapes;
mod faults;
mod friends4block;
mod generate;
mod harness;
mod hosts;
mod invocations;
mod languages;
mod neighbours;
#[cfg(target_os = "linux")]
mod sandbox;
mod verdicts;
mod watch;
