//! Keeps positions and vertices pointing at the same things when some of those things are cut away.
//!
//! If vertex 2 of 4 is cut, the edge `3 4` becomes `2 3`, and the edge `1 2` is dropped. A number counts as
//! a position along an axis if its `max` drops by as much as the axis does.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::axis::{Axis, retain};
use crate::model::value::{Input, Value};
use crate::schema::{Bound, Distinct, Graph, Param, Schema, Scope};

/// The positions that were cut, as one column numbers them.
struct LostPositions {
    numbers: Range<i64>,
    /// The number of the first position: 0 or 1.
    first: i64,
}

/// Adjusts the positions in `test`, which is `uncut` without this `range` of `axis`.
pub fn follow_cut(
    schema: &Schema,
    axes: &[Axis],
    axis: &Axis,
    range: &Range<usize>,
    uncut: &Input,
    test: &mut Input,
) {
    let scopes = [Scope::of(uncut), Scope::of(test)];
    let length = axis.length(uncut);
    for param in &schema.params {
        let lost_in = |field| LostPositions::of(field, range, length, &scopes);
        let fields = param.fields();
        let lost: Vec<Option<LostPositions>> = fields.iter().map(lost_in).collect();
        if lost.iter().all(Option::is_none) {
            continue;
        }
        let Some(value) = test.argument_mut(&param.name) else {
            continue;
        };
        let was_cut = axis.runs_along(param);
        if was_cut && param.distinct != Distinct::No && param.ty.rank == 1 {
            replace_by_ranks(value, lost[0].as_ref().map_or(0, |lost| lost.first));
            continue;
        }
        let own_axis = axes.iter().find(|other| other.runs_along(param));
        let can_drop_rows = !was_cut && (own_axis.is_some() || param.graph.is_some());
        let dropped = match (param.graph, &lost[0]) {
            (Some(graph), Some(lost)) if graph.is_connected() => {
                contract(value.items_mut(), &lost.numbers, graph)
            }
            _ if can_drop_rows => rows_with_lost_positions(value.items_mut(), &lost),
            _ => HashSet::new(),
        };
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

impl LostPositions {
    /// `None` unless the column `field` holds positions along the axis, which had `length` places before
    /// the `cut`. The two scopes are the test's before and after the cut.
    fn of(
        field: &Param,
        cut: &Range<usize>,
        length: usize,
        [before, after]: &[Scope; 2],
    ) -> Option<Self> {
        let max = field.max.as_ref()?.formula()?;
        let last = max.value(before)?;
        if last.checked_sub(cut.len() as i64) != max.value(after) {
            return None;
        }
        let first = match field.min {
            Some(Bound::Int(first @ (0 | 1))) => first,
            _ => i64::from(last >= length as i64),
        };
        let start = first.checked_add(cut.start as i64)?;
        let end = first.checked_add(cut.end as i64)?;
        Some(Self {
            numbers: start..end,
            first,
        })
    }

    /// A later position moves down, and a lost one becomes the position before the cut.
    fn renumbered(&self, number: i64) -> i64 {
        let Range { start, end } = self.numbers;
        if number >= end {
            number - (end - start)
        } else if number >= start {
            (start - 1).max(self.first)
        } else {
            number
        }
    }
}

/// The indices of the rows that mention a lost position. `lost` has an entry for each column.
fn rows_with_lost_positions(rows: &mut [Value], lost: &[Option<LostPositions>]) -> HashSet<usize> {
    let mut indices = HashSet::new();
    for (index, row) in rows.iter_mut().enumerate() {
        for (scalar, lost) in row.scalars_mut().into_iter().zip(lost.iter().cycle()) {
            if let (Value::Int(number), Some(lost)) = (scalar, lost)
                && lost.numbers.contains(number)
            {
                indices.insert(index);
            }
        }
    }
    indices
}

/// Replaces each number by its rank, counted from `first`, so that a permutation stays a permutation.
fn replace_by_ranks(value: &mut Value, first: i64) {
    let mut scalars = value.scalars_mut();
    scalars.sort_by(|left, right| left.order(right));
    for (scalar, rank) in scalars.into_iter().zip(first..) {
        *scalar = Value::Int(rank);
    }
}

/// Merges each lost vertex into a neighbour, so that the graph stays connected.
/// Returns the indices of the rows that have become loops or repeats.
fn contract(rows: &mut [Value], lost: &Range<i64>, graph: Graph) -> HashSet<usize> {
    let ends = |row: &Value| Graph::ends(row).unwrap_or_default();
    let edges: Vec<[i64; 2]> = rows.iter().map(ends).collect();
    let merged_into = merge_targets(&edges, lost, graph);
    let mut seen = HashSet::new();
    let mut dropped = HashSet::new();
    for (index, (row, edge)) in rows.iter_mut().zip(edges).enumerate() {
        let [from, to] = edge.map(|vertex| *merged_into.get(&vertex).unwrap_or(&lost.start));
        for (end, vertex) in row.scalars_mut().into_iter().zip([from, to]) {
            *end = Value::Int(vertex);
        }
        if from == to || !seen.insert([from.min(to), from.max(to)]) {
            dropped.insert(index);
        }
    }
    dropped
}

/// Maps each vertex that stays to itself, and each lost vertex to one that stays and can reach it.
fn merge_targets(edges: &[[i64; 2]], lost: &Range<i64>, graph: Graph) -> HashMap<i64, i64> {
    let mut neighbours: HashMap<i64, Vec<i64>> = HashMap::new();
    for &[from, to] in edges {
        neighbours.entry(from).or_default().push(to);
        // In a rooted tree a vertex is merged only into its parent, which keeps the edges pointing down.
        if graph != Graph::Rooted {
            neighbours.entry(to).or_default().push(from);
        }
    }
    let mut pending = edges.concat();
    pending.retain(|vertex| !lost.contains(vertex));
    let mut targets: HashMap<i64, i64> = pending.iter().map(|&vertex| (vertex, vertex)).collect();
    while let Some(vertex) = pending.pop() {
        let target = targets[&vertex];
        for next in neighbours.remove(&vertex).unwrap_or_default() {
            targets.entry(next).or_insert(target);
            pending.push(next);
        }
    }
    targets
}
