//! Text that is safe to show, and cut to fit.

pub mod private;

use std::path::Path;

use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub use private::without_credentials;

/// A compiler's longest useful line fits in this width, and a line of minified code does not.
const EXCERPT_COLUMNS: usize = 240;
/// So much of a program's debug output fits on a screen beside the rest of a report.
const OPENING_LINES: usize = 20;
const OPENING_COLUMNS: usize = 120;

/// Whether a name could be a variable's in every language.
pub fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// Whether a character could move the cursor or reorder the text around it.
fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

fn escape_where(text: &str, unsafe_char: impl Fn(char) -> bool) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if unsafe_char(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Spells out control characters, keeping line breaks and tabs.
pub fn safe_lines(text: &str) -> String {
    escape_where(text, |c| is_control(c) && c != '\n' && c != '\t')
}

/// Spells out every control character, so the result is one harmless line.
pub fn safe_line(text: &str) -> String {
    escape_where(text, is_control)
}

/// Also spells out what looks like a space or like nothing, so that unequal texts look unequal.
pub fn visible(text: &str) -> String {
    escape_where(text, |c| {
        is_control(c) || (c.is_whitespace() && c != ' ') || c.width() == Some(0)
    })
}

/// A path as messages show it: never absolute, and on one line.
pub fn path(path: &Path) -> String {
    safe_line(&without_credentials(
        &private::from_here(path).to_string_lossy(),
    ))
}

/// Composes Hangul, which macOS stores as separate jamo.
pub fn composed(text: &str) -> String {
    if is_nfc(text) {
        text.into()
    } else {
        text.nfc().collect()
    }
}

/// Cuts to `columns` terminal columns, marking the cut.
pub fn clip(text: &str, columns: usize) -> String {
    let mut used = 0;
    let mut cut = 0;
    for (index, c) in text.char_indices() {
        if used < columns {
            cut = index;
        }
        used += c.width().unwrap_or(1).max(1);
        if used > columns {
            return format!("{}…", &text[..cut]);
        }
    }
    text.to_owned()
}

/// The first `most` lines, each cut to a readable width, and how many more there are.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut lines: Vec<String> = text
        .trim_end()
        .lines()
        .take(most)
        .map(|line| clip(line, EXCERPT_COLUMNS))
        .collect();
    let more = text.trim_end().lines().count() - lines.len();
    if more > 0 {
        lines.push(format!("… (+{more})"));
    }
    lines.join("\n")
}

/// The first few lines of what a program printed, each with its line break, and a mark if there are more.
pub fn opening(printed: &str) -> String {
    let mut lines = printed.trim_end().lines();
    let first: String = lines
        .by_ref()
        .take(OPENING_LINES)
        .map(|line| clip(line, OPENING_COLUMNS) + "\n")
        .collect();
    first + lines.next().map_or("", |_| "…\n")
}

/// The text with spaces after it, up to `columns` terminal columns.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// The text as lines of comment in TOML.
pub fn commented(text: &str) -> String {
    text.lines().map(|line| format!("# {line}\n")).collect()
}

/// A number with its thousands set apart, as in "5,000,000".
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Quotes a word for a POSIX shell, if it needs it.
pub fn shell_word(word: &str) -> String {
    // A shell expands `~` only outside quotes.
    if let Some(inside_home) = word
        .strip_prefix("~/")
        .filter(|rest| !rest.starts_with('~'))
    {
        return format!("~/{}", shell_word(inside_home));
    }
    // shlex would quote any word in Hangul, which no shell needs.
    let is_plain = !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || "-_./:".contains(c));
    if is_plain {
        word.into()
    } else {
        shlex::try_quote(word).map_or_else(|_| safe_line(word), String::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::seeded;
    use proptest::prelude::*;

    #[test]
    fn hangul_takes_two_columns() {
        assert_eq!(pad("블록", 6), "블록  ");
        assert_eq!(clip("프렌즈4블록", 8), "프렌즈4…");
        assert_eq!(clip("abc", 3), "abc");
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_bytes_become_harmless_text(bytes: Vec<u8>, columns in 1..20usize) {
            let line = clip(&safe_line(&String::from_utf8_lossy(&bytes)), columns);
            prop_assert!(!line.contains(char::is_control));
            prop_assert!(line.chars().count() <= columns);
        }
    }
}
