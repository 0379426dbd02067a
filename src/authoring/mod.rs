//! A problem author's tools: generating cases, verifying a problem, and crosschecking its solutions.

pub mod crosscheck;
mod fill;
mod generator;
pub mod large;
mod mistakes;
pub mod proof;
mod recipes;
mod refresh;
pub mod screen;
mod search;
mod source;
mod storage;
pub mod stress;
mod verify;

pub use refresh::{Refresh, refresh};
pub use verify::{untested_time_limit, verify};
