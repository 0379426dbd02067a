//! Draws the edges of a graph.

use indexmap::IndexSet;

use super::{Miss, Pick};
use crate::schema::Graph;
use crate::schema::rng::SeededRng;

/// The vertices are numbered from zero. With `is_ordered`, each edge goes from the lesser to the greater.
pub fn edges(
    graph: Graph,
    vertices: i64,
    count: usize,
    is_ordered: bool,
    pick: Pick,
    rng: &mut SeededRng,
) -> Result<Vec<[i64; 2]>, Miss> {
    let goes_both_ways = graph == Graph::Directed && !is_ordered;
    let pairs = vertices.saturating_mul(vertices - 1) / if goes_both_ways { 1 } else { 2 };
    let least = if graph.is_connected() {
        vertices - 1
    } else {
        0
    };
    let most = if graph.is_tree() { least } else { pairs };
    if !(least..=most).contains(&(count as i64)) {
        return Err(Miss::Length(least, most));
    }
    let mut edges = if graph.is_connected() {
        tree(vertices, pick, rng)
    } else {
        IndexSet::new()
    };
    let is_edge = |&[from, to]: &[i64; 2]| from < to || (goes_both_ways && from > to);
    if count as i64 > pairs / 2 && edges.len() < count {
        let mut all: Vec<_> = (0..vertices)
            .flat_map(|from| (0..vertices).map(move |to| [from, to]))
            .filter(is_edge)
            .collect();
        rng.shuffle(&mut all);
        edges.extend(all);
        edges.truncate(count);
    }
    while edges.len() < count {
        edges.extend(Some([(); 2].map(|()| rng.between(0, vertices - 1))).filter(is_edge));
    }
    let mut edges = Vec::from_iter(edges);
    if !is_ordered {
        disguise(graph, vertices, &mut edges, rng);
    }
    rng.shuffle(&mut edges);
    Ok(edges)
}

/// A random tree is shallow, so some are stars, paths or nearly paths.
fn tree(vertices: i64, pick: Pick, rng: &mut SeededRng) -> IndexSet<[i64; 2]> {
    let reach = if pick == Pick::Max {
        1
    } else {
        [2, 4, vertices, vertices][rng.index(4)]
    };
    let mut parent = |child: i64| {
        if pick == Pick::Min {
            0
        } else {
            rng.between((child - reach).max(0), child - 1)
        }
    };
    (1..vertices).map(|child| [parent(child), child]).collect()
}

/// Hides the order in which the vertices were joined, which a wrong solution could rely on.
fn disguise(graph: Graph, vertices: i64, edges: &mut [[i64; 2]], rng: &mut SeededRng) {
    if graph.is_connected() {
        let mut labels: Vec<i64> = (0..vertices).collect();
        rng.shuffle(&mut labels[usize::from(graph == Graph::Rooted)..]);
        edges
            .iter_mut()
            .flatten()
            .for_each(|vertex| *vertex = labels[*vertex as usize]);
    }
    // An odd factor orders the vertices anew, however many there are.
    let factor = rng.between(i64::MIN, i64::MAX) | 1;
    for edge in edges {
        match graph {
            Graph::Acyclic => edge.sort_by_key(|vertex| (vertex + 1).wrapping_mul(factor)),
            Graph::Simple | Graph::Connected | Graph::Tree => rng.shuffle(edge),
            Graph::Rooted | Graph::Directed => {}
        }
    }
}
