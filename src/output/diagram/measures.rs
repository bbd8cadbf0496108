//! Where things stand in a diagram. The origin is the grid's top left corner.

use crate::game::{Candidate, Cell, Size};

/// A cell's side, unless its candidates need more.
const CELL: usize = 72;
/// From one candidate to the next.
const PITCH: usize = 22;
/// The room for the outer wall's thickness.
const RIM: usize = 5;

/// What a diagram needs room for.
pub struct Room {
    pub has_candidates: bool,
    /// Whether a sum or a label stands above some cell's candidates.
    pub has_headings: bool,
    /// Whether figures stand near the edges of cells.
    pub has_edges: bool,
    pub has_names: bool,
    /// In cells, for what stands above or to the left of the grid, and below or to its right.
    pub outside: [f32; 2],
}

pub struct Measures {
    pub cell: usize,
    /// Of the whole grid.
    pub side: usize,
    /// The width of the strips that name the rows and the columns.
    pub names: usize,
    /// The room above the grid and to its left.
    pub margin: usize,
    /// The side of the whole diagram, which is square.
    pub extent: usize,
    /// Where each digit stands in its cell as a candidate.
    pub slots: Vec<[usize; 2]>,
}

impl Measures {
    pub fn new(size: Size, room: Room) -> Self {
        let size = size.get();
        let across = (size - 1).isqrt() + 1;
        let down = size.div_ceil(across);
        let (headroom, padding) = match (room.has_headings, room.has_edges) {
            (true, true) => (6, 12),
            (true, false) => (12, 6),
            (false, true) => (0, 12),
            (false, false) => (0, 3),
        };
        let needed = (across * PITCH).max(down * PITCH + headroom) + 2 * padding;
        let cell = CELL.max(if room.has_candidates { needed } else { 0 });
        let centered = |index, count| (cell - (count - 1) * PITCH) / 2 + index * PITCH;
        let slot = |index| {
            let y = centered(index / across, down) + headroom / 2;
            [centered(index % across, across), y]
        };
        let names = if room.has_names { cell * 3 / 8 } else { 0 };
        let [before, after] = room.outside.map(|it| (it * cell as f32) as usize + RIM);
        let (side, margin) = (cell * size, names + before);
        Self {
            cell,
            side,
            names,
            margin,
            extent: margin + side + after,
            slots: (0..size).map(slot).collect(),
        }
    }

    pub fn corner(&self, cell: &Cell) -> (usize, usize) {
        (cell.column() * self.cell, cell.row() * self.cell)
    }

    pub fn spot(&self, candidate: &Candidate) -> (usize, usize) {
        let (left, top) = self.corner(&candidate.cell);
        let [x, y] = self.slots[candidate.digit.index()];
        (left + x, top + y)
    }
}
