//! The inputs that are one step simpler than a given one. They keep its shape, but may be illegal.

mod axis;
mod mend;
mod renumber;
mod substitute;

use std::ops::Range;

use crate::model::tree::Tree;
use crate::model::types::{Linked, Type};
use crate::model::value::{Input, Value};
use crate::schema::Schema;
use axis::Axis;

/// How many pieces one pass tries.
const MAX_PIECES: usize = 32;
/// How many of an input's tests are worked on. Whole tests are dropped first, so few are left.
const MAX_TESTS: usize = 4;

/// An input, read by a schema.
pub struct Shrinker<'a> {
    schema: &'a Schema,
    axes: Vec<Axis>,
    tests: Vec<Input>,
}

impl<'a> Shrinker<'a> {
    /// It offers nothing for an input of another shape.
    pub fn new(schema: &'a Schema, input: &Input) -> Self {
        Self {
            schema,
            axes: axis::axes(schema),
            tests: schema.read(input).unwrap_or_default(),
        }
    }

    pub fn test_count(&self) -> usize {
        self.tests.len()
    }

    /// The input without each run of `piece` tests in turn.
    pub fn test_cuts(&self, piece: usize) -> impl Iterator<Item = Input> {
        let ranges = pieces(self.tests.len(), piece).filter(|range| range.len() < self.tests.len());
        ranges.map(|range| {
            self.schema
                .write([&self.tests[..range.start], &self.tests[range.end..]].concat())
        })
    }

    /// The length of each axis along which it can be cut.
    pub fn lengths(&self) -> Vec<usize> {
        self.tests
            .iter()
            .take(MAX_TESTS)
            .flat_map(|test| self.axes.iter().map(|axis| axis.length(test)))
            .collect()
    }

    /// The input without each piece of this length in turn.
    pub fn cuts(&self, axis: usize, piece: usize) -> impl Iterator<Item = Input> {
        pieces(self.lengths().get(axis).copied().unwrap_or(0), piece)
            .map(move |range| self.cut(axis, range))
    }

    pub fn cut(&self, axis: usize, range: Range<usize>) -> Input {
        let (index, axis) = (axis / self.axes.len(), &self.axes[axis % self.axes.len()]);
        let mut test = self.tests[index].clone();
        axis.remove(&mut test, &|place| range.contains(&place), range.len());
        renumber::follow_cut(
            self.schema,
            &self.axes,
            axis,
            &range,
            &self.tests[index],
            &mut test,
        );
        mend::mend(self.schema, &mut test);
        self.with_test(index, test)
    }

    /// The input with one value replaced wherever it occurs, or with `singly`, in one place.
    pub fn substitutions(&self, singly: bool) -> impl Iterator<Item = Input> {
        self.tests
            .iter()
            .take(MAX_TESTS)
            .enumerate()
            .flat_map(move |(index, test)| {
                substitute::substitutions(self.schema, test, singly)
                    .map(move |test| self.with_test(index, test))
            })
    }

    fn with_test(&self, index: usize, test: Input) -> Input {
        let (before, after) = (
            self.tests[..index].iter().cloned(),
            self.tests[index + 1..].iter().cloned(),
        );
        self.schema
            .write(before.chain([test]).chain(after).collect())
    }
}

fn pieces(length: usize, piece: usize) -> impl Iterator<Item = Range<usize>> {
    (0..length)
        .step_by(piece)
        .take(MAX_PIECES)
        .map(move |start| start..length.min(start + piece))
}

/// Keeps the items, nodes or characters at `level` whose places pass `keeps`.
fn retain(value: &mut Value, ty: Type, level: usize, keeps: &dyn Fn(usize) -> bool) {
    let mut places = 0..;
    match value {
        Value::Array(items) if level > 0 => items
            .iter_mut()
            .for_each(|item| retain(item, ty.element().unwrap_or(ty), level - 1, keeps)),
        Value::Array(items) if ty.node() == Some(Linked::Tree) => {
            let mut tree = Tree::read(items);
            tree.0.retain(|_| places.next().is_some_and(keeps));
            *value = tree.written();
        }
        Value::Array(items) => items.retain(|_| places.next().is_some_and(keeps)),
        Value::Str(text) => text.retain(|_| places.next().is_some_and(keeps)),
        _ => {}
    }
}

#[cfg(test)]
mod tests;
