//! Whether some edges form the kind of graph that a `graph` key asks for.

use std::collections::{HashMap, HashSet};

use crate::messages::{Message, msg};
use crate::schema::Graph;

/// Says why the edges are not a `graph`. `vertices` are the least and the greatest vertex.
/// Where those are unknown, the vertices are the numbers that the edges touch.
pub fn check(
    graph: Graph,
    edges: &[[i64; 2]],
    vertices: Option<(i64, i64)>,
) -> Result<(), Message> {
    check_simple(graph, edges)?;
    let vertex_count = match vertices {
        Some((low, high)) => i128::from(high) - i128::from(low) + 1,
        None => edges.iter().flatten().collect::<HashSet<_>>().len() as i128,
    };
    if graph.is_connected() && (first_component_size(edges) as i128) < vertex_count {
        return Err(msg!(graph_not_connected));
    }
    let is_too_dense = graph.is_tree() && edges.len() as i128 >= vertex_count.max(1);
    if is_too_dense || (graph == Graph::Acyclic && has_cycle(edges)) {
        return Err(msg!(graph_has_cycle));
    }
    if graph == Graph::Rooted {
        // The root may have no parent, and every other vertex only one.
        let mut placed = HashSet::new();
        placed.extend(vertices.map(|(root, _)| root));
        for &[_, child] in edges {
            if !placed.insert(child) {
                return Err(msg!(graph_extra_parent, vertex = child));
            }
        }
    }
    Ok(())
}

/// Refuses an edge from a vertex to itself, and an edge that is given twice.
fn check_simple(graph: Graph, edges: &[[i64; 2]]) -> Result<(), Message> {
    let mut seen = HashSet::new();
    for &[from, to] in edges {
        if from == to {
            return Err(msg!(graph_has_loop, vertex = from));
        }
        let edge = match graph {
            Graph::Directed => [from, to],
            _ => [from.min(to), from.max(to)],
        };
        if !seen.insert(edge) {
            return Err(msg!(graph_repeats_edge, from, to));
        }
    }
    Ok(())
}

/// How many vertices are joined to the first edge. With no edges, a vertex stands alone.
fn first_component_size(edges: &[[i64; 2]]) -> usize {
    let Some(&[start, _]) = edges.first() else {
        return 1;
    };
    let mut unvisited: HashMap<i64, Vec<i64>> = HashMap::new();
    for &[from, to] in edges {
        unvisited.entry(from).or_default().push(to);
        unvisited.entry(to).or_default().push(from);
    }
    let all = unvisited.len();
    let mut pending = vec![start];
    while let Some(vertex) = pending.pop() {
        pending.extend(unvisited.remove(&vertex).unwrap_or_default());
    }
    all - unvisited.len()
}

/// Removes vertices that no edge enters, one by one. Only a cycle can keep any from being removed.
fn has_cycle(edges: &[[i64; 2]]) -> bool {
    let mut successors: HashMap<i64, Vec<i64>> = HashMap::new();
    let mut entering: HashMap<i64, usize> = HashMap::new();
    for &[from, to] in edges {
        successors.entry(from).or_default().push(to);
        *entering.entry(to).or_default() += 1;
    }
    let mut free: Vec<i64> = successors.keys().copied().collect();
    free.retain(|vertex| !entering.contains_key(vertex));
    while let Some(vertex) = free.pop() {
        for next in successors.remove(&vertex).unwrap_or_default() {
            let count = entering.entry(next).or_default();
            *count -= 1;
            if *count == 0 {
                free.push(next);
            }
        }
    }
    !successors.is_empty()
}
