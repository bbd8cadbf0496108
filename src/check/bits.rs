//! The checker's own sets of cells and of candidates, wide enough for any grid.

use std::ops::{BitAnd, BitOr, Sub};
use std::{iter, mem};

use crate::game::{Candidate, Cell, Digit};

pub const LARGEST_SIZE: usize = 16;

/// Bit `16 * row + column` stands for a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cells([u64; 4]);

/// The cells of each digit.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CandidateSet([Cells; LARGEST_SIZE]);

/// Union, intersection and difference, part by part.
macro_rules! set_operations {
    ($set:ident) => {
        set_operations!($set, BitOr, bitor, |a, b| a | b);
        set_operations!($set, BitAnd, bitand, |a, b| a & b);
        set_operations!($set, Sub, sub, |a, b| a - (a & b));
    };
    ($set:ident, $operator:ident, $method:ident, |$a:ident, $b:ident| $part:expr) => {
        impl $operator for $set {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for at in 0..self.0.len() {
                    let ($a, $b) = (self.0[at], other.0[at]);
                    self.0[at] = $part;
                }
                self
            }
        }
    };
}

set_operations!(Cells);
set_operations!(CandidateSet);

fn word_and_bit(cell: Cell) -> (usize, u64) {
    let index = LARGEST_SIZE * cell.row() + cell.column();
    (index / 64, 1 << (index % 64))
}

impl Cells {
    pub fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = word_and_bit(cell);
        self.0[word] & bit != 0
    }

    #[inline]
    pub fn with(self, cell: Cell) -> Self {
        let (word, bit) = word_and_bit(cell);
        self | Self([0, 1, 2, 3].map(|at| if at == word { bit } else { 0 }))
    }

    pub fn without(self, cell: Cell) -> Self {
        self - Self::default().with(cell)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| self.iter().next())?
    }

    /// In reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let [a, b, c, d] = self.0.map(u128::from);
        let (mut bits, mut later, mut first) = (a | b << 64, c | d << 64, 0);
        iter::from_fn(move || {
            if bits == 0 {
                (bits, first) = (mem::take(&mut later), 128);
            }
            let index = (bits != 0).then(|| first + bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(Cell::at(index / LARGEST_SIZE, index % LARGEST_SIZE))
        })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), Self::with)
    }
}

impl CandidateSet {
    /// Each of the digits in each of the cells.
    pub fn of(cells: Cells, digits: impl IntoIterator<Item = Digit>) -> Self {
        let mut set = Self::default();
        for digit in digits {
            set.0[digit.index()] = cells;
        }
        set
    }

    pub fn cells(&self, digit: Digit) -> Cells {
        self.0[digit.index()]
    }

    /// The cells that have any candidate here.
    pub fn occupied(&self) -> Cells {
        self.0.into_iter().fold(Cells::default(), Cells::bitor)
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit.index()].contains(candidate.cell)
    }

    pub fn insert(&mut self, candidate: Candidate) {
        let (word, bit) = word_and_bit(candidate.cell);
        self.0[candidate.digit.index()].0[word] |= bit;
    }

    pub fn add(&mut self, cells: Cells, digit: Digit) {
        self.0[digit.index()] = self.cells(digit) | cells;
    }

    pub fn remove(&mut self, candidate: Candidate) {
        let (word, bit) = word_and_bit(candidate.cell);
        self.0[candidate.digit.index()].0[word] &= !bit;
    }

    pub fn is_empty(&self) -> bool {
        self.occupied().is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone {
        let used = self
            .0
            .iter()
            .enumerate()
            .filter(|(_, cells)| !cells.is_empty());
        used.flat_map(|(index, cells)| {
            cells
                .iter()
                .map(move |cell| Candidate::new(cell, Digit::from_index(index)))
        })
    }

    pub fn first(&self) -> Option<Candidate> {
        let cell = self.occupied().first()?;
        self.iter().find(|candidate| candidate.cell == cell)
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::default();
        candidates
            .into_iter()
            .for_each(|candidate| set.insert(candidate));
        set
    }
}
