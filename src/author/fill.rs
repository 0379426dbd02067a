//! Adds missing answers to a file that a person wrote, and changes nothing else in it.

use std::collections::HashMap;
use std::path::Path;

use toml::de::DeTable;

use super::case_text;
use crate::model::error::Result;
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::model::value::Value;
use crate::model::{file, text};

/// The file's new bytes, with `expected` after the `name` of each case in `answers`.
pub fn with_answers(path: &Path, answers: &HashMap<&str, &Value>) -> Result<Vec<u8>> {
    let original = file::read_whole(path, MAX_CASE_FILE_BYTES)?;
    let old = text::decode(&original).unwrap_or_default();
    let (document, _) = DeTable::parse_recoverable(&old);
    let cases = document.get_ref().get("case").and_then(|cases| cases.get_ref().as_array());
    let mut new = String::with_capacity(old.len());
    let mut done = 0;
    for case in cases.into_iter().flatten() {
        let Some((key, name)) = case.get_ref().as_table().and_then(|table| table.get_key_value("name")) else {
            continue;
        };
        let Some(answer) = name.get_ref().as_str().and_then(|name| answers.get(name)) else { continue };
        let end = name.span().end;
        let (at, addition) = if old[case.span().start..].starts_with('{') {
            (end, format!(", expected = {}", case_text::inline(answer)))
        } else {
            let before = &old[..key.span().start];
            let indent = &before[before.trim_end_matches([' ', '\t']).len()..];
            (
                old[end..].find('\n').map_or(old.len(), |line| end + line),
                format!("\n{indent}expected = {}", case_text::value(answer)),
            )
        };
        new.extend([&old[done..at], &addition]);
        done = at;
    }
    Ok(text::encode_like(&(new + &old[done..]), &original))
}
