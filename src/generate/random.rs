//! Chance that a seed repeats.

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

pub struct Random(ChaCha8Rng);

impl Random {
    /// Each stream of a seed is independent of the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut source = ChaCha8Rng::seed_from_u64(seed);
        source.set_stream(stream);
        Self(source)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(..bound)
    }

    pub fn seed(&mut self) -> u32 {
        self.0.random()
    }

    /// `None` if there is nothing to choose from.
    pub fn one_of<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        items.into_iter().choose(&mut self.0)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
