//! A study group's repository: its members' files, its history and its CI.

mod files;
pub mod git;
pub mod layouts;
pub mod saved;
mod sorting;
pub mod workflow;

pub use files::sources_under;
pub use sorting::{Entry, Selection, select};
