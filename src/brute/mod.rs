//! Solving by search, for the solutions alone.

use crate::grid::{Candidate, CellSet, Clues, Grid, Puzzle};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unsolvable,
    Unique(Grid),
    Multiple,
}

/// A verdict for each puzzle, in order.
pub fn verdicts<'a>(puzzles: impl IntoIterator<Item = &'a Clues>) -> Vec<Verdict> {
    puzzles
        .into_iter()
        .map(|clues| Solver::new(&Puzzle::new(clues)).verdict())
        .collect()
}

/// The filled cells whose removal alone leaves a solution.
pub fn suspects(clues: &Clues) -> CellSet {
    let filled = clues.filled().filled();
    let is_suspect = |&cell: &crate::grid::Cell| {
        let marks = clues
            .marks()
            .map(|&marks| marks | crate::grid::Candidates::of(cell, clues.shape().digits()));
        let rest = Clues::new(clues.filled().keeping(filled - cell), None, marks);
        Solver::new(&Puzzle::new(&rest)).count(1) == 1
    };
    filled.iter().filter(is_suspect).collect()
}

/// The recursive solver, for any shape and any position.
pub struct Solver<'a> {
    puzzle: &'a Puzzle,
}

impl<'a> Solver<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle }
    }

    pub fn verdict(self) -> Verdict {
        match self.solutions(2)[..] {
            [] => Verdict::Unsolvable,
            [solution] => Verdict::Unique(solution),
            _ => Verdict::Multiple,
        }
    }

    /// The number of solutions, up to `limit`, in constant memory.
    pub fn count(self, limit: u64) -> u64 {
        self.solutions(limit as usize).len() as u64
    }

    /// The first solutions, up to `limit`.
    pub fn solutions(self, limit: usize) -> Vec<Grid> {
        fn search(puzzle: &Puzzle, limit: usize, found: &mut Vec<Grid>) {
            let Some(cell) = puzzle
                .open()
                .iter()
                .min_by_key(|&cell| puzzle.candidates().digits(cell).len())
            else {
                return found.push(puzzle.grid());
            };
            for digit in puzzle.candidates().digits(cell) {
                if found.len() < limit {
                    search(&puzzle.placing(Candidate::new(cell, digit)), limit, found);
                }
            }
        }
        let mut found = Vec::new();
        if self.puzzle.contradiction().is_none() {
            search(self.puzzle, limit, &mut found);
        }
        found
    }
}
