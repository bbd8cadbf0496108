//! The techniques that a puzzle really needs, of those that its path used.
//!
//! A set is built hardest first: solve with what is chosen, fall back on the rest only where that
//! is stuck, and choose the hardest of those. Dropping one technique can keep a pattern alive for
//! another, so that proves nothing, and the set is then tried without each member.

use itertools::Itertools;

use super::solver::Outcome;
use super::width::grid::Puzzle;
use super::width::step::TechniqueId;
use super::width::technique::Ladder;
use super::{HumanSolver, Problem};

impl HumanSolver<'_> {
    /// Techniques beyond the singles that solve the puzzle, and of which none can be dropped.
    /// `None` if the plain solve, whose outcome this is, guessed or got stuck.
    pub fn minimal_set(&self, problem: &Problem, plain: &Outcome) -> Option<Vec<TechniqueId>> {
        if !plain.end.is_full() || plain.score.guesses() > 0 {
            return None;
        }
        let is_used =
            |&technique: &TechniqueId| !technique.is_single() && plain.score.steps(technique) > 0;
        let used: Vec<_> = self.ladder.iter().filter(is_used).collect();
        if used.is_empty() {
            return Some(used);
        }
        let mut trials = Trials::new(problem);
        if trials.start.is_full() {
            return Some(Vec::new());
        }
        let mut kept = trials.choose_from(&used).unwrap_or(used);
        while let Some(fewer) = trials.without_one(&kept) {
            kept = fewer;
        }
        Some(kept)
    }
}

struct Trials<'a> {
    problem: &'a Problem,
    /// Where the singles end.
    start: Puzzle,
    /// Sets that are known not to solve the puzzle.
    too_weak: Vec<Vec<TechniqueId>>,
}

impl<'a> Trials<'a> {
    fn new(problem: &'a Problem) -> Self {
        let singles = Ladder::singles();
        Self {
            problem,
            start: HumanSolver::without_guessing(&singles).solve(problem).end,
            too_weak: vec![Vec::new()],
        }
    }

    fn solve(&self, techniques: &[TechniqueId]) -> Outcome {
        let ladder = Ladder::singles()
            .iter()
            .chain(techniques.iter().copied())
            .collect();
        HumanSolver::without_guessing(&ladder).solve_from(self.start.clone(), self.problem)
    }

    /// Some of `used`, in its order, that solve the puzzle. `None` if another order gets stuck.
    fn choose_from(&mut self, used: &[TechniqueId]) -> Option<Vec<TechniqueId>> {
        let mut chosen = vec![*used.iter().max()?];
        while chosen.len() < used.len() {
            // The rest come last, and a ladder lists nothing twice.
            let outcome = self.solve(&[&chosen, used].concat());
            let is_needed = |technique: &TechniqueId| {
                outcome.score.steps(*technique) > 0 && !chosen.contains(technique)
            };
            let Some(needed) = used.iter().copied().filter(is_needed).max() else {
                return outcome.end.is_full().then_some(chosen);
            };
            let is_chosen =
                |technique: &TechniqueId| *technique == needed || chosen.contains(technique);
            let more = used.iter().copied().filter(is_chosen).collect();
            self.too_weak.push(std::mem::replace(&mut chosen, more));
        }
        None
    }

    /// The set without the hardest member that it can spare.
    fn without_one(&mut self, set: &[TechniqueId]) -> Option<Vec<TechniqueId>> {
        set.iter().sorted().rev().find_map(|spare| {
            let rest = set
                .iter()
                .copied()
                .filter(|other| other != spare)
                .collect_vec();
            if !self.too_weak.contains(&rest) && self.solve(&rest).end.is_full() {
                return Some(rest);
            }
            self.too_weak.push(rest);
            None
        })
    }
}
