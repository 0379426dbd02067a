//! The numbers that the names in a formula stand for.

use crate::model::value::{Input, Value};

/// A number for each name: an integer's value, or the length of an array or a string.
/// The length of the first row of `grid` is kept under the name `grid[0]`.
#[derive(Clone, Debug, Default)]
pub struct Scope(Vec<(String, i64)>);

impl Scope {
    /// Defines all the arguments of a test.
    pub fn of(test: &Input) -> Self {
        let mut scope = Self::default();
        if let Input::Arguments(arguments) = test {
            for (name, value) in arguments {
                scope.define(name, value);
            }
        }
        scope
    }

    /// `None` for a name that is not defined yet, or that stands for no number.
    pub fn get(&self, name: &str) -> Option<i64> {
        let (_, number) = self.0.iter().find(|(known, _)| known == name)?;
        Some(*number)
    }

    /// Gives a name its number, in place of any earlier one.
    pub fn set(&mut self, name: &str, number: i64) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = number,
            None => self.0.push((name.into(), number)),
        }
    }

    /// The value of `len(name[0])`.
    pub fn width(&self, name: &str) -> Option<i64> {
        self.get(&format!("{name}[0]"))
    }

    /// Sets the value of `len(name[0])`.
    pub fn set_width(&mut self, name: &str, width: i64) {
        self.set(&format!("{name}[0]"), width);
    }

    /// Records every number that a formula can ask of `value`.
    pub fn define(&mut self, name: &str, value: &Value) {
        if let Some(number) = size_given_by(value) {
            self.set(name, number);
        }
        if let Value::Array(rows) = value {
            let width = rows.first().and_then(Value::length).unwrap_or(0);
            self.set_width(name, width as i64);
        }
    }
}

/// The number that a value's name stands for: an integer's value, or else the value's length.
pub fn size_given_by(value: &Value) -> Option<i64> {
    match value {
        Value::Int(int) => Some(*int),
        other => Some(other.length()? as i64),
    }
}
