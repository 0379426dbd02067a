//! The types of parameters and answers.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use super::tree::{self, Tree};
use super::value::{MAX_NESTING, Value};
use crate::messages::{Message, msg};

/// What a value is made of, inside any arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int,
    Long,
    Double,
    Bool,
    String,
    /// Its value is a string of one character.
    Char,
}

/// LeetCode's nodes. A list's value is the array of its numbers, and a tree's is [in level order](Tree).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linked {
    List,
    Tree,
}

/// A language's words for each [`Scalar`], then for each kind of [`Linked`] node.
pub type TypeNames<'a> = [&'a str; 8];

const NAMES: TypeNames = [
    "int", "long", "double", "bool", "string", "char", "ListNode", "TreeNode",
];
const NAMED: [Type; 8] = [
    Type::INT,
    Type::of(Scalar::Long, 0),
    Type::of(Scalar::Double, 0),
    Type::of(Scalar::Bool, 0),
    Type::STRING,
    Type::of(Scalar::Char, 0),
    Type::nodes(Linked::List, 0),
    Type::nodes(Linked::Tree, 0),
];

impl Scalar {
    /// Reads one word of an input.
    pub fn parse(self, word: &str) -> Option<Value> {
        match self {
            Self::Int | Self::Long => word.parse().ok().map(Value::Int),
            Self::Double => word
                .parse()
                .ok()
                .filter(|double: &f64| double.is_finite())
                .map(Value::Double),
            Self::Bool => word.parse().ok().map(Value::Bool),
            Self::String => Some(Value::Str(word.into())),
            Self::Char => word.parse().ok().map(|c: char| Value::Str(c.into())),
        }
    }

    fn coerce(self, value: Value) -> Value {
        let is_whole = |double: f64| double.fract() == 0.0 && double.abs() < i64::MAX as f64;
        match (self, value) {
            (Self::Double, Value::Int(int)) => Value::Double(int as f64),
            (Self::Int | Self::Long, Value::Double(double)) if is_whole(double) => {
                Value::Int(double as i64)
            }
            (_, other) => other,
        }
    }

    fn describes(self, value: &Value) -> bool {
        match value {
            Value::Int(_) => matches!(self, Self::Int | Self::Long),
            Value::Double(_) => self == Self::Double,
            Value::Bool(_) => self == Self::Bool,
            Value::Str(text) => {
                self == Self::String || (self == Self::Char && text.chars().count() == 1)
            }
            _ => false,
        }
    }
}

/// A scalar inside `rank` levels of arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Type {
    pub scalar: Scalar,
    pub rank: usize,
    /// Set if the innermost array is made of nodes.
    pub linked: Option<Linked>,
}

impl Type {
    /// The type `int`.
    pub const INT: Self = Self::of(Scalar::Int, 0);
    /// The type `string`.
    pub const STRING: Self = Self::of(Scalar::String, 0);

    /// A scalar inside `rank` levels of arrays.
    pub const fn of(scalar: Scalar, rank: usize) -> Self {
        Self {
            scalar,
            rank,
            linked: None,
        }
    }

    /// Lists or trees inside this many levels of arrays.
    pub const fn nodes(linked: Linked, arrays: usize) -> Self {
        Self {
            scalar: Scalar::Int,
            rank: arrays + 1,
            linked: Some(linked),
        }
    }

    /// The type of an array's elements, or of the numbers in nodes.
    pub fn element(self) -> Option<Self> {
        let rank = self.rank.checked_sub(1)?;
        Some(Self {
            rank,
            linked: self.linked.filter(|_| rank > 0),
            ..self
        })
    }

    /// The scalar, without its arrays.
    pub fn innermost(self) -> Self {
        Self::of(self.scalar, 0)
    }

    /// The kind of node, if the type is a single list or tree and no array of them.
    pub fn node(self) -> Option<Linked> {
        self.linked.filter(|_| self.rank == 1)
    }

    /// How many levels of arrays it has, not counting a list or a tree as one.
    pub fn arrays(self) -> usize {
        self.rank - usize::from(self.linked.is_some())
    }

    /// Each list or tree in a value of this type.
    pub fn nodes_mut(self, value: &mut Value) -> Vec<&mut Value> {
        let mut found = Vec::from_iter(self.linked.map(|_| value));
        for _ in 0..self.arrays() {
            found = found.into_iter().flat_map(Value::items_mut).collect();
        }
        found
    }

    /// The value with each tree as its numbers from left to right, which constraints are about.
    pub fn flattened(self, value: &Value) -> Cow<'_, Value> {
        let mut value = Cow::Borrowed(value);
        if self.linked == Some(Linked::Tree) {
            for tree in self.nodes_mut(value.to_mut()) {
                *tree = Value::Array(Tree::read(tree.items()).values());
            }
        }
        value
    }

    /// The value as a case file has it, with each list or tree in a string.
    pub fn written(self, value: &Value) -> Value {
        let mut value = value.clone();
        for nodes in self.nodes_mut(&mut value) {
            *nodes = Value::Str(nodes.to_string().replace(' ', ""));
        }
        value
    }

    /// How many lengths a value has: a string's own is the last.
    pub fn dimensions(self) -> usize {
        self.rank + usize::from(self.scalar == Scalar::String)
    }

    /// Whether its scalars are numbers.
    pub fn holds_numbers(self) -> bool {
        self.scalar != Scalar::Bool && !self.holds_text()
    }

    /// Whether its scalars are strings or characters.
    pub fn holds_text(self) -> bool {
        matches!(self.scalar, Scalar::String | Scalar::Char)
    }

    /// Whether it is a single `int` or `long`.
    pub fn is_integer(self) -> bool {
        self.rank == 0 && matches!(self.scalar, Scalar::Int | Scalar::Long)
    }

    /// Spells the type in a language: one of its `names` inside a pair of `open` and `close` for each array.
    pub fn spell(self, names: TypeNames, open: &str, close: &str) -> String {
        let [.., list, tree] = names;
        let name = match self.linked {
            None => names[self.scalar as usize],
            Some(Linked::List) => list,
            Some(Linked::Tree) => tree,
        };
        let arrays = self.arrays();
        format!("{}{name}{}", open.repeat(arrays), close.repeat(arrays))
    }

    /// A value for a starter to return, given how a language spells an empty array, `false` and no node.
    pub fn blank(self, [array, no, null]: [&str; 3]) -> &str {
        match self.scalar {
            _ if self.node().is_some() => null,
            _ if self.rank > 0 => array,
            Scalar::String => "\"\"",
            Scalar::Char => "' '",
            Scalar::Bool => no,
            _ => "0",
        }
    }

    /// Brings a value to this type where nothing is lost, as `14.0` to `14`, or a string to the nodes
    /// that it spells. Any other value is left for [`Self::check`] to refuse.
    pub fn coerce(self, value: Value) -> Value {
        let Some(element) = self.element() else {
            return self.scalar.coerce(value);
        };
        match value {
            Value::Str(text) if self.linked.is_some() => match serde_json::from_str(&text) {
                Ok(array @ Value::Array(_)) => self.coerce(array),
                _ => Value::Other(text),
            },
            Value::Array(mut items) => {
                if self.node() == Some(Linked::Tree) {
                    tree::drop_trailing_nulls(&mut items);
                }
                Value::Array(items.into_iter().map(|item| element.coerce(item)).collect())
            }
            other => other,
        }
    }

    /// Names the first part of `value` that is not of this type.
    pub fn check(self, value: &Value) -> Result<(), Message> {
        if let (Some(element), Value::Array(items)) = (self.element(), value) {
            if self.node().is_some() && items.contains(&Value::cycle()) {
                return Err(msg!(nodes_in_a_cycle));
            }
            let is_tree = self.node() == Some(Linked::Tree);
            for item in items {
                let is_missing_child = is_tree && *item == Value::Null;
                if !is_missing_child {
                    element.check(item)?;
                }
            }
            if is_tree && !tree::is_whole(items) {
                return Err(msg!(node_without_parent, value = value.brief()));
            }
            return Ok(());
        }
        match value {
            Value::Int(int) if self == Self::INT && i32::try_from(*int).is_err() => {
                Err(msg!(too_large_for_int, int))
            }
            _ if self.rank == 0 && self.scalar.describes(value) => Ok(()),
            Value::Other(_) | Value::Null => {
                Err(msg!(not_of_type, value = value.brief(), this = self))
            }
            _ => Err(msg!(
                of_other_type,
                value = value.brief(),
                kind = value.kind(),
                this = self
            )),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spell(NAMES, "", "[]"))
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim_end_matches("[]");
        let rank = (text.len() - name.len()) / 2;
        match NAMED.into_iter().find(|ty| ty.to_string() == name) {
            Some(ty) if ty.rank + rank > MAX_NESTING => {
                Err(msg!(nested_too_deep, depth = MAX_NESTING).encode())
            }
            Some(ty) => Ok(Self {
                rank: ty.rank + rank,
                ..ty
            }),
            None => Err(format!(
                "unknown type `{name}`, expected one of `{}`",
                NAMES.join("`, `")
            )),
        }
    }
}

impl TryFrom<String> for Type {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
