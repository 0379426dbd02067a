//! Tests of `judge init`, `judge grade`, `judge week` and `judge crosscheck`. Most use shell
//! programs, and so need no toolchain.

mod advice;
mod crosscheck;
mod fines;
mod grading;
mod group;
#[path = "../cli/harness.rs"]
mod harness;
mod history;
mod init;
mod matching;
mod week;
mod workflow;
