//! The tokens that drivers read and write.
//!
//! A token is a line of a tag, a space and a word: `i` (int), `l` (long), `d` (double), `b` (0 or
//! 1), `a` (that many values follow), `s` (that many bytes and a line break follow) or `x` (as
//! `s`, for something of another type).

use std::io::Write;

use crate::model::types::{Scalar, Type};
use crate::model::value::{MAX_NESTING, Value};

/// Arrays cost far more memory here than as tokens, so an answer's items are bounded.
pub const MAX_ITEMS: usize = 5_000_000;

pub fn encode(value: &Value, ty: Type, out: &mut Vec<u8>) {
    // Writing to a vector cannot fail.
    let _ = match value {
        Value::Int(int) if ty.scalar == Scalar::Long => writeln!(out, "l {int}"),
        Value::Int(int) => writeln!(out, "i {int}"),
        Value::Double(double) => writeln!(out, "d {}", format!("{double:?}").replace("inf", "Infinity")),
        Value::Bool(flag) => writeln!(out, "b {}", u8::from(*flag)),
        Value::Str(text) => writeln!(out, "s {}\n{text}", text.len()),
        Value::Other(text) => writeln!(out, "x {}\n{text}", text.len()),
        Value::Array(items) => writeln!(out, "a {}", items.len()),
    };
    if let Value::Array(items) = value {
        items.iter().for_each(|item| encode(item, ty, out));
    }
}

/// Reads exactly one value. The bytes come from a submission, so nothing in them is trusted.
pub fn decode(bytes: &[u8]) -> Option<Value> {
    let mut reader = Decoder { rest: bytes, items_left: MAX_ITEMS };
    reader.value(0).filter(|_| reader.rest.is_empty())
}

struct Decoder<'a> {
    rest: &'a [u8],
    items_left: usize,
}

impl Decoder<'_> {
    fn value(&mut self, depth: usize) -> Option<Value> {
        let end = self.rest.iter().position(|&byte| byte == b'\n')?;
        let (tag, word) = str::from_utf8(&self.rest[..end]).ok()?.split_once(' ')?;
        self.rest = &self.rest[end + 1..];
        Some(match tag {
            "i" | "l" => word.parse().map_or_else(|_| Value::Other(word.into()), Value::Int),
            "d" => Value::Double(word.parse().ok()?),
            "b" => Value::Bool(word == "1"),
            "s" => Value::Str(self.text(word.parse().ok()?)?),
            "x" => Value::Other(self.text(word.parse().ok()?)?),
            "a" if depth <= MAX_NESTING => {
                let length = word.parse().ok()?;
                self.items_left = self.items_left.checked_sub(length)?;
                Value::Array((0..length).map(|_| self.value(depth + 1)).collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    fn text(&mut self, length: usize) -> Option<String> {
        let (text, rest) = self.rest.split_at_checked(length)?;
        self.rest = rest.strip_prefix(b"\n")?;
        Some(String::from_utf8_lossy(text).into_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::{seeded, typed_value};
    use proptest::prelude::*;

    #[test]
    fn endless_nesting_and_false_lengths_are_refused() {
        assert_eq!(decode("a 1\n".repeat(100_000).as_bytes()), None);
        assert_eq!(decode(b"a 99999999999\n"), None);
        assert_eq!(decode(b"s 18446744073709551615\nx\n"), None);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_value_reads_back_and_no_prefix_of_it_does((ty, value) in typed_value("(?s).{0,8}"), cut: prop::sample::Index) {
            let mut bytes = Vec::new();
            encode(&value, ty, &mut bytes);
            prop_assert_eq!(decode(&bytes), Some(value));
            prop_assert_eq!(decode(&bytes[..cut.index(bytes.len())]), None);
        }
    }
}
