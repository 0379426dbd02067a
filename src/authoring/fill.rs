//! Adds missing answers to a file that a person wrote, and changes nothing else in it.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike};

use crate::files;
use crate::inputs::case_toml;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::model::value::Value;

/// The file's new bytes, with `expected` after the `name` of each case in `answers`.
pub fn with_answers(path: &Path, answers: &HashMap<&str, Cow<Value>>) -> Result<Vec<u8>> {
    let original = files::read_whole(path, MAX_CASE_FILE_BYTES)?;
    let text = files::decode(&original).unwrap_or_default();
    let mut document: DocumentMut = text.parse().map_err(|error| Error::reading(path, std::io::Error::other(error)))?;
    match document.get_mut("case") {
        Some(Item::ArrayOfTables(cases)) => {
            cases.iter_mut().for_each(|case| _ = add_answer(case, answers, case_toml::value))
        }
        Some(Item::Value(toml_edit::Value::Array(cases))) => {
            let cases = cases.iter_mut().filter_map(toml_edit::Value::as_inline_table_mut);
            cases.for_each(|case| _ = add_answer(case, answers, case_toml::inline));
        }
        _ => {}
    }
    Ok(files::encode_like(&document.to_string(), &original))
}

fn add_answer(
    case: &mut dyn TableLike,
    answers: &HashMap<&str, Cow<Value>>,
    spell: fn(&Value) -> String,
) -> Option<()> {
    let answer: toml_edit::Value = spell(answers.get(case.get("name")?.as_str()?)?).parse().ok()?;
    // A table can only be appended to, so its entries are taken out and put back.
    let entries: Vec<_> = case.iter().filter_map(|(key, item)| Some((case.key(key)?.clone(), item.clone()))).collect();
    case.clear();
    for (key, item) in entries {
        case.entry_format(&key).or_insert(item);
        if key.get() == "name" {
            let before = key.leaf_decor().prefix().and_then(|prefix| prefix.as_str()).unwrap_or_default();
            let indent = before.rsplit('\n').next().unwrap_or_default();
            let expected = toml_edit::Key::new("expected").with_leaf_decor(toml_edit::Decor::new(indent, " "));
            case.entry_format(&expected).or_insert(Item::Value(answer.clone().decorated(" ", "")));
        }
    }
    Some(())
}
