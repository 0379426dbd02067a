//! The tokens that drivers read and write.
//!
//! A token is a line of a tag, a space and a word: `i` (int), `l` (long), `d` (double), `b` (0 or
//! 1), `a` (that many values follow), `s` (that many bytes and a line break follow) or `x` (as
//! `s`, for something of another type).
//!
//! `L` (a list) and `T` (a tree) are as `a`. Their values are, for each node, its number and then its one or two
//! links. A link counts the nodes from 1, and 0 is none. The first node is the head or the root.

use std::io::Write;

use super::nodes;
use crate::model::types::{Linked, Scalar, Type};
use crate::model::value::{MAX_NESTING, Value};

/// Arrays cost far more memory here than as tokens, so an answer's items are bounded.
pub const MAX_ITEMS: usize = 5_000_000;
const NO_NODE: [&str; 3] = ["None", "null", "undefined"];

pub fn encode(value: &Value, ty: Type, out: &mut Vec<u8>) {
    // Writing to a vector cannot fail.
    if let Some(linked) = ty.node() {
        let table = nodes::table(value.items(), linked);
        let _ = writeln!(out, "{} {}", tag(linked), table.len());
        return table.iter().for_each(|item| encode(item, Type::INT, out));
    }
    let _ = match value {
        Value::Int(int) if ty.scalar == Scalar::Long => writeln!(out, "l {int}"),
        Value::Int(int) => writeln!(out, "i {int}"),
        Value::Double(double) => writeln!(
            out,
            "d {}",
            format!("{double:?}").replace("inf", "Infinity")
        ),
        Value::Bool(flag) => writeln!(out, "b {}", u8::from(*flag)),
        Value::Str(text) => writeln!(out, "s {}\n{text}", text.len()),
        Value::Other(text) => writeln!(out, "x {}\n{text}", text.len()),
        Value::Null => writeln!(out, "x 4\nnull"),
        Value::Array(items) => writeln!(out, "a {}", items.len()),
    };
    if let Value::Array(items) = value {
        items
            .iter()
            .for_each(|item| encode(item, ty.element().unwrap_or(ty), out));
    }
}

/// The length of each array in an answer, outermost first, for a language whose arrays do not know their own.
pub fn lengths(value: &Value, ty: Type) -> String {
    let Some(element) = ty.element().filter(|_| ty.node().is_none()) else {
        return String::new();
    };
    let inner = value.items().iter().map(|item| lengths(item, element));
    [format!("{}\n", value.items().len())]
        .into_iter()
        .chain(inner)
        .collect()
}

fn tag(linked: Linked) -> &'static str {
    if linked == Linked::List { "L" } else { "T" }
}

/// Reads exactly one value, which should be a `ty`. The bytes come from a submission, so nothing in them is trusted.
pub fn decode(bytes: &[u8], ty: Type) -> Option<Value> {
    let mut reader = Decoder {
        rest: bytes,
        items_left: MAX_ITEMS,
    };
    reader
        .value(ty, 0)
        .filter(|_| reader.rest.is_empty())
        .map(|value| ty.coerce(value))
}

struct Decoder<'a> {
    rest: &'a [u8],
    items_left: usize,
}

impl Decoder<'_> {
    fn value(&mut self, ty: Type, depth: usize) -> Option<Value> {
        let end = self.rest.iter().position(|&byte| byte == b'\n')?;
        let (tag, word) = str::from_utf8(&self.rest[..end]).ok()?.split_once(' ')?;
        self.rest = &self.rest[end + 1..];
        let value = match tag {
            "i" | "l" => word
                .parse()
                .map_or_else(|_| Value::Other(word.into()), Value::Int),
            "d" => Value::Double(word.parse().ok()?),
            "b" => Value::Bool(word == "1"),
            "s" => Value::Str(self.text(word.parse().ok()?)?),
            "x" => Value::Other(self.text(word.parse().ok()?)?),
            "a" => Value::Array(self.items(word, ty.element().unwrap_or(ty), depth)?),
            "L" | "T" => {
                let linked = if tag == "L" {
                    Linked::List
                } else {
                    Linked::Tree
                };
                let table = self.items(word, Type::INT, depth)?;
                let value = Value::Array(nodes::read(&table, linked, &mut self.items_left)?);
                let other = |value: Value| {
                    Value::Other(format!("{} {}", Type::nodes(linked, 0), value.brief()))
                };
                return Some(if ty.node() == Some(linked) {
                    value
                } else {
                    other(value)
                });
            }
            _ => return None,
        };
        Some(match value {
            Value::Other(word) if ty.node().is_some() && NO_NODE.contains(&&*word) => {
                Value::Array(Vec::new())
            }
            // Neither may pass for nodes, as they do in a case.
            Value::Array(_) if ty.node().is_some() => Value::Other(value.brief()),
            Value::Str(_) if ty.linked.is_some() => Value::Other(value.brief()),
            value => value,
        })
    }

    fn items(&mut self, length: &str, ty: Type, depth: usize) -> Option<Vec<Value>> {
        let length = length.parse().ok().filter(|_| depth <= MAX_NESTING)?;
        self.items_left = self.items_left.checked_sub(length)?;
        (0..length).map(|_| self.value(ty, depth + 1)).collect()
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
        assert_eq!(decode("a 1\n".repeat(100_000).as_bytes(), Type::INT), None);
        assert_eq!(decode(b"a 99999999999\n", Type::INT), None);
        assert_eq!(decode(b"s 18446744073709551615\nx\n", Type::INT), None);
    }

    #[test]
    fn only_nodes_of_the_right_kind_pass_for_nodes() {
        let read = |tokens: &str, ty: &str| {
            let ty: Type = ty.parse().unwrap();
            let value = decode(tokens.as_bytes(), ty).unwrap();
            ty.check(&value).is_ok().then(|| value.to_string())
        };
        assert_eq!(read("L 2\ni 7\ni 0\n", "ListNode").unwrap(), "[7]");
        assert_eq!(read("x 4\nNone\n", "TreeNode").unwrap(), "[]");
        for (tokens, ty) in [
            ("L 0\n", "TreeNode"),
            ("L 0\n", "int[]"),
            ("a 0\n", "ListNode"),
            ("s 2\n[]\n", "ListNode[]"),
        ] {
            assert_eq!(read(tokens, ty), None, "{tokens} as {ty}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_value_reads_back_and_no_prefix_of_it_does((ty, value) in typed_value("(?s).{0,8}"), cut: prop::sample::Index) {
            let mut bytes = Vec::new();
            encode(&value, ty, &mut bytes);
            prop_assert_eq!(decode(&bytes, ty), Some(value));
            prop_assert_eq!(decode(&bytes[..cut.index(bytes.len())], ty), None);
        }
    }
}
