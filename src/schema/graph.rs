//! Rows that are the edges of a graph.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;

use super::formula::Scope;
use super::param::Param;
use crate::messages::{Message, msg};
use crate::model::value::Value;

/// No kind has a loop or the same edge twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Graph {
    Simple,
    Connected,
    Tree,
    /// A tree of parents and their children, whose root is the least vertex.
    Rooted,
    Directed,
    /// Directed, with no cycle.
    Acyclic,
}

impl Graph {
    pub fn name(self) -> &'static str {
        match self {
            Self::Simple => "simple",
            Self::Connected => "connected",
            Self::Tree => "tree",
            Self::Rooted => "rooted",
            Self::Directed => "directed",
            Self::Acyclic => "acyclic",
        }
    }

    pub fn is_connected(self) -> bool {
        matches!(self, Self::Connected | Self::Tree | Self::Rooted)
    }

    pub fn is_tree(self) -> bool {
        matches!(self, Self::Tree | Self::Rooted)
    }

    /// The vertices that a row joins.
    pub fn ends(row: &Value) -> Option<[i64; 2]> {
        Some([
            row.items().first()?.as_int()?,
            row.items().get(1)?.as_int()?,
        ])
    }

    /// Without the least and the greatest vertex, the vertices are those that the edges touch.
    pub(super) fn check(
        self,
        edges: &[[i64; 2]],
        vertices: Option<(i64, i64)>,
    ) -> Result<(), Message> {
        let mut seen = HashSet::new();
        for &[from, to] in edges {
            if from == to {
                return Err(msg!(graph_has_loop, vertex = from));
            }
            if !seen.insert(if self == Self::Directed {
                [from, to]
            } else {
                [from.min(to), from.max(to)]
            }) {
                return Err(msg!(graph_repeats_edge, from, to));
            }
        }
        let touched = || edges.iter().flatten().collect::<HashSet<_>>().len() as i128;
        let count = vertices.map_or_else(touched, |(low, high)| {
            i128::from(high) - i128::from(low) + 1
        });
        let reached = || {
            edges
                .first()
                .map_or(count.min(1), |edge| reachable(edges, edge[0]) as i128)
        };
        if self.is_connected() && reached() < count {
            return Err(msg!(graph_not_connected));
        }
        if (self.is_tree() && edges.len() as i128 >= count.max(1))
            || (self == Self::Acyclic && has_cycle(edges))
        {
            return Err(msg!(graph_has_cycle));
        }
        let mut placed: HashSet<i64> = vertices.map(|(root, _)| root).into_iter().collect();
        match edges
            .iter()
            .find(|[_, child]| self == Self::Rooted && !placed.insert(*child))
        {
            Some([_, child]) => Err(msg!(graph_extra_parent, vertex = child)),
            None => Ok(()),
        }
    }
}

impl Param {
    /// The least and the greatest vertex, by the bounds on the ends of its edges that name no column.
    pub fn vertices(&self, scope: &Scope) -> Option<(i64, i64)> {
        let ends = self.fields();
        let ends = ends.iter().take(2);
        let low = ends
            .clone()
            .filter_map(|end| end.min.as_ref()?.as_int(scope, f64::ceil))
            .min();
        low.zip(
            ends.filter_map(|end| end.max.as_ref()?.as_int(scope, f64::floor))
                .max(),
        )
    }
}

fn neighbours(arcs: impl Iterator<Item = [i64; 2]>) -> HashMap<i64, Vec<i64>> {
    let mut neighbours: HashMap<i64, Vec<i64>> = HashMap::new();
    arcs.for_each(|[from, to]| neighbours.entry(from).or_default().push(to));
    neighbours
}

/// How many vertices the edges join to `start`, itself included.
fn reachable(edges: &[[i64; 2]], start: i64) -> usize {
    let mut unvisited = neighbours(
        edges
            .iter()
            .flat_map(|&[from, to]| [[from, to], [to, from]]),
    );
    let (all, mut pending) = (unvisited.len(), vec![start]);
    while let Some(vertex) = pending.pop() {
        pending.extend(unvisited.remove(&vertex).unwrap_or_default());
    }
    all - unvisited.len()
}

/// Removes vertices that no edge enters, until only cycles are left.
fn has_cycle(edges: &[[i64; 2]]) -> bool {
    let mut left = neighbours(edges.iter().copied());
    let mut entering: HashMap<i64, usize> = HashMap::new();
    edges
        .iter()
        .for_each(|&[_, to]| *entering.entry(to).or_default() += 1);
    let mut free: Vec<i64> = left
        .keys()
        .copied()
        .filter(|vertex| !entering.contains_key(vertex))
        .collect();
    while let Some(vertex) = free.pop() {
        for next in left.remove(&vertex).unwrap_or_default() {
            if *entering
                .entry(next)
                .and_modify(|count| *count -= 1)
                .or_default()
                == 0
            {
                free.push(next);
            }
        }
    }
    !left.is_empty()
}
