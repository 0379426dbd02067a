//! Random numbers that are the same on every machine and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A stream of random numbers. Its methods are written here because `rand` may change how it samples.
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// Each `label` gives an unrelated stream for the same `seed`.
    pub fn new(label: &str, seed: u64) -> Self {
        let hash = blake3::hash(format!("{label}\n{seed}").as_bytes());
        Self(ChaCha8Rng::from_seed(hash.into()))
    }

    /// How much of the stream has been used.
    pub fn position(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    /// Continues from an earlier [`Self::position`], without drawing what came before it.
    pub fn seek(&mut self, position: u64) {
        self.0.set_word_pos(position.into());
    }

    /// A number from `low` to `high`, both included. It uses one draw even if the two are equal.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let choices = u128::from(high.abs_diff(low)) + 1;
        let offset = (u128::from(self.0.next_u64()) * choices) >> 64;
        low.wrapping_add(offset as i64)
    }

    /// A number below `length`, which must not be 0.
    pub fn index(&mut self, length: usize) -> usize {
        self.between(0, length as i64 - 1) as usize
    }

    /// One of the items, or `None` if there are none.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len().max(1)))
    }

    /// Puts the items in a random order, by the Fisher–Yates method.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.index(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_pinned() {
        let mut rng = SeededRng::new("golden", 1);
        let rolls = [
            rng.between(1, 6),
            rng.between(-1000, 1000),
            rng.between(i64::MIN, i64::MAX),
            rng.between(7, 7),
        ];
        assert_eq!(rolls, [1, 353, -8654384559024526584, 7]);
    }
}
