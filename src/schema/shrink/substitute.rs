//! Puts smaller values in place of larger ones.

use std::collections::BTreeSet;

use super::mend::mend;
use crate::model::value::{Input, Value};
use crate::schema::{Param, Schema, Scope};

/// How many different values of a parameter or column one pass tries.
const MAX_VALUES: usize = 26;

/// The test with one value replaced wherever it occurs, or with `singly`, in one place.
pub fn substitutions<'a>(
    schema: &'a Schema,
    test: &'a Input,
    singly: bool,
) -> impl Iterator<Item = Input> + 'a {
    // A length changes by a cut, which has a choice of what to drop.
    let is_free = |param: &&Param| !param.ty.is_integer() || !schema.sizes_name(&param.name);
    let fields = schema.params.iter().filter(is_free).flat_map(|param| {
        param
            .fields()
            .into_iter()
            .enumerate()
            .map(move |(column, field)| (param, column, field))
    });
    fields.flat_map(move |(param, column, field)| {
        let mut all = Vec::new();
        map_field(&mut test.clone(), param, column, &mut |code| {
            all.push(code);
            code
        });
        let used: BTreeSet<i64> = all.iter().copied().collect();
        let targets: Vec<(i64, Option<usize>)> = match singly {
            true => all
                .into_iter()
                .enumerate()
                .map(|(place, code)| (code, Some(place)))
                .collect(),
            false => used
                .iter()
                .rev()
                .take(MAX_VALUES)
                .map(|&code| (code, None))
                .collect(),
        };
        targets.into_iter().flat_map(move |(old, place)| {
            let choices =
                simpler(old, &used, &field)
                    .into_iter()
                    .take(if singly { 1 } else { usize::MAX });
            choices.map(move |new| {
                let (mut test, mut places) = (test.clone(), 0..);
                let mut change = |code| {
                    if places.next() == place || (place.is_none() && code == old) {
                        new
                    } else {
                        code
                    }
                };
                map_field(&mut test, param, column, &mut change);
                mend(schema, &mut test);
                test
            })
        })
    })
}

/// Calls `change` on every scalar and character of a column, as a code, and keeps what it returns.
fn map_field(test: &mut Input, param: &Param, column: usize, change: &mut dyn FnMut(i64) -> i64) {
    let scalars = test
        .argument_mut(&param.name)
        .map(Value::scalars_mut)
        .unwrap_or_default();
    for scalar in scalars
        .into_iter()
        .skip(column)
        .step_by(param.columns.len().max(1))
    {
        match scalar {
            Value::Str(text) => {
                *text = text
                    .chars()
                    .map(|c| char::from_u32(change(u32::from(c).into()) as u32).unwrap_or(c))
                    .collect()
            }
            Value::Int(int) => *int = change(*int),
            Value::Bool(flag) => *flag = change((*flag).into()) != 0,
            Value::Double(double) => match change(*double as i64) {
                same if same == *double as i64 => {}
                simpler => *double = simpler as f64,
            },
            Value::Array(_) | Value::Null | Value::Other(_) => {}
        }
    }
}

/// What to try in place of `code`, given those in use: merge it with another, or lower it.
fn simpler(code: i64, used: &BTreeSet<i64>, field: &Param) -> Vec<i64> {
    let mut choices: Vec<i64> = used.iter().copied().take(2).collect();
    match (&field.chars, &field.values) {
        (_, Some(values)) => {
            choices.extend(values.iter().filter_map(Value::as_int).take(MAX_VALUES))
        }
        (Some(alphabet), None) => choices.extend(
            alphabet
                .chars()
                .iter()
                .map(|&c| i64::from(u32::from(c)))
                .find(|code| !used.contains(code)),
        ),
        (None, None) => {
            let least = field
                .min
                .as_ref()
                .and_then(|min| min.as_int(&Scope::default(), f64::ceil))
                .unwrap_or(0)
                .max(0);
            choices.extend([
                least,
                least.saturating_add(1),
                code / 16,
                code / 2,
                code - code / 8,
                code - code.signum(),
            ]);
        }
    }
    let mut seen = BTreeSet::new();
    choices.retain(|&choice| choice.unsigned_abs() < code.unsigned_abs() && seen.insert(choice));
    choices
}
