//! Plain data and pure logic, shared by every other module.

pub mod board;
pub mod document;
pub mod error;
pub mod explanation;
pub mod file;
mod json;
pub mod limits;
pub mod program_io;
pub mod results;
pub mod signature;
pub mod standings;
pub mod text;
pub mod types;
pub mod value;
pub mod wire;

#[cfg(test)]
pub mod arbitrary;
