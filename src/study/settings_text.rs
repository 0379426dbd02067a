//! Writes `judge.toml`, and changes one without disturbing the rest of it.

use std::collections::BTreeMap;

use toml_edit::{Array, DocumentMut, Item, Value};

use crate::messages::{Locale, Message, msg};
use crate::model::results::FORMAT;
use crate::model::text;
use crate::model::week::Deadline;

/// `spellings` are only suggested, since two members may have names that close.
pub fn first(patterns: &[String], owner: Option<&str>, spellings: BTreeMap<&str, Vec<&str>>, locale: Locale) -> String {
    let spellings = if spellings.is_empty() { [("alice", vec!["앨리스", "AL"])].into() } else { spellings };
    let members = text::commented(&toml::to_string(&spellings).expect("lists of strings are TOML"));
    let [layout, spellings] =
        [msg!(layout_comment), msg!(members_comment)].map(|words: Message| text::commented(&words.render(locale)));
    // CI has no locale of its own to go by.
    let locale = if locale == Locale::English { String::new() } else { format!("locale = \"{}\"\n", locale.code()) };
    let owner = owner.map(|name| format!("owner = {}\n", Value::from(name))).unwrap_or_default();
    format!(
        "format = {FORMAT}\n{locale}\n[submissions]\n{layout}paths = {}\n{owner}\
         # exclude = [\"templates/**\"]\n\n[members]\n{spellings}{members}",
        Array::from_iter(patterns)
    )
}

/// `settings` is valid TOML. An owner that it has already is kept.
pub fn with_layout(settings: &str, patterns: &[String], owner: Option<&str>) -> String {
    let mut document: DocumentMut = settings.parse().unwrap_or_default();
    let submissions = document.entry("submissions").or_insert(toml_edit::table());
    let mut paths = Value::from(Array::from_iter(patterns));
    if let Some(old) = submissions.get("paths").and_then(Item::as_value) {
        *paths.decor_mut() = old.decor().clone();
    }
    submissions["paths"] = paths.into();
    if let Some(owner) = owner.filter(|_| submissions.get("owner").is_none()) {
        submissions["owner"] = owner.into();
    }
    document.to_string()
}

/// At the very end, so that closing comments stay with the table that they are about.
pub fn with_week(settings: &str, name: &str, due: &Deadline, problems: &[String]) -> String {
    let (name, problems) = (Value::from(name), Array::from_iter(problems));
    let gap = if settings.is_empty() || settings.ends_with('\n') { "\n" } else { "\n\n" };
    format!("{settings}{gap}[[week]]\nname = {name}\ndue = {due}\nproblems = {problems}\n")
}
