//! The recursive solver.

use std::ops::ControlFlow;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::case::Case;
use super::search::{Halt, PLAIN_DEAD_ENDS, Search, Visitor};
use super::split::Splitter;
use super::{GUESS_LIMIT, Verdict};
use crate::activity;
use crate::game::{Candidate, Cell, Clues, DigitSet, Grid, Size};

/// The recursive solver, for any rules, size and marks.
///
/// It splits a case by a guess, and searches each part. It guesses plainly as long as that leads
/// to solutions. Once dead ends pile up it looks ahead, and learns from them where to guess.
pub struct Solver {
    size: Size,
    /// With all that follows from the clues, unless that breaks a rule.
    start: Option<Case>,
    splitter: Splitter,
    plain_dead_ends: u64,
    random: Option<ChaCha8Rng>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub found: u64,
    /// Whether there are no more.
    pub is_exhausted: bool,
}

impl Solver {
    pub fn new(clues: &Clues) -> Self {
        let mut splitter = Splitter::new(clues);
        Self {
            size: clues.size(),
            start: splitter.start(),
            splitter,
            plain_dead_ends: PLAIN_DEAD_ENDS,
            random: None,
        }
    }

    /// One that looks ahead from the start, so that small puzzles put that to the test.
    #[cfg(test)]
    pub fn careful(mut self) -> Self {
        self.plain_dead_ends = 0;
        self
    }

    /// One that guesses by chance, so that each seed meets the solutions in another order.
    #[must_use]
    pub fn shuffled(mut self, seed: u32) -> Self {
        self.random = Some(ChaCha8Rng::seed_from_u64(seed.into()));
        self
    }

    pub fn verdict(self) -> Verdict {
        self.verdict_within(GUESS_LIMIT)
    }

    pub fn verdict_within(self, mut guesses: u64) -> Verdict {
        let mut solutions = self.solutions_within(2, &mut guesses).into_iter();
        match (solutions.next(), solutions.next()) {
            (Some(_), Some(_)) => Verdict::Multiple,
            _ if guesses == 0 => Verdict::Undecided,
            (Some(solution), None) => Verdict::Unique(solution),
            (None, _) => Verdict::Unsolvable,
        }
    }

    /// The first solutions, up to `limit`. The guesses come out of the allowance; if they empty
    /// it, there may be more solutions than were found.
    pub fn solutions_within(mut self, limit: usize, allowance: &mut u64) -> Vec<Grid> {
        let start = self.start.take();
        self.first_solutions(start, limit, allowance)
    }

    pub fn solution_within(self, allowance: &mut u64) -> Option<Grid> {
        self.solutions_within(1, allowance).pop()
    }

    pub fn solutions(self, limit: usize) -> Vec<Grid> {
        self.solutions_within(limit, &mut { u64::MAX })
    }

    /// As `solutions_within`, for the puzzle with one more clue. What it learns, it keeps.
    pub fn solutions_with(
        &mut self,
        clue: Candidate,
        limit: usize,
        allowance: &mut u64,
    ) -> Vec<Grid> {
        let start = self.start_keeping(clue.cell, clue.digit.into());
        let is_at_issue = start.is_some();
        let solutions = self.first_solutions(start, limit, allowance);
        if is_at_issue && solutions.is_empty() && *allowance > 0 {
            self.start = self.start_keeping(clue.cell, self.size.digits() - clue.digit);
        }
        solutions
    }

    /// The number of solutions, up to `limit`. `None` if it empties the allowance of guesses.
    pub fn count_within(mut self, limit: u64, allowance: &mut u64) -> Option<u64> {
        let (start, mut found) = (self.start.take(), 0);
        self.run(start.filter(|_| limit > 0), allowance, &mut |_| {
            found += 1;
            go_on_if(found < limit)
        });
        (*allowance > 0).then_some(found)
    }

    #[cfg(test)]
    pub fn count(self, limit: u64) -> u64 {
        self.count_within(limit, &mut { u64::MAX }).unwrap()
    }

    /// Shows the solutions to `visitor`, up to `limit` or until it breaks off, and looks for one more.
    pub fn count_each(
        &mut self,
        limit: u64,
        allowance: &mut u64,
        mut visitor: impl FnMut(Grid) -> ControlFlow<()>,
    ) -> Count {
        let mut found = 0_u64;
        let is_exhausted = self.run(self.start.clone(), allowance, &mut |solution| {
            go_on_if(found < limit)?;
            found += 1;
            if found.is_multiple_of(10_000) {
                activity::note(|| format!("{found} solutions so far"));
            }
            visitor(solution)
        });
        Count {
            found,
            is_exhausted,
        }
    }

    fn first_solutions(
        &mut self,
        start: Option<Case>,
        limit: usize,
        allowance: &mut u64,
    ) -> Vec<Grid> {
        let mut solutions = Vec::new();
        self.run(start.filter(|_| limit > 0), allowance, &mut |solution| {
            solutions.push(solution);
            go_on_if(solutions.len() < limit)
        });
        solutions
    }

    fn start_keeping(&mut self, cell: Cell, digits: DigitSet) -> Option<Case> {
        let mut case = self.start.clone()?;
        case.digits[cell.index()] &= digits;
        self.splitter.settled(&case)
    }

    /// Says whether it has met every solution.
    fn run(&mut self, mut start: Option<Case>, allowance: &mut u64, visitor: Visitor) -> bool {
        let mut search = Search::new(allowance, visitor);
        while let Some(case) = &start {
            match self.search(case, 1.0, &mut search) {
                ControlFlow::Continue(()) => break,
                ControlFlow::Break(Halt::Limit) => return false,
                ControlFlow::Break(Halt::Stuck) => search.start_over(),
            }
            start = self.splitter.settled(case);
        }
        true
    }

    /// The case is this `share` of the puzzle.
    fn search(&mut self, case: &Case, share: f32, search: &mut Search) -> ControlFlow<Halt> {
        if case.is_full() {
            return search.note_solution(case.grid(self.size), share);
        }
        search.spend_guess()?;
        let mut parts = match search.dead_ends_a_solution() >= self.plain_dead_ends {
            true => self.splitter.split_with_care(case),
            false => self.splitter.split_plainly(case),
        };
        if parts.is_empty() {
            return search.note_dead_end(share);
        }
        if let Some(random) = &mut self.random {
            parts.shuffle(random);
        }
        for part in &parts {
            self.search(part, share / parts.len() as f32, search)?;
        }
        ControlFlow::Continue(())
    }
}

fn go_on_if(condition: bool) -> ControlFlow<()> {
    match condition {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    }
}
