//! Gives a binary tree its shape.

use super::rng::SeededRng;
use crate::model::tree::Tree;
use crate::model::value::Value;

/// A tree that holds `values` from left to right, so that sorted values make a search tree.
///
/// Each value gets a depth, and of any run of values the shallowest is the root. Of ten trees, three are
/// chains, two are balanced and five are random.
pub fn grown(values: &[Value], rng: &mut SeededRng) -> Value {
    let count = values.len();
    let shape = rng.index(10);
    let depth = |place: usize| match shape {
        // The chains go to the right, to the left, and from side to side.
        0 => place,
        1 => count - place,
        2 => place.min(count - 1 - place),
        // In a balanced tree, the more often a place can be halved, the nearer it is to the root.
        3 | 4 => (usize::BITS - (place + 1).trailing_zeros()) as usize,
        // The range is wide so that few depths are equal.
        _ => rng.index(4 * count),
    };
    Tree(values.iter().cloned().zip((0..count).map(depth)).collect()).written()
}
