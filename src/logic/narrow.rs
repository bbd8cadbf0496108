//! The modules that work on sets of cells, compiled for grids up to 9×9.
//!
//! `wide` compiles the same files for larger grids. They reach each other through `width`, which is
//! the one of the two that they are in, so that every technique has one body and no type parameter.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::game::Cell;
use crate::game::set::bit_set;
use crate::logic::narrow as width;

/// The largest size of grid, and so the length of a table by digit, row or slot.
pub const MAX_SIZE: usize = 9;

bit_set! {
    /// A set of cells; bit `9 * row + column` stands for a cell.
    CellSet(u128) of Cell, Cell::index, Cell::from_index
}

impl CellSet {
    #[inline(always)]
    fn in_vector<S: Simd>(self, simd: S) -> u8x16<S> {
        u8x16::load_array(simd, self.0.to_le_bytes())
    }

    #[inline(always)]
    fn from_vector(vector: u8x16<impl Simd>) -> Self {
        Self(u128::from_le_bytes(vector.to_array()))
    }
}

#[path = "grid/mod.rs"]
pub mod grid;
#[path = "human/mod.rs"]
pub mod human;
#[path = "implication/mod.rs"]
pub mod implication;
#[path = "step/mod.rs"]
pub mod step;
#[path = "technique/mod.rs"]
pub mod technique;
