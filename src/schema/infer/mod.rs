//! Guesses the `[input]` of a problem that has none, from the text of its inputs.
//!
//! `search` finds the *shapes* that the texts follow, such as "a number, then that many lines of two words".
//! `describe` turns a shape into a schema, and `positions` guesses which of its numbers are positions.
//!
//! A guess says how to cut a text and keep its counts in step. It never says that the result is legal.

mod describe;
mod positions;
mod search;
mod shape;
mod sizes;
#[cfg(test)]
mod tests;

pub use sizes::{MAX_RECORD, with_sizes};

use crate::model::value::Input;
use crate::schema::Schema;
use shape::{MeasuredText, TextShape};

/// How many other inputs a shape is tried on, and how large each may be. More of them rule out more
/// coincidences, but every step of the search reads them all.
const MAX_OTHERS: usize = 8;
const MAX_OTHER_BYTES: usize = 100_000;

/// Schemas that read `input`, likeliest first. `others` are inputs of the same problem, which rule out
/// coincidences. There are none for a function's arguments.
pub fn schemas(input: &Input, others: &[&Input]) -> Vec<Schema> {
    let is_useful = |other: &&Input| *other != input && other.weight() <= MAX_OTHER_BYTES;
    let mut inputs = vec![input];
    inputs.extend(others.iter().copied().filter(is_useful).take(MAX_OTHERS));
    let mut texts = Vec::new();
    for input in &inputs {
        let Input::Text(text) = input else {
            log::debug!(
                "No shape is inferred, since an input is a function's arguments and not text"
            );
            return Vec::new();
        };
        texts.push(MeasuredText::of(text));
    }
    let shapes = search::shapes(&texts);
    let mut guesses = Vec::new();
    // The others may differ in what does not matter, such as blank lines, and so share no good shape.
    if texts.len() > 1 && !shapes.first().is_some_and(TextShape::is_counted) {
        log::debug!(
            "The inputs share no shape that says where they end, so the first is also tried alone"
        );
        guesses = schemas(input, &[]);
    }
    for shape in shapes {
        let schema = describe::schema(&shape, &texts);
        let read = inputs.iter().filter_map(|input| schema.read(input).ok());
        let tests: Vec<Input> = read.flatten().collect();
        guesses.extend(positions::with_positions(&schema, &tests));
        guesses.push(schema);
    }
    guesses
}
