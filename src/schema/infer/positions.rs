//! Guesses which numbers are positions or vertices, and so must be renumbered after a cut.
//!
//! A column is taken for positions if, in every test, its numbers lie from 1 to `n` or from 0 to `n - 1`,
//! where `n` is an earlier integer: a *count*. The guess is recorded as the column's `min` and `max`.

use crate::model::value::{Input, Value};
use crate::schema::{Bound, Distinct, Formula, Graph, Param, Schema, Size};

/// The schema with its positions bounded by their counts, or `None` if the `tests` seem to have no positions.
pub fn with_positions(schema: &Schema, tests: &[Input]) -> Option<Schema> {
    let mut bounded = schema.clone();
    for (index, param) in bounded.params.iter_mut().enumerate() {
        if param.ty.rank == 1 || !param.columns.is_empty() {
            bound_list(param, &schema.params[..index], tests);
        }
    }
    // An integer that no parameter depends on may be a position too, such as the vertex to start from.
    let dependencies = bounded.params.iter().flat_map(Param::dependencies);
    let count_names: Vec<String> = dependencies.map(String::from).collect();
    for (index, param) in bounded.params.iter_mut().enumerate() {
        if param.ty.is_integer() && !count_names.contains(&param.name) {
            let mut counts: Vec<&Param> = schema.params[..index].iter().collect();
            counts.retain(|count| count_names.contains(&count.name));
            counts.sort_by_cached_key(|count| total(count, tests));
            (param.min, param.max) = bounds(param, 0, &counts, tests).unzip();
        }
    }
    let has_positions = |param: &Param| param.value_formulas().next().is_some();
    bounded.params.iter().any(has_positions).then_some(bounded)
}

/// Bounds each column of a list. The list is also marked as a connected graph or as distinct, if every
/// test agrees.
fn bound_list(list: &mut Param, earlier: &[Param], tests: &[Input]) {
    let mut counts: Vec<&Param> = earlier.iter().collect();
    counts.retain(|count| count.ty.is_integer());
    // The tightest count comes first. The list's own length comes last, since the ends of edges are usually
    // less than the number of edges too.
    let own_length = list.size.first().and_then(Size::name);
    counts.sort_by_cached_key(|count| (own_length == Some(&count.name), total(count, tests)));
    if list.columns.is_empty() {
        (list.min, list.max) = bounds(list, 0, &counts, tests).unzip();
    }
    for index in 0..list.columns.len() {
        let found = bounds(list, index, &counts, tests);
        (list.columns[index].min, list.columns[index].max) = found.unzip();
    }
    let mut guess = list.clone();
    match &list.columns[..] {
        [from, to, ..] if from.max.is_some() && to.max.is_some() => {
            guess.graph = Some(Graph::Connected);
            // Both ends number the same vertices, so they count from 0 if either does.
            let mut ends = [from, to].into_iter();
            let from_zero = ends.find(|end| end.min == Some(Bound::Int(0)));
            guess.columns[..2].fill(from_zero.unwrap_or(from).clone());
        }
        [] if list.max.is_some() => guess.distinct = Distinct::Items,
        _ => return,
    }
    let agrees = |test: &Input| {
        let value = test.argument(&guess.name);
        value.is_some_and(|value| guess.check(value, test).is_ok())
    };
    if tests.iter().all(agrees) {
        *list = guess;
    }
}

/// The sum of a count over all the tests.
fn total(count: &Param, tests: &[Input]) -> i128 {
    let values = tests
        .iter()
        .filter_map(|test| test.argument(&count.name)?.as_int());
    values.map(i128::from).sum()
}

/// The `min` and `max` of a column as positions, by the first of `counts` that fits every test.
fn bounds(
    param: &Param,
    column: usize,
    counts: &[&Param],
    tests: &[Input],
) -> Option<(Bound, Bound)> {
    let mut first = 1;
    let mut greatest_by_test = Vec::new();
    for test in tests {
        let cells = param.cells(test.argument(&param.name)?);
        let stride = param.columns.len().max(1);
        let mut greatest = None;
        for cell in cells.into_iter().skip(column).step_by(stride) {
            let Value::Int(number @ 0..) = cell else {
                return None;
            };
            first = first.min(number);
            greatest = greatest.max(Some(number));
        }
        greatest_by_test.push(greatest);
    }
    let fits = |count: &Param| {
        let last = |test: &Input| test.argument(&count.name)?.as_int()?.checked_sub(1 - first);
        let mut pairs = tests.iter().zip(&greatest_by_test);
        pairs.all(|(test, greatest)| *greatest <= last(test))
    };
    let name = &counts.iter().find(|count| fits(count))?.name;
    let last: Formula = match first {
        0 => format!("{name} - 1").parse().ok()?,
        _ => Formula::Name(name.clone()),
    };
    Some((Bound::Int(first), last.into()))
}
