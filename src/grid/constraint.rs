//! The rules of the game, one at a time.

use std::fmt;

use super::{Candidate, Candidates, Cell, Component, Digit, Shape};

/// A set of candidates of which a solution holds exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Constraint {
    /// The cell holds one digit.
    Cell(Cell),
    /// The component has one place for the digit.
    Place(Component, Digit),
}

impl Constraint {
    /// The constraints that a candidate belongs to: its cell, then row, column and sub-grid.
    pub fn around(candidate: Candidate, shape: Shape) -> impl Iterator<Item = Self> + Clone {
        let places = shape
            .components_of(candidate.cell)
            .map(move |c| Self::Place(c, candidate.digit));
        std::iter::once(Self::Cell(candidate.cell)).chain(places)
    }

    /// A constraint that holds all of `candidates`, so that at most one of them is true.
    pub fn holding(candidates: Candidates, shape: Shape) -> Option<Self> {
        Self::around(candidates.iter().next()?, shape)
            .find(|constraint| candidates.is_subset(&constraint.members(shape)))
    }

    /// The members of them all.
    pub fn union(constraints: &[Self], shape: Shape) -> Candidates {
        constraints
            .iter()
            .map(|constraint| constraint.members(shape))
            .collect()
    }

    /// Its candidates on an empty grid.
    #[inline]
    pub fn members(self, shape: Shape) -> Candidates {
        match self {
            Self::Cell(cell) => Candidates::of(cell, shape.digits()),
            Self::Place(component, digit) => Candidates::of(component.cells(), digit),
        }
    }
}

/// As proofs name it: `r1c2` for a cell, `5r1`, `5c2` and `5b3` for the places of a digit.
impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Place(component, digit) => {
                write!(
                    f,
                    "{digit}{}{}",
                    component.kind().letter(),
                    component.number() + 1
                )
            }
        }
    }
}
