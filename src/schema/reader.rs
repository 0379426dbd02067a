//! Reads the text of an input into the parameters of an `[input]` table.
//!
//! It forgives CRLF, extra spaces and blank lines at the end, but not a value on the wrong line,
//! which a solution that reads by lines would trip over.

use indexmap::IndexMap;

use super::Schema;
use super::bound::Size;
use super::formula::Scope;
use super::layout::Layout;
use super::param::Param;
use crate::messages::{Message, msg};
use crate::model::types::{Scalar, Type};
use crate::model::value::{Input, Value};
use crate::text::{clip, visible};

pub fn read(schema: &Schema, layout: &Layout, text: &str) -> Result<Vec<Input>, Message> {
    let lines: Vec<&str> = text.lines().collect();
    let end = lines
        .iter()
        .rposition(|line| !line.trim_ascii().is_empty())
        .map_or(0, |last| last + 1);
    let mut reader = Reader {
        schema,
        layout,
        lines,
        end,
        taken: 0,
    };
    reader
        .tests()
        .map_err(|cause| msg!(on_input_line, cause, number = reader.taken))
}

struct Reader<'a> {
    schema: &'a Schema,
    layout: &'a Layout,
    lines: Vec<&'a str>,
    /// Only blank lines lie beyond this many.
    end: usize,
    taken: usize,
}

impl<'a> Reader<'a> {
    fn tests(&mut self) -> Result<Vec<Input>, Message> {
        let mut tests = Vec::new();
        match &self.layout.tests {
            None => tests.push(self.test()?),
            Some(rules) if rules.end.is_none() => {
                let count = scalar(self.line("tests")?.trim_ascii(), "tests", Type::INT)?;
                for _ in 0..count.as_int().unwrap_or(0) {
                    tests.push(self.test()?);
                }
            }
            Some(rules) => {
                let last = rules.last_line();
                let is_last = |line: &str| {
                    last.is_some_and(|last| last.split_whitespace().eq(line.split_whitespace()))
                };
                while self.taken < self.end && !is_last(self.lines[self.taken]) {
                    tests.push(self.test()?);
                }
                if let Some(last) = last.filter(|_| !self.line("").is_ok_and(is_last)) {
                    return Err(msg!(input_ends_early, name = last));
                }
            }
        }
        if self.taken < self.end {
            self.taken += 1;
            return Err(msg!(input_goes_on));
        }
        Ok(tests)
    }

    fn test(&mut self) -> Result<Input, Message> {
        let (schema, start) = (self.schema, self.taken);
        let (mut values, mut scope) = (IndexMap::new(), Scope::default());
        for names in &self.layout.lines {
            let params: Vec<&Param> = names
                .split_whitespace()
                .filter_map(|name| schema.param(name))
                .collect();
            let read = match params[..] {
                [param] => vec![self.value(param, &param.column_params(), 0, &mut scope)?],
                _ => row(self.line(names)?, names, params.iter().copied())?,
            };
            for (param, value) in params.iter().zip(read) {
                scope.define(&param.name, &value);
                values.insert(&param.name, value);
            }
        }
        // Tests of no lines could be counted in billions.
        if self.taken == start && self.layout.tests.is_some() {
            return Err(msg!(input_goes_on));
        }
        Ok(schema.input(
            schema
                .params
                .iter()
                .filter_map(|param| values.swap_remove(&param.name)),
        ))
    }

    fn value(
        &mut self,
        param: &Param,
        columns: &[Param],
        level: usize,
        scope: &mut Scope,
    ) -> Result<Value, Message> {
        let name = &param.name;
        if level < param.levels_of_lines() {
            let count = match param.size.get(level) {
                Some(size @ Size::Exactly(_)) => size.range(scope)?.0,
                _ => self.end.saturating_sub(self.taken) as i64,
            };
            if count > self.lines.len() as i64 {
                self.taken = self.lines.len() + 1;
                return Err(msg!(input_ends_early, name));
            }
            if level == 0 {
                scope.set(name, count);
            }
            let rows = (0..count).map(|_| self.value(param, columns, level + 1, scope));
            return rows.collect::<Result<_, _>>().map(Value::Array);
        }
        let line = self.line(name)?;
        if level == param.ty.rank && param.ty.scalar == Scalar::String {
            let keeps_spaces = param
                .chars
                .as_ref()
                .is_some_and(|alphabet| alphabet.chars().iter().any(char::is_ascii_whitespace));
            return Ok(Value::Str(
                if keeps_spaces {
                    line
                } else {
                    line.trim_ascii_end()
                }
                .into(),
            ));
        }
        let values = match columns {
            _ if param.ty.rank == 0 => return Ok(row(line, name, [param].into_iter())?.remove(0)),
            [] => line
                .split_ascii_whitespace()
                .map(|word| scalar(word, name, param.ty))
                .collect(),
            _ => row(line, name, columns.iter()),
        };
        values.map(Value::Array)
    }

    /// One blank line may be missing at the end, as that of an empty array often is.
    fn line(&mut self, name: &str) -> Result<&'a str, Message> {
        self.taken += 1;
        let missing = (self.taken == self.lines.len() + 1).then_some("");
        self.lines
            .get(self.taken - 1)
            .copied()
            .or(missing)
            .ok_or_else(|| msg!(input_ends_early, name))
    }
}

/// A line with one word for each of `params`.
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
    let wrong = || {
        msg!(
            word_not_of_type,
            name,
            word = visible(&clip(word, 40)),
            ty = ty.innermost()
        )
    };
    ty.scalar.parse(word).ok_or_else(wrong)
}
