//! Nested chains: which candidates to try to refute, and which refutation to take.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::argument::{self, Argument};
use super::board::Board;
use super::literal::Literal;
use super::merit::{Merit, gain};
use super::prover::Prover;
use super::trail::Trail;
use crate::step::Case;
use crate::technique::{Goal, Position, Sink, Technique};

/// The most chains that stand one within another, inside the outermost one.
const DEEPEST: usize = 2;
/// The nodes to spend on a position before giving up.
const NODE_LIMIT: usize = 400_000_000;
/// The nodes after which a search that has found something stops looking for more.
const NODES_FOR_CHOICE: usize = 300_000;
const NODES_FOR_ALL: usize = 20_000_000;

pub struct Nested;

impl Technique for Nested {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        if position.puzzle().contradiction().is_some() {
            return ControlFlow::Continue(());
        }
        let mut found = refutations(&Board::new(position.puzzle()), sink.goal());
        match sink.goal() {
            Goal::First => found.sort_by(|a, b| a.0.rank(&b.0)),
            Goal::All => found.sort_by_key(|(merit, _)| merit.size),
        }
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

/// Refutations of the least depth that has any, of the candidates whose loss gains most.
fn refutations(board: &Board, goal: Goal) -> Vec<(Merit, Case)> {
    let mut scratch = Trail::<()>::new(board);
    let suspects = board
        .candidates()
        .map(|suspect| (gain(board, !suspect, &mut scratch), suspect))
        .sorted_by_key(|&(gain, _)| Reverse(gain))
        .collect_vec();
    let enough = match goal {
        Goal::First => NODES_FOR_CHOICE,
        Goal::All => NODES_FOR_ALL,
    };
    let mut prover = Prover::new(board, NODE_LIMIT);
    let mut found = Vec::new();
    for depth in 1..=DEEPEST {
        for &(gain, suspect) in &suspects {
            // What singles alone refute is a dynamic chain.
            let nests = |case: &Case| argument::lemmas(case).next().is_some();
            if let Some(case) = prover.refute_briefly(board, suspect, depth).filter(nests) {
                let size = argument::size(&case);
                found.push((Merit { gain, size }, case));
            }
            if prover.is_spent() || (prover.nodes() > enough && !found.is_empty()) {
                return found;
            }
        }
        if !found.is_empty() {
            break;
        }
    }
    found
}
