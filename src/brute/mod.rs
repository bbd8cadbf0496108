//! Solving by search, for the solutions alone.

mod case;
mod lanes;
mod lookahead;
mod rule_of_45;
mod rulebook;
#[cfg(test)]
mod samples;
mod solver;
mod split;
#[cfg(test)]
mod tests;
mod trials;

pub use solver::Solver;

use std::vec::IntoIter;

use crate::game::{Candidate, Cells, Clues, Grid, Marks};

/// The guesses after which a verdict is given up: some twenty seconds. The hardest known killers
/// take a fiftieth of that.
pub const GUESS_LIMIT: u64 = 2_000_000;
/// The guesses that all the removals together may take in the search for suspects: some seconds.
const SUSPECTS_ALLOWANCE: u64 = 200_000;

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unsolvable,
    Unique(Grid),
    Multiple,
    /// The search reached `GUESS_LIMIT`.
    Undecided,
}

/// What to tell the user of an undecided puzzle.
pub fn why_undecided() -> String {
    format!(
        "the search gave up after {GUESS_LIMIT} guesses, without telling whether there is one solution"
    )
}

/// A verdict for each puzzle, in order. Classic 9×9 ones are judged at once and together, which is
/// much quicker than one by one. Any other may take long, and waits until it is asked for.
pub fn verdicts<'a>(puzzles: impl IntoIterator<Item = &'a Clues>) -> Verdicts<'a> {
    let puzzles: Vec<&Clues> = puzzles.into_iter().collect();
    let mut grids = Vec::with_capacity(puzzles.len());
    if puzzles.len() > 1 {
        let suited = puzzles.iter().filter(|clues| suits_lanes(clues));
        grids.extend(suited.map(|clues| clues.filled()));
    }
    Verdicts {
        puzzles: puzzles.into_iter(),
        of_lanes: lanes::judge(&grids),
        taken: 0,
        of_solver: None,
    }
}

#[inline]
fn suits_lanes(clues: &Clues) -> bool {
    clues.is_classic_nine() && clues.marks().is_none()
}

pub struct Verdicts<'a> {
    puzzles: IntoIter<&'a Clues>,
    of_lanes: Vec<Option<Verdict>>,
    /// How many of those have had their turn.
    taken: usize,
    of_solver: Option<Verdict>,
}

impl Verdicts<'_> {
    /// The next one, left where it is. A copy would cost a thirtieth of solving an everyday puzzle.
    #[inline]
    pub fn lend_next(&mut self) -> Option<&Verdict> {
        let clues = self.puzzles.next()?;
        let known = match self.of_lanes.get_mut(self.taken) {
            Some(known) if suits_lanes(clues) => {
                self.taken += 1;
                known
            }
            _ => {
                self.of_solver = None;
                &mut self.of_solver
            }
        };
        Some(known.get_or_insert_with(|| Solver::new(clues).verdict()))
    }
}

impl Iterator for Verdicts<'_> {
    type Item = Verdict;

    fn next(&mut self) -> Option<Verdict> {
        self.lend_next().cloned()
    }
}

/// The filled cells whose removal alone leaves a solution. `None` if they take too long to find.
pub fn suspects(clues: &Clues) -> Option<Cells> {
    open_to_change(clues)
}

/// The filled cells that a puzzle with one solution can each do without. `None` as for `suspects`.
pub fn redundant(clues: &Clues) -> Option<Cells> {
    Some(clues.filled().filled() - open_to_change(clues)?)
}

/// The filled cells that have another digit in some solution of the rest.
fn open_to_change(clues: &Clues) -> Option<Cells> {
    let (size, filled, mut allowance) = (clues.size(), clues.filled().filled(), SUSPECTS_ALLOWANCE);
    let can_change = |entry: &Candidate| {
        let mut marks = clues.marks().cloned().unwrap_or_else(|| Marks::all(size));
        marks[entry.cell] = size.digits() - entry.digit;
        let rest = Clues::new(
            clues.filled().keeping(filled - entry.cell),
            None,
            Some(marks),
        );
        Solver::new(&clues.restated(rest))
            .solution_within(&mut allowance)
            .is_some()
    };
    let cells = clues
        .filled()
        .entries()
        .filter(can_change)
        .map(|entry| entry.cell)
        .collect();
    (allowance > 0).then_some(cells)
}
