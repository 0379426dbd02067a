//! Cuts a quoted message, such as a compiler's, into the passages that may wrap and the passages whose columns matter.

use serde::Serialize;
use unicode_width::UnicodeWidthChar;

/// The compilers of these languages count a Hangul syllable as two columns. The others count characters.
const COUNT_WIDE_COLUMNS: [&str; 3] = ["c", "cpp", "rust"];

/// One part of a message, with its line end.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Passage {
    /// A line of words, in which backticks mark names.
    Prose { line: String },
    /// An indented line, which quotes code or data, so its backticks are its own.
    Verbatim { line: String },
    /// A line of code, and below it a caret that points at a column.
    Pointed {
        line: String,
        /// The text that is laid out, unseen, before `caret`.
        padding: String,
        caret: String,
    },
}

/// The passages of a message about a file in `language`.
pub fn passages(message: &str, language: &str) -> Vec<Passage> {
    // One space for each tab keeps a caret under the character that it points at.
    let message = message.replace('\t', " ");
    let mut lines = message.split_inclusive('\n').peekable();
    let mut passages = Vec::new();
    while let Some(line) = lines.next() {
        let line = line.to_owned();
        if let Some((margin, caret)) = lines.peek().and_then(|below| split_at_caret(below)) {
            let padding = padding(&line, margin, language);
            passages.push(Passage::Pointed {
                line,
                padding,
                caret: caret.into(),
            });
            lines.next();
        } else if line.starts_with(' ') {
            passages.push(Passage::Verbatim { line });
        } else {
            passages.push(Passage::Prose { line });
        }
    }
    passages
}

/// Splits a line such as `   |    ~~^~~` where its marks begin. `None` for any other line.
fn split_at_caret(line: &str) -> Option<(&str, &str)> {
    let marks = line.trim_start_matches([' ', '|']);
    let is_caret = marks.trim_start_matches(['~', '-']).starts_with('^');
    is_caret.then(|| line.split_at(line.len() - marks.len()))
}

/// In a browser's fonts a Hangul syllable is no whole number of spaces wide, so only a copy of the text before the
/// fault is as wide as that text.
fn padding(line: &str, margin: &str, language: &str) -> String {
    if line.is_ascii() {
        return margin.into();
    }
    let counts_wide = COUNT_WIDE_COLUMNS.contains(&language);
    let mut characters = line.trim_end().chars();
    let mut padding = String::new();
    let mut columns = 0;
    while columns < margin.len() {
        let character = characters.next().unwrap_or(' ');
        padding.push(character);
        columns += if counts_wide {
            character.width().unwrap_or(1)
        } else {
            1
        };
    }
    padding
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caret_is_padded_by_the_text_before_the_fault() {
        for (language, message, before) in [
            ("java", "\tf(x y);\n\t    ^", "     "),
            ("java", "f(\"정답\" y);\n       ^", "f(\"정답\" "),
            (
                "cpp",
                "3 | f(\"정답\" y);\n  |          ^",
                "3 | f(\"정답\" ",
            ),
            ("python", "정답\n   ^", "정답 "),
        ] {
            let [Passage::Pointed { padding, caret, .. }] = &passages(message, language)[..] else {
                panic!("{message}")
            };
            assert_eq!([padding, caret], [before, "^"]);
        }
    }
}
