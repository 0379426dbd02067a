//! Reads the text of an input into the parameters of an `[input]` table.
//!
//! The reader forgives CRLF, extra spaces and blank lines at the end, but not a value on the wrong line,
//! which a solution that reads by lines would trip over.

use indexmap::IndexMap;

use crate::messages::{Message, msg};
use crate::model::types::{Scalar, Type};
use crate::model::value::{Input, Value};
use crate::schema::{Param, Schema, Scope, Size, TextLayout};
use crate::text::{clip, visible};

/// How much of a word that cannot be read is quoted in the error.
const QUOTED_COLUMNS: usize = 40;

/// The arguments of each test in `text`. An error names the line on which reading stopped.
pub fn read(schema: &Schema, layout: &TextLayout, text: &str) -> Result<Vec<Input>, Message> {
    let mut reader = InputReader {
        schema,
        layout,
        lines: text.lines().collect(),
        end: text.trim_ascii_end().lines().count(),
        taken: 0,
    };
    let tests = reader.tests();
    tests.map_err(|cause| msg!(on_input_line, cause, number = reader.taken))
}

struct InputReader<'a> {
    schema: &'a Schema,
    layout: &'a TextLayout,
    lines: Vec<&'a str>,
    /// The number of lines, without the blank lines at the end.
    end: usize,
    /// How many lines have been read, which is also the number of the line that an error is about.
    taken: usize,
}

impl<'a> InputReader<'a> {
    fn tests(&mut self) -> Result<Vec<Input>, Message> {
        let tests = match &self.layout.tests {
            None => vec![self.test()?],
            Some(rules) if rules.is_counted() => self.counted_tests()?,
            Some(rules) => self.tests_until(rules.last_line())?,
        };
        if self.taken < self.end {
            self.taken += 1;
            return Err(msg!(input_goes_on));
        }
        Ok(tests)
    }

    fn counted_tests(&mut self) -> Result<Vec<Input>, Message> {
        let count = scalar(self.line("tests")?.trim_ascii(), "tests", Type::INT)?;
        let count = count.as_int().unwrap_or(0);
        (0..count).map(|_| self.test()).collect()
    }

    /// Reads tests up to `last_line`, or to the end of the text if there is no such line.
    fn tests_until(&mut self, last_line: Option<&str>) -> Result<Vec<Input>, Message> {
        let is_last = |line: &str| {
            last_line.is_some_and(|last| last.split_whitespace().eq(line.split_whitespace()))
        };
        let mut tests = Vec::new();
        while self.taken < self.end && !is_last(self.lines[self.taken]) {
            tests.push(self.test()?);
        }
        if let Some(name) = last_line
            && !is_last(self.line(name)?)
        {
            return Err(msg!(input_ends_early, name));
        }
        Ok(tests)
    }

    fn test(&mut self) -> Result<Input, Message> {
        let schema = self.schema;
        let start = self.taken;
        let mut values = IndexMap::new();
        let mut scope = Scope::default();
        for line in &self.layout.lines {
            let names = line.split_whitespace();
            let params: Vec<&Param> = names.filter_map(|name| schema.param(name)).collect();
            let read = match params[..] {
                [param] => vec![self.value(param, &param.column_params(), 0, &mut scope)?],
                _ => row(self.line(line)?, line, params.iter().copied())?,
            };
            for (param, value) in params.iter().zip(read) {
                scope.define(&param.name, &value);
                values.insert(&param.name, value);
            }
        }
        // A short text could claim billions of tests that take no lines.
        if self.taken == start && self.layout.tests.is_some() {
            return Err(msg!(input_goes_on));
        }
        let params = schema.params.iter();
        Ok(schema.input(params.filter_map(|param| values.swap_remove(&param.name))))
    }

    /// Reads a parameter that has its lines to itself, or the part of it that lies `level` arrays deep.
    fn value(
        &mut self,
        param: &Param,
        columns: &[Param],
        level: usize,
        scope: &mut Scope,
    ) -> Result<Value, Message> {
        if level == param.levels_of_lines() {
            return line_value(self.line(&param.name)?, param, columns);
        }
        let count = match param.size.get(level).and_then(Size::exact) {
            Some(formula) => formula.required_value(scope)?,
            // Rows that nothing counts take the rest of the text.
            None => self.end.saturating_sub(self.taken) as i64,
        };
        if count > self.lines.len() as i64 {
            self.taken = self.lines.len() + 1;
            return Err(msg!(input_ends_early, name = param.name));
        }
        if level == 0 {
            scope.set(&param.name, count);
        }
        let rows = (0..count).map(|_| self.value(param, columns, level + 1, scope));
        rows.collect::<Result<_, _>>().map(Value::Array)
    }

    /// Takes the next line, which should hold `name`.
    fn line(&mut self, name: &str) -> Result<&'a str, Message> {
        let index = self.taken;
        self.taken += 1;
        match self.lines.get(index) {
            Some(line) => Ok(line),
            // The blank line of an empty array is often left off at the end.
            None if index == self.lines.len() => Ok(""),
            None => Err(msg!(input_ends_early, name)),
        }
    }
}

/// Reads one line of a parameter: a string, a lone scalar, or a row.
fn line_value(line: &str, param: &Param, columns: &[Param]) -> Result<Value, Message> {
    let name = &param.name;
    let is_scalar = param.levels_of_lines() == param.ty.rank;
    if is_scalar && param.ty.scalar == Scalar::String {
        let mut allowed = param.chars.iter().flat_map(|alphabet| alphabet.chars());
        if allowed.any(char::is_ascii_whitespace) {
            return Ok(Value::Str(line.into()));
        }
        return Ok(Value::Str(line.trim_ascii_end().into()));
    }
    if param.ty.rank == 0 {
        return Ok(row(line, name, [param].into_iter())?.remove(0));
    }
    if !columns.is_empty() {
        return row(line, name, columns.iter()).map(Value::Array);
    }
    let words = line.split_ascii_whitespace();
    let items = words.map(|word| scalar(word, name, param.ty));
    items.collect::<Result<_, _>>().map(Value::Array)
}

/// Reads a line that has one word for each of `params`. An error calls the line `name`.
fn row<'a>(
    line: &str,
    name: &str,
    params: impl ExactSizeIterator<Item = &'a Param>,
) -> Result<Vec<Value>, Message> {
    let found = line.split_ascii_whitespace().count();
    if found != params.len() {
        return Err(msg!(wrong_word_count, name, found, wanted = params.len()));
    }
    line.split_ascii_whitespace()
        .zip(params)
        .map(|(word, param)| scalar(word, &param.name, param.ty))
        .collect()
}

fn scalar(word: &str, name: &str, ty: Type) -> Result<Value, Message> {
    ty.scalar.parse(word).ok_or_else(|| {
        let word = visible(&clip(word, QUOTED_COLUMNS));
        msg!(word_not_of_type, name, word, ty = ty.innermost())
    })
}
