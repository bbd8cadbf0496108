//! The techniques that a puzzle really needs, of those that its path used.

use super::solver::Outcome;
use super::{HumanSolver, Problem};
use crate::step::TechniqueId;
use crate::technique::Ladder;

impl HumanSolver<'_> {
    /// Techniques beyond the singles that solve the puzzle, and of which none can be dropped.
    /// `None` if the plain solve, whose outcome this is, guessed or got stuck.
    pub fn minimal_set(&self, problem: &Problem, plain: &Outcome) -> Option<Vec<TechniqueId>> {
        if !plain.end.is_full() || plain.score.guesses() > 0 {
            return None;
        }
        let is_used =
            |&technique: &TechniqueId| !technique.is_single() && plain.score.steps(technique) > 0;
        let mut kept: Vec<_> = self.ladder.iter().filter(is_used).collect();
        if kept.is_empty() {
            return Some(kept);
        }
        let stalled = HumanSolver::without_guessing(&Ladder::singles())
            .solve(problem)
            .end;
        let solves = |techniques: &[TechniqueId]| {
            let ladder = Ladder::singles()
                .iter()
                .chain(techniques.iter().copied())
                .collect();
            HumanSolver::without_guessing(&ladder)
                .solve_from(stalled.clone(), problem)
                .end
                .is_full()
        };
        // Hardest first, so that easier ones stay. Dropping one technique can keep a pattern alive
        // for another, so go round until every one that is left has just proved necessary.
        let (mut turn, mut proved_necessary) = (0_usize, 0);
        while proved_necessary < kept.len() {
            turn = turn.checked_sub(1).unwrap_or(kept.len() - 1);
            let on_trial = kept.remove(turn);
            if solves(&kept) {
                proved_necessary = 0;
            } else {
                kept.insert(turn, on_trial);
                proved_necessary += 1;
            }
        }
        Some(kept)
    }
}
