//! Difficulty on the scale of Sudoku Explainer 1.2.1.
//!
//! A rating is the summary of one particular path, so this module has a ladder of its own, which
//! takes the steps that the Explainer would. docs/rating.md describes it.

mod aligned;
mod bug;
mod chains;
mod direct;
mod ladder;
mod loops;
pub mod minutes;
mod order;
mod tenths;
#[cfg(test)]
mod tests;

pub use tenths::Tenths;

use crate::logic::narrow::grid::{Candidates, Clues, Grid, Puzzle, Shape, Size};
use ladder::Rater;

/// The one shape that the scale is for.
#[inline]
fn classic() -> &'static Shape {
    Shape::classic(Size::NINE)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    /// The hardest step of the path.
    pub er: Tenths,
    /// The hardest step up to the first placement.
    pub ep: Tenths,
    /// The first step.
    pub ed: Tenths,
}

/// A step, as far as a rating cares.
#[derive(Debug, PartialEq)]
struct Move {
    difficulty: Tenths,
    change: MoveEffect,
}

#[derive(Debug, PartialEq)]
enum MoveEffect {
    Place(Candidates),
    Remove(Candidates),
}

impl MoveEffect {
    fn applied_to(self, puzzle: &Puzzle) -> Puzzle {
        match self {
            Self::Place(placements) => puzzle.placing_all(&placements),
            Self::Remove(eliminations) => puzzle.without(eliminations),
        }
    }
}

impl Move {
    fn placing(tenths: u32, placements: Candidates) -> Option<Self> {
        (!placements.is_empty()).then_some(Self {
            difficulty: Tenths(tenths),
            change: MoveEffect::Place(placements),
        })
    }

    fn removing(tenths: u32, eliminations: Candidates) -> Option<Self> {
        (!eliminations.is_empty()).then_some(Self {
            difficulty: Tenths(tenths),
            change: MoveEffect::Remove(eliminations),
        })
    }
}

/// A difficulty as the Explainer compares it: a sum of floats, in which 6.5 + 0.2 is not quite
/// 6.6 + 0.1. That breaks ties between steps, and so decides the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Value(u64);

impl Value {
    /// The bits of positive floats sort as the numbers do.
    fn new(value: f64) -> Self {
        Self(value.to_bits())
    }

    fn tenths(self) -> u32 {
        (f64::from_bits(self.0) * 10.0 + 0.5) as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unrated {
    #[error("the scale is for 9×9 puzzles, and this one is {0}")]
    Size(Size),
    #[error("the scale is for classic puzzles, and this one has other rules")]
    Variant,
    #[error("the scale has no step here within the search limit")]
    TooHard,
}

/// Rates a puzzle that has just this solution.
pub fn rate(clues: &Clues, solution: &Grid) -> Result<Rating, Unrated> {
    if clues.size() != Size::NINE {
        return Err(Unrated::Size(clues.size()));
    }
    if clues.variant().is_some() {
        return Err(Unrated::Variant);
    }
    let (mut puzzle, mut rater) = (Puzzle::new(clues), Rater::new(solution));
    let (mut er, mut ep, mut ed) = (Tenths::default(), None, None);
    while !puzzle.is_full() {
        let Move { difficulty, change } = rater.next_move(&puzzle, er).ok_or(Unrated::TooHard)?;
        er = er.max(difficulty);
        ed.get_or_insert(er);
        if matches!(change, MoveEffect::Place(_)) {
            ep.get_or_insert(er);
        }
        puzzle = change.applied_to(&puzzle);
    }
    Ok(Rating {
        er,
        ep: ep.unwrap_or(er),
        ed: ed.unwrap_or(er),
    })
}
