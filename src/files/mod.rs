//! Users' files: reading them in any encoding, replacing them safely, and TOML errors that point into them.

mod disk;
pub mod document;
mod encoding;

pub use disk::*;
pub use encoding::{decode, encode_like, is_usual_encoding};
