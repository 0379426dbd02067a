//! The types of parameters and answers.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use super::value::{MAX_NESTING, Value};
use crate::messages::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int,
    Long,
    Double,
    Bool,
    String,
}

const NAMES: [(&str, Scalar); 5] = [
    ("int", Scalar::Int),
    ("long", Scalar::Long),
    ("double", Scalar::Double),
    ("bool", Scalar::Bool),
    ("string", Scalar::String),
];

impl Scalar {
    /// Reads one word of an input.
    pub fn parse(self, word: &str) -> Option<Value> {
        match self {
            Self::Int | Self::Long => word.parse().ok().map(Value::Int),
            Self::Double => word.parse().ok().filter(|double: &f64| double.is_finite()).map(Value::Double),
            Self::Bool => word.parse().ok().map(Value::Bool),
            Self::String => Some(Value::Str(word.into())),
        }
    }
}

/// A scalar inside `rank` levels of arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Type {
    pub scalar: Scalar,
    pub rank: usize,
}

impl Type {
    pub const INT: Self = Self { scalar: Scalar::Int, rank: 0 };
    pub const STRING: Self = Self { scalar: Scalar::String, rank: 0 };

    /// The type of an array's elements.
    pub fn element(self) -> Option<Self> {
        Some(Self { rank: self.rank.checked_sub(1)?, ..self })
    }

    /// How many lengths a value has: a string's own is the last.
    pub fn dimensions(self) -> usize {
        self.rank + usize::from(self.scalar == Scalar::String)
    }

    pub fn holds_numbers(self) -> bool {
        !matches!(self.scalar, Scalar::Bool | Scalar::String)
    }

    pub fn is_integer(self) -> bool {
        self.rank == 0 && matches!(self.scalar, Scalar::Int | Scalar::Long)
    }

    /// Spells the type in a language: `scalar` inside `rank` pairs of `open` and `close`.
    pub fn spell(self, scalars: [&str; 5], open: &str, close: &str) -> String {
        let scalar = scalars[self.scalar as usize];
        format!("{}{scalar}{}", open.repeat(self.rank), close.repeat(self.rank))
    }

    /// A value for a starter to return, given how a language spells an empty array and `false`.
    pub fn blank<'a>(self, array: &'a str, no: &'a str) -> &'a str {
        match self.scalar {
            _ if self.rank > 0 => array,
            Scalar::String => "\"\"",
            Scalar::Bool => no,
            _ => "0",
        }
    }

    /// Converts numbers that lose nothing, as `14.0` for `14`, and leaves the rest alone.
    pub fn coerce(self, value: Value) -> Value {
        match (self.element(), self.scalar, value) {
            (Some(element), _, Value::Array(items)) => {
                Value::Array(items.into_iter().map(|item| element.coerce(item)).collect())
            }
            (None, Scalar::Double, Value::Int(int)) => Value::Double(int as f64),
            (None, Scalar::Int | Scalar::Long, Value::Double(double))
                if double.fract() == 0.0 && double.abs() < i64::MAX as f64 =>
            {
                Value::Int(double as i64)
            }
            (_, _, value) => value,
        }
    }

    /// Names the first part of `value` that is not of this type.
    pub fn check(self, value: &Value) -> Result<(), Message> {
        match (self.element(), self.scalar, value) {
            (Some(element), _, Value::Array(items)) => items.iter().try_for_each(|item| element.check(item)),
            (None, Scalar::Int, Value::Int(int)) if i32::try_from(*int).is_err() => Err(msg!(too_large_for_int, int)),
            (None, Scalar::Int | Scalar::Long, Value::Int(_))
            | (None, Scalar::Double, Value::Double(_))
            | (None, Scalar::Bool, Value::Bool(_))
            | (None, Scalar::String, Value::Str(_)) => Ok(()),
            (.., Value::Other(_)) => Err(msg!(not_of_type, value = value.brief(), this = self)),
            _ => Err(msg!(of_other_type, value = value.brief(), kind = value.kind(), this = self)),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spell(NAMES.map(|(name, _)| name), "", "[]"))
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim_end_matches("[]");
        let rank = (text.len() - name.len()) / 2;
        match NAMES.iter().find(|(known, _)| *known == name) {
            Some(_) if rank > MAX_NESTING => Err(msg!(nested_too_deep, depth = MAX_NESTING).encode()),
            Some(&(_, scalar)) => Ok(Self { scalar, rank }),
            None => Err(format!("unknown type `{name}`, expected one of `int`, `long`, `double`, `bool`, `string`")),
        }
    }
}

impl TryFrom<String> for Type {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
