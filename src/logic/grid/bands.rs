//! Sets of cells of a classic 9×9, in a form that folds all the components of a kind onto their
//! first cells at once, without a branch.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u32x8};

use super::{CellSet, Kind};

/// Two sets, with four lanes each: one for every band, and one to spare.
#[derive(Clone, Copy)]
pub struct Bands<S: Simd>(pub u32x8<S>);

const BAND: u32 = (1 << 27) - 1;
const FIRST_ROW: u32 = 0o777;
const FIRST_COLUMN: u32 = 0o001_001_001;

impl<S: Simd> Bands<S> {
    #[inline(always)]
    pub fn of(simd: S, [one, other]: [CellSet; 2]) -> Self {
        let one = u8x16::load_array(simd, one.low_bits().to_le_bytes());
        let words: u32x8<S> = one.combine(other.low_bits().to_le_bytes()).bitcast();
        let earlier = u32x8::splat(simd, 0).slide_within_blocks::<3>(words);
        let bands = words << twice(simd, [0, 5, 10, 0]) | earlier >> twice(simd, [0, 27, 22, 0]);
        Self(bands & twice(simd, [BAND, BAND, BAND, 0]))
    }

    #[inline(always)]
    pub fn sets(self) -> [CellSet; 2] {
        let (Self(bands), simd) = (self, self.0.token());
        let later = bands.slide_within_blocks::<1>(0);
        let words = bands >> twice(simd, [0, 5, 10, 0]) | later << twice(simd, [27, 22, 0, 0]);
        let (one, other) = words.to_bytes().split();
        let set = |bytes| CellSet::from_low_bits(u128::from_le_bytes(bytes));
        [set(one.to_array()), set(other.to_array())]
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.simd_eq(0).all_true()
    }

    /// The cells that have no other in their component of this kind.
    #[inline(always)]
    pub fn alone_in(self, kind: Kind) -> Self {
        let Self(cells) = self;
        let (once, twice) = count([cells, cells >> 9, cells >> 18]);
        // Multiplying copies the bit at a component's first cell to all its cells.
        let lone = match kind {
            Kind::Row => !crowded_rows(cells),
            Kind::Column => {
                let (once, again) = count([once, next_band(once), next_band(next_band(once))]);
                let twice = twice | next_band(twice) | next_band(next_band(twice)) | again;
                (once & !twice & FIRST_ROW) * FIRST_COLUMN
            }
            _ => {
                let (once, again) = count([once, once >> 1, once >> 2]);
                let twice = twice | twice >> 1 | twice >> 2 | again;
                (once & !twice & 0o111) * (0o7 * FIRST_COLUMN)
            }
        };
        Self(cells & lone)
    }

    /// Where a line of this kind crosses a sub-grid, the two share a segment. This is the first
    /// cell of each segment that holds one of the cells.
    #[inline(always)]
    pub fn segments(self, line: Kind) -> Self {
        let Self(cells) = self;
        Self(match line {
            Kind::Row => (cells | cells >> 1 | cells >> 2) & (0o111 * FIRST_COLUMN),
            _ => (cells | cells >> 9 | cells >> 18) & FIRST_ROW,
        })
    }
}

#[inline(always)]
fn twice<S: Simd>(simd: S, [a, b, c, d]: [u32; 4]) -> u32x8<S> {
    u32x8::load_array(simd, [a, b, c, d, a, b, c, d])
}

/// Moves each band to the one before it, round the grid.
#[inline(always)]
fn next_band<S: Simd>(bands: u32x8<S>) -> u32x8<S> {
    let order = twice(
        bands.token(),
        [0x0706_0504, 0x0B0A_0908, 0x0302_0100, 0x0F0E_0D0C],
    );
    bands.swizzle_dyn_within_blocks(order.to_bytes())
}

/// The bits that at least one of the three has, and at least two.
#[inline(always)]
fn count<S: Simd>([a, b, c]: [u32x8<S>; 3]) -> (u32x8<S>, u32x8<S>) {
    (a | b | c, a & b | (a | b) & c)
}

/// The rows with two or more of these cells. Each row's last bit stops its borrows and carries.
#[inline(always)]
fn crowded_rows<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    let (firsts, lasts) = (FIRST_COLUMN, FIRST_COLUMN << 8);
    let all_but_one = ((cells | lasts) - firsts) & cells;
    let crowded = (((all_but_one & !lasts) + (lasts - firsts)) | all_but_one) & lasts;
    crowded | (crowded - (crowded >> 8))
}
