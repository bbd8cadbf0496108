//! The positions in the lanes, and the way in and out of one lane.

use crate::brute::lanes::sweep::sweep;
use crate::brute::lanes::vector::{Lanes, Vector};
use crate::brute::lanes::words::{WORDS, Words};

/// The lanes that need attention after a sweep.
#[derive(Default)]
pub struct Attention {
    pub dead: Lanes,
    pub solved: Lanes,
    pub stalled: Lanes,
}

/// One position in each lane, and what the last sweep counted there.
pub struct Positions<V> {
    pub words: [V; WORDS],
    /// For each band, the number of cells with several candidates.
    pub open: V,
    /// As `Census` has them.
    pub pairs: [V; 3],
    pub best_box: V,
}

impl<V: Vector> Positions<V> {
    pub fn new(zero: V) -> Self {
        Self {
            words: [zero; WORDS],
            open: zero,
            pairs: [zero; 3],
            best_box: zero,
        }
    }

    /// Sweeps, with `meanwhile` in the pauses.
    #[inline(always)]
    pub fn advance(&mut self, meanwhile: impl FnMut(usize)) -> Attention {
        let zero = self.open.filled_with(0);
        let census = sweep(&mut self.words, meanwhile);
        let open = census.open[0] + census.open[1] + census.open[2];
        let alive = Lanes::of_mask::<V>(census.is_alive());
        // Eliminations alone seldom lead on, so a sweep without a new single counts as a stall.
        let still = alive & Lanes::of_mask::<V>(open.simd_eq(self.open));
        // If the grid was full before the sweep, then the sweep has checked all of it.
        let full = Lanes::of_mask::<V>(open.simd_eq(0));
        (self.open, self.pairs, self.best_box) = (open, census.pairs, census.best_box(&[zero; 3]));
        Attention {
            dead: Lanes::from_bits(!alive.bits()),
            solved: still & full,
            stalled: still - full,
        }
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
