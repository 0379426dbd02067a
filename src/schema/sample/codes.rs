//! The cells that a parameter may hold, numbered without gaps so that each is drawn as an integer.

use crate::model::types::Scalar;
use crate::model::value::Value;
use crate::schema::{Param, Scope};

/// Doubles are drawn as millionths of their range, which every machine computes alike.
const DOUBLE_STEPS: i64 = 1_000_000;

#[derive(Clone)]
pub enum Codes {
    /// A code is the integer itself, until it passes one that is `skipped`.
    Integers {
        low: i64,
        high: i64,
        skipped: Vec<i64>,
    },
    Doubles {
        low: f64,
        high: f64,
    },
    Listed(Vec<Value>),
}

impl Codes {
    /// `None` if there is no such cell, or if `scope` lacks a name that decides them.
    pub fn of(param: &Param, scope: &Scope, reserved: &[Value]) -> Option<Self> {
        let scalar = param.ty.innermost();
        let mut listed: Vec<Value> = match (&param.values, scalar.scalar) {
            (Some(values), _) => {
                let values = values.iter().map(|value| scalar.coerce(value.clone()));
                let mut values: Vec<Value> = values
                    .filter(|value| param.check_scalar(value, scope).is_ok())
                    .collect();
                values.sort_by(Value::order);
                values
            }
            (None, Scalar::Bool) => vec![Value::Bool(false), Value::Bool(true)],
            (None, Scalar::String | Scalar::Char) => {
                let chars = param
                    .chars
                    .as_ref()
                    .map_or(&['a'][..], |alphabet| alphabet.chars());
                chars.iter().map(|&c| Value::Str(c.into())).collect()
            }
            (None, Scalar::Double) => {
                let (low, high) = (
                    param.min.as_ref()?.as_double(scope)?,
                    param.max.as_ref()?.as_double(scope)?,
                );
                return (low <= high).then_some(Self::Doubles { low, high });
            }
            (None, Scalar::Int | Scalar::Long) => return Self::integers(param, scope, reserved),
        };
        listed.retain(|value| !reserved.contains(value));
        (!listed.is_empty()).then_some(Self::Listed(listed))
    }

    fn integers(param: &Param, scope: &Scope, reserved: &[Value]) -> Option<Self> {
        let mut low = param.min.as_ref()?.as_int(scope, f64::ceil)?;
        let mut high = param.max.as_ref()?.as_int(scope, f64::floor)?;
        if param.ty.scalar == Scalar::Int {
            (low, high) = (low.max(i32::MIN.into()), high.min(i32::MAX.into()));
        }
        let excepted = param.except.iter().map(|formula| formula.value(scope));
        let mut skipped: Vec<i64> = excepted
            .chain(reserved.iter().map(Value::as_int))
            .collect::<Option<_>>()?;
        skipped.retain(|int| (low..=high).contains(int));
        skipped.sort_unstable();
        skipped.dedup();
        let high = high
            .checked_sub(skipped.len() as i64)
            .filter(|&high| low <= high)?;
        Some(Self::Integers { low, high, skipped })
    }

    pub fn range(&self) -> (i64, i64) {
        match self {
            Self::Integers { low, high, .. } => (*low, *high),
            Self::Doubles { .. } => (0, DOUBLE_STEPS),
            Self::Listed(values) => (0, values.len() as i64 - 1),
        }
    }

    pub fn cell(&self, code: i64) -> Value {
        match self {
            Self::Integers { skipped, .. } => Value::Int(
                skipped
                    .iter()
                    .fold(code, |int, &gap| int + i64::from(int >= gap)),
            ),
            &Self::Doubles { low, high } => {
                let share = code as f64 / DOUBLE_STEPS as f64;
                Value::Double((low * (1.0 - share) + high * share).clamp(low, high))
            }
            Self::Listed(values) => values[code as usize].clone(),
        }
    }
}
