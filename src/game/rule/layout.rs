//! The ways in which a clue's cells may lie.

use std::iter;

use itertools::Itertools;

use crate::game::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Any cells, each once, in reading order.
    Patch,
    /// A line that means the same from either end. Its cells need not touch, and may come twice.
    Line,
    /// A line that has a start.
    Path,
    /// Two cells with an edge in common, in reading order.
    Pair,
    /// The same, but which comes first matters.
    OrderedPair,
    Cell,
    /// Two by two cells, in reading order.
    Block,
    /// A whole row or column, from the side where the clue stands.
    RowOrColumn,
    /// A whole diagonal of any length, from the side where the clue stands.
    Diagonal,
    /// None: the rule is about the whole grid.
    Grid,
}

impl Layout {
    /// The cells in full and in their one order, or else what the layout takes. A block may be
    /// given by its first cell, and a straight line by its first two.
    pub(super) fn arranged(self, cells: &[Cell], size: Size) -> Result<Vec<Cell>, &'static str> {
        let sorted = || cells.iter().copied().sorted().collect_vec();
        let straight = |is_diagonal: bool| {
            let (step, line) = (step(cells, size), straight(cells, size));
            let starts_at_edge = cells.first()?.shifted(-step.0, -step.1, size).is_none();
            let length = step.0.abs() + step.1.abs();
            let is_meant = step.0.abs().max(step.1.abs()) == 1 && (length == 2) == is_diagonal;
            (is_meant
                && starts_at_edge
                && line.starts_with(cells)
                && cells.len() >= line.len().min(2))
            .then_some(line)
        };
        match (self, cells) {
            (Self::Patch, [_, ..]) => Ok(sorted()),
            (Self::Patch, _) => Err("a cell or more"),
            (Self::Line | Self::Path, [_, _, ..]) | (Self::Cell, [_]) | (Self::Grid, []) => {
                Ok(cells.to_vec())
            }
            (Self::Line | Self::Path, _) => Err("two cells or more"),
            (Self::Cell, _) => Err("one cell"),
            (Self::Grid, _) => Err("no cells"),
            (Self::Pair, &[one, other]) if touch(one, other) => Ok(sorted()),
            (Self::OrderedPair, &[one, other]) if touch(one, other) => Ok(cells.to_vec()),
            (Self::Pair | Self::OrderedPair, _) => Err("two cells that touch along an edge"),
            (Self::Block, _) => (cells.iter().min())
                .and_then(|&corner| block(corner, size))
                .filter(|block| cells.len() == 1 || *block == sorted())
                .ok_or("the four cells around a corner"),
            (Self::RowOrColumn, _) => straight(false).ok_or("a whole row or column"),
            (Self::Diagonal, _) => straight(true).ok_or("a diagonal from edge to edge"),
        }
    }
}

/// Whether they have an edge in common.
pub(super) fn touch(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
}

/// Every two cells with an edge in common, in reading order.
pub(super) fn pairs(size: Size) -> impl Iterator<Item = [Cell; 2]> {
    size.cells().flat_map(move |cell| {
        let later = [(0, 1), (1, 0)].map(|(down, across)| cell.shifted(down, across, size));
        later.into_iter().flatten().map(move |other| [cell, other])
    })
}

/// The first cell of a line with its last, the second with the last but one, and so on.
pub(super) fn mirrored(line: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    (0..line.len() / 2).map(|index| [line[index], line[line.len() - 1 - index]])
}

pub(super) fn nearest(cells: &[Cell], to: Cell) -> Cell {
    let distance =
        |cell: &Cell| cell.row().abs_diff(to.row()) + cell.column().abs_diff(to.column());
    cells.iter().copied().min_by_key(distance).unwrap_or(to)
}

/// The direction of a straight line. A lone cell is a diagonal that cuts a corner.
pub(super) fn step(cells: &[Cell], size: Size) -> (isize, isize) {
    let along = |part: fn(Cell) -> usize| part(cells[1]) as isize - part(cells[0]) as isize;
    match cells {
        [] => (0, 0),
        [cell] if cell.row() + cell.column() == size.get() - 1 => (1, 1),
        [_] => (1, -1),
        _ => (along(Cell::row), along(Cell::column)),
    }
}

/// The cells from `first` to the edge.
pub(super) fn ray(first: Cell, step: (isize, isize), size: Size) -> Vec<Cell> {
    let cells = iter::successors(Some(first), |&cell| cell.shifted(step.0, step.1, size));
    cells.take(size.get()).collect()
}

/// The row or column that `r3` or `c7` names, counted from 0.
pub(super) fn row_or_column(letter: char, index: usize, size: Size) -> Option<Vec<Cell>> {
    match letter.to_ascii_lowercase() {
        'r' => Some(ray(size.cell(index, 0)?, (0, 1), size)),
        'c' => Some(ray(size.cell(0, index)?, (1, 0), size)),
        _ => None,
    }
}

fn straight(cells: &[Cell], size: Size) -> Vec<Cell> {
    let first = cells.first();
    first.map_or(Vec::new(), |&first| ray(first, step(cells, size), size))
}

fn block(corner: Cell, size: Size) -> Option<Vec<Cell>> {
    let steps = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
    steps
        .map(|(down, across)| corner.shifted(down, across, size))
        .collect()
}
