//! Tests of what each format says about saved reports.

mod hostile;
mod page;
mod samples;
mod text;

use serde_json::Value;

use super::{html, junit, markdown, terminal};
use crate::messages::Locale;
use crate::model::error::Result;
use crate::model::results::Report;
use crate::study::saved;

/// Reads a report as `judge report` does.
fn try_load(json: &Value) -> Result<Report> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, json.to_string()).unwrap();
    saved::merge(&[file.path().into()])
}

fn load(json: &Value) -> Report {
    try_load(json).unwrap()
}

fn text_in(locale: Locale, json: &Value) -> String {
    let coloured = terminal::render_group(&load(json), locale);
    anstream::adapter::strip_str(&coloured).to_string()
}

fn text_of(json: &Value) -> String {
    text_in(Locale::English, json)
}

fn markdown_in(locale: Locale, json: &Value) -> String {
    markdown::render_group(&load(json), markdown::MAX_BYTES, locale)
}

fn html_of(json: &Value) -> String {
    html::render(&load(json), Locale::English)
}

#[track_caller]
fn assert_says(document: &str, words: &str) {
    assert!(document.contains(words), "no {words:?} in:\n{document}");
}

/// The sample has no `message_parts`, like a report of the first release, so its own prose stays in English.
#[test]
fn a_small_group_in_each_format_and_language() {
    let group = samples::small_group();
    for locale in [Locale::English, Locale::Korean] {
        for (format, document) in [
            ("text", text_in(locale, &group)),
            ("markdown", markdown_in(locale, &group)),
            ("junit", junit::render(&load(&group), locale)),
        ] {
            insta::assert_snapshot!(format!("{format}-{}", locale.code()), document);
        }
    }
}
