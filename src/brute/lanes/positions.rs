//! The positions in the lanes, and the way in and out of one lane.

use super::vector::Vector;
use super::words::{WORDS, Words};

/// One position in each lane, and what the last sweep counted there.
pub struct Positions<V> {
    pub words: [V; WORDS],
    /// For each band, the number of cells with several candidates.
    pub open: V,
    /// For each stack and band, the box's cells with two candidates, in reading order.
    pub pairs: [V; 3],
    /// The rank of the box to guess in, in the top nine bits.
    pub best_boxes: V,
}

impl<V: Vector> Positions<V> {
    pub fn new(zero: V) -> Self {
        Self {
            words: [zero; WORDS],
            open: zero,
            pairs: [zero; 3],
            best_boxes: zero,
        }
    }

    /// The box to guess in: `4 * band + stack`.
    #[inline(always)]
    pub fn best_box(&self, lane: usize) -> usize {
        self.best_boxes[lane] as usize >> 23 & 15
    }

    #[inline(always)]
    pub fn read(&self, lane: usize, words: &mut Words) {
        for (word, vector) in words.iter_mut().zip(&self.words) {
            *word = vector[lane];
        }
    }

    #[inline(always)]
    pub fn write(&mut self, lane: usize, words: &Words, open: u32) {
        self.open[lane] = open;
        for (vector, &word) in self.words.iter_mut().zip(words) {
            vector[lane] = word;
        }
    }
}
