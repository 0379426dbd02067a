//! A study group's repository: its members' files, its history and its CI.

mod discovery;
pub mod git;
pub mod layouts;
pub mod saved;
mod sources;
pub mod workflow;

pub use discovery::{MatchedFile, Selection, select};
pub use sources::sources_under;
