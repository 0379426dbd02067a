//! The `[input]` table: where each parameter stands in the text that a program reads.

use serde::Deserialize;

use super::Schema;
use super::param::Param;
use crate::model::value::{Input, Value};

#[derive(Clone, Debug)]
pub struct Layout {
    /// Each is the names of one line's scalars, or the name of one array.
    pub lines: Vec<String>,
    /// `None` if an input is one test.
    pub tests: Option<Tests>,
}

/// How many times the lines are repeated.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tests {
    pub min: usize,
    pub max: usize,
    /// The line after the last test, or [`Tests::END_OF_FILE`]. Without it, their number comes first.
    pub end: Option<String>,
}

impl Tests {
    pub const END_OF_FILE: &str = "EOF";

    pub fn last_line(&self) -> Option<&str> {
        self.end.as_deref().filter(|&end| end != Self::END_OF_FILE)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct InputTable {
    lines: Vec<String>,
    tests: Option<Tests>,
    params: Vec<Param>,
}

impl From<InputTable> for Schema {
    fn from(
        InputTable {
            lines,
            tests,
            params,
        }: InputTable,
    ) -> Self {
        Self {
            params,
            layout: Some(Layout { lines, tests }),
        }
    }
}

impl Layout {
    pub(super) fn print(&self, schema: &Schema, tests: &[Input]) -> String {
        let is_counted = self.tests.as_ref().is_some_and(|tests| tests.end.is_none());
        let mut text = if is_counted {
            format!("{}\n", tests.len())
        } else {
            String::new()
        };
        for test in tests {
            for line in &self.lines {
                let values: Vec<&Value> = line
                    .split_whitespace()
                    .filter_map(|name| test.argument(name))
                    .collect();
                match (schema.param(line.trim()), &values[..]) {
                    (Some(param), [value]) => {
                        print_value(value, param.levels_of_lines(), &mut text)
                    }
                    _ => print_line(values, &mut text),
                }
            }
        }
        text.extend(
            self.tests
                .as_ref()
                .and_then(Tests::last_line)
                .map(|end| format!("{end}\n")),
        );
        text
    }
}

impl Param {
    /// How many of its outer dimensions go down the page, and not along a line.
    pub(super) fn levels_of_lines(&self) -> usize {
        let is_list_of_lines =
            self.ty.rank == 1 && self.ty.dimensions() == 2 && self.columns.is_empty();
        if is_list_of_lines {
            1
        } else {
            self.ty.rank.saturating_sub(1)
        }
    }
}

fn print_value(value: &Value, levels_of_lines: usize, text: &mut String) {
    match value {
        Value::Array(items) if levels_of_lines > 0 => items
            .iter()
            .for_each(|item| print_value(item, levels_of_lines - 1, text)),
        Value::Array(items) => print_line(items, text),
        scalar => print_line([scalar], text),
    }
}

fn print_line<'a>(words: impl IntoIterator<Item = &'a Value>, text: &mut String) {
    for (index, word) in words.into_iter().enumerate() {
        text.extend((index > 0).then_some(' '));
        text.push_str(&spell(word));
    }
    text.push('\n');
}

/// A scalar as a program reads it: a string is bare, and a double has no exponent.
pub(super) fn spell(scalar: &Value) -> String {
    match scalar {
        Value::Str(text) => text.clone(),
        Value::Double(double) => double.to_string(),
        other => other.to_string(),
    }
}
