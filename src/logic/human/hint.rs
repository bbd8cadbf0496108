//! The next digit for a player who is stuck, by the way that is easiest to see.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::guess::{Excuse, given_away};
use super::lean::{needed_for_one_of, take};
use super::shortcut::Shortcuts;
use super::solver::Advance;
use super::width::grid::{Candidate, Puzzle};
use super::width::step::{Path, Step};
use super::width::technique::{Failures, Ladder, NodeLimit, OnlyOne};
use super::{HumanSolver, Problem};
use crate::ladder::Group;
use crate::logic::HintOptions;

/// What each step on the way costs, so that many quick ones reach the limit too.
const STEP_NODES: usize = 100_000;

/// The techniques that a hint may use, and how long it may look.
pub struct Hinter<'a> {
    pub ladder: &'a Ladder,
    /// Whether the ladder's order of the two singles counts before how easy each is to see.
    pub orders_singles: bool,
    pub node_limit: usize,
}

impl<'a> From<HintOptions<'a>> for Hinter<'a> {
    fn from(options: HintOptions<'a>) -> Self {
        Self {
            ladder: options.ladder,
            orders_singles: options.orders_singles,
            node_limit: options.node_limit,
        }
    }
}

impl Hinter<'_> {
    /// The next placement, after as few steps as can be found. Empty for a full grid.
    pub fn hint(&self, problem: &Problem) -> Path {
        self.hint_unless(problem, &AtomicBool::new(false))
    }

    /// Another thread can end the search as the node limit would.
    pub fn hint_unless(&self, problem: &Problem, is_called_off: &AtomicBool) -> Path {
        let mut path = Path::new(problem.start());
        match self.plain_way(problem, is_called_off) {
            Ok(steps) => path.steps = steps,
            Err(excuse) => path.steps.extend(most_helpful_cell(problem, excuse)),
        }
        // To list the chains through clues takes many times as long as the way itself.
        let has_clues = !problem.start().shape().rules().clues.is_empty();
        let forces = |step: &Step| step.technique.group() == Group::Forcing;
        if path.steps.len() > 1 && !(has_clues && path.steps.iter().any(forces)) {
            path.steps = Shortcuts::new(self, problem).shortest(&path);
        }
        path
    }

    /// The ladder's first placement, after those of its steps that it rests on.
    fn plain_way(
        &self,
        problem: &Problem,
        is_called_off: &AtomicBool,
    ) -> Result<Vec<Step>, Excuse> {
        let (mut puzzle, mut earlier) = (problem.start().clone(), Vec::new());
        let (solver, limit) = (
            HumanSolver::new(self.ladder),
            NodeLimit::new(self.node_limit),
        );
        let mut failures = Failures::default();
        let placements = loop {
            if is_called_off.load(Relaxed) {
                return Err(Excuse::NodeLimit);
            }
            match solver.advance(&problem.position(&puzzle).within(&limit), &mut failures) {
                Some(Advance::Wave(_)) if earlier.is_empty() => {
                    break Vec::from_iter(self.easiest_single(&puzzle).map(|(_, step)| step));
                }
                Some(Advance::Wave(wave)) => break wave.choices(&puzzle).collect(),
                Some(Advance::Step(step)) if step.effect.placement.is_some() => break vec![step],
                Some(Advance::Step(step)) if limit.left() > 0 => {
                    take(step, &mut puzzle, &mut earlier, problem);
                    limit.spend(STEP_NODES);
                }
                _ if limit.left() == 0 => return Err(Excuse::NodeLimit),
                _ => return Err(Excuse::NoTechnique),
            }
        };
        Ok(needed_for_one_of(placements, &puzzle, &earlier, problem))
    }

    /// The kinds of single that the ladder has, in its order.
    pub(super) fn singles(&self) -> impl Iterator<Item = OnlyOne> {
        self.ladder.iter().filter_map(OnlyOne::of)
    }

    /// With how hard it is to see, from 0.
    pub(super) fn easiest_single(&self, puzzle: &Puzzle) -> Option<(usize, Step)> {
        let offers = self.singles().enumerate().flat_map(|(turn, kind)| {
            let turn = if self.orders_singles { turn } else { 0 };
            let rank = move |single| (turn, kind.pattern(single, puzzle).obscurity(puzzle));
            let singles = kind.wave(puzzle).in_reading_order();
            singles.map(move |single| (rank(single), kind, single))
        });
        let ((_, (obscurity, _)), kind, single) = offers.min_by_key(|offer| offer.0)?;
        Some((obscurity, kind.step(single, puzzle)))
    }
}

/// Gives away the digit after which singles get furthest.
fn most_helpful_cell(problem: &Problem, excuse: Excuse) -> Option<Step> {
    let (start, singles) = (problem.start(), Ladder::singles());
    let solver = HumanSolver::without_guessing(&singles);
    let is_open = |digit: &Candidate| start.open().contains(digit.cell);
    let best = problem
        .solution()
        .entries()
        .filter(is_open)
        .min_by_key(|&digit| {
            let end = solver.solve_from(start.placing(digit), problem).end;
            end.candidates().len()
        })?;
    Some(given_away(best, start, excuse))
}
