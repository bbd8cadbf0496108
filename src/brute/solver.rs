//! The recursive solver.

use std::borrow::Cow;
use std::ops::ControlFlow;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::case::Case;
use super::rulebook::Rulebook;
use super::split::Splitter;
use super::{GUESS_LIMIT, Verdict};
use crate::game::{Candidate, Clues, Grid};

/// The dead ends for each solution that plain guessing may cost.
const PLAIN_DEAD_ENDS: u64 = 4;
/// A run that has searched less than this share of the puzzle loses little by starting over.
const LITTLE_PROGRESS: f32 = 0.1;

/// The recursive solver, for any rules, size and marks.
///
/// It splits a case by a guess, and searches each part. It guesses plainly as long as that leads
/// to solutions. Once dead ends pile up it looks ahead, and learns from them where to guess.
pub struct Solver {
    rulebook: Cow<'static, Rulebook>,
    /// With all that follows from the clues, unless that breaks a rule.
    start: Option<Case>,
    splitter: Splitter,
    plain_dead_ends: u64,
    random: Option<ChaCha8Rng>,
}

/// One search for solutions, and how it has fared.
struct Search<'a> {
    visitor: &'a mut dyn FnMut(Grid),
    limit: u64,
    guesses_left: &'a mut u64,
    solutions: u64,
    /// Kept so as not to count it again after starting over.
    first_solution: Option<Grid>,
    dead_ends: u64,
    /// The dead ends after which it may start over.
    patience: u64,
    /// The share of the puzzle that this run has searched, if the parts of a case count alike.
    progress: f32,
}

/// Why a run ends before it has searched everything.
enum Halt {
    /// It has enough solutions, or no more guesses.
    Limit,
    Stuck,
}

impl Solver {
    pub fn new(clues: &Clues) -> Self {
        let rulebook = Rulebook::of(clues);
        let mut splitter = Splitter::new(&rulebook);
        Self {
            start: splitter.settled(&Case::new(clues, &rulebook), &rulebook),
            splitter,
            rulebook,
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
        let mut solutions = Vec::new();
        self.visit(limit as u64, allowance, |grid| solutions.push(grid));
        solutions
    }

    pub fn solution_within(self, allowance: &mut u64) -> Option<Grid> {
        self.solutions_within(1, allowance).pop()
    }

    /// `None` if the count empties the allowance of guesses.
    pub fn count_within(mut self, limit: u64, allowance: &mut u64) -> Option<u64> {
        let count = self.visit(limit, allowance, drop);
        (*allowance > 0).then_some(count)
    }

    /// The number of solutions, up to `limit`, without keeping them.
    pub fn count(mut self, limit: u64) -> u64 {
        let mut count = 0_u64;
        self.visit(limit, &mut { u64::MAX }, |_| {
            count += 1;
            if count.is_multiple_of(10_000) {
                crate::activity::note(|| format!("{count} solutions so far"));
            }
        })
    }

    /// The first solutions, up to `limit`.
    pub fn solutions(self, limit: usize) -> Vec<Grid> {
        self.solutions_within(limit, &mut { u64::MAX })
    }

    /// Shows each solution to `visitor`, up to `limit`, and returns their number.
    pub fn visit(&mut self, limit: u64, allowance: &mut u64, mut visitor: impl FnMut(Grid)) -> u64 {
        self.run(
            self.start.clone(),
            Search::new(limit, allowance, &mut visitor),
        )
    }

    /// As `solutions_within`, for the puzzle with one more clue. What it learns, it keeps.
    pub fn solutions_with(
        &mut self,
        clue: Candidate,
        limit: u64,
        allowance: &mut u64,
    ) -> Vec<Grid> {
        let start = self.start.clone().and_then(|mut case| {
            case.digits[clue.cell.index()] &= clue.digit;
            self.splitter.settled(&case, &self.rulebook)
        });
        let mut solutions = Vec::new();
        self.run(
            start,
            Search::new(limit, allowance, &mut |it| solutions.push(it)),
        );
        solutions
    }

    /// The first guesses are made blind. So a run that gets nowhere starts over, and wiser.
    fn run(&mut self, start: Option<Case>, mut search: Search) -> u64 {
        while search.limit > 0
            && let Some(start) = &start
            && let ControlFlow::Break(Halt::Stuck) = self.search(start, 1.0, &mut search)
        {
            (search.patience, search.progress) = (3 * search.patience, 0.0);
        }
        search.solutions
    }

    fn search(&mut self, case: &Case, share: f32, search: &mut Search) -> ControlFlow<Halt> {
        if case.is_full() {
            return search.note_solution(case.grid(&self.rulebook), share);
        }
        search.spend_guess()?;
        let is_hard = search.dead_ends >= self.plain_dead_ends * search.solutions.max(1);
        let mut parts = match is_hard {
            true => self.splitter.split_with_care(case, &self.rulebook),
            false => self.splitter.split_plainly(case, &self.rulebook),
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

impl<'a> Search<'a> {
    fn new(limit: u64, guesses_left: &'a mut u64, visitor: &'a mut dyn FnMut(Grid)) -> Self {
        Self {
            visitor,
            limit,
            guesses_left,
            solutions: 0,
            first_solution: None,
            dead_ends: 0,
            patience: PLAIN_DEAD_ENDS,
            progress: 0.0,
        }
    }

    fn spend_guess(&mut self) -> ControlFlow<Halt> {
        match self.guesses_left.checked_sub(1) {
            Some(left) => *self.guesses_left = left,
            None => return ControlFlow::Break(Halt::Limit),
        }
        ControlFlow::Continue(())
    }

    fn note_solution(&mut self, solution: Grid, share: f32) -> ControlFlow<Halt> {
        self.progress += share;
        if self.first_solution.as_ref() != Some(&solution) {
            self.first_solution.get_or_insert_with(|| solution.clone());
            self.solutions += 1;
            (self.visitor)(solution);
        }
        match self.solutions < self.limit {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(Halt::Limit),
        }
    }

    /// With two solutions it is too late to start over, which would meet them again.
    fn note_dead_end(&mut self, share: f32) -> ControlFlow<Halt> {
        self.dead_ends += 1;
        self.progress += share;
        match self.dead_ends >= self.patience
            && self.progress < LITTLE_PROGRESS
            && self.solutions < 2
        {
            true => ControlFlow::Break(Halt::Stuck),
            false => ControlFlow::Continue(()),
        }
    }
}
