//! Pencil marks, as they are written.

use std::ops::{Index, IndexMut};

use super::{Candidate, Cell, DigitSet, Size};

/// The digits that each cell may hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marks([DigitSet; Cell::COUNT]);

impl Marks {
    pub const NONE: Self = Self([DigitSet::EMPTY; Cell::COUNT]);

    /// Every digit in every cell.
    pub fn all(size: Size) -> Self {
        let mut marks = Self::NONE;
        size.cells().for_each(|cell| marks[cell] = size.digits());
        marks
    }
}

/// By `Cell::index`.
impl From<[DigitSet; Cell::COUNT]> for Marks {
    fn from(digits: [DigitSet; Cell::COUNT]) -> Self {
        Self(digits)
    }
}

impl Index<Cell> for Marks {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Marks {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}

impl FromIterator<Candidate> for Marks {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut marks = Self::NONE;
        for Candidate { cell, digit } in candidates {
            marks[cell] |= digit;
        }
        marks
    }
}
