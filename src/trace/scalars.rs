//! The few numbers that move with a board, such as a position and a direction.

use std::cmp::Reverse;

use super::record::{Trace, name_of};
use crate::language::Outline;
use crate::model::explanation::Scalars;

const MAX_SCALARS: usize = 4;

/// Their values at each of `steps`.
pub fn moving(trace: &Trace, outline: &Outline, steps: &[usize]) -> Vec<Scalars> {
    let mut found: Vec<(usize, &str, Vec<Option<i64>>)> = Vec::new();
    for (order, (id, sightings)) in trace
        .scalars
        .iter()
        .enumerate()
        .filter(|(_, (id, _))| is_carried(name_of(id), outline))
    {
        let at = |step| {
            Some(
                sightings[sightings
                    .binary_search_by_key(step, |(step, _)| *step)
                    .ok()?]
                .1,
            )
        };
        found.push((order, name_of(id), steps.iter().map(at).collect()));
    }
    let moves = |values: &[Option<i64>]| {
        let seen: Vec<&i64> = values.iter().flatten().collect();
        seen.windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    found.retain(|(_, _, values)| moves(values) > 0);
    found.sort_by_key(|(_, _, values)| Reverse(moves(values)));
    found.truncate(MAX_SCALARS);
    found.sort_by_key(|(order, ..)| *order);
    let at = |index: usize| {
        found
            .iter()
            .filter_map(|(_, name, values)| Some((name.to_string(), values[index]?)))
            .collect()
    };
    (0..steps.len()).map(at).collect()
}

/// Whether it is set in one place and changed in another, as neither a loop's counter nor a temporary is.
fn is_carried(name: &str, outline: &Outline) -> bool {
    let is_counted = |number: &usize| {
        outline
            .loops
            .iter()
            .any(|it| it.lines.start() == number && it.counters.contains(name))
    };
    let writes: Vec<&usize> = outline
        .lines
        .iter()
        .filter(|(_, line)| line.writes.contains(name))
        .map(|(number, _)| number)
        .collect();
    let in_loop = |number: &&usize| outline.loops.iter().any(|it| it.lines.contains(number));
    let is_named_outside = outline
        .lines
        .iter()
        .any(|(number, line)| line.reads.contains(name) && !in_loop(&number));
    name.contains('.') || (is_named_outside && writes.into_iter().any(|number| !is_counted(number)))
}
