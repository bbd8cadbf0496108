//! The grid of candidates.

use std::fmt;
use std::hint::select_unpredictable;

use super::{Candidate, CellSet, Digit, DigitSet, Grid, MAX_SIZE, Shape, Size, Slots};
use crate::game::Marks;
use crate::game::set::set_algebra;
use crate::game::set::vectors::baseline;

/// A set of cells as a vector, which spares `batch` a twentieth of its time.
macro_rules! lanes {
    ($cells:expr) => {
        $cells.in_vector(baseline())
    };
}

/// A set of candidates: the pencil marks of a position, or those that a step removes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidates([CellSet; MAX_SIZE]);

impl Candidates {
    pub const EMPTY: Self = Self([CellSet::EMPTY; MAX_SIZE]);

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub fn of(cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> Self {
        let (cells, digits) = (cells.into(), digits.into());
        Self::by_digit(|digit| match digits.contains(digit) {
            true => cells,
            false => CellSet::EMPTY,
        })
    }

    /// Every digit in every cell.
    pub fn all(shape: &Shape) -> Self {
        Self::of(shape.cells(), shape.digits())
    }

    /// Each filled cell with its digit.
    pub fn filling(grid: &Grid) -> Self {
        match MAX_SIZE {
            9 => Self::filling_by_bands(grid),
            _ => grid.entries().collect(),
        }
    }

    pub fn marked(marks: &Marks, size: Size) -> Self {
        let of_cell = |cell| Self::of(cell, marks[cell]);
        size.cells().map(of_cell).collect()
    }

    #[inline]
    pub fn by_digit(mut cells: impl FnMut(Digit) -> CellSet) -> Self {
        let mut all = Self::EMPTY;
        for index in 0..MAX_SIZE {
            all.0[index] = cells(Digit::from_index(index));
        }
        all
    }

    /// Keeps of each digit's cells those that `kept` returns.
    #[inline]
    pub fn retain(&mut self, kept: impl Fn(Digit, CellSet) -> CellSet) {
        for (index, cells) in self.0.iter_mut().enumerate() {
            *cells = kept(Digit::from_index(index), *cells);
        }
    }

    /// Its candidates in these cells.
    #[inline]
    pub fn within(&self, cells: CellSet) -> Self {
        Self::by_digit(|it| CellSet::from_vector(lanes!(self.cells(it)) & lanes!(cells)))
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
    pub fn digits(&self, cells: impl Into<CellSet>) -> DigitSet {
        let cells = cells.into();
        Slots::passing(MAX_SIZE, |index| self.0[index].intersects(cells)).into()
    }

    /// The cells with at least one candidate.
    #[inline]
    pub fn occupied(&self) -> CellSet {
        let all = self.0.iter().map(|cells| lanes!(cells));
        CellSet::from_vector(all.fold(lanes!(CellSet::EMPTY), |all, cells| all | cells))
    }

    /// The digits with at least one candidate.
    #[inline]
    pub fn digits_used(&self) -> DigitSet {
        Slots::passing(MAX_SIZE, |index| !self.0[index].is_empty()).into()
    }

    /// The cells with exactly `N` candidates, for `N` from 1.
    #[inline]
    pub fn cells_with<const N: usize>(&self) -> CellSet {
        // `above[n]` gathers the cells met more than n times so far.
        let (mut above, mut too_many) = ([lanes!(CellSet::EMPTY); N], lanes!(CellSet::EMPTY));
        for cells in self.0.iter().map(|cells| lanes!(cells)) {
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

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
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
    pub fn in_reading_order(self) -> impl Iterator<Item = Candidate> + Clone {
        let of_cell = move |cell| {
            self.digits(cell)
                .iter()
                .map(move |digit| Candidate { cell, digit })
        };
        self.occupied().iter().flat_map(of_cell)
    }
}

set_algebra!(
    Candidates,
    |a, b| Self::by_digit(|it| CellSet::from_vector(lanes!(a.cells(it)) | lanes!(b.cells(it)))),
    Self::by_digit(|it| CellSet::from_vector(lanes!(a.cells(it)) & lanes!(b.cells(it)))),
    Self::by_digit(|it| CellSet::from_vector(lanes!(a.cells(it)) & !lanes!(b.cells(it))))
);

impl From<Candidate> for Candidates {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self::of(cell, digit)
    }
}

impl From<Candidates> for Marks {
    fn from(candidates: Candidates) -> Self {
        candidates.by_cell().into()
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.in_reading_order()).finish()
    }
}
