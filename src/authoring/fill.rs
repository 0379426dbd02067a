//! Adds missing answers to a file that a person wrote, and changes nothing else in it.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;

use crate::files::{TextFile, toml_splice};
use crate::model::error::Result;
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::model::value::Value;
use crate::schema::case_toml;

/// The file's new bytes, with `expected` after the `name` of each case in `answers`.
pub fn with_answers(path: &Path, answers: &HashMap<&str, Cow<Value>>) -> Result<Vec<u8>> {
    let file = TextFile::read(path, MAX_CASE_FILE_BYTES)?;
    let table = toml_splice::parse(path, &file.text)?;
    let cases = table
        .get("case")
        .and_then(|cases| cases.get_ref().as_array());
    let mut splices = Vec::new();
    for case in cases.into_iter().flatten() {
        let name = case
            .get_ref()
            .get("name")
            .and_then(|name| name.get_ref().as_str());
        let Some(answer) = name.and_then(|name| answers.get(name)) else {
            continue;
        };
        let is_inline = file.text[case.span()].starts_with('{');
        let spelt = if is_inline {
            case_toml::inline(answer)
        } else {
            case_toml::value(answer)
        };
        splices.extend(toml_splice::after_key(
            &file.text,
            case,
            "name",
            &format!("expected = {spelt}"),
        ));
    }
    file.spliced(splices)
}
