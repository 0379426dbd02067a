//! Random numbers that are the same on every machine and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(label: &str, seed: u64) -> Self {
        Self(ChaCha8Rng::from_seed(
            blake3::hash(format!("{label}\n{seed}").as_bytes()).into(),
        ))
    }

    /// How much of its stream it has used.
    pub fn position(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    pub fn seek(&mut self, position: u64) {
        self.0.set_word_pos(position.into());
    }

    /// Both ends included. Done here because `rand` may change how it samples a range.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let choices = u128::from(high.abs_diff(low)) + 1;
        low.wrapping_add(((u128::from(self.0.next_u64()) * choices) >> 64) as i64)
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.between(0, length as i64 - 1) as usize
    }

    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len().max(1)))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.index(last + 1)));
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
