//! Guesses which numbers are positions or vertices, and so must be renumbered after a cut.

use crate::model::value::{Input, Value};
use crate::schema::{Bound, Distinct, Formula, Graph, Param, Schema};

/// The schema with such numbers bounded by their counts, if it seems to have any.
pub fn with_positions(schema: &Schema, tests: &[Input]) -> Option<Schema> {
    let mut bounded = schema.clone();
    let is_list = |param: &Param| param.ty.rank == 1 || !param.columns.is_empty();
    for (index, param) in bounded
        .params
        .iter_mut()
        .enumerate()
        .filter(|(_, param)| is_list(param))
    {
        let mut counts: Vec<&Param> = schema.params[..index]
            .iter()
            .filter(|it| it.ty.is_integer())
            .collect();
        // An edge's ends are usually less than the number of edges too.
        let is_own_length =
            |count: &Param| param.size.first().and_then(|size| size.name()) == Some(&count.name);
        counts.sort_by_cached_key(|count| (is_own_length(count), total(count, tests)));
        if param.columns.is_empty() {
            (param.min, param.max) = bounds(param, 0, &counts, tests).unzip();
        }
        for column in 0..param.columns.len() {
            (param.columns[column].min, param.columns[column].max) =
                bounds(param, column, &counts, tests).unzip();
        }
        let holds = |guess: &Param| {
            tests.iter().all(|test| {
                test.argument(&guess.name)
                    .is_some_and(|it| guess.check(it, test).is_ok())
            })
        };
        let guess = match &param.columns[..] {
            [from, to, ..] if from.max.is_some() && to.max.is_some() => connected(param),
            [] if param.max.is_some() => Param {
                distinct: Distinct::Items,
                ..param.clone()
            },
            _ => continue,
        };
        if holds(&guess) {
            *param = guess;
        }
    }
    let counts: Vec<String> = bounded
        .params
        .iter()
        .flat_map(Param::dependencies)
        .map(String::from)
        .collect();
    for (index, param) in bounded.params.iter_mut().enumerate() {
        if param.ty.is_integer() && !counts.contains(&param.name) {
            let mut earlier: Vec<&Param> = schema.params[..index]
                .iter()
                .filter(|it| counts.contains(&it.name))
                .collect();
            earlier.sort_by_cached_key(|count| total(count, tests));
            (param.min, param.max) = bounds(param, 0, &earlier, tests).unzip();
        }
    }
    let has_positions = bounded
        .params
        .iter()
        .any(|param| param.value_formulas().next().is_some());
    has_positions.then_some(bounded)
}

/// The first two columns as the ends of edges, with the same bounds.
fn connected(param: &Param) -> Param {
    let mut guess = Param {
        graph: Some(Graph::Connected),
        ..param.clone()
    };
    let from_zero = param
        .columns
        .iter()
        .take(2)
        .find(|end| end.min == Some(Bound::Int(0)));
    let shared = from_zero.unwrap_or(&param.columns[0]);
    guess.columns[..2].fill(shared.clone());
    guess
}

fn total(count: &Param, tests: &[Input]) -> i128 {
    tests
        .iter()
        .filter_map(|test| test.argument(&count.name)?.as_int())
        .map(i128::from)
        .sum()
}

/// The bounds of a column by the first of `counts` that none of its numbers exceeds.
fn bounds(
    param: &Param,
    column: usize,
    counts: &[&Param],
    tests: &[Input],
) -> Option<(Bound, Bound)> {
    let (mut least, mut greatest) = (i64::MAX, Vec::new());
    for test in tests {
        let cells = param.cells(test.argument(&param.name)?);
        let cells = cells
            .iter()
            .skip(column)
            .step_by(param.columns.len().max(1));
        let numbers: Vec<i64> = cells.map(Value::as_int).collect::<Option<_>>()?;
        least = numbers.iter().copied().fold(least, i64::min);
        greatest.push(numbers.into_iter().max());
    }
    let first = Some(least.min(1)).filter(|&first| first >= 0)?;
    let fits = |count: &&&Param| {
        let limits = tests
            .iter()
            .map(|test| test.argument(&count.name)?.as_int()?.checked_sub(1 - first));
        limits
            .zip(&greatest)
            .all(|(limit, greatest)| *greatest <= limit)
    };
    let name = &counts.iter().find(fits)?.name;
    let last: Formula = if first == 0 {
        format!("{name} - 1")
    } else {
        name.clone()
    }
    .parse()
    .ok()?;
    Some((Bound::Int(first), last.into()))
}
