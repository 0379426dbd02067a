//! Variations of an example, for a problem whose constraints are not all known.
//!
//! A variation keeps the example's shape and uses only its values, so it is often legal. Only a validator
//! can say for sure.

use std::collections::HashSet;

use super::infer::{self, MAX_RECORD};
use super::rng::SeededRng;
use super::shrink::Shrinker;
use super::{Param, Schema, Size};
use crate::model::value::{Input, Value};

/// After this many tries in a row that give nothing new and legal, there are taken to be no more variations.
const MAX_MISSES: usize = 100;
/// More changes would stray further from the example, and so be legal less often.
const MAX_CHANGES: usize = 4;
/// One change in this many is a cut. The others keep the example's size.
const CHANGES_PER_CUT: usize = 3;

/// Distinct inputs that differ from `example` and meet what `schema` states. Without a schema, the
/// shape is inferred, for which `others` are further inputs of the problem.
pub fn variations(
    schema: Option<&Schema>,
    example: &Input,
    others: &[&Input],
    seed: u64,
) -> impl Iterator<Item = Input> + use<> {
    let schema = match schema {
        Some(schema) => Some(infer::with_sizes(schema, example)),
        None => {
            let likeliest = infer::schemas(example, others).into_iter().next();
            likeliest.map(with_whole_lines)
        }
    };
    let example = example.clone();
    let mut rng = SeededRng::new("vary", seed);
    let mut seen = HashSet::from([example.fingerprint()]);
    std::iter::from_fn(move || {
        let schema = schema.as_ref()?;
        (0..MAX_MISSES)
            .filter_map(|_| variation(schema, &example, &mut rng))
            .find(|varied| seen.insert(varied.fingerprint()))
    })
}

/// Forbids cuts inside a line whose length nothing states. Such a line may be a command, which a cut
/// would garble.
fn with_whole_lines(mut schema: Schema) -> Schema {
    for Param { size, .. } in &mut schema.params {
        if let Some(level) = (1..size.len()).find(|&level| size[level].exact().is_none()) {
            size.truncate(level);
        }
    }
    schema
}

/// Tries a few changes in turn, and keeps each that meets the schema. `None` if none did.
fn variation(schema: &Schema, example: &Input, rng: &mut SeededRng) -> Option<Input> {
    let mut varied = None;
    for _ in 0..=rng.index(MAX_CHANGES) {
        let input = varied.as_ref().unwrap_or(example);
        let changed = match rng.index(CHANGES_PER_CUT) {
            0 => cut(schema, input, rng),
            _ => stir(schema, input, rng),
        };
        if let Some(changed) = changed
            && schema.check(&changed).is_ok()
        {
            varied = Some(changed);
        }
    }
    varied
}

/// Drops up to half of the tests, or of one axis.
fn cut(schema: &Schema, input: &Input, rng: &mut SeededRng) -> Option<Input> {
    let shrinker = Shrinker::new(schema, input);
    let lengths = shrinker.lengths();
    // The choice after the last axis stands for the tests.
    let axis = rng.index(lengths.len() + 1);
    let length = lengths.get(axis).copied().unwrap_or(shrinker.test_count());
    if length <= 1 {
        return None;
    }
    let piece = 1 + rng.index(length / 2);
    let start = rng.index(length - piece + 1);
    if axis == lengths.len() {
        return shrinker.test_cuts(piece).nth(start / piece);
    }
    Some(shrinker.cut(axis, start..start + piece))
}

/// Swaps or copies some cells of one array or string. Among records, a cell stays in its column.
fn stir(schema: &Schema, input: &Input, rng: &mut SeededRng) -> Option<Input> {
    let mut tests = schema.read(input).ok()?;
    let mut arrays: Vec<&Param> = schema.params.iter().collect();
    arrays.retain(|param| param.depth() > 0);
    let mut param = Param::clone(rng.choose(&arrays)?);
    let test = rng.index(tests.len().max(1));
    let value = tests.get_mut(test)?.argument_mut(&param.name)?;
    if has_words(&param, value) {
        // A parameter with `values` has whole strings for its cells.
        param.values = Some(Vec::new());
    }
    let mut cells = param.cells(value);
    let columns = record_length(&param);
    let rows = cells.len() / columns;
    if rows <= 1 {
        return None;
    }
    let copies = rng.index(2) == 0;
    // The lesser of two draws favours few changes.
    for _ in 0..=rng.index(rows).min(rng.index(rows)) {
        let column = rng.index(columns);
        let from = rng.index(rows) * columns + column;
        let to = rng.index(rows) * columns + column;
        if copies {
            cells[to] = cells[from].clone()
        } else {
            cells.swap(from, to)
        }
    }
    param.set_cells(value, cells);
    Some(schema.write(tests))
}

/// Whether any strings in the value are words, whose characters mean nothing apart, and not rows of a grid.
fn has_words(param: &Param, value: &Value) -> bool {
    let mut neighbours = value.items().windows(2);
    param.ty.rank > 1 || neighbours.any(|pair| pair[0].length() != pair[1].length())
}

/// How many cells make one record. It is 1 where all cells are alike.
fn record_length(param: &Param) -> usize {
    let columns = param.columns.len().max(1);
    match param.size.get(1).and_then(Size::constant) {
        Some(length) if param.ty.rank == 2 && length <= MAX_RECORD as i64 => {
            columns.max(length.max(1) as usize)
        }
        _ => columns,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schema::size_given_by;

    #[test]
    fn a_text_keeps_its_counts_and_its_columns() {
        let example = Input::Text("4\nadd 10\ndel 20\nadd 30\nadd 40\n".into());
        let varied: Vec<Input> = variations(None, &example, &[], 1).take(50).collect();
        assert_eq!(varied.len(), 50);
        assert_eq!(
            varied,
            variations(None, &example, &[], 1)
                .take(50)
                .collect::<Vec<_>>()
        );
        for input in &varied {
            let Input::Text(text) = input else { panic!() };
            for line in text.lines().skip(1) {
                let (command, number) = line.split_once(' ').unwrap();
                assert!(["add", "del"].contains(&command), "{text}");
                assert!(["10", "20", "30", "40"].contains(&number), "{text}");
            }
            assert_eq!(text[..1].parse(), Ok(text.lines().count() - 1));
        }
    }

    #[test]
    fn arguments_without_bounds_keep_the_lengths_that_agreed() {
        let params = r#"[{"name":"n","type":"int"},{"name":"a","type":"int[]","distinct":true},{"name":"b","type":"bool[]"}]"#;
        let schema = Schema::of_function(serde_json::from_str(params).unwrap());
        let example = schema.input(
            serde_json::from_str::<Vec<Value>>("[3, [5, 6, 7], [true, true, true]]").unwrap(),
        );
        let varied: Vec<Input> = variations(Some(&schema), &example, &[], 1).collect();
        // Every arrangement of one, two or three of the numbers, but for the example's own.
        assert_eq!(varied.len(), 3 + 6 + 5);
        assert!(varied.iter().all(|input| {
            input
                .arguments()
                .map(size_given_by)
                .collect::<HashSet<_>>()
                .len()
                == 1
        }));
    }
}
