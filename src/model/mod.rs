//! Plain data and pure logic, and the reading of users' files, shared by every other module.

pub mod alphabet;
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
pub mod source_line;
pub mod standings;
pub mod text;
pub mod types;
pub mod value;
pub mod verdict;
pub mod wire;

#[cfg(test)]
pub mod arbitrary;
