//! Tests that span the layers: fixtures and properties for every technique in the registry.

mod fixtures;
mod killers;
mod legends;
mod monsters;
pub mod properties;
pub mod symmetry;
mod variants;

pub use killers::assert_rewritten_paths_are_proved;
use proptest::test_runner::{Config, RngSeed};

use crate::brute::{Solver, Verdict};
use crate::check::{self, Judgment};
use crate::generate::{Generator, Order, Recipe};
use crate::input;
use crate::ladder::Ladder;
use crate::logic::narrow::grid::{Clues, Grid, Size};
use crate::logic::narrow::human::{Hinter, Problem};
use crate::logic::narrow::step::Steps;
use crate::output::{Report, Status, json};

pub const SMALL_SIZES: [Size; 4] = [Size::THREE, Size::FOUR, Size::SIX, Size::NINE];

/// For `proptest`: the same cases on every run, and no file of failures.
pub fn seeded(cases: u32) -> Config {
    Config {
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(1),
        ..Config::with_cases(cases)
    }
}

/// A position in any form that could be typed.
pub fn clues(text: &str) -> Clues {
    let record = input::read_typed(text, None).remove(0);
    record
        .content
        .unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

/// `None` unless there is exactly one solution.
pub fn problem(clues: &Clues) -> Option<Problem> {
    match Solver::new(clues).verdict() {
        Verdict::Unique(solution) => Some(Problem::new(clues, solution)),
        _ => None,
    }
}

/// One without a node limit.
pub fn hinter(ladder: &Ladder) -> Hinter<'_> {
    Hinter {
        ladder,
        orders_singles: false,
        node_limit: usize::MAX,
    }
}

/// Up to two.
pub fn count_solutions(clues: &Clues) -> Option<u64> {
    Some(Solver::new(clues).count(2))
}

/// The same puzzles on every run.
pub fn generated(shape: Size, seed: u64, count: u64) -> Vec<Grid> {
    Generator::new(&Recipe::classic(shape), Order::default(), seed)
        .attempt(&Vec::from_iter(0..count))
        .into_iter()
        .filter_map(|attempt| attempt.puzzle)
        .map(|puzzle| puzzle.filled().clone())
        .collect()
}

/// The steps as `--format json` writes them.
pub fn as_json(clues: &Clues, steps: Steps) -> Vec<u8> {
    let mut out = Vec::new();
    let report = Report {
        clues: Some(clues),
        status: [Status::Unsolvable, Status::Stuck, Status::Multiple]
            [Solver::new(clues).count(2) as usize],
        steps: Some(Box::new(steps.into())),
        ..Report::default()
    };
    json::write(&mut out, &report);
    out
}

/// Holds each step against the solutions, and has the checker verify it from its JSON.
pub fn assert_sound_and_proved(clues: &Clues, steps: Steps) {
    let solutions = Solver::new(clues).solutions(20);
    let count = steps.walk().count();
    for (before, step) in steps.walk() {
        let is_sound = |solution: &Grid| {
            !step
                .effect
                .eliminations
                .iter()
                .any(|gone| solution.holds(gone))
                && step
                    .effect
                    .placement
                    .is_none_or(|placement| solution.holds(placement))
        };
        assert!(
            solutions.iter().all(is_sound),
            "unsound {step:?} in {clues:?}"
        );
        legends::assert_truthful(step, &before, &solutions);
    }
    match check::judge(&as_json(clues, steps), &count_solutions).unwrap() {
        Judgment::Proved { steps } => assert_eq!(steps, count),
        Judgment::Rejected(rejection) => panic!("{rejection} in {clues:?}"),
        Judgment::NoSteps | Judgment::Skipped => assert_eq!(count, 0),
    }
}
