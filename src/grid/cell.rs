//! A cell, and sets of cells.

use std::fmt;
use std::str::FromStr;

use super::set::bit_set;

/// A place on the board. Cells are numbered nine to a row whatever the shape, so a smaller grid
/// is the top left corner of a 9×9 and one set type serves all sizes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub const COUNT: usize = 81;

    /// Rows and columns count from 0.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Self {
        Self::from_index(row * 9 + column)
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("expected a cell from r1c1 to r9c9")]
pub struct NotACell;

impl FromStr for Cell {
    type Err = NotACell;

    fn from_str(text: &str) -> Result<Self, NotACell> {
        match *text.as_bytes() {
            [b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] => {
                Ok(Self::at((row - b'1').into(), (column - b'1').into()))
            }
            _ => Err(NotACell),
        }
    }
}

bit_set! {
    /// A set of cells; bit `9 * row + column` stands for a cell.
    CellSet(u128) of Cell, Cell::index, Cell::from_index
}
