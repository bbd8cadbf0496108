//! A candidate, and the grid of candidates.

use std::fmt;

use super::set::set_algebra;
use super::{Cell, CellSet, Digit, DigitSet, Shape};

/// A digit that a cell might hold.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// All that cannot be true with this one: its cell's other digits, and its digit in each peer.
    #[inline]
    pub fn rivals(self, shape: Shape) -> Candidates {
        Candidates::of(self.cell, shape.digits() - self.digit)
            | Candidates::of(shape.peers(self.cell), self.digit)
    }

    #[inline]
    pub fn is_rival(self, other: Self, shape: Shape) -> bool {
        match self.digit == other.digit {
            true => shape.peers(self.cell).contains(other.cell),
            false => self.cell == other.cell,
        }
    }
}

/// As in Eureka notation: `(5)r1c2`.
impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}){}", self.digit, self.cell)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of candidates: the pencil marks of a position, or those that a step removes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidates([CellSet; Digit::COUNT]);

impl Candidates {
    pub const EMPTY: Self = Self([CellSet::EMPTY; Digit::COUNT]);

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub fn of(cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> Self {
        let (cells, digits) = (cells.into(), digits.into());
        Self::by_digit(|digit| {
            if digits.contains(digit) {
                cells
            } else {
                CellSet::EMPTY
            }
        })
    }

    /// Every digit in every cell.
    pub fn all(shape: Shape) -> Self {
        Self::of(shape.cells(), shape.digits())
    }

    #[inline(always)]
    pub fn by_digit(mut cells: impl FnMut(Digit) -> CellSet) -> Self {
        // `array::from_fn` would say the same, but is not reliably inlined.
        let mut all = Self::EMPTY;
        for index in 0..Digit::COUNT {
            all.0[index] = cells(Digit::from_index(index));
        }
        all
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
        DigitSet::from_bits(bits.fold(0, |digits, bit| digits << 1 | bit))
    }

    /// The cells with at least one candidate.
    #[inline]
    pub fn occupied(&self) -> CellSet {
        self.0.into_iter().collect()
    }

    /// The digits with at least one candidate.
    #[inline]
    pub fn digits_used(&self) -> DigitSet {
        self.digits(CellSet::from_bits(u128::MAX))
    }

    /// The cells with exactly `N` candidates, for `N` from 1.
    #[inline]
    pub fn cells_with<const N: usize>(&self) -> CellSet {
        // `above[n]` gathers the cells met more than n times so far.
        let (mut above, mut too_many) = ([CellSet::EMPTY; N], CellSet::EMPTY);
        for cells in self.0 {
            too_many |= above[N - 1] & cells;
            for n in (1..N).rev() {
                above[n] |= above[n - 1] & cells;
            }
            above[0] |= cells;
        }
        above[N - 1] - too_many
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

    /// Digit by digit, which is the quick way.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Candidate> + Clone {
        Digit::all().flat_map(move |digit| {
            self.cells(digit)
                .iter()
                .map(move |cell| Candidate { cell, digit })
        })
    }

    /// Cell by cell, as a person reads a grid.
    pub fn in_reading_order(self) -> impl Iterator<Item = Candidate> + Clone {
        let digits_of = move |cell| {
            self.digits(cell)
                .iter()
                .map(move |digit| Candidate { cell, digit })
        };
        self.occupied().iter().flat_map(digits_of)
    }
}

set_algebra!(
    Candidates,
    |a, b| Self::by_digit(|digit| a.cells(digit) | b.cells(digit)),
    Self::by_digit(|digit| a.cells(digit) & b.cells(digit)),
    Self::by_digit(|digit| a.cells(digit) - b.cells(digit))
);

impl From<Candidate> for Candidates {
    #[inline]
    fn from(candidate: Candidate) -> Self {
        let mut set = Self::EMPTY;
        set.insert(candidate);
        set
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.in_reading_order()).finish()
    }
}
