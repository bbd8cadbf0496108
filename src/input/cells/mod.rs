//! Puzzles that are written out cell by cell, in folded text.

pub mod cut;
pub mod grid;
pub mod line;
pub mod symbol;
