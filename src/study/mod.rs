//! A study group's repository: its members' files, its history and its CI.

pub mod agreement;
mod changes;
pub mod code;
mod discovery;
pub mod git;
mod history;
mod ignored;
pub mod layouts;
pub mod readme;
pub mod saved;
pub mod schedule;
pub mod settings_text;
mod sources;
pub mod spellings;
pub mod standings;
pub mod workflow;

pub use discovery::{MatchedFile, Selection, select, stray_warning};
pub use sources::sources_under;
