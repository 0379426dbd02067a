//! Mends the no-break and zero-width spaces of code that was pasted from a web page.
//!
//! Compilers refuse these characters between tokens. In a string they may be meant, so there they
//! stay, unless the same line has them between its tokens too.

use super::Language;
use super::syntax::descendants;

/// Replaces each such space that was not meant by a plain one, or removes it if it has no width.
/// The text of a language without a grammar is left as it is.
pub fn mend(text: String, language: &Language) -> String {
    if !text.contains(is_odd_space) {
        return text;
    }
    let Some(is_quoted) = quoted_bytes(&text, language) else {
        return text;
    };
    let mut mended = String::with_capacity(text.len());
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let is_quoted = &is_quoted[start..];
        let indent = line.len() - line.trim_start().len();
        let has_odd_gaps = line
            .trim_end()
            .char_indices()
            .any(|(at, c)| is_odd_space(c) && at >= indent && !is_quoted[at]);
        for (at, c) in line.char_indices() {
            if !is_odd_space(c) || (is_quoted[at] && !has_odd_gaps) {
                mended.push(c);
            } else if c.is_whitespace() {
                mended.push(' ');
            }
        }
        start += line.len();
    }
    mended
}

fn is_odd_space(c: char) -> bool {
    let has_no_width = matches!(c, '\u{200b}' | '\u{feff}');
    has_no_width || (c.is_whitespace() && !c.is_ascii())
}

/// For each byte, whether it is in a literal. `None` for a language without a grammar.
fn quoted_bytes(text: &str, language: &Language) -> Option<Vec<bool>> {
    // The parser is given plain spaces, as many as keep every byte in its place.
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        if is_odd_space(c) {
            plain += &" ".repeat(c.len_utf8());
        } else {
            plain.push(c);
        }
    }
    let syntax = language.parse(&plain)?;
    let mut is_quoted = vec![false; text.len()];
    for node in descendants(syntax.root()).filter(|node| node.is_named()) {
        let kind = node.kind();
        if kind.contains("string") || kind.starts_with("char") || kind == "regex" {
            is_quoted[node.byte_range()].fill(true);
        }
    }
    Some(is_quoted)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::python;

    #[test]
    fn no_break_spaces_stay_only_where_they_may_be_meant() {
        let mended = |text: &str| {
            mend(text.replace('~', "\u{a0}"), &python::LANGUAGE).replace('\u{a0}', "~")
        };
        assert_eq!(mended("if x:\n~~y = '~'\n"), "if x:\n  y = '~'\n");
        assert_eq!(mended("y~=~s.split('~')\n"), "y = s.split(' ')\n");
    }
}
