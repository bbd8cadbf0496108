//! Rows, columns and sub-grids.

use std::convert::identity;
use std::fmt;

use super::set::bit_set;
use super::{Cell, CellSet, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Row,
    Column,
    SubGrid,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::SubGrid];

    /// What players call it.
    pub fn name(self) -> &'static str {
        ["row", "column", "box"][self as usize]
    }

    /// Its letter in forum notation.
    pub fn letter(self) -> char {
        ['r', 'c', 'b'][self as usize]
    }
}

/// A group of cells that holds each digit once. Numbers count from 0; sub-grids in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Component {
    shape: Shape,
    index: u8,
}

impl Component {
    /// The bound on `index`.
    pub const COUNT: usize = 27;

    #[inline]
    pub const fn row(shape: Shape, number: usize) -> Self {
        Self::new(shape, Kind::Row, number)
    }

    #[inline]
    pub const fn column(shape: Shape, number: usize) -> Self {
        Self::new(shape, Kind::Column, number)
    }

    /// `None` for a shape without sub-grids.
    #[inline]
    pub fn sub_grid(shape: Shape, number: usize) -> Option<Self> {
        shape
            .sub_grid_size()
            .map(|_| Self::new(shape, Kind::SubGrid, number))
    }

    #[inline]
    pub(super) const fn new(shape: Shape, kind: Kind, number: usize) -> Self {
        debug_assert!(number < shape.size());
        Self {
            shape,
            index: (kind as usize * 9 + number) as u8,
        }
    }

    /// For tables: rows from 0, columns from 9, sub-grids from 18.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    #[inline]
    pub const fn kind(self) -> Kind {
        Kind::ALL[self.index() / 9]
    }

    #[inline]
    pub const fn number(self) -> usize {
        self.index() % 9
    }

    #[inline]
    pub fn cells(self) -> CellSet {
        CellSet::from_bits(self.shape.geometry().cells_of[self.index()])
    }

    /// Its cells by slot, in reading order.
    #[inline]
    pub fn members(self) -> &'static [Cell] {
        &self.shape.geometry().members[self.index()][..self.shape.size()]
    }

    #[inline]
    pub fn cells_at(self, slots: Slots) -> CellSet {
        slots.iter().map(|slot| self.members()[slot]).collect()
    }
}

impl fmt::Display for Component {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.kind().name(), self.number() + 1)
    }
}

impl fmt::Debug for Component {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// Places along one axis, counted from 0: a component's cells, the rows, or the digits.
    Slots(u16) of usize, identity, identity
}
