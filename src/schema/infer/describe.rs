//! Turns a shape into a schema, with the types and the characters that the texts show.

use std::collections::BTreeSet;

use super::shape::{MeasuredText, ShapePart, TextShape, Width, integer};
use crate::model::types::{Scalar, Type};
use crate::schema::alphabet::Alphabet;
use crate::schema::{Formula, Param, ParamColumn, Schema, Size, TextLayout};

/// A row of a fixed length up to this is a record, whose columns get a type each. A wider row is a grid's.
const MAX_COLUMNS: i64 = 8;

/// A schema with a parameter for each scalar and each block of the shape. It sets no `min` or `max`.
pub fn schema(shape: &TextShape, texts: &[MeasuredText]) -> Schema {
    let mut lines_by_part = vec![Vec::new(); shape.parts.len()];
    for text in texts {
        for (index, range) in shape.split(text).into_iter().flatten().enumerate() {
            lines_by_part[index % shape.parts.len()].extend(&text.lines[range]);
        }
    }
    let mut params = Vec::new();
    let mut lines = Vec::new();
    for (index, (part, samples)) in shape.parts.iter().zip(&lines_by_part).enumerate() {
        match part {
            ShapePart::Scalars(names) => {
                lines.push(names.join(" "));
                for (place, name) in names.iter().enumerate() {
                    params.push(scalar(name, samples, place));
                }
            }
            ShapePart::Block { rows, width } => {
                let name = format!("v{index}");
                params.push(block(&name, rows.as_ref(), width, samples));
                lines.push(name);
            }
        }
    }
    let tests = shape.tests.clone();
    Schema {
        params,
        layout: Some(TextLayout { lines, tests }),
    }
}

fn any_length() -> Size {
    Size::between(1, i64::MAX)
}

/// A parameter for the word at `place` in each of the `lines`.
fn scalar(name: &str, lines: &[&str], place: usize) -> Param {
    let words = lines
        .iter()
        .filter_map(|line| line.split_ascii_whitespace().nth(place));
    let mut param = holding_words(name, 0, words);
    param.size = vec![any_length(); param.ty.dimensions()];
    param
}

/// A parameter for a block whose lines, in all the texts, are `lines`.
fn block(name: &str, rows: Option<&Formula>, width: &Width, lines: &[&str]) -> Param {
    let words = lines.iter().flat_map(|line| line.split_ascii_whitespace());
    let of_words = holding_words(name, 2, words);
    let of_lines = || holding_strings(name, 1, lines.iter().copied());
    let is_text = of_words.ty.holds_text();
    let (mut param, row_length) = match width {
        Width::Characters(count) => (of_lines(), Size::Exactly(count.clone())),
        Width::Words(Formula::Number(1)) | Width::Any if is_text => (of_lines(), any_length()),
        Width::Any => (of_words, any_length()),
        Width::Words(count) => (of_words, Size::Exactly(count.clone())),
    };
    if param.ty.rank == 2
        && let Some(count @ 1..=MAX_COLUMNS) = row_length.constant()
    {
        let places = 0..count as usize;
        param.columns = places.map(|place| column(lines, place)).collect();
    }
    let height = rows.cloned().map_or_else(any_length, Size::Exactly);
    param.size = vec![height, row_length];
    // In rows of words, each word has a length too.
    param.size.resize(param.ty.dimensions(), any_length());
    param.ragged = true;
    // One line of numbers is a list, and not a grid of one row.
    if rows == Some(&Formula::Number(1)) && param.ty.holds_numbers() {
        param.size.remove(0);
        param.ty.rank = 1;
    }
    param
}

fn column(lines: &[&str], place: usize) -> ParamColumn {
    let word = scalar("", lines, place);
    ParamColumn {
        ty: Some(word.ty),
        size: word.size,
        chars: word.chars,
        ..ParamColumn::default()
    }
}

/// Integers if all the words are integers. Otherwise strings, which keep the spelling of `0.50`.
fn holding_words<'a>(
    name: &str,
    rank: usize,
    words: impl Iterator<Item = &'a str> + Clone,
) -> Param {
    if words.clone().all(|word| integer(word).is_some()) {
        return Param::unbounded(name.into(), Type::of(Scalar::Long, rank));
    }
    holding_strings(name, rank, words)
}

fn holding_strings<'a>(name: &str, rank: usize, strings: impl Iterator<Item = &'a str>) -> Param {
    // Extending a set, unlike collecting one, does not first list every character of a large input.
    let mut chars = BTreeSet::new();
    chars.extend(strings.flat_map(str::chars));
    let mut param = Param::unbounded(name.into(), Type::of(Scalar::String, rank));
    param.chars = Some(Alphabet::from(&chars));
    param
}
