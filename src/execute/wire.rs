//! The tokens in which a function's driver reads its arguments and writes its answer.
//!
//! A token is a line of a tag, a space and a word:
//!
//! | Tag | Word |
//! |---|---|
//! | `i`, `l`, `d` | An int, a long or a double |
//! | `b` | 0 or 1 |
//! | `s` | The length of a string, whose bytes and a line break follow |
//! | `x` | As `s`, for the spelling of a value of any other type |
//! | `a` | The length of an array, whose values follow |
//! | `L`, `T` | As `a`, for the [table](nodes) of a linked list or a tree |
//!
//! So `["hi"]` is the three lines `a 1`, `s 2` and `hi`.

use std::io::Write;

use super::nodes;
use crate::model::types::{Linked, Scalar, Type};
use crate::model::value::{MAX_NESTING, Value};

/// The most items in an answer. An item takes far more of the judge's memory than its token does.
pub const MAX_ITEMS: usize = 5_000_000;

/// How the languages spell an empty list or tree.
const NO_NODE: [&str; 3] = ["None", "null", "undefined"];

/// Appends the tokens of `value`, which is a `ty`.
pub fn encode(value: &Value, ty: Type, out: &mut Vec<u8>) {
    if let Some(linked) = ty.node() {
        let table = nodes::table(value.items(), linked);
        let tag = if linked == Linked::List { "L" } else { "T" };
        return encode_items(tag, &table, Type::INT, out);
    }
    // Writing to a vector cannot fail.
    let _ = match value {
        Value::Array(items) => return encode_items("a", items, ty.element().unwrap_or(ty), out),
        Value::Int(int) if ty.scalar == Scalar::Long => writeln!(out, "l {int}"),
        Value::Int(int) => writeln!(out, "i {int}"),
        Value::Double(double) => {
            let spelt = format!("{double:?}").replace("inf", "Infinity");
            writeln!(out, "d {spelt}")
        }
        Value::Bool(flag) => writeln!(out, "b {}", u8::from(*flag)),
        Value::Str(text) => writeln!(out, "s {}\n{text}", text.len()),
        Value::Other(text) => writeln!(out, "x {}\n{text}", text.len()),
        Value::Null => writeln!(out, "x 4\nnull"),
    };
}

fn encode_items(tag: &str, items: &[Value], item_type: Type, out: &mut Vec<u8>) {
    let _ = writeln!(out, "{tag} {}", items.len());
    for item in items {
        encode(item, item_type, out);
    }
}

/// The length of each array in an answer, one to a line and each before those of its rows. A
/// driver needs them in a language whose arrays do not know their own length.
pub fn lengths(value: &Value, ty: Type) -> String {
    let mut lines = String::new();
    if let Some(element) = ty.element()
        && ty.node().is_none()
    {
        lines = format!("{}\n", value.items().len());
        for item in value.items() {
            lines += &lengths(item, element);
        }
    }
    lines
}

/// Reads exactly one value. It should be a `ty`, but a value of another type is read too.
///
/// The bytes come from a submission, so nothing in them is trusted. `None` if they are malformed,
/// nested too deeply, or hold more than [`MAX_ITEMS`].
pub fn decode(bytes: &[u8], ty: Type) -> Option<Value> {
    let mut decoder = TokenDecoder {
        rest: bytes,
        items_left: MAX_ITEMS,
    };
    let value = decoder.value(ty, 0)?;
    decoder.rest.is_empty().then(|| ty.coerce(value))
}

struct TokenDecoder<'a> {
    rest: &'a [u8],
    items_left: usize,
}

impl TokenDecoder<'_> {
    fn value(&mut self, ty: Type, depth: usize) -> Option<Value> {
        let end = self.rest.iter().position(|&byte| byte == b'\n')?;
        let (tag, word) = str::from_utf8(&self.rest[..end]).ok()?.split_once(' ')?;
        self.rest = &self.rest[end + 1..];
        let value = match tag {
            "i" | "l" => match word.parse() {
                Ok(int) => Value::Int(int),
                Err(_) => Value::Other(word.into()),
            },
            "d" => Value::Double(word.parse().ok()?),
            "b" => Value::Bool(word == "1"),
            "s" => Value::Str(self.text(word)?),
            "x" => Value::Other(self.text(word)?),
            "a" => Value::Array(self.items(word, ty.element().unwrap_or(ty), depth)?),
            "L" => return self.nodes(word, Linked::List, ty, depth),
            "T" => return self.nodes(word, Linked::Tree, ty, depth),
            _ => return None,
        };
        Some(match value {
            Value::Other(word) if ty.node().is_some() && NO_NODE.contains(&&*word) => {
                Value::Array(Vec::new())
            }
            // A case may write nodes as an array or a string, but a function must return real nodes.
            Value::Array(_) if ty.node().is_some() => Value::Other(value.brief()),
            Value::Str(_) if ty.linked.is_some() => Value::Other(value.brief()),
            value => value,
        })
    }

    /// Nodes of another kind than `ty` has are kept only as their spelling.
    fn nodes(&mut self, length: &str, linked: Linked, ty: Type, depth: usize) -> Option<Value> {
        let table = self.items(length, Type::INT, depth)?;
        let value = Value::Array(nodes::read(&table, linked, &mut self.items_left)?);
        if ty.node() == Some(linked) {
            return Some(value);
        }
        let kind = Type::nodes(linked, 0);
        Some(Value::Other(format!("{kind} {}", value.brief())))
    }

    fn items(&mut self, length: &str, ty: Type, depth: usize) -> Option<Vec<Value>> {
        if depth > MAX_NESTING {
            return None;
        }
        let length = length.parse().ok()?;
        self.items_left = self.items_left.checked_sub(length)?;
        (0..length).map(|_| self.value(ty, depth + 1)).collect()
    }

    fn text(&mut self, length: &str) -> Option<String> {
        let (text, rest) = self.rest.split_at_checked(length.parse().ok()?)?;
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
