//! The limits on a number and on a length.

use std::fmt;

use serde::Deserialize;

use super::formula::{Formula, Scope};
use crate::messages::{Message, msg};
use crate::model::value::Value;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Value")]
pub enum Bound {
    Int(i64),
    Double(f64),
    Formula(Formula),
}

/// A length, or how often a value occurs.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Value")]
pub enum Size {
    Exactly(Formula),
    Between([Formula; 2]),
}

impl Bound {
    pub fn as_double(&self, scope: &Scope) -> Option<f64> {
        match self {
            Self::Int(int) => Some(*int as f64),
            Self::Double(double) => Some(*double),
            Self::Formula(formula) => formula.value(scope).map(|int| int as f64),
        }
    }

    /// `round` makes a fraction whole.
    pub fn as_int(&self, scope: &Scope, round: fn(f64) -> f64) -> Option<i64> {
        match self {
            Self::Int(int) => Some(*int),
            Self::Double(double) => Some(round(*double) as i64),
            Self::Formula(formula) => formula.value(scope),
        }
    }

    pub fn formula(&self) -> Option<&Formula> {
        if let Self::Formula(formula) = self {
            Some(formula)
        } else {
            None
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
    /// The value of an integer parameter, or the length of another.
    pub fn named(name: &str) -> Self {
        Self::Exactly(Formula::Name(name.into()))
    }

    pub fn between(low: impl Into<Formula>, high: impl Into<Formula>) -> Self {
        let (low, high) = (low.into(), high.into());
        if low == high {
            Self::Exactly(low)
        } else {
            Self::Between([low, high])
        }
    }

    /// The parameter that it equals, if any.
    pub fn name(&self) -> Option<&str> {
        if let Self::Exactly(formula) = self {
            formula.name()
        } else {
            None
        }
    }

    pub fn constant(&self) -> Option<i64> {
        if let Self::Exactly(formula) = self {
            formula.constant()
        } else {
            None
        }
    }

    pub fn ends(&self) -> [&Formula; 2] {
        match self {
            Self::Exactly(formula) => [formula; 2],
            Self::Between([low, high]) => [low, high],
        }
    }

    pub fn range(&self, scope: &Scope) -> Result<(i64, i64), Message> {
        let [low, high] = self.ends().map(|end| {
            end.value(scope)
                .ok_or_else(|| msg!(formula_has_no_value, formula = end))
        });
        Ok((low?, high?))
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

/// The size that a named parameter stands for: an integer's value, or else its own length.
pub fn size_given_by(value: &Value) -> Option<i64> {
    value
        .as_int()
        .or(value.length().map(|length| length as i64))
}
