//! The shape of a problem's input and the constraints on it: reading, checking, sampling, shrinking and inferring.
//! Nothing here runs a program.

pub mod alphabet;
mod bound;
pub mod case_toml;
mod check;
pub mod edges;
mod faults;
mod formula;
mod graph;
pub mod infer;
mod layout;
mod param;
mod reader;
pub mod rng;
pub mod sample;
pub mod shrink;
pub mod signature;
pub mod stdio;
pub mod vary;

pub use bound::{Bound, Size, size_given_by};
pub use formula::{Formula, Scope};
pub use graph::Graph;
pub use layout::{Layout, Tests};
pub use param::{Column, Distinct, Order, Param};

use serde::Deserialize;

use crate::messages::{Message, msg};
use crate::model::value::{Input, Value};

/// The parameters of an input, however a solution is given them. It is read from an `[input]` table.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "layout::InputTable")]
pub struct Schema {
    pub params: Vec<Param>,
    /// How a stdin/stdout problem spells them. `None` for a function's.
    pub layout: Option<Layout>,
}

impl Schema {
    pub fn of_function(params: Vec<Param>) -> Self {
        Self {
            params,
            layout: None,
        }
    }

    pub fn param(&self, name: &str) -> Option<&Param> {
        self.params.iter().find(|param| param.name == name)
    }

    /// `None` if an input is always one test.
    pub fn tests(&self) -> Option<&Tests> {
        self.layout.as_ref()?.tests.as_ref()
    }

    /// Whether some length is exactly what this parameter gives.
    pub fn sizes_name(&self, name: &str) -> bool {
        self.params
            .iter()
            .flat_map(|param| &param.size)
            .any(|size| size.name() == Some(name))
    }

    /// Pairs values with the parameters' names.
    pub fn input(&self, values: impl IntoIterator<Item = Value>) -> Input {
        Input::Arguments(
            self.params
                .iter()
                .map(|param| param.name.clone())
                .zip(values)
                .collect(),
        )
    }

    /// The arguments of each test in an input. They have the right shape, but may be out of bounds.
    pub fn read(&self, input: &Input) -> Result<Vec<Input>, Message> {
        match (&self.layout, input) {
            (Some(layout), Input::Text(text)) => reader::read(self, layout, text),
            _ => Ok(vec![input.clone()]),
        }
    }

    /// The input that holds these tests, as a case keeps it. A function's has exactly one.
    pub fn write(&self, mut tests: Vec<Input>) -> Input {
        match &self.layout {
            Some(layout) => Input::Text(layout.print(self, &tests)),
            None => tests.pop().unwrap_or_else(|| self.input([])),
        }
    }

    /// Names the first constraint that an input breaks.
    pub fn check(&self, input: &Input) -> Result<(), Message> {
        if self.layout.is_none() || matches!(input, Input::Arguments(_)) {
            return self.check_test(input);
        }
        let tests = self.read(input)?;
        let Some(rules) = self.tests() else {
            return tests.iter().try_for_each(|test| self.check_test(test));
        };
        if !(rules.min..=rules.max).contains(&tests.len()) {
            return Err(msg!(
                wrong_test_count,
                count = tests.len(),
                low = rules.min,
                high = rules.max
            ));
        }
        let mut numbered = tests.iter().zip(1..);
        numbered.try_for_each(|(test, number)| {
            self.check_test(test)
                .map_err(|cause| msg!(in_test, number, cause))
        })
    }

    fn check_test(&self, test: &Input) -> Result<(), Message> {
        let mut scope = Scope::of(test);
        self.params
            .iter()
            .zip(test.arguments())
            .try_for_each(|(param, value)| param.check_in(value, &mut scope))
    }
}

#[cfg(test)]
pub mod examples;
#[cfg(test)]
mod tests;
