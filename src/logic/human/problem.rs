//! A puzzle that is known to have exactly one solution.

use itertools::Itertools;

use super::width::grid::{Clues, Grid, Puzzle};
use super::width::technique::{Position, UniqueStart};
use crate::brute::{Solver, Verdict};

pub struct Problem {
    start: Puzzle,
    solution: Grid,
    unique_start: UniqueStart,
}

impl Problem {
    /// `solution` must be the only one that the clues allow.
    #[inline]
    pub fn new(clues: &Clues, solution: Grid) -> Self {
        let loosest = if clues.is_plain() {
            None
        } else {
            loosest_unique_start(clues)
        };
        Self::unique_from(clues, solution, loosest)
    }

    /// For one who has the `loosest_unique_start` already.
    #[inline]
    pub fn unique_from(clues: &Clues, solution: Grid, loosest: Option<Grid>) -> Self {
        let start = Puzzle::new(clues);
        let unique_start = UniqueStart::new(match loosest {
            Some(grid) => *Puzzle::new(&clues.restated(grid)).candidates(),
            None => *start.candidates(),
        });
        Self {
            start,
            solution,
            unique_start,
        }
    }

    #[inline]
    pub fn start(&self) -> &Puzzle {
        &self.start
    }

    #[inline]
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// A position reached from the start, open to the uniqueness techniques.
    #[inline]
    pub fn position<'a>(&'a self, puzzle: &'a Puzzle) -> Position<'a> {
        Position::new(puzzle).known_unique(&self.unique_start)
    }

    /// The same where the puzzle is a problem, and else a position without that premise.
    pub fn position_of<'a>(problem: Option<&'a Self>, puzzle: &'a Puzzle) -> Position<'a> {
        problem.map_or_else(|| Position::new(puzzle), |problem| problem.position(puzzle))
    }
}

/// A player's digits and marks may be all that makes a solution the only one, so each looser
/// start has to be tested.
fn loosest_unique_start(clues: &Clues) -> Option<Grid> {
    let starts = clues
        .givens_alone()
        .into_iter()
        .chain([clues.filled().clone()]);
    let is_known = |grid: &Grid| grid == clues.filled() && clues.marks().is_none();
    starts.dedup().find(|grid| {
        is_known(grid)
            || matches!(
                Solver::new(&clues.restated(grid.clone())).verdict(),
                Verdict::Unique(_)
            )
    })
}
