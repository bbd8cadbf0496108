//! The rules that a position has broken already.

use std::fmt;

use itertools::iproduct;

use super::{Cell, Component, Digit, Puzzle};
use crate::game::{Breach, Cells};

/// A broken rule, which shows that a position has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    Breach(Breach),
    NoDigit(Cell),
    NoPlace(Component, Digit),
}

impl Puzzle {
    /// A rule that is broken already, without any lookahead.
    pub fn contradiction(&self) -> Option<Contradiction> {
        let shape = self.shape();
        let no_digit = || (self.open() - self.candidates().occupied()).first();
        let no_place = || {
            let possible = self.possible();
            let mut places = iproduct!(shape.components(), shape.digits());
            places.find(|&(home, digit)| !possible.cells(digit).intersects(home.cells()))
        };
        (shape.rules().breaches(&self.grid()).into_iter().next())
            .map(Contradiction::Breach)
            .or_else(|| no_digit().map(Contradiction::NoDigit))
            .or_else(|| no_place().map(|(home, digit)| Contradiction::NoPlace(home, digit)))
    }
}

impl Contradiction {
    /// Where it shows on the grid.
    pub fn cells(&self) -> Cells {
        match self {
            Self::Breach(breach) => breach.cells,
            Self::NoDigit(cell) => (*cell).into(),
            Self::NoPlace(house, _) => house.cells().into(),
        }
    }
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Breach(breach) => breach.fmt(f),
            Self::NoDigit(cell) => write!(f, "no digit fits {cell}"),
            Self::NoPlace(component, digit) => write!(f, "{component} has no place for {digit}"),
        }
    }
}
