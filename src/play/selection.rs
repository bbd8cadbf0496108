//! The cursor, and the cells that a key acts on.

use crate::game::{Cell, Cells, Size};

pub struct Selection {
    pub cursor: Cell,
    /// The other cells, in the order in which they were picked: a line needs it.
    earlier: Vec<Cell>,
    /// Whether plain arrows select too, for terminals that keep Shift and Ctrl to themselves.
    pub is_growing: bool,
}

impl Selection {
    pub fn at(cursor: Cell) -> Self {
        Self {
            cursor,
            earlier: Vec::new(),
            is_growing: false,
        }
    }

    pub fn in_order(&self) -> impl Iterator<Item = Cell> {
        self.earlier.iter().copied().chain([self.cursor])
    }

    pub fn cells(&self) -> Cells {
        self.in_order().collect()
    }

    /// Moves the cursor, and keeps the other cells only if it `extends`. A cell that is passed
    /// twice counts where it was last.
    pub fn go(&mut self, cell: Cell, extends: bool) {
        match extends || self.is_growing {
            true => self.earlier.push(self.cursor),
            false => self.earlier.clear(),
        }
        self.earlier.retain(|&other| other != cell);
        self.cursor = cell;
    }

    /// The cell at this offset from the cursor, round the edges of the grid.
    pub fn beside(&self, (down, across): (isize, isize), size: Size) -> Cell {
        let moved = |line: usize, by| (line + size.get()).wrapping_add_signed(by) % size.get();
        Cell::at(
            moved(self.cursor.row(), down),
            moved(self.cursor.column(), across),
        )
    }
}
