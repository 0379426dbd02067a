//! Guesses the sizes that a schema leaves out.

use std::collections::HashSet;

use crate::model::value::{Input, Value};
use crate::schema::{Param, Schema, Size, size_given_by};

/// A row of at most this many numbers is taken for a record, whose places mean different things.
pub const MAX_RECORD: usize = 4;

/// Lengths that agree in the example are kept so, in case they must.
pub fn with_sizes(schema: &Schema, example: &Input) -> Schema {
    let mut sized = schema.clone();
    let Some(test) = schema.read(example).unwrap_or_default().into_iter().next() else {
        return sized;
    };
    for (index, param) in sized
        .params
        .iter_mut()
        .enumerate()
        .filter(|(_, param)| param.size.is_empty())
    {
        let mut level_values: Vec<&Value> = test.argument(&param.name).into_iter().collect();
        let mut givers: Vec<&Param> = schema
            .params
            .iter()
            .enumerate()
            .filter(|(at, it)| it.ty.is_integer() || *at < index)
            .map(|(_, it)| it)
            .collect();
        for level in 0..param.ty.dimensions() {
            let lengths: HashSet<usize> = level_values
                .iter()
                .filter_map(|value| value.length())
                .collect();
            let shared = lengths
                .iter()
                .next()
                .filter(|_| lengths.len() == 1)
                .map(|&length| length as i64);
            let gives = |it: &&Param| {
                shared.is_some() && test.argument(&it.name).and_then(size_given_by) == shared
            };
            let is_square = level > 0
                && shared.is_some()
                && shared == test.argument(&param.name).and_then(size_given_by);
            param
                .size
                .push(match (givers.iter().position(gives), shared) {
                    (_, Some(length))
                        if level > 0 && level < param.ty.rank && length <= MAX_RECORD as i64 =>
                    {
                        Size::between(length, length)
                    }
                    (Some(giver), _) => Size::named(&givers.remove(giver).name),
                    _ if is_square => Size::named(&param.name),
                    _ => Size::between(i64::from(!lengths.contains(&0)), i64::MAX),
                });
            param.ragged |= lengths.len() > 1;
            level_values = level_values
                .iter()
                .flat_map(|value| value.items())
                .collect();
        }
    }
    sized
}
