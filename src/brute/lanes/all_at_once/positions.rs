//! The positions in the lanes, and the way in and out of several lanes at once.

use std::arch::x86_64::{_mm512_mask_permutexvar_epi32, _mm512_permutex2var_epi32};

use fearless_simd::kernel;
use fearless_simd::prelude::*;

use super::{LANES, Mask, Sixteen, lane_numbers};
use crate::brute::lanes::task::{SOLUTIONS, Task};
use crate::brute::lanes::words::WORDS;

/// After the words of a `Task`, a position has the `Place` of its guess and that cell's digits.
pub const GUESSED_PLACE: usize = SOLUTIONS + 1;
pub const GUESSED_DIGITS: usize = SOLUTIONS + 2;
/// The most lanes that can be saved or loaded in one go.
pub const AT_ONCE: usize = 8;

/// One position in each lane.
pub struct Positions(pub [Sixteen; GUESSED_DIGITS + 1]);

impl Positions {
    #[inline(always)]
    pub fn words(&mut self) -> &mut [Sixteen; WORDS] {
        self.0.first_chunk_mut().expect("the cells come first")
    }

    /// Copies each of these lanes to its place in `to`, which is at most `LANES` past the end. With
    /// fewer than `AT_ONCE` lanes, the `spare` place is overwritten too.
    ///
    /// This is a transposition. Word `n` is first zipped with word `n + 8`, keeping only the chosen
    /// lanes; three more zips leave 16 words of one lane in each vector.
    #[inline(always)]
    pub fn save(&self, lanes: Mask, to: Sixteen, spare: u32, tasks: &mut Vec<Task>) {
        let simd = to.simd;
        if (lanes & to.simd_ge(tasks.len() as u32)).any_true() {
            grow(tasks);
        }
        let to = to.compress_merge(lanes, Sixteen::splat(simd, spare));
        let chosen = lane_numbers(simd).compress(lanes);
        let order = chosen.zip_low(chosen + LANES);
        for start in [0, 16] {
            let mut vectors = [to; AT_ONCE];
            for (word, vector) in (start..).zip(&mut vectors) {
                let partner = self.0[(word + 8).min(GUESSED_DIGITS)];
                *vector = pick_from_both(simd, self.0[word], partner, order);
            }
            let vectors = zip(zip(zip(vectors)));
            for at in 0..AT_ONCE {
                vectors[at].store_slice(&mut tasks[to[at] as usize].0[start..][..16]);
            }
        }
    }

    /// Fills each of these lanes from its place in `from`, by the steps of `save` in reverse.
    #[inline(always)]
    pub fn load(&mut self, lanes: Mask, from: Sixteen, tasks: &[Task]) {
        let (simd, bits) = (from.simd, lanes.to_bitmask() as u16);
        let from = from.compress(lanes);
        let evens = (lane_numbers(simd) << 1).expand(lanes);
        for start in [0, 16] {
            let mut vectors = [from; AT_ONCE];
            for at in 0..AT_ONCE {
                vectors[at] = Sixteen::from_slice(simd, &tasks[from[at] as usize].0[start..][..16]);
            }
            let vectors = unzip(unzip(unzip(vectors)));
            for (at, word) in self.0[start..].iter_mut().take(16).enumerate() {
                *word = pick_into(simd, *word, bits, vectors[at % 8], evens + at as u32 / 8);
            }
        }
    }
}

#[cold]
fn grow(tasks: &mut Vec<Task>) {
    tasks.resize(tasks.len() + LANES as usize, Task::default());
}

kernel!(
    #[inline(always)]
    fn pick_from_both(simd: Avx512, first: Sixteen, second: Sixteen, order: Sixteen) -> Sixteen {
        _mm512_permutex2var_epi32(first.into(), order.into(), second.into()).simd_into(simd)
    }
);

kernel!(
    #[inline(always)]
    fn pick_into(simd: Avx512, old: Sixteen, lanes: u16, new: Sixteen, order: Sixteen) -> Sixteen {
        _mm512_mask_permutexvar_epi32(old.into(), lanes, order.into(), new.into()).simd_into(simd)
    }
);

#[inline(always)]
fn zip([a, b, c, d, e, f, g, h]: [Sixteen; AT_ONCE]) -> [Sixteen; AT_ONCE] {
    let ((a, e), (b, f)) = (a.interleave(e), b.interleave(f));
    let ((c, g), (d, h)) = (c.interleave(g), d.interleave(h));
    [a, e, b, f, c, g, d, h]
}

#[inline(always)]
fn unzip([a, e, b, f, c, g, d, h]: [Sixteen; AT_ONCE]) -> [Sixteen; AT_ONCE] {
    let ((a, e), (b, f)) = (a.deinterleave(e), b.deinterleave(f));
    let ((c, g), (d, h)) = (c.deinterleave(g), d.deinterleave(h));
    [a, b, c, d, e, f, g, h]
}
