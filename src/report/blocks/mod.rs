//! What a report says, as a list of blocks in reading order: one list for a file, one for a group, one for a week.
//!
//! A block holds its content whole. A format matches on every kind of block, and chooses only the layout and how much
//! fits, so a block that is added here reaches every format or fails to compile.

pub mod file;
pub mod group;
pub mod week;
