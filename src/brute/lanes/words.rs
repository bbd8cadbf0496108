//! A 9×9 position packed into 27 words.
//!
//! Word `9 * row + column` holds that cell of each of the three bands, as three fields of ten
//! bits: nine candidates under a guard bit. The guard catches a carry or lends a borrow, so one
//! addition works on all three cells. A filled cell is simply one with a single candidate.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, u32x16};

use crate::game::Grid;

/// The cells of a band.
pub const WORDS: usize = 27;
/// The bits from one field to the next.
pub const FIELD: u32 = 10;
/// The nine candidates of the first field.
pub const NINE: u32 = 0x1FF;
/// The lowest bit of each field.
pub const ONES: u32 = 1 | 1 << FIELD | 1 << (2 * FIELD);
/// The nine candidates of each field.
pub const DIGITS: u32 = ONES * NINE;
/// The guard bit of each field.
pub const GUARDS: u32 = ONES << 9;

pub type Words = [u32; WORDS];

/// Two runs of 16 words cover a band. They overlap, but each is a whole vector.
const RUNS: [usize; 2] = [0, WORDS - RUN];
const RUN: usize = 16;

/// Each given as a single candidate, and each blank as all nine.
#[inline(always)]
pub fn pack<S: Simd>(simd: S, grid: &Grid, words: &mut Words) {
    let (one, nine) = (u32x16::splat(simd, 1), u32x16::splat(simd, NINE));
    for start in RUNS {
        let mut run = u32x16::splat(simd, 0);
        for band in (0..3).rev() {
            let values = &grid.values()[WORDS * band + start..][..RUN];
            let indices = u32x16::from_fn(simd, |word| values[word].into()) - 1;
            // A blank's index has all bits set.
            run = run << FIELD | (one << (indices & 15) | indices >> 4) & nine;
        }
        run.store_slice(&mut words[start..][..RUN]);
    }
}

/// The values of a position with one candidate in each cell.
#[inline(always)]
pub fn unpack<S: Simd>(simd: S, words: &Words, values: &mut [u8; 81]) {
    for start in RUNS {
        let run = u32x16::from_slice(simd, &words[start..][..RUN]);
        for band in 0..3 {
            // The exponent of a float finds the bit, in one instruction at every width.
            let singles: i32x16<S> = (run >> (FIELD * band as u32) & NINE).bitcast();
            let floats: f32x16<S> = singles.to_float();
            let digits = (floats.bitcast::<u32x16<S>>() >> 23) - 126;
            let (low, high) = digits.split();
            let (low, high) = low.narrow(high).split();
            low.narrow(high)
                .store_slice(&mut values[WORDS * band + start..][..RUN]);
        }
    }
}
