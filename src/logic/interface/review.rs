//! A player's work on a puzzle, held against its solution.

use itertools::Itertools;

use super::Problem;
use crate::brute::{Solver, Verdict};
use crate::game::{Candidate, Cell, Cells, Clues, DigitSet, Grid, Marks};

/// A puzzle with a player's work on it, which may be wrong.
pub struct PlayersWork<'a> {
    /// The givens, with all that the player entered and marked.
    pub position: Clues,
    puzzle: &'a Clues,
    /// Givens that the player copied wrongly.
    miscopied: Cells,
}

pub enum Review {
    /// The puzzle has several solutions, or the search could not tell.
    NotUnique,
    /// The loosest statement of the puzzle that has no solution.
    Unsolvable(Clues),
    Mistakes(Cells),
    Sound(Box<Problem>),
}

impl<'a> PlayersWork<'a> {
    /// `entries` has the shape of `puzzle`, and may repeat its givens or leave them out.
    pub fn new(puzzle: &'a Clues, entries: Option<&Clues>) -> Self {
        let (size, filled) = (puzzle.size(), puzzle.filled());
        let Some(entries) = entries else {
            return Self {
                position: puzzle.clone(),
                puzzle,
                miscopied: Cells::EMPTY,
            };
        };
        let fixed = puzzle.givens().unwrap_or_else(|| filled.filled());
        let entered = entries.filled().keeping(entries.filled().filled() - fixed);
        let kept = filled.keeping(filled.filled() - entered.filled());
        let grid = Grid::holding(kept.entries().chain(entered.entries()), size);
        // The puzzle's own marks may be what makes its solution the only one, so both sets count.
        let marks = puzzle.marks().or(entries.marks()).map(|_| {
            let mut marks = Marks::NONE;
            for cell in size.cells() {
                marks[cell] = allowed(puzzle, cell) & allowed(entries, cell);
            }
            marks
        });
        let miscopied = entries
            .filled()
            .entries()
            .filter(|&entry| !grid.holds(entry));
        Self {
            miscopied: miscopied.map(|entry| entry.cell).collect(),
            position: puzzle.restated(Clues::new(grid, puzzle.givens(), marks)),
            puzzle,
        }
    }

    /// `verdict` is that of the puzzle as it was stated.
    pub fn review(&self, verdict: &Verdict) -> Review {
        match verdict {
            Verdict::Unique(solution) => self.review_against(solution.clone()),
            Verdict::Multiple | Verdict::Undecided => Review::NotUnique,
            Verdict::Unsolvable => self.review_unsolvable(),
        }
    }

    /// A saved game or a grid of marks may hold the player's mistakes too, so it is read more loosely.
    fn review_unsolvable(&self) -> Review {
        let stated = self.puzzle;
        let grids = stated
            .givens_alone()
            .into_iter()
            .chain([stated.filled().clone()]);
        let is_looser = |grid: &Grid| grid != stated.filled() || stated.marks().is_some();
        for grid in grids.dedup().filter(is_looser) {
            let looser = stated.restated(grid);
            match Solver::new(&looser).verdict() {
                Verdict::Unique(solution) => return self.review_against(solution),
                Verdict::Unsolvable => return Review::Unsolvable(looser),
                Verdict::Multiple | Verdict::Undecided => {}
            }
        }
        Review::Unsolvable(stated.clone())
    }

    fn review_against(&self, solution: Grid) -> Review {
        let (filled, marks) = (self.position.filled(), self.position.marks());
        let is_wrong = |right: &Candidate| match filled.get(right.cell) {
            Some(digit) => digit != right.digit,
            None => marks.is_some_and(|marks| !marks[right.cell].contains(right.digit)),
        };
        let wrong = solution.entries().filter(is_wrong).map(|right| right.cell);
        let mistakes = self.miscopied | wrong.collect::<Cells>();
        match mistakes.is_empty() {
            true => Review::Sound(Box::new(Problem::new(&self.position, solution))),
            false => Review::Mistakes(mistakes),
        }
    }
}

/// A cell's marks, or any digit where it has none.
fn allowed(clues: &Clues, cell: Cell) -> DigitSet {
    match (clues.marks(), clues.filled().get(cell)) {
        (Some(marks), None) => marks[cell],
        _ => clues.size().digits(),
    }
}
