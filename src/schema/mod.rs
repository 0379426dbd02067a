//! The shape of a problem's input and the constraints on it. Nothing here runs a program.
//!
//! Each part builds on the parts above it:
//!
//! | Part | Job |
//! |---|---|
//! | `describe` | The types that `problem.toml` is read into: parameters, bounds, formulas and lines |
//! | `check` | Whether a description makes sense, and whether an input meets it |
//! | `text` | Inputs and answers as a program's text, and cases as TOML |
//! | [`sample`] | Random inputs that meet a description |
//! | [`shrink`] | Inputs that are one step simpler than a given one |
//! | [`infer`] | A guess at the description, for a problem that has none |
//! | [`vary`] | Variations of an example, where the description is too incomplete to sample |
//!
//! One input of a stdin/stdout problem may hold several *tests*. Each test is a set of arguments,
//! as a function's input is.

mod check;
mod describe;
#[cfg(test)]
pub mod examples;
pub mod infer;
pub mod sample;
pub mod shrink;
mod text;
pub mod vary;

pub use describe::bound::{Bound, Size};
pub use describe::formula::Formula;
pub use describe::graph::Graph;
pub use describe::layout::{Tests, TextLayout};
pub use describe::param::{Distinct, Order, Param, ParamColumn};
pub use describe::scope::{Scope, size_given_by};
pub use describe::{alphabet, signature};
pub use sample::{edges, rng};
pub use text::{case_toml, stdio};

use serde::Deserialize;

use crate::model::value::{Input, Value};

/// The parameters of an input, however a solution is given them.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "InputTable")]
pub struct Schema {
    pub params: Vec<Param>,
    /// Where the parameters stand in a stdin/stdout problem's text. `None` for a function.
    pub layout: Option<TextLayout>,
}

/// The `[input]` table of `problem.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct InputTable {
    lines: Vec<String>,
    tests: Option<Tests>,
    params: Vec<Param>,
}

impl From<InputTable> for Schema {
    fn from(table: InputTable) -> Self {
        Self {
            params: table.params,
            layout: Some(TextLayout {
                lines: table.lines,
                tests: table.tests,
            }),
        }
    }
}

impl Schema {
    /// The schema of a function's arguments, which have no text form of their own.
    pub fn of_function(params: Vec<Param>) -> Self {
        Self {
            params,
            layout: None,
        }
    }

    /// Finds a parameter by its name. A column's name finds nothing.
    pub fn param(&self, name: &str) -> Option<&Param> {
        self.params.iter().find(|param| param.name == name)
    }

    /// The rules for an input of several tests. `None` if an input is always one test.
    pub fn tests(&self) -> Option<&Tests> {
        self.layout.as_ref()?.tests.as_ref()
    }

    /// Whether some `size` is exactly this name, as in `size = ["n"]`.
    pub fn has_size_named(&self, name: &str) -> bool {
        let mut sizes = self.params.iter().flat_map(|param| &param.size);
        sizes.any(|size| size.name() == Some(name))
    }

    /// Pairs values with the parameters' names, in order.
    pub fn input(&self, values: impl IntoIterator<Item = Value>) -> Input {
        let names = self.params.iter().map(|param| param.name.clone());
        Input::Arguments(names.zip(values).collect())
    }
}
