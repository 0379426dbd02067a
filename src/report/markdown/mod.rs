//! GitHub-flavoured Markdown, for a step summary, a README or a file of its own.

mod group;
mod week;

use super::wording::name;
use crate::messages::{Locale, Message};

pub use group::{MAX_BYTES, render_group};
pub use week::{WeekReader, render_week};

/// Escapes words so that they stay text in a heading, a list or a table: they make no tag, cell, emphasis or link.
fn inline(words: impl Into<Message>, locale: Locale) -> String {
    let mut safe = String::new();
    for character in name(&words.into().render(locale)).chars() {
        match character {
            // Markdown renderers disagree on a backslash before these characters.
            '<' | '>' | '&' | '|' => safe += &format!("&#{};", u32::from(character)),
            '\\' | '`' | '*' | '_' | '~' | '[' | ']' | '#' | '$' => safe.extend(['\\', character]),
            // GitHub makes a link of any text that has `://` or `www.`.
            '/' if safe.ends_with(':') => safe += "\\/",
            '.' if safe.ends_with("www") => safe += "\\.",
            _ => safe.push(character),
        }
    }
    safe
}

/// A bulleted list.
fn list(items: &[Message], locale: Locale) -> String {
    let bullet = |item| format!("- {}\n", inline(item, locale));
    items.iter().map(bullet).collect()
}

/// One row of a table, from cells that are already escaped.
fn table_row(cells: &[String]) -> String {
    format!("| {} |\n", cells.join(" | "))
}
