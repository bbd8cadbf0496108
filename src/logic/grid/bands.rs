//! Questions about all the components at once.
//!
//! On a classic 9×9 the sets of cells take a form that folds all the components of a kind onto their
//! first cells, without a branch. Other grids look at one component after another.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u32x8};

use super::{Candidates, CellSet, Component, Digit, DigitSet, Grid, Kind, Shape};
use crate::game::set::Bits;
use crate::game::set::vectors::vectorized;

impl Candidates {
    /// Up to 9×9. Blanks go to a slot of their own, which spares a branch that cannot be predicted.
    pub(super) fn filling_by_bands(grid: &Grid) -> Self {
        let mut by_value = [[0_u32; 3]; 16];
        for (band, values) in grid.values().as_chunks::<27>().0.iter().enumerate() {
            for (place, &value) in values.iter().enumerate() {
                by_value[usize::from(value & 15)][band] |= 1 << place;
            }
        }
        Self::by_digit(|digit| {
            let [top, middle, bottom] = by_value[usize::from(digit.value()) % 16].map(u128::from);
            CellSet::from_bits(Bits::from_low(top | middle << 27 | bottom << 54))
        })
    }
}

impl Shape {
    /// The cells that see any of these. Two at a time, the loop nearly always ends after one round.
    #[inline]
    pub fn seen_by(&self, mut cells: CellSet) -> CellSet {
        let mut seen = CellSet::EMPTY;
        while let Some(one) = cells.first() {
            let rest = cells.without_first();
            let other = select_unpredictable(rest.is_empty(), cells, rest).first();
            seen |= self.peers(one) | self.peers(other.unwrap_or(one));
            cells = rest.without_first();
        }
        seen
    }

    /// Those of `cells` that have no other in their component of this kind, or of some kind.
    pub fn alone(&self, kind: impl Into<Option<Kind>>, cells: CellSet) -> CellSet {
        let kind = kind.into();
        match self.is_classic_nine() {
            true => vectorized!(|simd| Bands::of(simd, [cells; 2]).alone(kind)[0]),
            false => self.alone_one_by_one(kind, cells),
        }
    }

    /// The same for the places of each digit.
    #[inline]
    pub fn each_alone(&self, kind: impl Into<Option<Kind>>, places: &Candidates) -> Candidates {
        let (kind, mut all) = (kind.into(), Candidates::EMPTY);
        if !self.is_classic_nine() {
            return Candidates::by_digit(|digit| self.alone_one_by_one(kind, places.cells(digit)));
        }
        vectorized!(|simd| for [one, other] in DIGIT_PAIRS {
            let lone = Bands::of(simd, [places.cells(one), places.cells(other)]).alone(kind);
            [*all.cells_mut(one), *all.cells_mut(other)] = lone;
        });
        all
    }

    fn alone_one_by_one(&self, kind: Option<Kind>, cells: CellSet) -> CellSet {
        let lone = |component: Component| (component.cells() & cells).single();
        match kind {
            _ if cells.is_empty() => cells,
            Some(kind) => self.components_of_kind(kind).filter_map(lone).collect(),
            None => self.components().filter_map(lone).collect(),
        }
    }

    /// For a classic 9×9: the lowest of these digits whose places in some line lie in one box that
    /// has others, or else the other way round. With it comes the first cell that each such row
    /// shares with its box, and each such column.
    pub fn locked_segments(
        is_in_lines: bool,
        places: &Candidates,
        digits: DigitSet,
    ) -> Option<(Digit, [CellSet; 2])> {
        vectorized!(|simd| {
            for pair in DIGIT_PAIRS {
                if !digits.intersects(DigitSet::from_iter(pair)) {
                    continue;
                }
                let bands = Bands::of(simd, [places.cells(pair[0]), places.cells(pair[1])]);
                let (rows, columns) = (
                    bands.locked(Kind::Row, is_in_lines),
                    bands.locked(Kind::Column, is_in_lines),
                );
                if (rows | columns).simd_ne(0).any_true() {
                    let (rows, columns) = (Bands(rows).sets(), Bands(columns).sets());
                    let is_found = |&at: &usize| {
                        digits.contains(pair[at]) && !(rows[at] | columns[at]).is_empty()
                    };
                    if let Some(at) = (0..2).find(is_found) {
                        return Some((pair[at], [rows[at], columns[at]]));
                    }
                }
            }
            None
        })
    }
}

/// The nine digits as `Bands` takes them. The last has no partner.
const DIGIT_PAIRS: [[Digit; 2]; 5] = {
    let (mut pairs, mut index) = ([[Digit::from_index(8); 2]; 5], 0);
    while index < 8 {
        pairs[index / 2][index % 2] = Digit::from_index(index);
        index += 1;
    }
    pairs
};

/// Two sets, with four lanes each: one for every band, and one to spare.
#[derive(Clone, Copy)]
struct Bands<S: Simd>(u32x8<S>);

const BAND: u32 = (1 << 27) - 1;
const FIRST_ROW: u32 = 0o777;
const FIRST_COLUMN: u32 = 0o001_001_001;

impl<S: Simd> Bands<S> {
    #[inline(always)]
    fn of(simd: S, [one, other]: [CellSet; 2]) -> Self {
        let one = u8x16::load_array(simd, one.bits().low().to_le_bytes());
        let words: u32x8<S> = one.combine(other.bits().low().to_le_bytes()).bitcast();
        let earlier = u32x8::splat(simd, 0).slide_within_blocks::<3>(words);
        let bands = words << twice(simd, [0, 5, 10, 0]) | earlier >> twice(simd, [0, 27, 22, 0]);
        Self(bands & twice(simd, [BAND, BAND, BAND, 0]))
    }

    #[inline(always)]
    fn sets(self) -> [CellSet; 2] {
        let (Self(bands), simd) = (self, self.0.token());
        let later = bands.slide_within_blocks::<1>(0);
        let words = bands >> twice(simd, [0, 5, 10, 0]) | later << twice(simd, [27, 22, 0, 0]);
        let (one, other) = words.to_bytes().split();
        let set = |bytes| CellSet::from_bits(Bits::from_low(u128::from_le_bytes(bytes)));
        [set(one.to_array()), set(other.to_array())]
    }

    #[inline(always)]
    fn alone(self, kind: Option<Kind>) -> [CellSet; 2] {
        let lone = match kind {
            Some(kind) => self.alone_in(kind),
            None => {
                self.alone_in(Kind::Row)
                    | self.alone_in(Kind::Column)
                    | self.alone_in(Kind::SubGrid)
            }
        };
        Self(lone).sets()
    }

    /// The cells that have no other in their component of this kind.
    #[inline(always)]
    fn alone_in(self, kind: Kind) -> u32x8<S> {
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
        cells & lone
    }

    /// Where a line of this kind crosses a sub-grid, the two share a segment. This is the first cell
    /// of each that has all the cells of the one but not all those of the other.
    #[inline(always)]
    fn locked(self, line: Kind, is_in_lines: bool) -> u32x8<S> {
        let Self(cells) = self;
        let segments = Self(match line {
            Kind::Row => (cells | cells >> 1 | cells >> 2) & (0o111 * FIRST_COLUMN),
            _ => (cells | cells >> 9 | cells >> 18) & FIRST_ROW,
        });
        let (in_line, in_box) = (segments.alone_in(line), segments.alone_in(Kind::SubGrid));
        if is_in_lines {
            in_line & !in_box
        } else {
            in_box & !in_line
        }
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::set::vectors::baseline;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn folding_agrees_with_looking_at_each_component(noise: [(u128, u128); 9]) {
            let shape = Shape::classic(crate::game::Size::NINE);
            let sets = noise.map(|(a, b)| CellSet::from_bits(a & b) & shape.cells());
            let places = Candidates::by_digit(|digit| sets[digit.index()]);
            for kind in [Some(Kind::Row), Some(Kind::Column), Some(Kind::SubGrid), None] {
                let expected = sets.map(|cells| shape.alone_one_by_one(kind, cells));
                prop_assert_eq!(shape.each_alone(kind, &places), Candidates::by_digit(|digit| expected[digit.index()]));
                prop_assert_eq!(shape.alone(kind, sets[0]), expected[0]);
                prop_assert_eq!(&Bands::of(baseline(), [sets[0], sets[1]]).alone(kind), &expected[..2]);
            }
            for is_in_lines in [false, true] {
                let is_locked = |&digit: &Digit| shape.meetings().iter().any(|meeting| {
                    let [inside, along] = meeting.components.map(|it| it.cells() & places.cells(digit));
                    meeting.components[0].kind().is_line() == is_in_lines && !inside.is_empty() && inside.is_subset(along) && inside != along
                });
                let found = Shape::locked_segments(is_in_lines, &places, shape.digits());
                prop_assert_eq!(found.map(|(digit, _)| digit), shape.digits().iter().find(is_locked));
            }
        }
    }
}

#[test]
fn a_grid_is_read_and_seen_from_as_it_would_be_cell_by_cell() {
    for size in crate::testing::SMALL_SIZES {
        for grid in crate::testing::generated(size, 1, 5) {
            let (entries, shape) = (Candidates::filling_by_bands(&grid), Shape::classic(size));
            assert_eq!(entries, grid.entries().collect());
            for cells in size.digits().iter().map(|digit| entries.cells(digit)) {
                let seen: CellSet = cells.iter().map(|cell| shape.peers(cell)).collect();
                assert_eq!(shape.seen_by(cells), seen);
            }
        }
    }
}
