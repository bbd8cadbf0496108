//! A sum that the rules imply, with where it comes from.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::{Remainder, SumView, Tally};
use crate::game::rule::{Condition, Equation, Restriction};
use crate::game::{Cell, Cells, Clue, HouseName, Rules};

/// A cell, and how many times its digit is added.
pub type Term = (Cell, i32);

/// It holds in every position of its puzzle, so it counts filled cells too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sum {
    Stated(Arc<Stated>),
    /// The rule of 45.
    Houses(Tally, Side),
    /// A sum less another, whose empty cells lie among its own.
    Split(Arc<[Sum; 2]>),
}

/// Which cells a tally adds; it subtracts the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Those in the houses and in none of the cages.
    Innies,
    /// Those in the cages and in none of the houses.
    Outies,
}

/// An equation of a clue, read as a cage: `cells` add up to `total` and the `others`. An arrow's
/// shaft adds up to 0 and its circle.
#[derive(Debug, PartialEq, Eq)]
pub struct Stated {
    pub clue: Clue,
    /// Whether the one before is the same equation, with its sides swapped.
    pub is_mirror: bool,
    pub cells: Cells,
    pub others: Vec<Term>,
    pub total: i32,
}

impl Stated {
    /// Each equation with its longer side for the cells, and both ways if neither is longer.
    pub fn all(rules: &Rules) -> Vec<Arc<Self>> {
        let mut all = Vec::new();
        for clue in &rules.clues {
            let restrictions = clue.restrictions(rules).into_iter();
            let equations = restrictions.filter_map(|it| as_equation(it, clue, rules));
            for (terms, total) in equations {
                let first = all.len();
                for sign in [1, -1] {
                    let side = terms.iter().filter(|term| term.1 == sign);
                    let cells: Cells = side.map(|term| term.0).collect();
                    if cells.has_at_least(terms.len().div_ceil(2).max(1)) {
                        let others = terms.iter().filter(|term| term.1 != sign);
                        all.push(Arc::new(Self {
                            clue: clue.clone(),
                            is_mirror: all.len() > first,
                            cells,
                            others: scaled(others.copied(), -sign).collect(),
                            total: sign * total,
                        }));
                    }
                }
            }
        }
        all
    }

    /// They come to its total.
    pub(super) fn terms(&self) -> impl Iterator<Item = Term> {
        once_each(self.cells).chain(scaled(self.others.iter().copied(), -1))
    }

    pub fn other_cells(&self) -> Cells {
        self.others.iter().map(|term| term.0).collect()
    }
}

fn as_equation(restriction: Restriction, clue: &Clue, rules: &Rules) -> Option<(Vec<Term>, i32)> {
    let cells = restriction.cells.into_iter();
    match restriction.condition {
        Condition::Equation(Equation { weights, total }) => {
            Some((cells.zip(weights).collect(), total))
        }
        // A cage as large as a house holds every digit, whether or not its sum is printed.
        Condition::Different
            if clue.is_cage() && clue.sum().is_none() && cells.len() == rules.size.get() =>
        {
            Some((once_each(cells).collect(), rules.size.house_sum().into()))
        }
        _ => None,
    }
}

pub(super) fn once_each(cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = Term> {
    cells.into_iter().map(|cell| (cell, 1))
}

pub(super) fn scaled(terms: impl IntoIterator<Item = Term>, by: i32) -> impl Iterator<Item = Term> {
    let terms = terms.into_iter();
    terms.map(move |(cell, weight)| (cell, by * weight))
}

/// A house or a clue's equation, as a part of a sum.
pub enum Addend<'a> {
    House(HouseName),
    Stated(&'a Stated),
}

/// As proofs name it: `b3`, a cage by its first cell, or `r1c2+r1c3-r1c1=0`.
impl fmt::Display for Addend<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::House(name) => write!(f, "{}{}", name.kind.letter(), name.number + 1),
            Self::Stated(Stated { clue, .. }) if clue.is_cage() => clue.cells[0].fmt(f),
            Self::Stated(stated) => {
                let terms = stated.terms().map(|(cell, weight)| match weight {
                    1 => format!("+{cell}"),
                    -1 => format!("-{cell}"),
                    _ => format!("{weight:+}{cell}"),
                });
                write!(f, "{}={}", &{ terms }.join("")[1..], stated.total)
            }
        }
    }
}

impl Side {
    pub(super) fn sign(self) -> i32 {
        match self {
            Self::Innies => 1,
            Self::Outies => -1,
        }
    }
}

impl Sum {
    /// Each cell once: those that are added, then those that are subtracted.
    pub(super) fn terms(&self) -> Vec<Term> {
        let mut terms = match self {
            Self::Stated(stated) => stated.terms().collect_vec(),
            Self::Houses(tally, side) => scaled(tally.terms(), side.sign()).collect(),
            Self::Split(sums) => scaled(sums[1].terms(), -1).chain(sums[0].terms()).collect(),
        };
        terms.sort_unstable();
        terms.dedup_by(|later, earlier| {
            earlier.1 += if later.0 == earlier.0 { later.1 } else { 0 };
            later.0 == earlier.0
        });
        terms.retain(|term| term.1 != 0);
        terms.sort_by_key(|term| term.1 < 0);
        terms
    }

    /// What the terms come to.
    pub fn total(&self) -> i32 {
        match self {
            Self::Stated(stated) => stated.total,
            Self::Houses(tally, side) => side.sign() * (tally.house_total() - tally.clue_total()),
            Self::Split(sums) => sums[0].total() - sums[1].total(),
        }
    }

    /// The houses and equations to add, and those to subtract.
    pub fn addends(&self) -> [Vec<Addend<'_>>; 2] {
        match self {
            Self::Stated(stated) => [vec![Addend::Stated(stated)], Vec::new()],
            Self::Houses(tally, side) => {
                let houses = tally.houses().iter().copied().map(Addend::House).collect();
                let clues = tally.counted().map(Addend::Stated).collect();
                match side {
                    Side::Innies => [houses, clues],
                    Side::Outies => [clues, houses],
                }
            }
            Self::Split(sums) => {
                let ([mut plus, mut minus], [less, more]) = (sums[0].addends(), sums[1].addends());
                plus.extend(more);
                minus.extend(less);
                [plus, minus]
            }
        }
    }

    /// The cells, empty or filled, whose digits the arithmetic uses.
    pub fn cells(&self) -> Cells {
        match self {
            Self::Stated(stated) => stated.cells | stated.other_cells(),
            Self::Houses(tally, _) => tally.sides().into_iter().collect(),
            Self::Split(sums) => sums[0].cells() | sums[1].cells(),
        }
    }

    pub fn is_cage(&self) -> bool {
        matches!(self, Self::Stated(stated) if stated.clue.is_cage())
    }

    /// How many numbers a player has to add up.
    pub(super) fn effort(&self) -> usize {
        match self {
            Self::Stated(_) => 1,
            Self::Houses(tally, _) => {
                tally.houses().len() + tally.counted().count() + self.cells().len()
            }
            Self::Split(sums) => sums[0].effort() + sums[1].effort(),
        }
    }

    pub fn remainder(&self, view: &SumView) -> Remainder {
        let (mut terms, mut total) = (self.terms(), self.total());
        terms.retain(|&(cell, weight)| {
            let placed = view.placed(cell);
            total -= placed.map_or(0, |digit| weight * i32::from(digit.value()));
            placed.is_none()
        });
        if matches!(self, Self::Stated(_)) && terms.iter().all(|term| term.1 < 0) {
            (terms, total) = (scaled(terms, -1).collect(), -total);
        }
        Remainder::new(self.clone(), terms, total, &view.table)
    }
}
