//! The grid of candidates.

use std::fmt;
use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, MAX_CELLS, MAX_SIZE, Shape, Size};
use crate::game::Marks;
use crate::game::set::set_algebra;
use crate::game::set::vectors::{baseline, vectorized};

/// A set of candidates: the pencil marks of a position, or those that a step removes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidates([CellSet; MAX_SIZE]);

impl Candidates {
    pub const EMPTY: Self = Self([CellSet::EMPTY; MAX_SIZE]);

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub fn of(cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> Self {
        let (cells, digits) = (cells.into(), digits.into());
        let of_digit = |digit| match digits.contains(digit) {
            true => cells,
            false => CellSet::EMPTY,
        };
        sparing_code(|| Self::by_digit(of_digit))
    }

    /// Every digit in every cell.
    pub fn all(shape: &Shape) -> Self {
        Self::of(shape.cells(), shape.digits())
    }

    /// Each filled cell with its digit.
    #[inline]
    pub fn filling(grid: &Grid) -> Self {
        if MAX_SIZE > 9 {
            return grid.entries().collect();
        }
        // Blanks go to a slot of their own, which spares a branch that cannot be predicted.
        let mut by_value = [[0_u32; 3]; 16];
        for (band, values) in grid.values().as_chunks::<27>().0.iter().enumerate() {
            for (place, &value) in values.iter().enumerate() {
                by_value[usize::from(value & 15)][band] |= 1 << place;
            }
        }
        Self::by_digit(|digit| {
            let [top, middle, bottom] = by_value[usize::from(digit.value()) % 16].map(u128::from);
            CellSet::from_low_bits(top | middle << 27 | bottom << 54)
        })
    }

    pub fn marked(marks: &Marks, size: Size) -> Self {
        let of_cell = |cell| Self::of(cell, marks[cell]);
        size.cells().map(of_cell).collect()
    }

    #[inline(always)]
    pub fn by_digit(mut cells: impl FnMut(Digit) -> CellSet) -> Self {
        // `array::from_fn` would say the same, but is not reliably inlined.
        let mut all = Self::EMPTY;
        for index in 0..MAX_SIZE {
            all.0[index] = cells(Digit::from_index(index));
        }
        all
    }

    /// Takes these cells from each digit, without the copy that `-=` makes.
    #[inline(always)]
    pub fn remove_by_digit(&mut self, cells: impl Fn(Digit) -> CellSet) {
        for index in 0..MAX_SIZE {
            self.0[index] = without(self.0[index], cells(Digit::from_index(index)));
        }
    }

    /// Its candidates in these cells.
    #[inline(always)]
    pub fn within(&self, cells: CellSet) -> Self {
        Self::by_digit(|digit| both(self.cells(digit), cells))
    }

    /// Takes these cells from one digit.
    #[inline(always)]
    pub fn remove_from(&mut self, digit: Digit, cells: CellSet) {
        self.0[digit.index()] = without(self.cells(digit), cells);
    }

    /// The cells of this digit.
    #[inline]
    pub fn cells(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    #[inline]
    pub fn cells_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }

    /// The digits of this cell, or of any of these cells.
    #[inline]
    pub fn digits(&self, cells: impl Into<CellSet>) -> DigitSet {
        let cells = cells.into();
        let bits = self
            .0
            .iter()
            .rev()
            .map(|holders| u16::from(holders.intersects(cells)));
        sparing_code(|| DigitSet::from_bits(bits.fold(0, |digits, bit| digits << 1 | bit)))
    }

    /// The digits of each cell by its index, with room for any, so that no index need be checked.
    #[inline(always)]
    pub fn by_cell(&self) -> [DigitSet; Cell::COUNT] {
        let mut digits = [DigitSet::EMPTY; _];
        vectorized!(|simd| {
            // A vector has a lane for each of sixteen cells.
            let lanes = u16x16::from_fn(simd, |lane| 1 << lane);
            let mut runs = [u16x16::splat(simd, 0); MAX_CELLS.div_ceil(16)];
            for cells in self.0.iter().rev() {
                let bytes = cells.in_vector(simd).to_array();
                for (run, &bytes) in runs.iter_mut().zip(bytes.as_chunks().0) {
                    let has_digit = (lanes & u16::from_le_bytes(bytes)).simd_eq(lanes);
                    // A mask that is true has all bits set, and so counts as minus one.
                    *run = *run + *run - has_digit.to_vector().cast_unsigned();
                }
            }
            for (number, run) in runs.iter().enumerate() {
                for lane in 0..16 {
                    digits[CellSet::item(16 * number + lane).index()] =
                        DigitSet::from_bits(run[lane]);
                }
            }
        });
        digits
    }

    /// The cells with at least one candidate.
    #[inline]
    pub fn occupied(&self) -> CellSet {
        sparing_code(|| {
            let mut all = CellSet::EMPTY.in_vector(baseline());
            for cells in &self.0 {
                all |= cells.in_vector(baseline());
            }
            CellSet::from_vector(all)
        })
    }

    /// The digits with at least one candidate.
    #[inline]
    pub fn digits_used(&self) -> DigitSet {
        let bits = self
            .0
            .iter()
            .rev()
            .map(|cells| u16::from(!cells.is_empty()));
        sparing_code(|| DigitSet::from_bits(bits.fold(0, |digits, bit| digits << 1 | bit)))
    }

    /// The cells with exactly `N` candidates, for `N` from 1.
    #[inline]
    pub fn cells_with<const N: usize>(&self) -> CellSet {
        // `above[n]` gathers the cells met more than n times so far.
        let none = CellSet::EMPTY.in_vector(baseline());
        let (mut above, mut too_many) = ([none; N], none);
        for cells in &self.0 {
            let cells = cells.in_vector(baseline());
            too_many |= above[N - 1] & cells;
            for n in (1..N).rev() {
                above[n] |= above[n - 1] & cells;
            }
            above[0] |= cells;
        }
        CellSet::from_vector(above[N - 1] & !too_many)
    }

    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.cells(candidate.digit).contains(candidate.cell)
    }

    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        *self.cells_mut(candidate.digit) |= candidate.cell;
    }

    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        *self.cells_mut(candidate.digit) -= candidate.cell;
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.occupied().is_empty()
    }

    #[inline]
    pub fn len(&self) -> usize {
        sparing_code(|| self.0.iter().map(|cells| cells.len()).sum())
    }

    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// Digit by digit, which is the quick way. A single loop has just one end that cannot be predicted.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Candidate> + Clone {
        let (mut left, mut digits) = (self, self.digits_used());
        std::iter::from_fn(move || {
            let digit = digits.first()?;
            let cells = left.cells_mut(digit);
            let cell = cells.first()?;
            *cells = cells.without_first();
            digits = select_unpredictable(cells.is_empty(), digits.without_first(), digits);
            Some(Candidate { cell, digit })
        })
    }

    /// Cell by cell, as a person reads a grid.
    #[inline]
    pub fn in_reading_order(self) -> impl Iterator<Item = Candidate> + Clone {
        let (mut cells, mut digits) = (self.occupied(), DigitSet::EMPTY);
        std::iter::from_fn(move || {
            let cell = cells.first()?;
            if digits.is_empty() {
                digits = self.digits(cell);
            }
            let digit = digits.first()?;
            digits = digits.without_first();
            cells = select_unpredictable(digits.is_empty(), cells.without_first(), cells);
            Some(Candidate { cell, digit })
        })
    }
}

/// On a large grid each of these takes a hundred instructions and more. Copied to every caller,
/// they would slow the build and crowd the cache.
#[inline(always)]
fn sparing_code<T>(work: impl FnOnce() -> T) -> T {
    #[inline(never)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    if MAX_SIZE > 9 { apart(work) } else { work() }
}

#[inline(always)]
fn either(a: CellSet, b: CellSet) -> CellSet {
    CellSet::from_vector(a.in_vector(baseline()) | b.in_vector(baseline()))
}

#[inline(always)]
fn both(a: CellSet, b: CellSet) -> CellSet {
    CellSet::from_vector(a.in_vector(baseline()) & b.in_vector(baseline()))
}

#[inline(always)]
fn without(a: CellSet, b: CellSet) -> CellSet {
    CellSet::from_vector(a.in_vector(baseline()) & !b.in_vector(baseline()))
}

set_algebra!(
    Candidates,
    |a, b| sparing_code(|| Self::by_digit(|digit| either(a.cells(digit), b.cells(digit)))),
    sparing_code(|| Self::by_digit(|digit| both(a.cells(digit), b.cells(digit)))),
    sparing_code(|| Self::by_digit(|digit| without(a.cells(digit), b.cells(digit))))
);

impl From<Candidate> for Candidates {
    #[inline]
    fn from(candidate: Candidate) -> Self {
        sparing_code(|| {
            let mut set = Self::EMPTY;
            set.insert(candidate);
            set
        })
    }
}

impl From<Candidates> for Marks {
    fn from(candidates: Candidates) -> Self {
        candidates.iter().collect()
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.in_reading_order()).finish()
    }
}
