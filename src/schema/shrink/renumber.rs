//! Keeps positions and vertices pointing at the same things when some of those are cut away.
//!
//! A number counts as a position along an axis if its `max` drops by as much as the axis does.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::axis::Axis;
use super::retain;
use crate::model::value::{Input, Value};
use crate::schema::{Bound, Distinct, Graph, Param, Schema, Scope};

/// `test` is `uncut` less this `range` of `axis`.
pub fn follow_cut(
    schema: &Schema,
    axes: &[Axis],
    axis: &Axis,
    range: &Range<usize>,
    uncut: &Input,
    test: &mut Input,
) {
    let (before, after) = (Scope::of(uncut), Scope::of(test));
    let (start, count) = (range.start as i64, range.len() as i64);
    let lost_numbers = |field: &Param| {
        let max = field.max.as_ref().and_then(Bound::formula)?;
        let last = max
            .value(&before)
            .filter(|last| last.checked_sub(count) == max.value(&after))?;
        let first = match field.min {
            Some(Bound::Int(first @ (0 | 1))) => first,
            _ => i64::from(last >= axis.length(uncut) as i64),
        };
        Some(Lost {
            first,
            numbers: start.checked_add(first)?..(start + count).checked_add(first)?,
        })
    };
    for param in &schema.params {
        let lost: Vec<Option<Lost>> = param.fields().iter().map(lost_numbers).collect();
        let own_axis = axes.iter().find(|other| other.runs_along(param));
        let Some(value) = test
            .argument_mut(&param.name)
            .filter(|_| lost.iter().any(Option::is_some))
        else {
            continue;
        };
        let dropped = match (param.graph, &lost[0], &mut *value) {
            (Some(graph), Some(lost), Value::Array(rows)) if graph.is_connected() => {
                contract(rows, &lost.numbers, graph)
            }
            _ if axis.runs_along(param) || (own_axis.is_none() && param.graph.is_none()) => {
                HashSet::new()
            }
            _ => rows_that_point_into(value, &lost),
        };
        if axis.runs_along(param) && param.distinct != Distinct::No && param.ty.rank == 1 {
            rank(value, lost[0].as_ref().map_or(0, |lost| lost.first));
            continue;
        }
        for (scalar, lost) in value.scalars_mut().into_iter().zip(lost.iter().cycle()) {
            if let (Value::Int(number), Some(lost)) = (scalar, lost) {
                *number = lost.renumbered(*number);
            }
        }
        match own_axis {
            Some(own_axis) => own_axis.remove(test, &|row| dropped.contains(&row), dropped.len()),
            None if dropped.is_empty() => {}
            None => retain(value, param.ty, 0, &|row| !dropped.contains(&row)),
        }
    }
}

/// The numbers of the places that were cut.
struct Lost {
    numbers: Range<i64>,
    /// Whether places count from 0 or from 1.
    first: i64,
}

impl Lost {
    fn renumbered(&self, number: i64) -> i64 {
        match &self.numbers {
            Range { start, end } if number >= *end => number - (end - start),
            Range { start, .. } if number >= *start => (start - 1).max(self.first),
            _ => number,
        }
    }
}

fn rows_that_point_into(value: &mut Value, lost: &[Option<Lost>]) -> HashSet<usize> {
    let Value::Array(rows) = value else {
        return HashSet::new();
    };
    let is_lost = |(scalar, lost): (&mut Value, &Option<Lost>)| {
        scalar
            .as_int()
            .zip(lost.as_ref())
            .is_some_and(|(number, lost)| lost.numbers.contains(&number))
    };
    (0..rows.len())
        .filter(|&row| {
            rows[row]
                .scalars_mut()
                .into_iter()
                .zip(lost.iter().cycle())
                .any(is_lost)
        })
        .collect()
}

/// Replaces each number by its rank, which keeps a permutation one.
fn rank(value: &mut Value, first: i64) {
    let mut scalars = value.scalars_mut();
    scalars.sort_by(|left, right| left.order(right));
    scalars
        .into_iter()
        .zip(first..)
        .for_each(|(scalar, rank)| *scalar = Value::Int(rank));
}

/// Merges each lost vertex into a neighbour, so that the graph stays connected.
/// Returns the rows that have become loops or repeats.
fn contract(rows: &mut [Value], lost: &Range<i64>, graph: Graph) -> HashSet<usize> {
    let edges: Vec<[i64; 2]> = rows
        .iter()
        .map(|row| Graph::ends(row).unwrap_or_default())
        .collect();
    let mut neighbours: HashMap<i64, Vec<i64>> = HashMap::new();
    for &[from, to] in &edges {
        neighbours.entry(from).or_default().push(to);
        // Merged into its child, a parent would hand it its other children as well.
        if graph != Graph::Rooted {
            neighbours.entry(to).or_default().push(from);
        }
    }
    let mut pending: Vec<i64> = edges
        .iter()
        .flatten()
        .copied()
        .filter(|vertex| !lost.contains(vertex))
        .collect();
    let mut heirs: HashMap<i64, i64> = pending.iter().map(|&vertex| (vertex, vertex)).collect();
    while let Some(vertex) = pending.pop() {
        let heir = heirs[&vertex];
        for next in neighbours.remove(&vertex).unwrap_or_default() {
            heirs.entry(next).or_insert(heir);
            pending.push(next);
        }
    }
    let (mut seen, mut dropped) = (HashSet::new(), HashSet::new());
    for (index, (row, edge)) in rows.iter_mut().zip(edges).enumerate() {
        let [from, to] = edge.map(|vertex| heirs.get(&vertex).copied().unwrap_or(lost.start));
        row.scalars_mut()
            .into_iter()
            .zip([from, to])
            .for_each(|(end, vertex)| *end = Value::Int(vertex));
        if from == to || !seen.insert([from.min(to), from.max(to)]) {
            dropped.insert(index);
        }
    }
    dropped
}
