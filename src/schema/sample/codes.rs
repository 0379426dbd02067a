//! Numbers the cells that a parameter may hold, without gaps, so that any cell is drawn as an integer: its *code*.

use crate::model::types::Scalar;
use crate::model::value::Value;
use crate::schema::{Param, Scope};

/// Doubles are drawn as millionths of their range, which every machine computes alike.
const DOUBLE_STEPS: i64 = 1_000_000;

/// The cells that may be drawn, in ascending order. There is at least one.
#[derive(Clone)]
pub enum CellCodes {
    /// The codes run from `low` to `high`. From 1 to 4 without 2, the codes 1, 2, 3 stand for 1, 3, 4.
    Integers {
        low: i64,
        high: i64,
        skipped: Vec<i64>,
    },
    /// A code is a number of steps from `low` toward `high`.
    Doubles { low: f64, high: f64 },
    /// A code is an index.
    Listed(Vec<Value>),
}

impl CellCodes {
    /// The parameter's cells, apart from the `reserved` ones. `None` if no cell is left, or if `scope`
    /// lacks a name that a bound needs.
    pub fn of(param: &Param, scope: &Scope, reserved: &[Value]) -> Option<Self> {
        let ty = param.ty.innermost();
        let mut listed: Vec<Value> = match (&param.values, ty.scalar) {
            (Some(values), _) => values
                .iter()
                .map(|value| ty.coerce(value.clone()))
                .collect(),
            (None, Scalar::Bool) => vec![Value::Bool(false), Value::Bool(true)],
            (None, Scalar::String | Scalar::Char) => match &param.chars {
                Some(alphabet) => alphabet
                    .chars()
                    .iter()
                    .map(|&c| Value::Str(c.into()))
                    .collect(),
                None => vec![Value::Str("a".into())],
            },
            (None, Scalar::Double) => {
                let low = param.min.as_ref()?.as_double(scope)?;
                let high = param.max.as_ref()?.as_double(scope)?;
                return (low <= high).then_some(Self::Doubles { low, high });
            }
            (None, Scalar::Int | Scalar::Long) => return Self::integers(param, scope, reserved),
        };
        if param.values.is_some() {
            listed.retain(|value| param.check_scalar(value, scope).is_ok());
            listed.sort_by(Value::order);
        }
        listed.retain(|value| !reserved.contains(value));
        (!listed.is_empty()).then_some(Self::Listed(listed))
    }

    /// The cells to draw before `counts` is met. The `counted` cells are put in afterwards, so they are
    /// drawn only if there are no others.
    pub fn uncounted(param: &Param, scope: &Scope, counted: &[Value]) -> Option<Self> {
        Self::of(param, scope, counted).or_else(|| Self::of(param, scope, &[]))
    }

    fn integers(param: &Param, scope: &Scope, reserved: &[Value]) -> Option<Self> {
        let mut low = param.least_int(scope)?;
        let mut high = param.greatest_int(scope)?;
        if param.ty.scalar == Scalar::Int {
            low = low.max(i32::MIN.into());
            high = high.min(i32::MAX.into());
        }
        let excepted = param.except.iter().map(|formula| formula.value(scope));
        let unwanted = excepted.chain(reserved.iter().map(Value::as_int));
        let mut skipped: Vec<i64> = unwanted.collect::<Option<_>>()?;
        skipped.retain(|int| (low..=high).contains(int));
        skipped.sort_unstable();
        skipped.dedup();
        let high = high.checked_sub(skipped.len() as i64)?;
        (low <= high).then_some(Self::Integers { low, high, skipped })
    }

    /// The least and the greatest code.
    pub fn range(&self) -> (i64, i64) {
        match self {
            Self::Integers { low, high, .. } => (*low, *high),
            Self::Doubles { .. } => (0, DOUBLE_STEPS),
            Self::Listed(values) => (0, values.len() as i64 - 1),
        }
    }

    /// The cell that a code within [`Self::range`] stands for.
    pub fn cell(&self, code: i64) -> Value {
        match self {
            Self::Integers { skipped, .. } => {
                let mut int = code;
                for &gap in skipped {
                    int += i64::from(int >= gap);
                }
                Value::Int(int)
            }
            &Self::Doubles { low, high } => {
                let share = code as f64 / DOUBLE_STEPS as f64;
                Value::Double((low * (1.0 - share) + high * share).clamp(low, high))
            }
            Self::Listed(values) => values[code as usize].clone(),
        }
    }
}
