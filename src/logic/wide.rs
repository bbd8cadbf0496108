//! The modules of `narrow` once more, compiled for grids from 10×10 to 16×16.

#![allow(clippy::duplicate_mod, reason = "that is the point")]
#![allow(
    dead_code,
    unused_imports,
    reason = "`narrow` has more users, and shows what is unused"
)]

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use crate::game::Cell;
use crate::game::set::{Bits256, bit_set};
use crate::logic::wide as width;

pub const MAX_SIZE: usize = 16;

bit_set! {
    CellSet(Bits256) of Cell, Cell::place, Cell::from_place
}

impl CellSet {
    #[inline(always)]
    fn in_vector<S: Simd>(self, simd: S) -> u8x32<S> {
        let [low, high] = self.0.halves();
        u8x16::load_array(simd, low.to_le_bytes()).combine(high.to_le_bytes())
    }

    #[inline(always)]
    fn from_vector(vector: u8x32<impl Simd>) -> Self {
        let (low, high) = vector.split();
        Self(Bits256::of(
            u128::from_le_bytes(low.to_array()),
            u128::from_le_bytes(high.to_array()),
        ))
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
