//! The inputs that are one step simpler than a given one. They keep its shape, but may be illegal.
//!
//! A step drops some tests, *cuts* a range out of an *axis*, or substitutes a smaller value. An axis is a
//! set of lengths that must stay equal: cutting a row from a grid of `n` rows also lowers `n`.

mod axis;
mod clamp;
mod renumber;
mod substitute;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::model::value::Input;
use crate::schema::Schema;
use axis::Axis;

/// How many pieces of one length are tried. Each costs the caller a run.
const MAX_PIECES: usize = 32;
/// How many of an input's tests are worked on. Callers drop whole tests first, so few are left.
const MAX_TESTS: usize = 4;

/// An input that has been read by a schema, ready to give its simpler neighbours.
pub struct Shrinker<'a> {
    schema: &'a Schema,
    axes: Vec<Axis>,
    tests: Vec<Input>,
}

impl<'a> Shrinker<'a> {
    /// For an input that the schema cannot read, the shrinker offers nothing.
    pub fn new(schema: &'a Schema, input: &Input) -> Self {
        Self {
            schema,
            axes: axis::axes(schema),
            tests: schema.read(input).unwrap_or_default(),
        }
    }

    /// How many tests the input holds. A function's input holds one.
    pub fn test_count(&self) -> usize {
        self.tests.len()
    }

    /// The input without each run of `piece` tests in turn. At least one test always stays.
    pub fn test_cuts(&self, piece: usize) -> impl Iterator<Item = Input> {
        let tests = &self.tests;
        pieces(tests.len(), piece)
            .filter(|range| range.len() < tests.len())
            .map(|range| [&tests[..range.start], &tests[range.end..]].concat())
            .map(|kept| self.schema.write(kept))
    }

    /// The length of each axis of the first test, then of the second, and so on.
    /// The other methods name an axis by its index in this list.
    pub fn lengths(&self) -> Vec<usize> {
        let mut lengths = Vec::new();
        for test in self.tests.iter().take(MAX_TESTS) {
            lengths.extend(self.axes.iter().map(|axis| axis.length(test)));
        }
        lengths
    }

    /// The input without each run of `piece` places of an axis in turn.
    pub fn cuts(&self, axis: usize, piece: usize) -> impl Iterator<Item = Input> {
        let length = self.lengths().get(axis).copied().unwrap_or(0);
        pieces(length, piece).map(move |range| self.cut(axis, range))
    }

    /// The input without a range of an axis, and with the numbers that depend on that axis adjusted.
    pub fn cut(&self, axis: usize, range: Range<usize>) -> Input {
        let index = axis / self.axes.len();
        let axis = &self.axes[axis % self.axes.len()];
        let uncut = &self.tests[index];
        let mut test = uncut.clone();
        axis.remove(&mut test, &|place| range.contains(&place), range.len());
        renumber::follow_cut(self.schema, &self.axes, axis, &range, uncut, &mut test);
        clamp::clamp(self.schema, &mut test);
        self.with_test(index, test)
    }

    /// Inputs with a smaller value put in for another wherever it occurs, or with `singly`, in one place.
    pub fn substitutions(&self, singly: bool) -> impl Iterator<Item = Input> {
        (0..self.tests.len().min(MAX_TESTS)).flat_map(move |index| {
            substitute::substitutions(self.schema, &self.tests[index], singly)
                .map(move |test| self.with_test(index, test))
        })
    }

    /// The input with `test` in place of the test at `index`.
    fn with_test(&self, index: usize, test: Input) -> Input {
        let mut tests = self.tests[..index].to_vec();
        tests.push(test);
        tests.extend_from_slice(&self.tests[index + 1..]);
        self.schema.write(tests)
    }
}

/// The first few runs of `piece` places that `length` places divide into.
fn pieces(length: usize, piece: usize) -> impl Iterator<Item = Range<usize>> {
    (0..length)
        .step_by(piece)
        .take(MAX_PIECES)
        .map(move |start| start..length.min(start + piece))
}
