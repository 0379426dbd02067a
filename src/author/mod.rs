//! A problem author's tools.

mod case_text;
mod dice;
mod draw;
mod edges;
mod fill;
mod generate;
pub mod hunt;
pub mod import;
mod invent;
mod recipes;
mod record;
mod search;
mod verify;

pub use generate::{Findings, refresh};
pub use verify::verify;
