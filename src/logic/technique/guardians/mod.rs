//! Cells that some of their candidates cannot fill alone, so that one of the others is true.
//!
//! Deadly patterns, bivalue oddagons and tridagons differ in why that is so, and not in what follows.

mod escapes;
mod telling;

pub use escapes::{Escape, EscapeKind};
pub use telling::lines_through;

use super::prelude::{self, *};

#[derive(Clone, Debug)]
pub struct Guarded {
    pub cells: CellSet,
    /// What cannot fill the cells alone, even where it is no longer a candidate.
    pub body: Candidates,
    /// The other candidates of the cells.
    pub guardians: Candidates,
    /// The cells that have guardians.
    pub roof: CellSet,
}

impl Guarded {
    pub fn new(body: Candidates, candidates: &Candidates) -> Self {
        let guardians = guardians(&body, candidates);
        Self {
            cells: body.occupied(),
            body,
            guardians,
            roof: guardians.occupied(),
        }
    }

    /// The candidates of the roof that are not guardians.
    fn roof_body(&self) -> Candidates {
        Candidates::by_digit(|digit| self.body.cells(digit) & self.roof)
    }
}

/// The candidates of the body's cells that are not in it.
pub fn guardians(body: &Candidates, candidates: &Candidates) -> Candidates {
    let cells = body.occupied();
    Candidates::by_digit(|digit| (candidates.cells(digit) & cells) - body.cells(digit))
}
