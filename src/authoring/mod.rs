//! A problem author's tools: generating cases, verifying a problem, and crosschecking its solutions.

pub mod crosscheck;
mod fill;
mod generator;
mod mistakes;
mod recipes;
mod refresh;
pub mod screen;
mod search;
pub mod stress;
mod verify;

pub use refresh::{Refresh, refresh};
pub use verify::verify;
