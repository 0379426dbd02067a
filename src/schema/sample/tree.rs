//! Gives a tree its shape.

use crate::model::tree::Tree;
use crate::model::value::Value;
use crate::schema::rng::SeededRng;

/// A tree that holds `values` from left to right, so that sorted ones make a search tree.
pub fn grown(values: &[Value], rng: &mut SeededRng) -> Value {
    let (count, shape) = (values.len(), rng.index(10));
    let depth = |place: usize| match shape {
        // A chain to the right, to the left, or from side to side.
        0 => place,
        1 => count - place,
        2 => place.min(count - 1 - place),
        // Balanced.
        3 | 4 => (usize::BITS - (place + 1).trailing_zeros()) as usize,
        _ => rng.index(4 * count),
    };
    Tree(values.iter().cloned().zip((0..count).map(depth)).collect()).written()
}
