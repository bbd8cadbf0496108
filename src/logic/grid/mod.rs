//! The board as the techniques see it: a puzzle's geometry, and its position in sets of cells.

mod bands;
mod candidates;
mod component;
mod constraint;
mod contradiction;
mod incidence;
mod literal;
mod part;
pub mod pigeonhole;
mod puzzle;
mod scan;
mod shape;

pub use bands::Bands;
pub use candidates::Candidates;
pub use component::{Component, Slots};
pub use constraint::Constraint;
pub use incidence::{Incidence, Membership, Neighbors};
pub use literal::{Literal, LiteralSet, Unit};
pub use part::Part;
pub use puzzle::{Effect, Puzzle};
pub use scan::DIGIT_PAIRS;
pub use shape::{Meeting, Shape, SharedShape};

pub use super::{CellSet, MAX_SIZE};
use crate::game::Cells;
use crate::game::set::Bits;
pub use crate::game::{Candidate, Cell, Clues, Digit, DigitSet, Grid, Kind, Size};

/// The length of a table by `Cell::index`.
pub const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

impl From<Cells> for CellSet {
    fn from(cells: Cells) -> Self {
        cells.iter().collect()
    }
}

impl From<CellSet> for Cells {
    fn from(cells: CellSet) -> Self {
        cells.iter().collect()
    }
}

/// For the fast paths of a 9×9, where bit `9 * row + column` stands for a cell.
impl CellSet {
    #[inline(always)]
    pub fn low_bits(self) -> u128 {
        self.bits().low()
    }

    #[inline(always)]
    pub fn from_low_bits(bits: u128) -> Self {
        Self::from_bits(Bits::from_low(bits))
    }
}
