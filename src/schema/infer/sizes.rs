//! Guesses the sizes that a schema leaves out, from one example.
//!
//! Lengths that agree in the example are tied together, in case they must agree. With `n = 3` and
//! `a = [5, 6, 7]`, `a` gets `size = ["n"]`, so that cutting `a` also lowers `n`.

use std::collections::HashSet;

use crate::model::value::{Input, Value};
use crate::schema::{Param, Schema, Size, size_given_by};

/// A row of at most this many numbers is taken for a record, whose places mean different things.
pub const MAX_RECORD: usize = 4;

/// The schema with a `size` for each parameter that has none. It is unchanged if it cannot read `example`.
pub fn with_sizes(schema: &Schema, example: &Input) -> Schema {
    let mut sized = schema.clone();
    let tests = schema.read(example).unwrap_or_default();
    let Some(test) = tests.first() else {
        log::debug!("No sizes are inferred, since the schema reads no test from the example");
        return sized;
    };
    for (index, param) in sized.params.iter_mut().enumerate() {
        if param.size.is_empty() {
            // A size may name any integer, but only an earlier array, which rules out circles.
            let (earlier, later) = schema.params.split_at(index);
            let integers = later.iter().filter(|other| other.ty.is_integer());
            guess_sizes(param, earlier.iter().chain(integers).collect(), test);
        }
    }
    sized
}

/// Sets each dimension's size. Each of the `givers` may give at most one of them.
fn guess_sizes(param: &mut Param, mut givers: Vec<&Param>, test: &Input) {
    let number_of = |name: &str| test.argument(name).and_then(size_given_by);
    let mut values: Vec<&Value> = test.argument(&param.name).into_iter().collect();
    for level in 0..param.ty.dimensions() {
        let lengths: HashSet<usize> = values.iter().filter_map(|value| value.length()).collect();
        let mut size = Size::between(i64::from(!lengths.contains(&0)), i64::MAX);
        if let [&length] = Vec::from_iter(&lengths)[..] {
            let is_record = level > 0 && level < param.ty.rank && length <= MAX_RECORD;
            let length = length as i64;
            let gives_length = |giver: &&Param| number_of(&giver.name) == Some(length);
            if is_record {
                size = Size::between(length, length);
            } else if let Some(index) = givers.iter().position(gives_length) {
                size = Size::named(&givers.remove(index).name);
            } else if level > 0 && number_of(&param.name) == Some(length) {
                // A square stays square.
                size = Size::named(&param.name);
            }
        }
        param.size.push(size);
        param.ragged |= lengths.len() > 1;
        values = values.iter().flat_map(|value| value.items()).collect();
    }
}
