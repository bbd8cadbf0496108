//! A 9×9 position packed into 27 words.
//!
//! Word `9 * row + column` holds that cell of each of the three bands, as three fields of ten
//! bits: nine candidates under a guard bit. The guard catches a carry or lends a borrow, so one
//! addition works on all three cells. A filled cell is simply one with a single candidate.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, u8x32, u32x8, u32x16, u64x4};

use crate::game::Grid;
use crate::game::set::vectors::three;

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

/// Each given as a single candidate, and each blank as the digits that its row lacks. That is all
/// that a first sweep would find.
#[inline(always)]
pub fn pack<S: Simd>(simd: S, grid: &Grid, words: &mut Words) {
    let values = &grid.values()[..81];
    // Two runs of eight cover a row.
    let marks = three!(|row| [
        marks(simd, &values[9 * row..]),
        marks(simd, &values[9 * row + 1..])
    ]);
    for (row, runs) in marks.into_iter().enumerate() {
        let mut in_row = runs[0] | runs[1];
        in_row |= in_row.rotate_elements_left::<4>();
        in_row |= in_row.slide_within_blocks::<2>(in_row);
        in_row |= in_row.slide_within_blocks::<1>(in_row);
        for (first, run) in runs.into_iter().enumerate() {
            let blanks = run & ONES;
            let run = (run ^ blanks) >> 1 | ((blanks << 9) - blanks) & !(in_row >> 1);
            run.store_slice(&mut words[9 * row + first..][..8]);
        }
    }
}

/// Eight cells of each band. Each field has the bit that its value counts to, so a blank the lowest.
#[inline(always)]
fn marks<S: Simd>(simd: S, values: &[u8]) -> u32x8<S> {
    let [top, middle, bottom] = three!(|band| {
        let bytes = values[WORDS * band..]
            .first_chunk()
            .expect("a row is longer than a run");
        let copies = u64x4::splat(simd, u64::from_le_bytes(*bytes));
        let order = u8x32::from_fn(simd, |byte| byte as u8 / 4);
        let values: u32x8<S> = copies.swizzle_dyn_within_blocks(order).bitcast();
        u32x8::splat(simd, 1 << (FIELD * band as u32)) << (values & 15)
    });
    top | middle | bottom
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
