//! How to get a problem that the workspace lacks.

use super::assigned::id_on_a_site;
use crate::messages::{Message, msg};

/// A public one, of Baekjoon's problems.
pub const CATALOGUE: &str = "https://github.com/testcase-ac/testcase-ac";

pub fn how_to_add(name: &str) -> Message {
    match id_on_a_site(name).as_deref().and_then(|id| id.strip_prefix("baekjoon-")) {
        Some(number) => msg!(import_it, catalogue = CATALOGUE, number),
        None => msg!(import_or_write_it),
    }
}
