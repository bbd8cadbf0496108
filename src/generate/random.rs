//! Chance that a seed repeats.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

/// The draws are spelled out, so that a seed keeps its puzzles whatever a library does to its own.
pub struct Random(ChaCha8Rng);

impl Random {
    /// Each stream of a seed is independent of the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut source = ChaCha8Rng::seed_from_u64(seed);
        source.set_stream(stream);
        Self(source)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn seed(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// `None` if there is nothing to choose from.
    pub fn one_of<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.below(items.clone().count()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
