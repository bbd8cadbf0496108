//! Steps in sequence.

use super::Step;
use crate::grid::Puzzle;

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
            steps: Vec::new(),
        }
    }

    /// Each step with the position before it.
    pub fn walk(&self) -> impl Iterator<Item = (Puzzle, &Step)> {
        self.steps.iter().scan(self.start.clone(), |puzzle, step| {
            let after = puzzle.apply(step);
            Some((std::mem::replace(puzzle, after), step))
        })
    }

    pub fn end(&self) -> Puzzle {
        self.steps
            .iter()
            .fold(self.start.clone(), |puzzle, step| puzzle.apply(step))
    }
}
