//! The recursive solver.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::Verdict;
use super::exact_cover::{ExactCover, RULES, Rule};
use crate::grid::{Candidate, Grid, Puzzle, Slots};

/// For each set of slots, a whole number in inverse proportion to its size; 0 for the empty set.
static SCARCITY: [u16; 1 << 9] = {
    let (mut table, mut slots) = ([0; _], 1);
    while slots < table.len() {
        table[slots] = 2520 / slots.count_ones() as u16;
        slots += 1;
    }
    table
};

/// The recursive solver, for any shape and any position.
///
/// It branches on the constraint with the fewest ways, be that a cell or the places of a digit,
/// and favours the constraints that have failed before. Without that memory, a small flaw in a
/// sparse grid is found anew under every filling of the unrelated cells.
pub struct Solver<'a> {
    puzzle: &'a Puzzle,
    /// For each rule, how often it was the one left without a way.
    failures: [u64; RULES],
}

impl<'a> Solver<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            failures: [0; RULES],
        }
    }

    pub fn verdict(self) -> Verdict {
        match self.solutions(2)[..] {
            [] => Verdict::Unsolvable,
            [solution] => Verdict::Unique(solution),
            _ => Verdict::Multiple,
        }
    }

    /// The number of solutions, up to `limit`, in constant memory.
    pub fn count(mut self, limit: u64) -> u64 {
        self.visit(limit, |_| ())
    }

    /// The first solutions, up to `limit`.
    pub fn solutions(mut self, limit: usize) -> Vec<Grid> {
        let mut solutions = Vec::new();
        self.visit(limit as u64, |&solution| solutions.push(solution));
        solutions
    }

    /// Shows each solution to `visitor`, up to `limit`, and returns their number.
    fn visit(&mut self, limit: u64, mut visitor: impl FnMut(&Grid)) -> u64 {
        let mut count = 0;
        if let (1.., Ok(cover)) = (limit, ExactCover::new(self.puzzle)) {
            let _ = self.search(cover, &mut |solution| {
                visitor(solution);
                count += 1;
                match count < limit {
                    true => ControlFlow::Continue(()),
                    false => ControlFlow::Break(()),
                }
            });
        }
        count
    }

    fn search(
        &mut self,
        mut cover: ExactCover,
        found: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        // Choosing afresh after each guess lets the search turn to where the failures are.
        while let Some(guess) = self.best_guess(&cover) {
            let mut trial = cover.clone();
            if self.survives(trial.assume(guess)) {
                self.search(trial, found)?;
            }
            if !self.survives(cover.deny(guess)) {
                return ControlFlow::Continue(());
            }
        }
        found(cover.grid())
    }

    /// `None` if the grid is full.
    fn best_guess(&self, cover: &ExactCover) -> Option<Candidate> {
        let urgency = |&(rule, ways): &(Rule, Slots)| {
            let scarcity = u64::from(SCARCITY[usize::from(ways.bits())]);
            Reverse((1 + self.failures[rule.index()]) * scarcity)
        };
        let (rule, _) = cover.ways().min_by_key(urgency)?;
        cover.first_way(rule)
    }

    fn survives(&mut self, outcome: Result<(), Rule>) -> bool {
        outcome
            .inspect_err(|rule| self.failures[rule.index()] += 1)
            .is_ok()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::brute::samples::{self, grid, puzzle};
    use crate::grid::{Cell, Digit, Shape};

    /// Tries every digit in the first open cell, and knows nothing else.
    fn naive(puzzle: &Puzzle) -> Vec<Grid> {
        if puzzle.contradiction().is_some() {
            return Vec::new();
        }
        let Some(cell) = puzzle.open().first() else {
            return vec![puzzle.grid()];
        };
        let digits = puzzle.candidates().digits(cell).iter();
        digits
            .flat_map(|digit| naive(&puzzle.placing(Candidate::new(cell, digit))))
            .collect()
    }

    #[test]
    fn empty_grids_have_their_known_counts() {
        let count = |shape, limit| Solver::new(&puzzle(Grid::empty(shape))).count(limit);
        assert_eq!(count(Shape::Three, u64::MAX), 12);
        assert_eq!(count(Shape::Four, u64::MAX), 288);
        for limit in [0, 1, 500] {
            assert_eq!(count(Shape::Six, limit), limit);
            assert_eq!(count(Shape::Nine, limit), limit);
        }
    }

    #[test]
    fn eliminations_bind_the_solutions() {
        let mark = |cell, digit| Candidate::new(cell, Digit::new(digit).unwrap());
        let open = puzzle(grid("123......"));
        assert_eq!(Solver::new(&open).verdict(), Verdict::Multiple);
        let narrowed = open.without(mark(Cell::at(1, 0), 2));
        let solution = Verdict::Unique(grid("123312231"));
        assert_eq!(Solver::new(&narrowed).verdict(), solution);
        let emptied = narrowed.without(mark(Cell::at(2, 0), 2));
        assert_eq!(Solver::new(&emptied).verdict(), Verdict::Unsolvable);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn it_finds_what_a_naive_search_finds(givens in prop_oneof![
            samples::givens(Shape::Three, 0..=9),
            samples::givens(Shape::Four, 1..=8),
            samples::givens(Shape::Six, 8..=20),
            samples::givens(Shape::Nine, 30..=50),
        ]) {
            let puzzle = puzzle(givens);
            let found = Solver::new(&puzzle).solutions(usize::MAX);
            prop_assert_eq!(found.into_iter().sorted().collect_vec(), naive(&puzzle));
        }

        #[test]
        fn hostile_grids_take_few_failures(givens in samples::hostile()) {
            let puzzle = puzzle(givens);
            let mut solver = Solver::new(&puzzle);
            prop_assert_eq!(solver.visit(1, |_| ()), 0);
            let failures: u64 = solver.failures.iter().sum();
            prop_assert!(failures < 2000, "{failures} failures");
        }
    }
}
