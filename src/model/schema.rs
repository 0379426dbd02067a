//! The shape of a problem's input, and the constraints on it.

use std::cmp::Ordering;
use std::fmt;

use serde::Deserialize;

use super::alphabet::Alphabet;
use super::types::{Scalar, Type};
use super::value::{Input, Value};
use crate::messages::{Message, msg};

/// The parameters of an input, however a solution is given them.
#[derive(Clone, Debug)]
pub struct Schema {
    pub params: Vec<Param>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Param {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: Type,
    pub min: Option<Bound>,
    pub max: Option<Bound>,
    /// One entry for each dimension, or none for any shape.
    #[serde(default)]
    pub size: Vec<Size>,
    #[serde(default)]
    pub ragged: bool,
    pub chars: Option<Alphabet>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged, expecting = "expected a number")]
pub enum Bound {
    Int(i64),
    Double(f64),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged, expecting = "a size is a number, [low, high] or the name of a parameter")]
pub enum Size {
    Exactly(usize),
    Between([usize; 2]),
    Param(String),
}

impl Bound {
    pub fn as_double(self) -> f64 {
        match self {
            Self::Int(int) => int as f64,
            Self::Double(double) => double,
        }
    }

    /// How `value` lies to this bound; `None` for NaN.
    fn order_of(self, value: &Value) -> Option<Ordering> {
        match (value, self) {
            (Value::Int(int), Self::Int(bound)) => Some(int.cmp(&bound)),
            (Value::Int(int), Self::Double(bound)) => (*int as f64).partial_cmp(&bound),
            (Value::Double(double), _) => double.partial_cmp(&self.as_double()),
            _ => None,
        }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(int) => write!(f, "{int}"),
            Self::Double(double) => write!(f, "{double:?}"),
        }
    }
}

impl Param {
    pub fn unbounded(name: String, ty: Type) -> Self {
        Self { name, ty, min: None, max: None, size: Vec::new(), ragged: false, chars: None }
    }

    /// The keys that must be set before an input can be invented.
    pub fn missing_bounds(&self) -> Vec<&'static str> {
        let numeric = self.ty.holds_numbers();
        let keys = [
            ("min", numeric && self.min.is_none()),
            ("max", numeric && self.max.is_none()),
            ("size", self.ty.dimensions() > 0 && self.size.is_empty()),
            ("chars", self.ty.scalar == Scalar::String && self.chars.is_none()),
        ];
        keys.into_iter().filter_map(|(key, missing)| missing.then_some(key)).collect()
    }

    /// Names the first constraint that `value`, already of the right type, breaks.
    pub fn check(&self, value: &Value, input: &Input) -> Result<(), Message> {
        self.check_level(value, 0, &mut vec![None; self.size.len()], input)
    }

    fn check_level(
        &self,
        value: &Value,
        level: usize,
        shared: &mut [Option<usize>],
        input: &Input,
    ) -> Result<(), Message> {
        let name = &self.name;
        if let (Some(size), Some(length)) = (self.size.get(level), value.length()) {
            let what =
                || if level == 0 { format!("`{name}`").into() } else { msg!(element_of, name, value = value.brief()) };
            if let Some(rule) = size.broken_by(length, input) {
                return Err(msg!(wrong_length, what = what(), length, rule));
            }
            let first = *shared[level].get_or_insert(length);
            if first != length && !self.ragged {
                return Err(msg!(ragged_rows, what = what(), length, first));
            }
        }
        match value {
            Value::Array(items) => items.iter().try_for_each(|item| self.check_level(item, level + 1, shared, input)),
            Value::Str(text) => self.check_chars(text),
            _ => self.check_bounds(value),
        }
    }

    fn check_chars(&self, text: &str) -> Result<(), Message> {
        let Some(alphabet) = &self.chars else { return Ok(()) };
        match text.chars().find(|c| alphabet.chars().binary_search(c).is_err()) {
            Some(c) => {
                Err(msg!(character_not_allowed, name = self.name, c = format!("{c:?}"), chars = alphabet.spelling()))
            }
            None => Ok(()),
        }
    }

    fn check_bounds(&self, value: &Value) -> Result<(), Message> {
        for (key, bound, outside) in [("min", self.min, Ordering::Less), ("max", self.max, Ordering::Greater)] {
            if let Some(bound) = bound.filter(|bound| bound.order_of(value).is_none_or(|order| order == outside)) {
                return Err(msg!(out_of_bounds, value, key, bound, name = self.name));
            }
        }
        Ok(())
    }
}

impl Size {
    fn broken_by(&self, length: usize, input: &Input) -> Option<Message> {
        match self {
            Self::Exactly(size) => (length != *size).then(|| msg!(size_is, size)),
            Self::Between([low, high]) => (!(low..=high).contains(&&length)).then(|| msg!(size_is_range, low, high)),
            Self::Param(name) => {
                let size = input.argument(name).and_then(size_given_by)?;
                (length as i64 != size).then(|| msg!(size_follows, name, size))
            }
        }
    }
}

/// The size that a named parameter stands for: an integer's value, or else its own length.
pub fn size_given_by(value: &Value) -> Option<i64> {
    value.as_int().or(value.length().map(|length| length as i64))
}

impl Schema {
    pub fn param(&self, name: &str) -> Option<&Param> {
        self.params.iter().find(|param| param.name == name)
    }

    /// Pairs values with the parameters' names.
    pub fn input(&self, values: impl IntoIterator<Item = Value>) -> Input {
        Input::Arguments(self.params.iter().map(|param| param.name.clone()).zip(values).collect())
    }

    pub fn check(&self, input: &Input) -> Result<(), Message> {
        self.params.iter().zip(input.arguments()).try_for_each(|(param, value)| {
            param.ty.check(value)?;
            param.check(value, input)
        })
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.ty)
    }
}
