//! Inputs and answers as text.
//!
//! This file and `reader` convert between a stdin/stdout problem's text and the arguments of its tests.
//! [`stdio`] gives a function's arguments a text form, and [`case_toml`] writes cases to a problem's files.

pub mod case_toml;
mod reader;
pub mod stdio;

use super::Schema;
use super::describe::param::cell_text;
use crate::messages::Message;
use crate::model::value::{Input, Value};

impl Schema {
    /// The arguments of each test in an input. They have the right shape, but may be out of bounds.
    pub fn read(&self, input: &Input) -> Result<Vec<Input>, Message> {
        match (&self.layout, input) {
            (Some(layout), Input::Text(text)) => reader::read(self, layout, text),
            _ => Ok(vec![input.clone()]),
        }
    }

    /// The input that holds these tests: the inverse of [`Self::read`]. A function's input is one test.
    pub fn write(&self, mut tests: Vec<Input>) -> Input {
        let Some(layout) = &self.layout else {
            return tests.pop().unwrap_or_else(|| self.input([]));
        };
        let mut text = String::new();
        if self.tests().is_some_and(|rules| rules.is_counted()) {
            text += &format!("{}\n", tests.len());
        }
        for test in &tests {
            for line in &layout.lines {
                let names = line.split_whitespace();
                let values: Vec<&Value> = names.filter_map(|name| test.argument(name)).collect();
                match (self.param(line.trim()), &values[..]) {
                    (Some(param), [value]) => {
                        write_value(value, param.levels_of_lines(), &mut text)
                    }
                    _ => write_line(values, &mut text),
                }
            }
        }
        if let Some(last_line) = self.tests().and_then(|rules| rules.last_line()) {
            text += &format!("{last_line}\n");
        }
        Input::Text(text)
    }
}

fn write_value(value: &Value, levels_of_lines: usize, text: &mut String) {
    match value {
        Value::Array(items) if levels_of_lines > 0 => {
            for item in items {
                write_value(item, levels_of_lines - 1, text);
            }
        }
        Value::Array(items) => write_line(items, text),
        scalar => write_line([scalar], text),
    }
}

fn write_line<'a>(words: impl IntoIterator<Item = &'a Value>, text: &mut String) {
    for (index, word) in words.into_iter().enumerate() {
        if index > 0 {
            text.push(' ');
        }
        text.push_str(&cell_text(word));
    }
    text.push('\n');
}
