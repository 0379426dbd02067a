//! Finds where a key goes in a TOML file that a person wrote, so that nothing else in it has to be rewritten.

use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Splice, TextFile};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::text;

/// The file's top table, with the place of every key and value.
pub fn parse<'a>(path: &Path, text: &'a str) -> Result<DeTable<'a>> {
    let table =
        DeTable::parse(text).map_err(|error| Error::reading(path, std::io::Error::other(error)))?;
    Ok(table.into_inner())
}

/// Adds `entry`, such as `owner = "alice"`, after the key `sibling`. `None` if `table` lacks that key.
pub fn after_key(
    text: &str,
    table: &Spanned<DeValue>,
    sibling: &str,
    entry: &str,
) -> Option<Splice> {
    let entries = table.get_ref().as_table()?;
    if text[table.span()].starts_with('{') {
        return Some(Splice::at(
            entries.get(sibling)?.span().end,
            format!(", {entry}"),
        ));
    }
    below_key(text, entries, sibling, entry)
}

/// As [`after_key`], for a table that is not inline.
pub fn below_key(text: &str, table: &DeTable, sibling: &str, entry: &str) -> Option<Splice> {
    let (key, value) = table.get_key_value(sibling)?;
    // This is the indentation and, before a dotted key, the table's name.
    let lead = text[..key.span().start].rsplit('\n').next()?;
    Some(Splice::at(
        end_of_line(text, value.span().end),
        format!("\n{lead}{entry}"),
    ))
}

/// Adds `entries` to a table that has no key to put them beside.
pub fn into_empty(text: &str, table: &Spanned<DeValue>, entries: &[String]) -> Splice {
    let span = table.span();
    if text[span.clone()].starts_with('{') {
        return Splice::at(span.start + 1, entries.join(", "));
    }
    Splice::at(
        end_of_line(text, span.end),
        format!("\n{}", entries.join("\n")),
    )
}

/// Adds `tables` after a blank line at the very end, so that closing comments stay with what they are about.
pub fn at_end(file: &TextFile, path: &Path, tables: &str) -> Result<Splice> {
    let gap = if file.text.is_empty() || file.text.ends_with('\n') {
        "\n"
    } else {
        "\n\n"
    };
    let added = format!("{gap}{tables}");
    // A table cannot be added to an array that is written inline.
    if DeTable::parse(&format!("{}{added}", file.text)).is_err() {
        let header = tables
            .lines()
            .find(|line| line.starts_with('['))
            .unwrap_or_default();
        return Err(Error::input(
            msg!(cannot_append, path = text::path(path)),
            msg!(cannot_append_fix, header),
        ));
    }
    Ok(Splice::at(file.text.len(), added))
}

fn end_of_line(text: &str, offset: usize) -> usize {
    text[offset..]
        .find('\n')
        .map_or(text.len(), |length| offset + length)
}
