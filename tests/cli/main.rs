//! Tests that use the binary as a user does, a module for each topic.

mod harness;
mod samples;
