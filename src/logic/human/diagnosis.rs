//! What can be said of a puzzle that does not have exactly one solution.

use super::HumanSolver;
use super::solver::Advance;
use super::width::grid::Puzzle;
use super::width::step::{Path, words};
use super::width::technique::{Failures, Ladder, Position};
use crate::ladder::Group;

impl HumanSolver<'_> {
    /// What the techniques through the wings deduce, up to the first contradiction.
    ///
    /// Harder ones would search a wide-open grid at length for nothing, and a guess means nothing.
    pub fn explore(&self, start: &Puzzle) -> Path {
        let ladder = self.ladder.through_group(Group::Wings);
        let solver = HumanSolver::without_guessing(&ladder);
        let (mut path, mut puzzle) = (Path::new(start), start.clone());
        let mut failures = Failures::default();
        while puzzle.contradiction().is_none() {
            // The singles of a wave may contradict each other here, so they go one at a time.
            let step = match solver.advance(&Position::new(&puzzle), &mut failures) {
                Some(Advance::Step(step)) => Some(step),
                Some(Advance::Wave(wave)) => wave.choices(&puzzle).next(),
                None => None,
            };
            let Some(step) = step else { break };
            puzzle = puzzle.apply(&step.effect);
            path.steps.push(step);
        }
        path
    }
}

/// The plainest reason why this puzzle, which has no solution, has none.
pub fn why_unsolvable(start: &Puzzle) -> String {
    let path = HumanSolver::new(&Ladder::full()).explore(start);
    match (path.end().contradiction(), path.steps.len()) {
        (Some(contradiction), 0) => contradiction.to_string(),
        (Some(contradiction), steps) => {
            format!("after {}, {contradiction}", words::count(steps, "step"))
        }
        (None, _) => "every way to fill the grid breaks a rule".to_owned(),
    }
}
