//! Draws the edges of a graph: a spanning tree if it must be connected, and then more edges at random.

use indexmap::IndexSet;

use super::rng::SeededRng;
use super::{Miss, Pick};
use crate::schema::Graph;

/// `count` edges between `vertices` vertices, which are numbered from zero. With `is_ordered`, each edge
/// goes from the lesser vertex to the greater. `pick` decides the shape of the spanning tree.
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
    let (least, most) = match graph {
        Graph::Tree | Graph::Rooted => (vertices - 1, vertices - 1),
        Graph::Connected => (vertices - 1, pairs),
        Graph::Simple | Graph::Directed | Graph::Acyclic => (0, pairs),
    };
    if !(least..=most).contains(&(count as i64)) {
        return Err(Miss::Length(least, most));
    }
    let mut edges = IndexSet::new();
    if graph.is_connected() {
        edges = spanning_tree(vertices, pick, rng);
    }
    let is_allowed = |&[from, to]: &[i64; 2]| from < to || (goes_both_ways && from > to);
    // In a dense graph most random pairs would be taken already, so all pairs are listed and shuffled.
    if count as i64 > pairs / 2 && edges.len() < count {
        let mut all = Vec::new();
        for from in 0..vertices {
            all.extend((0..vertices).map(|to| [from, to]).filter(is_allowed));
        }
        rng.shuffle(&mut all);
        edges.extend(all);
        edges.truncate(count);
    }
    while edges.len() < count {
        let edge = [rng.between(0, vertices - 1), rng.between(0, vertices - 1)];
        if is_allowed(&edge) {
            edges.insert(edge);
        }
    }
    let mut edges = Vec::from_iter(edges);
    if !is_ordered {
        disguise(graph, vertices, &mut edges, rng);
    }
    rng.shuffle(&mut edges);
    Ok(edges)
}

/// Joins each vertex to an earlier one. `Min` gives a star, and `Max` a path.
fn spanning_tree(vertices: i64, pick: Pick, rng: &mut SeededRng) -> IndexSet<[i64; 2]> {
    // How far back a parent may be. With no limit a tree is shallow, so half of the trees get one.
    let reach = match pick {
        Pick::Max => 1,
        _ => [2, 4, vertices, vertices][rng.index(4)],
    };
    let edge_to = |child: i64| match pick {
        Pick::Min => [0, child],
        _ => [rng.between((child - reach).max(0), child - 1), child],
    };
    (1..vertices).map(edge_to).collect()
}

/// Hides the order in which the vertices were joined, which a wrong solution could rely on.
fn disguise(graph: Graph, vertices: i64, edges: &mut [[i64; 2]], rng: &mut SeededRng) {
    if graph.is_connected() {
        let mut labels: Vec<i64> = (0..vertices).collect();
        // A root stays the least vertex.
        rng.shuffle(&mut labels[usize::from(graph == Graph::Rooted)..]);
        for vertex in edges.iter_mut().flatten() {
            *vertex = labels[*vertex as usize];
        }
    }
    // Multiplying by an odd number gives the vertices a new order without listing them, and edges that
    // all follow one order form no cycle.
    let factor = rng.between(i64::MIN, i64::MAX) | 1;
    for edge in edges {
        match graph {
            Graph::Acyclic => edge.sort_by_key(|vertex| (vertex + 1).wrapping_mul(factor)),
            Graph::Simple | Graph::Connected | Graph::Tree => rng.shuffle(edge),
            Graph::Rooted | Graph::Directed => {}
        }
    }
}
