//! A sum that the rules imply, with where it comes from.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use super::{CageView, Equation};
use crate::game::{Cell, Cells, HouseName};

/// It holds in every position of its puzzle, so it counts filled cells too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sum {
    Cage {
        cells: Cells,
        total: i32,
    },
    /// The rule of 45.
    Houses(Tally, Side),
    /// A sum less another, whose empty cells lie among its own.
    Split(Rc<[Sum; 2]>),
}

/// Some houses that do not overlap, set against some cages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub houses: Arc<[HouseName]>,
    pub house_cells: Cells,
    /// The first cell of each cage.
    pub cages: Cells,
    pub cage_cells: Cells,
    /// The houses' total less the cages'.
    pub surplus: i32,
}

/// Which cells a tally adds; it subtracts the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Those in the houses and in none of the cages.
    Innies,
    /// Those in the cages and in none of the houses.
    Outies,
}

/// A house or a cage, as a term of a sum. A cage goes by its first cell.
#[derive(Clone, Copy)]
pub enum Addend {
    House(HouseName),
    Cage(Cell),
}

/// As proofs name it: `b3`, or `r1c2`.
impl fmt::Display for Addend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::House(name) => write!(f, "{}{}", name.kind.letter(), name.number + 1),
            Self::Cage(cell) => cell.fmt(f),
        }
    }
}

/// What a sum leaves for its empty cells.
#[derive(Clone, Copy, Debug)]
pub struct Remainder {
    pub added: Cells,
    pub subtracted: Cells,
    pub total: i32,
}

impl Remainder {
    pub fn cells(&self) -> Cells {
        self.added | self.subtracted
    }
}

impl Tally {
    pub fn innies(&self) -> Cells {
        self.house_cells - self.cage_cells
    }

    pub fn outies(&self) -> Cells {
        self.cage_cells - self.house_cells
    }
}

impl Sum {
    /// What the terms come to.
    pub fn total(&self) -> i32 {
        match self {
            Self::Cage { total, .. } => *total,
            Self::Houses(tally, Side::Innies) => tally.surplus,
            Self::Houses(tally, Side::Outies) => -tally.surplus,
            Self::Split(sums) => sums[0].total() - sums[1].total(),
        }
    }

    /// The houses and cages to add, and those to subtract.
    pub fn terms(&self) -> [Vec<Addend>; 2] {
        match self {
            Self::Cage { cells, .. } => [Vec::from_iter(cells.first().map(Addend::Cage)), vec![]],
            Self::Houses(tally, side) => {
                let houses = tally.houses.iter().copied().map(Addend::House).collect();
                let cages = tally.cages.iter().map(Addend::Cage).collect();
                match side {
                    Side::Innies => [houses, cages],
                    Side::Outies => [cages, houses],
                }
            }
            Self::Split(sums) => {
                let ([plus, minus], [less, more]) = (sums[0].terms(), sums[1].terms());
                [[plus, more].concat(), [minus, less].concat()]
            }
        }
    }

    /// The cells, empty or filled, whose digits the arithmetic uses.
    pub fn cells(&self) -> Cells {
        match self {
            Self::Cage { cells, .. } => *cells,
            Self::Houses(tally, _) => tally.innies() | tally.outies(),
            Self::Split(sums) => sums[0].cells() | sums[1].cells(),
        }
    }

    /// How many numbers a player has to add up.
    pub fn effort(&self) -> usize {
        match self {
            Self::Cage { .. } => 1,
            Self::Houses(tally, _) => tally.houses.len() + tally.cages.len() + self.cells().len(),
            Self::Split(sums) => sums[0].effort() + sums[1].effort(),
        }
    }

    pub fn remainder(&self, view: &CageView) -> Remainder {
        let (added, subtracted) = match self {
            Self::Cage { cells, .. } => (*cells, Cells::EMPTY),
            Self::Houses(tally, Side::Innies) => (tally.innies(), tally.outies()),
            Self::Houses(tally, Side::Outies) => (tally.outies(), tally.innies()),
            Self::Split(sums) => {
                let (whole, part) = (sums[0].remainder(view), sums[1].remainder(view));
                debug_assert!(part.cells().is_subset(whole.added));
                return Remainder {
                    added: whole.added - part.added,
                    total: whole.total - part.total,
                    ..whole
                };
            }
        };
        Remainder {
            added: added & view.open,
            subtracted: subtracted & view.open,
            total: self.total() - view.placed_sum(added) + view.placed_sum(subtracted),
        }
    }

    pub fn equation(&self, view: &CageView) -> Equation {
        Equation::new(self.remainder(view), &view.table)
    }
}
