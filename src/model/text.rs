//! Text as people save it, and text that is safe to show.

use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Decodes UTF-8, UTF-16 or CP949, without a BOM and with LF line ends. `None` for binary data.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (encoding, bom) = encoding_of(bytes);
    let (text, _) = encoding.decode_without_bom_handling(&bytes[bom..]);
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Encodes `text` as `original` was saved: its encoding, BOM and line ends.
pub fn encode_like(text: &str, original: &[u8]) -> Vec<u8> {
    let (encoding, bom) = encoding_of(original);
    let crlf = encoding.decode(original).0.contains("\r\n");
    let text = if crlf { text.replace('\n', "\r\n") } else { text.to_owned() };
    let mut bytes = original[..bom].to_vec();
    if encoding == UTF_16LE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
    } else if encoding == UTF_16BE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
    } else {
        match encoding.encode(&text) {
            (encoded, _, false) => bytes.extend(&*encoded),
            (_, _, true) => return text.into_bytes(),
        }
    }
    bytes
}

/// The encoding, and the length of the BOM.
fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    let mostly_zero = |first: usize| {
        let zeros = bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
        bytes.len().is_multiple_of(2) && zeros * 4 > bytes.len()
    };
    Encoding::for_bom(bytes).unwrap_or_else(|| {
        let encoding = if mostly_zero(1) {
            UTF_16LE
        } else if mostly_zero(0) {
            UTF_16BE
        } else if str::from_utf8(bytes).is_err() && !EUC_KR.decode_without_bom_handling(bytes).1 {
            EUC_KR
        } else {
            encoding_rs::UTF_8
        };
        (encoding, 0)
    })
}

/// Whether a character could move the cursor or reorder the text around it.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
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
    escape_where(text, |c| is_control(c) || (c.is_whitespace() && c != ' ') || c.width() == Some(0))
}

pub fn path(path: &Path) -> String {
    safe_line(&path.to_string_lossy())
}

/// Composes Hangul, which macOS stores as separate jamo.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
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

/// The first `most` lines, none of them endless.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut lines: Vec<String> = text.trim_end().lines().take(most).map(|line| clip(line, 240)).collect();
    let more = text.trim_end().lines().count() - lines.len();
    if more > 0 {
        lines.push(format!("… {}", count(more, "more line")));
    }
    lines.join("\n")
}

/// The first few lines of what a program printed, each with its line break, and a mark if there are more.
pub fn opening(printed: &str) -> String {
    let mut lines = printed.trim_end().lines();
    let first: String = lines.by_ref().take(20).map(|line| clip(line, 120) + "\n").collect();
    first + lines.next().map_or("", |_| "…\n")
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// As lines of comment in TOML.
pub fn commented(text: &str) -> String {
    text.lines().map(|line| format!("# {line}\n")).collect()
}

/// "5,000,000".
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Quotes a word for a POSIX shell, if it needs it.
pub fn shell_word(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "_-./:=+@,".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::seeded;
    use proptest::prelude::*;

    #[test]
    fn binary_data_is_not_text() {
        assert_eq!(decode(b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0"), None);
    }

    #[test]
    fn hangul_takes_two_columns() {
        assert_eq!(pad("블록", 6), "블록  ");
        assert_eq!(clip("프렌즈4블록", 8), "프렌즈4…");
        assert_eq!(clip("abc", 3), "abc");
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_way_of_saving_reads_back(text in "# 프렌즈 [a-z =가-힣\n]{0,60}", way in 0..5usize) {
            let cp949 = EUC_KR.encode("블록\r\n").0;
            let originals: [&[u8]; 5] = [b"a\n", b"\xef\xbb\xbfa\r\n", b"\xff\xfea\0", b"\xfe\xff\0a", &cp949];
            prop_assert_eq!(decode(&encode_like(&text, originals[way])), Some(text));
        }

        #[test]
        fn any_bytes_become_harmless_text(bytes: Vec<u8>, columns in 1..20usize) {
            let line = clip(&safe_line(&decode(&bytes).unwrap_or_default()), columns);
            prop_assert!(!line.contains(char::is_control));
            prop_assert!(line.chars().count() <= columns);
        }
    }
}
