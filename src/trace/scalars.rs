//! Chooses the few numbers to show below a board, such as a position and a direction.
//!
//! A board of a robot's path says more with `x=2 y=0 d=3` under it. The numbers chosen are those
//! that carry state from round to round and change most often between the boards shown.

use std::cmp::Reverse;

use super::record::{RunTrace, name_of};
use crate::language::Outline;
use crate::model::explanation::Scalars;

/// This is room for a position, a direction and a score. More would crowd out the board.
const MAX_SCALARS: usize = 4;

/// A number that might be shown.
struct MovingNumber<'a> {
    /// The number's place in order of first appearance.
    order: usize,
    name: &'a str,
    /// The value at each of the steps shown, or `None` where the number is out of scope.
    values: Vec<Option<i64>>,
    changes: usize,
}

/// The chosen numbers' values at each of `steps`.
pub fn moving(trace: &RunTrace, outline: &Outline, steps: &[usize]) -> Vec<Scalars> {
    let mut numbers = Vec::new();
    for (order, (id, snapshots)) in trace.scalars.iter().enumerate() {
        let name = name_of(id);
        let mut values = Vec::new();
        for step in steps {
            let found = snapshots.binary_search_by_key(step, |snapshot| snapshot.step);
            values.push(found.ok().map(|index| snapshots[index].value));
        }
        let seen: Vec<&i64> = values.iter().flatten().collect();
        let changes = seen.array_windows().filter(|[old, new]| old != new).count();
        if changes > 0 && carries_state(name, outline) {
            numbers.push(MovingNumber {
                order,
                name,
                values,
                changes,
            });
        }
    }
    numbers.sort_by_key(|number| Reverse(number.changes));
    numbers.truncate(MAX_SCALARS);
    numbers.sort_by_key(|number| number.order);

    let mut at_steps = vec![Scalars::new(); steps.len()];
    for number in numbers {
        for (scalars, value) in at_steps.iter_mut().zip(number.values) {
            if let Some(value) = value {
                scalars.insert(number.name.into(), value);
            }
        }
    }
    at_steps
}

/// Whether a number is an object's field, or else is neither a temporary nor a loop's counter. A
/// temporary is named only inside loops, and a counter is written only by their headers.
fn carries_state(name: &str, outline: &Outline) -> bool {
    let mut is_named_outside_loops = false;
    let mut is_assigned = false;
    for (number, line) in &outline.lines {
        let mut loops = outline.loops.iter();
        if line.reads.contains(name) {
            is_named_outside_loops |= !loops.clone().any(|each| each.lines.contains(number));
        }
        if line.writes.contains(name) {
            is_assigned |=
                !loops.any(|each| each.lines.start() == number && each.counters.contains(name));
        }
    }
    name.contains('.') || (is_named_outside_loops && is_assigned)
}
