//! Variations of an example, for a problem whose constraints are not all known.
//!
//! They keep its shape and use only its values, so they are often legal. Only a validator can say so.

use std::collections::HashSet;

use super::infer::{self, MAX_RECORD};
use super::rng::SeededRng;
use super::shrink::Shrinker;
use crate::model::value::Input;
use crate::schema::{Param, Schema, Size};

/// After this many variations in a row that are repeats or break the schema, there are taken to be no more.
const MAX_MISSES: usize = 100;
const MAX_CHANGES: usize = 4;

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
        None => infer::schemas(example, others)
            .into_iter()
            .next()
            .map(with_whole_lines),
    };
    let (example, mut rng) = (example.clone(), SeededRng::new("vary", seed));
    let mut seen = HashSet::from([example.fingerprint()]);
    std::iter::from_fn(move || {
        let schema = schema.as_ref()?;
        let mut attempts = (0..MAX_MISSES).filter_map(|_| {
            let mut varied = None;
            for _ in 0..=rng.index(MAX_CHANGES) {
                let input = varied.as_ref().unwrap_or(&example);
                let changed = if rng.index(3) == 0 {
                    cut(schema, input, &mut rng)
                } else {
                    stir(schema, input, &mut rng)
                };
                varied = changed
                    .filter(|changed| schema.check(changed).is_ok())
                    .or(varied);
            }
            varied
        });
        attempts.find(|varied| seen.insert(varied.fingerprint()))
    })
}

/// A line whose length nothing states may be a command, which a cut inside it would garble.
fn with_whole_lines(mut schema: Schema) -> Schema {
    for Param { size, .. } in &mut schema.params {
        let inner = size
            .iter()
            .skip(1)
            .take_while(|size| matches!(size, Size::Exactly(_)))
            .count();
        size.truncate(1 + inner);
    }
    schema
}

/// Drops some tests, or a piece of one axis, but never all of it.
fn cut(schema: &Schema, input: &Input, rng: &mut SeededRng) -> Option<Input> {
    let shrinker = Shrinker::new(schema, input);
    let lengths = [shrinker.lengths(), vec![shrinker.test_count()]].concat();
    let axis = rng.index(lengths.len());
    let length = Some(lengths[axis]).filter(|&length| length > 1)?;
    let piece = 1 + rng.index(length / 2);
    let start = rng.index(length - piece + 1);
    if axis + 1 < lengths.len() {
        Some(shrinker.cut(axis, start..start + piece))
    } else {
        shrinker.test_cuts(piece).nth(start / piece)
    }
}

/// Swaps or copies some cells of one array or string. In a record, a cell stays in its column.
fn stir(schema: &Schema, input: &Input, rng: &mut SeededRng) -> Option<Input> {
    let mut tests = schema.read(input).ok()?;
    let arrays: Vec<&Param> = schema
        .params
        .iter()
        .filter(|param| param.depth() > 0)
        .collect();
    let (param, test) = (*rng.choose(&arrays)?, rng.index(tests.len().max(1)));
    let value = tests.get_mut(test)?.argument_mut(&param.name)?;
    let record = match param.size.get(1).and_then(Size::constant) {
        Some(length) if param.ty.rank == 2 && length <= MAX_RECORD as i64 => {
            param.columns.len().max(length.max(1) as usize)
        }
        _ => param.columns.len().max(1),
    };
    // The characters of words that differ in length seldom mean anything apart.
    let has_words = param.ty.rank > 1
        || (param.ty.rank == 1
            && value
                .items()
                .windows(2)
                .any(|it| it[0].length() != it[1].length()));
    let param = &Param {
        values: if has_words {
            Some(Vec::new())
        } else {
            param.values.clone()
        },
        ..param.clone()
    };
    let mut cells = param.cells(value);
    let rows = Some(cells.len() / record).filter(|&rows| rows > 1)?;
    let copies = rng.index(2) == 0;
    for _ in 0..=rng.index(rows).min(rng.index(rows)) {
        let column = rng.index(record);
        let [from, to] = [(); 2].map(|()| rng.index(rows) * record + column);
        if copies {
            cells[to] = cells[from].clone()
        } else {
            cells.swap(from, to)
        }
    }
    param.set_cells(value, &mut cells.into_iter());
    Some(schema.write(tests))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::value::Value;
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
            assert!(
                regex::regex!(r"^[1-4]\n((add|del) [1-4]0\n)+$").is_match(text),
                "{text}"
            );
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
