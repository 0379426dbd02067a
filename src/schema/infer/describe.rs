//! Turns a shape into a schema, with the types that the texts show.

use std::collections::BTreeSet;

use super::shape::{Part, Shape, Text, Width, integer};
use crate::model::types::{Scalar, Type};
use crate::schema::alphabet::Alphabet;
use crate::schema::{Column, Formula, Layout, Param, Schema, Size};

/// A wider row of a fixed length is a grid's, and not a record.
const MAX_COLUMNS: i64 = 8;

pub fn schema(shape: &Shape, texts: &[Text]) -> Schema {
    let mut samples = vec![Vec::new(); shape.parts.len()];
    for text in texts {
        for (range, part) in shape
            .split(text)
            .into_iter()
            .flatten()
            .zip((0..shape.parts.len()).cycle())
        {
            samples[part].extend(&text.lines[range]);
        }
    }
    let (mut params, mut lines) = (Vec::new(), Vec::new());
    for (index, (part, samples)) in shape.parts.iter().zip(&samples).enumerate() {
        let described = match part {
            Part::Scalars(names) => names
                .iter()
                .enumerate()
                .map(|(place, name)| scalar(name, samples, place))
                .collect(),
            Part::Block { rows, width } => {
                vec![block(format!("v{index}"), rows.as_ref(), width, samples)]
            }
        };
        lines.push(
            described
                .iter()
                .map(|param| &*param.name)
                .collect::<Vec<_>>()
                .join(" "),
        );
        params.extend(described);
    }
    Schema {
        params,
        layout: Some(Layout {
            lines,
            tests: shape.tests.clone(),
        }),
    }
}

fn any_length() -> Size {
    Size::between(1, i64::MAX)
}

fn scalar(name: &str, lines: &[&str], place: usize) -> Param {
    let param = holding(
        name.into(),
        0,
        lines
            .iter()
            .filter_map(|line| line.split_ascii_whitespace().nth(place)),
    );
    Param {
        size: vec![any_length(); param.ty.dimensions()],
        ..param
    }
}

fn block(name: String, rows: Option<&Formula>, width: &Width, lines: &[&str]) -> Param {
    let is_one_line = rows == Some(&1.into());
    let rows = rows.cloned().map_or_else(any_length, Size::Exactly);
    let words = holding(
        name.clone(),
        2,
        lines.iter().flat_map(|line| line.split_ascii_whitespace()),
    );
    let of_lines = |length| Param {
        size: vec![rows.clone(), length],
        ..strings(name.clone(), 1, lines.iter().copied())
    };
    let is_numeric = words.ty.holds_numbers();
    let mut param = match width {
        Width::Characters(count) => of_lines(Size::Exactly(count.clone())),
        Width::Words(Formula::Number(1)) | Width::Any if !is_numeric => of_lines(any_length()),
        Width::Any => Param {
            size: vec![rows, any_length()],
            ..words
        },
        Width::Words(count) => {
            let columns = count
                .constant()
                .filter(|&count| count <= MAX_COLUMNS)
                .unwrap_or(0);
            let column = |place| {
                let Param {
                    ty, size, chars, ..
                } = scalar("", lines, place as usize);
                Column {
                    ty: Some(ty),
                    size,
                    chars,
                    ..Column::default()
                }
            };
            let size =
                [rows, Size::Exactly(count.clone()), any_length()][..words.ty.dimensions()].into();
            Param {
                size,
                columns: (0..columns).map(column).collect(),
                ..words
            }
        }
    };
    if is_one_line && param.ty.holds_numbers() {
        param.size.remove(0);
        param.ty.rank = 1;
    }
    Param {
        ragged: true,
        ..param
    }
}

/// Integers if all the words are, and otherwise strings, which keep the spelling of `0.50`.
fn holding<'a>(name: String, rank: usize, words: impl Iterator<Item = &'a str> + Clone) -> Param {
    match words.clone().all(|word| integer(word).is_some()) {
        true => Param::unbounded(name, Type::of(Scalar::Long, rank)),
        false => strings(name, rank, words),
    }
}

fn strings<'a>(name: String, rank: usize, strings: impl Iterator<Item = &'a str>) -> Param {
    let mut chars = BTreeSet::new();
    chars.extend(strings.flat_map(str::chars));
    Param {
        chars: Some(Alphabet::from(&chars)),
        ..Param::unbounded(name, Type::of(Scalar::String, rank))
    }
}
