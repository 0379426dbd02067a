//! The limits on a number and on a length.

use std::fmt;

use serde::Deserialize;

use super::formula::Formula;
use super::scope::Scope;
use crate::messages::{Message, msg};
use crate::model::value::Value;

/// A `min` or a `max`. The limit itself is allowed.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Value")]
pub enum Bound {
    Int(i64),
    Double(f64),
    /// A formula that names a parameter. A constant formula becomes an `Int`.
    Formula(Formula),
}

/// A length, or how often a cell occurs: `"n"`, `3` or `[1, "n"]` in `problem.toml`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Value")]
pub enum Size {
    Exactly(Formula),
    /// Both ends are allowed.
    Between([Formula; 2]),
}

impl Bound {
    /// The limit, or `None` for a formula that has no value in `scope`.
    pub fn as_double(&self, scope: &Scope) -> Option<f64> {
        match self {
            Self::Int(int) => Some(*int as f64),
            Self::Double(double) => Some(*double),
            Self::Formula(formula) => formula.value(scope).map(|int| int as f64),
        }
    }

    /// As [`Self::as_double`], with a fraction made whole by `round`.
    pub fn as_int(&self, scope: &Scope, round: fn(f64) -> f64) -> Option<i64> {
        match self {
            Self::Int(int) => Some(*int),
            Self::Double(double) => Some(round(*double) as i64),
            Self::Formula(formula) => formula.value(scope),
        }
    }

    /// `None` for a constant limit.
    pub fn formula(&self) -> Option<&Formula> {
        match self {
            Self::Formula(formula) => Some(formula),
            _ => None,
        }
    }

    /// The stricter of two lower bounds.
    pub fn greatest(self, other: Self) -> Self {
        self.stricter(other, Formula::greatest, f64::max, f64::ceil)
    }

    /// The stricter of two upper bounds.
    pub fn least(self, other: Self) -> Self {
        self.stricter(other, Formula::least, f64::min, f64::floor)
    }

    /// Combines two bounds. Formulas are whole numbers, so a double that meets one is rounded inwards.
    fn stricter(
        self,
        other: Self,
        of_formulas: fn(Formula, Formula) -> Formula,
        of_doubles: fn(f64, f64) -> f64,
        round: fn(f64) -> f64,
    ) -> Self {
        let whole = |bound| match bound {
            Self::Int(int) => Formula::Number(int),
            Self::Double(double) => Formula::Number(round(double) as i64),
            Self::Formula(formula) => formula,
        };
        match (self, other) {
            (Self::Double(left), Self::Double(right)) => Self::Double(of_doubles(left, right)),
            (Self::Double(double), Self::Int(int)) | (Self::Int(int), Self::Double(double)) => {
                Self::Double(of_doubles(double, int as f64))
            }
            (left, right) => of_formulas(whole(left), whole(right)).into(),
        }
    }
}

impl From<Formula> for Bound {
    fn from(formula: Formula) -> Self {
        formula.constant().map_or(Self::Formula(formula), Self::Int)
    }
}

impl TryFrom<Value> for Bound {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        match value {
            Value::Double(double) => Ok(Self::Double(double)),
            other => Formula::try_from(other).map(Self::from),
        }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(int) => write!(f, "{int}"),
            Self::Double(double) => write!(f, "{double:?}"),
            Self::Formula(formula) => write!(f, "{formula}"),
        }
    }
}

impl Size {
    /// The size that equals a parameter: an integer's value, or the length of an array or a string.
    pub fn named(name: &str) -> Self {
        Self::Exactly(Formula::Name(name.into()))
    }

    /// The range from `low` to `high`, or an exact size if the two are the same.
    pub fn between(low: impl Into<Formula>, high: impl Into<Formula>) -> Self {
        let low = low.into();
        let high = high.into();
        if low == high {
            return Self::Exactly(low);
        }
        Self::Between([low, high])
    }

    /// The formula of an exact size, or `None` for a range.
    pub fn exact(&self) -> Option<&Formula> {
        match self {
            Self::Exactly(formula) => Some(formula),
            Self::Between(_) => None,
        }
    }

    /// The parameter that the size equals, if any.
    pub fn name(&self) -> Option<&str> {
        self.exact()?.name()
    }

    /// The number that the size always is, if any.
    pub fn constant(&self) -> Option<i64> {
        self.exact()?.constant()
    }

    /// The formulas of the least and the greatest size, which for an exact size are the same.
    pub fn ends(&self) -> [&Formula; 2] {
        match self {
            Self::Exactly(formula) => [formula; 2],
            Self::Between([low, high]) => [low, high],
        }
    }

    /// The least and the greatest size. The error names a formula that has no value in `scope`.
    pub fn range(&self, scope: &Scope) -> Result<(i64, i64), Message> {
        let [low, high] = self.ends();
        Ok((low.required_value(scope)?, high.required_value(scope)?))
    }
}

impl TryFrom<Value> for Size {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let end = |value: &Value| match value {
            Value::Int(0..) | Value::Str(_) => Formula::try_from(value.clone()),
            _ => Err(msg!(not_a_size).encode()),
        };
        match &value {
            Value::Array(ends) if ends.len() == 2 => {
                Ok(Self::Between([end(&ends[0])?, end(&ends[1])?]))
            }
            other => end(other).map(Self::Exactly),
        }
    }
}
