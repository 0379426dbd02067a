//! Tests of `judge init` and `judge grade`, on shell programs, so that they need no toolchain.

mod advice;
mod grading;
mod group;
#[path = "../cli/harness.rs"]
mod harness;
mod history;
mod init;
mod matching;
mod workflow;
