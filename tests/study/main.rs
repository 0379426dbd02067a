//! Tests of `judge init`, `judge grade`, `judge week` and `judge crosscheck`, on shell programs, so that they need no toolchain.

mod advice;
mod crosscheck;
mod grading;
mod group;
#[path = "../cli/harness.rs"]
mod harness;
mod history;
mod init;
mod matching;
mod week;
mod workflow;
