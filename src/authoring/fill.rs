//! Adds missing answers to a case file that a person wrote, and changes nothing else in the file.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;

use crate::files::{TextFile, toml_splice};
use crate::model::error::Result;
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::model::value::Value;
use crate::schema::case_toml;

/// The answers to add to one file, by the names of their cases.
pub type MissingAnswers<'a> = HashMap<&'a str, Cow<'a, Value>>;

/// The file's new bytes, with `expected` after the `name` of each case in `answers`.
pub fn with_answers(path: &Path, answers: &MissingAnswers) -> Result<Vec<u8>> {
    let file = TextFile::read(path, MAX_CASE_FILE_BYTES)?;
    let table = toml_splice::parse(path, &file.text)?;
    let cases = table.get("case");
    let cases = cases.and_then(|cases| cases.get_ref().as_array());
    let mut splices = Vec::new();
    for case in cases.into_iter().flatten() {
        if let Some(name) = case.get_ref().get("name")
            && let Some(name) = name.get_ref().as_str()
            && let Some(answer) = answers.get(name)
        {
            // An inline table must stay on one line.
            let spelt = if file.text[case.span()].starts_with('{') {
                case_toml::inline(answer)
            } else {
                case_toml::value(answer)
            };
            let entry = format!("expected = {spelt}");
            splices.extend(toml_splice::after_key(&file.text, case, "name", &entry));
        }
    }
    file.spliced(splices)
}
