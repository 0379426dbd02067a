//! A problem author's tools.

mod case_text;
mod dice;
mod draw;
mod edges;
mod fill;
mod generate;
pub mod import;
mod invent;
mod record;

pub use generate::{Findings, refresh};
