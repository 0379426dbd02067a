//! Guesses the `[input]` of a problem that has none, from the text of its inputs.
//!
//! A guess says how to cut a text and keep its counts in step. It never says that the result is legal.

mod describe;
mod positions;
mod search;
mod shape;
mod sizes;

pub use sizes::{MAX_RECORD, with_sizes};

use crate::model::value::Input;
use crate::schema::Schema;
use shape::{Shape, Text};

/// How many other inputs a shape is tried on, and how large each may be.
const MAX_OTHERS: usize = 8;
const MAX_OTHER_BYTES: usize = 100_000;

/// Schemas that read `input`, likeliest first. `others` are inputs of the same problem, which rule out coincidences.
pub fn schemas(input: &Input, others: &[&Input]) -> Vec<Schema> {
    let others = others
        .iter()
        .copied()
        .filter(|other| *other != input && other.weight() <= MAX_OTHER_BYTES);
    let inputs: Vec<&Input> = [input].into_iter().chain(others.take(MAX_OTHERS)).collect();
    let Some(texts) = inputs
        .iter()
        .map(|input| Text::of(input))
        .collect::<Option<Vec<Text>>>()
    else {
        return Vec::new();
    };
    let shapes = search::shapes(&texts);
    // The others may differ in what does not matter, such as blank lines, and so share no shape with it.
    let is_vague = texts.len() > 1 && !shapes.first().is_some_and(Shape::is_counted);
    let mut schemas = if is_vague {
        schemas(input, &[])
    } else {
        Vec::new()
    };
    for shape in shapes {
        let schema = describe::schema(&shape, &texts);
        let tests: Vec<Input> = inputs
            .iter()
            .filter_map(|input| schema.read(input).ok())
            .flatten()
            .collect();
        schemas.extend(positions::with_positions(&schema, &tests));
        schemas.push(schema);
    }
    schemas
}

#[cfg(test)]
mod tests;
