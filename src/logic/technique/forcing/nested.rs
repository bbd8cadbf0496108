//! Nested chains: which candidates to try to refute, and which refutation to take.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::argument::{self, Argument};
use super::clauses::Clauses;
use super::merit::Merit;
use super::refuter::Refuter;
use super::width::implication::{Board, Literal};
use super::width::step::Case;
use super::width::technique::exotic::{exocet_clauses, tridagon_clauses};
use super::width::technique::{Goal, Position, Sink, Technique};

/// The most chains that stand one within another, inside the outermost one.
const DEEPEST: usize = 2;

/// So many of the best arguments in a list are sought again, with more care for their length.
const POLISHED: usize = 10;

/// The nodes to spend on a position.
struct Budget {
    /// After these, a search that has found something stops looking for more.
    enough: usize,
    limit: usize,
}

impl Budget {
    fn of(goal: Goal, board: &Board) -> Self {
        let (enough, limit) = match goal {
            // Through clues one refutation costs as much as many do without.
            Goal::First if board.restrictions().is_some() => (100_000, 250_000_000),
            Goal::First => (1_000_000, 1_000_000_000),
            Goal::All => (15_000_000, 25_000_000),
        };
        Self { enough, limit }
    }
}

pub struct Nested;

impl Technique for Nested {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        if position.puzzle().contradiction().is_some() {
            return ControlFlow::Continue(());
        }
        let board = position.board();
        let mut budget = Budget::of(sink.goal(), &board);
        budget.limit = budget.limit.min(position.nodes_left());
        if budget.limit == 0 {
            return ControlFlow::Continue(());
        }
        let found = refutations(position, &board, budget, sink.goal());
        found.into_iter().try_for_each(|(_, case)| {
            let conclusion = !Literal::on(case.assumption.candidate);
            sink.offer(argument::effect(conclusion, position.puzzle()), || {
                Argument {
                    cases: vec![case],
                    split: None,
                    conclusion: conclusion.fact(),
                }
            })
        })
    }
}

/// What the position's Exocets and tridagons imply. They are inner patterns like any other.
fn clauses(position: &Position) -> Clauses {
    match position.shape().is_classic_nine() {
        true => exocet_clauses(position)
            .into_iter()
            .chain(tridagon_clauses(position))
            .collect(),
        false => Clauses::default(),
    }
}

/// Refutations of the least depth that has any, of the candidates whose loss gains most.
fn refutations(
    position: &Position,
    board: &Board,
    budget: Budget,
    goal: Goal,
) -> Vec<(Merit, Case)> {
    let mut refuter = Refuter::new(board, clauses(position), budget.limit);
    let mut suspects = board
        .candidates()
        .map(|suspect| (refuter.gain(board, suspect), suspect))
        .sorted_by_key(|&(gain, _)| Reverse(gain))
        .collect_vec();
    let mut found = Vec::new();
    // A list has those without an inner chain first, so that the budget cannot cut them off.
    let shallowest = usize::from(goal == Goal::First);
    for depth in shallowest..=DEEPEST {
        suspects.retain(|&(gain, suspect)| {
            if refuter.is_spent() || (refuter.nodes() > budget.enough && !found.is_empty()) {
                return true;
            }
            let before = refuter.nodes();
            let refutation = refuter.refute_briefly(board, suspect, depth);
            position.spend(refuter.nodes() - before);
            let Some(case) = refutation else { return true };
            // What singles alone refute is a dynamic chain.
            if nests(&case) {
                let size = argument::size(&case);
                found.push((Merit { gain, size }, case));
            }
            false
        });
        if !found.is_empty() && depth > 0 {
            break;
        }
    }
    found.sort_by(|a, b| a.0.rank(&b.0));
    if goal == Goal::All {
        refuter.allow(budget.enough.min(3 * budget.limit));
        polish(&mut refuter, board, &mut found);
        found.sort_by_key(|(merit, _)| merit.size);
    }
    found
}

fn polish<'a>(refuter: &mut Refuter<'a>, board: &Board<'a>, found: &mut [(Merit, Case)]) {
    let once_nested = found
        .iter_mut()
        .filter(|(_, case)| argument::depth(case) == 2);
    for (merit, case) in once_nested.take(POLISHED) {
        let other = refuter.refute_greedily(board, case.assumption.literal());
        if let Some(shorter) = other.filter(|it| nests(it) && argument::size(it) < merit.size) {
            (merit.size, *case) = (argument::size(&shorter), shorter);
        }
    }
}

fn nests(case: &Case) -> bool {
    case.inferences.iter().any(|it| it.reason.proof().is_some())
}
