//! Difficulty on the scale of Sudoku Explainer 1.2.1.

use std::fmt;

use crate::grid::{Grid, Puzzle};

/// A point on the scale, in tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(pub u8);

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    /// The hardest step of the path.
    pub er: Difficulty,
    /// The hardest step up to the first placement.
    pub ep: Difficulty,
    /// The first step.
    pub ed: Difficulty,
}

/// Rates a puzzle that has just this solution. `None` if it is not 9×9.
pub fn rate(_puzzle: &Puzzle, _solution: &Grid) -> Option<Rating> {
    None
}
