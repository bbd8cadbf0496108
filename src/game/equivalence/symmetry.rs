//! The turns and reflections of a square, and the patterns of clues that they leave in place.

use std::fmt;

use crate::game::{Cell, Cells, Size};

/// One of the eight ways to lay a square onto itself.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    None,
    Quarter,
    Half,
    ThreeQuarters,
    LeftToRight,
    TopToBottom,
    Transpose,
    AntiTranspose,
}

impl Turn {
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::Quarter,
        Self::Half,
        Self::ThreeQuarters,
        Self::LeftToRight,
        Self::TopToBottom,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    pub fn cell(self, cell: Cell, size: Size) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (far_row, far_column) = (size.get() - 1 - row, size.get() - 1 - column);
        match self {
            Self::None => cell,
            Self::Quarter => Cell::at(column, far_row),
            Self::Half => Cell::at(far_row, far_column),
            Self::ThreeQuarters => Cell::at(far_column, row),
            Self::LeftToRight => Cell::at(row, far_column),
            Self::TopToBottom => Cell::at(far_row, column),
            Self::Transpose => Cell::at(column, row),
            Self::AntiTranspose => Cell::at(far_column, far_row),
        }
    }

    pub fn cells(self, cells: Cells, size: Size) -> Cells {
        cells.iter().map(|cell| self.cell(cell, size)).collect()
    }
}

/// A symmetry of the places of the clues, whatever their digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ClueSymmetry {
    #[default]
    None,
    Rotational,
    Mirror,
    Flip,
    Diagonal,
    AntiDiagonal,
    QuarterTurn,
    BothMirrors,
    BothDiagonals,
    Full,
}

impl ClueSymmetry {
    /// Each comes after all that it includes.
    pub const ALL: [Self; 10] = [
        Self::None,
        Self::Rotational,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::QuarterTurn,
        Self::BothMirrors,
        Self::BothDiagonals,
        Self::Full,
    ];

    /// Its name, and all the turns that it allows.
    fn definition(self) -> (&'static str, &'static [Turn]) {
        use Turn::{
            AntiTranspose, Half, LeftToRight, Quarter, ThreeQuarters, TopToBottom, Transpose,
        };
        match self {
            Self::None => ("none", &[]),
            Self::Rotational => ("rotational", &[Half]),
            Self::Mirror => ("mirror", &[LeftToRight]),
            Self::Flip => ("flip", &[TopToBottom]),
            Self::Diagonal => ("diagonal", &[Transpose]),
            Self::AntiDiagonal => ("anti-diagonal", &[AntiTranspose]),
            Self::QuarterTurn => ("quarter-turn", &[Quarter, Half, ThreeQuarters]),
            Self::BothMirrors => ("both-mirrors", &[LeftToRight, TopToBottom, Half]),
            Self::BothDiagonals => ("both-diagonals", &[Transpose, AntiTranspose, Half]),
            Self::Full => ("full", &Turn::ALL),
        }
    }

    pub fn key(self) -> &'static str {
        self.definition().0
    }

    /// The greatest symmetry of these cells.
    pub fn of(cells: Cells, size: Size) -> Self {
        let mut all = Self::ALL.into_iter();
        all.rfind(|symmetry| symmetry.holds(cells, size))
            .unwrap_or_default()
    }

    pub fn holds(self, cells: Cells, size: Size) -> bool {
        let mut turns = self.definition().1.iter();
        turns.all(|turn| turn.cells(cells, size) == cells)
    }

    /// The sets of cells that are all clues or all blank, by their first cells.
    pub fn orbits(self, size: Size) -> Vec<Cells> {
        let orbit = |cell| {
            let images = self.definition().1.iter().map(|turn| turn.cell(cell, size));
            let orbit = images.collect::<Cells>() | cell;
            (orbit.first() == Some(cell)).then_some(orbit)
        };
        size.cells().filter_map(orbit).collect()
    }
}

impl fmt::Display for ClueSymmetry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.key())
    }
}
