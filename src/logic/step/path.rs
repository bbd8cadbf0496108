//! Steps in sequence.

use super::Step;
use super::width::grid::{Cursor, Puzzle};
use crate::ladder::Score;

/// Room for the steps that place no digit; most puzzles take fewer.
const SPARE_STEPS: usize = 8;

/// Steps that each apply to the position that the one before left.
#[derive(Clone, Debug)]
pub struct Path {
    pub start: Puzzle,
    pub steps: Vec<Step>,
}

impl Path {
    pub fn new(start: &Puzzle) -> Self {
        Self {
            start: start.clone(),
            steps: Vec::with_capacity(start.open().len() + SPARE_STEPS),
        }
    }

    /// Each step with the position before it.
    pub fn walk(&self) -> impl Iterator<Item = (Puzzle, &Step)> {
        self.steps.iter().scan(self.start.clone(), |puzzle, step| {
            let after = puzzle.apply(&step.effect);
            Some((std::mem::replace(puzzle, after), step))
        })
    }

    pub fn score(&self) -> Score {
        self.steps.iter().map(|step| step.technique).collect()
    }

    pub fn fills_the_grid(&self) -> bool {
        let placements = self.steps.iter().filter_map(|step| step.effect.placement);
        placements.count() == self.start.open().len()
    }

    pub fn end(&self) -> Puzzle {
        let mut puzzle = Cursor::at(self.start.clone());
        self.steps
            .iter()
            .for_each(|step| puzzle.apply(&step.effect));
        puzzle.end()
    }
}
