//! A grid of digits without pencil marks.

use std::fmt;
use std::str::FromStr;

use super::{Candidate, Candidates, Cell, CellSet, Digit, Shape};

/// The digits written on a board: a puzzle's clues, or its solution.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    shape: Shape,
    values: [u8; Cell::COUNT],
}

impl Grid {
    pub const fn empty(shape: Shape) -> Self {
        Self {
            shape,
            values: [0; Cell::COUNT],
        }
    }

    /// A 9×9 grid from its values by `Cell::index`: 1 to 9, or 0 for a blank.
    #[inline]
    pub fn from_values(values: [u8; Cell::COUNT]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self {
            shape: Shape::Nine,
            values,
        }
    }

    /// The grid that holds just these digits, at most one to a cell.
    pub fn holding(digits: Candidates, shape: Shape) -> Self {
        let mut grid = Self::empty(shape);
        digits
            .iter()
            .for_each(|held| grid.set(held.cell, Some(held.digit)));
        grid
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// By `Cell::index`, with 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8; Cell::COUNT] {
        &self.values
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell.index()])
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.values[cell.index()] = digit.map_or(0, Digit::value);
    }

    pub fn filled(&self) -> CellSet {
        self.entries().occupied()
    }

    /// Each filled cell with its digit.
    #[inline]
    pub fn entries(&self) -> Candidates {
        // Blanks go to a slot of their own, which spares a branch that cannot be predicted.
        let mut by_value = [[0_u32; 3]; 16];
        for (band, values) in self.values.as_chunks::<27>().0.iter().enumerate() {
            for (place, &value) in values.iter().enumerate() {
                by_value[usize::from(value & 15)][band] |= 1 << place;
            }
        }
        Candidates::by_digit(|digit| {
            let [top, middle, bottom] = by_value[usize::from(digit.value())];
            CellSet::from_bits(
                u128::from(top) | u128::from(middle) << 27 | u128::from(bottom) << 54,
            )
        })
    }

    #[inline]
    pub fn holds(&self, candidate: Candidate) -> bool {
        self.values[candidate.cell.index()] == candidate.digit.value()
    }

    /// The same grid with only these cells filled.
    pub fn keeping(&self, cells: CellSet) -> Self {
        Self::holding(
            self.entries() & Candidates::of(cells, self.shape.digits()),
            self.shape,
        )
    }

    /// Appends the cells in reading order, with `.` for a blank.
    #[inline]
    pub fn write_line(&self, out: &mut Vec<u8>) {
        let symbol = |value: &u8| if *value == 0 { b'.' } else { b'0' + value };
        match self.shape.size() {
            9 => out.extend(self.values.iter().map(symbol)),
            size => out.extend(
                self.values
                    .chunks(9)
                    .take(size)
                    .flat_map(|row| &row[..size])
                    .map(symbol),
            ),
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut line = Vec::with_capacity(Cell::COUNT);
        self.write_line(&mut line);
        f.pad(&String::from_utf8_lossy(&line))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("expected 9, 16, 36 or 81 cells, each a digit of that size or `.`")]
pub struct NotAGrid;

/// Reads just what `Display` writes, and `0` for a blank. People's forms belong to `input`.
impl FromStr for Grid {
    type Err = NotAGrid;

    fn from_str(text: &str) -> Result<Self, NotAGrid> {
        let shape = Shape::with_cells(text.len()).ok_or(NotAGrid)?;
        let mut grid = Self::empty(shape);
        for (cell, symbol) in shape.cells().iter().zip(text.bytes()) {
            if !matches!(symbol, b'.' | b'0') {
                let digit = Digit::from_ascii(symbol);
                let digit = digit.filter(|&digit| shape.digits().contains(digit));
                grid.set(cell, Some(digit.ok_or(NotAGrid)?));
            }
        }
        Ok(grid)
    }
}
