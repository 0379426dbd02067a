//! Users' files: reading them in any encoding, changing them safely, and TOML errors that point into them.

mod disk;
pub mod document;
mod edit;
mod encoding;
pub mod toml_splice;
mod write;

pub use disk::*;
pub use edit::{Splice, TextFile, edit};
pub use encoding::{decode, is_usual_encoding};
pub use write::{create, replace, replace_with, target_of};
