//! The Explainer's order of techniques.

use std::sync::LazyLock;

use super::chains::{Chainer, Method, Suspects};
use super::classic;
use super::{Move, Tenths, aligned, bug, direct, loops};
use crate::logic::narrow::grid::{Candidates, Grid, Puzzle};
use crate::logic::narrow::implication::Board;
use crate::logic::narrow::step::TechniqueId;
use crate::logic::narrow::technique::{Goal, Position, Sink};

/// Techniques of our own ladder that mean the same to the Explainer, with its values.
///
/// A step of one of these never spoils another: the pattern stays, or decays into an easier one.
/// So it does not matter which of its steps a finder offers first.
struct Borrowed(Vec<(TechniqueId, u32)>);

static BEFORE_LOOPS: LazyLock<Borrowed> = LazyLock::new(|| {
    Borrowed::new(&[
        ("pointing", 26),
        ("claiming", 28),
        ("naked-pair", 30),
        ("x-wing", 32),
        ("hidden-pair", 34),
        ("naked-triple", 36),
        ("swordfish", 38),
        ("hidden-triple", 40),
        ("xy-wing", 42),
        ("xyz-wing", 44),
    ])
});
static AFTER_LOOPS: LazyLock<Borrowed> =
    LazyLock::new(|| Borrowed::new(&[("naked-quad", 50), ("jellyfish", 52), ("hidden-quad", 54)]));

impl Borrowed {
    fn new(rungs: &[(&str, u32)]) -> Self {
        let known = |&(key, tenths): &(&str, u32)| Some((TechniqueId::from_key(key)?, tenths));
        Self(rungs.iter().filter_map(known).collect())
    }

    fn find(&self, position: &Position) -> Option<Move> {
        self.0.iter().find_map(|&(technique, tenths)| {
            let mut sink = Sink::new(Goal::First, position);
            let _ = sink.ask(technique, None);
            let step = sink.steps.pop()?;
            Move::removing(tenths, step.effect.eliminations)
        })
    }
}

pub struct Rater<'a> {
    solution: &'a Grid,
    chainer: Chainer,
    /// The latest position that had no aligned triple.
    without_triple: Option<Candidates>,
}

impl<'a> Rater<'a> {
    pub fn new(solution: &'a Grid) -> Self {
        Self {
            solution,
            chainer: Chainer::default(),
            without_triple: None,
        }
    }

    /// The Explainer's next step, or steps to the same effect that are no harder than `so_far`.
    pub fn next_move(&mut self, puzzle: &Puzzle, so_far: Tenths) -> Option<Move> {
        let position = Position::new(puzzle);
        direct::find(&position, so_far)
            .or_else(|| BEFORE_LOOPS.find(&position))
            .or_else(|| loops::find(&position))
            .or_else(|| AFTER_LOOPS.find(&position))
            .or_else(|| bug::find(&position))
            .or_else(|| aligned::pair(&position))
            .or_else(|| self.chain(&position))
    }

    fn chain(&mut self, position: &Position) -> Option<Move> {
        let board = Board::empty(classic()).with(position.candidates());
        let suspects = Suspects {
            solution: Some(self.solution),
            by_one_digit: !position.unused_by_templates().is_empty(),
        };
        let mut best = |method| self.chainer.best(method, &board, suspects);
        best(Method::Simple)
            .or_else(|| {
                let now = *position.candidates();
                let lost = self.without_triple.map_or(now, |before| before - now);
                let found = aligned::triple(position, lost.occupied());
                if found.is_none() {
                    self.without_triple = Some(now);
                }
                found
            })
            .or_else(|| Method::FORCING.into_iter().find_map(best))
    }
}

#[test]
fn the_registry_has_every_shared_technique() {
    assert_eq!((BEFORE_LOOPS.0.len(), AFTER_LOOPS.0.len()), (10, 3));
}
