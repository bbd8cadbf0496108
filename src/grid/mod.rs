//! The board: cells, digits, sets of them, and the position of a puzzle.

mod candidates;
mod cell;
mod clues;
mod component;
mod constraint;
mod digit;
mod filling;
mod puzzle;
mod scan;
mod set;
mod shape;

pub use candidates::{Candidate, Candidates};
pub use cell::{Cell, CellSet};
pub use clues::Clues;
pub use component::{Component, Kind, Slots};
pub use constraint::Constraint;
pub use digit::{Digit, DigitSet};
pub use filling::Grid;
pub use puzzle::Puzzle;
pub use shape::Shape;
