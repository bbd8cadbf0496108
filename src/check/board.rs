//! What is known of each candidate: true, false, or neither yet.

use super::format::Fact;
use crate::grid::{Candidates, Clues, Shape};

#[derive(Clone, Copy)]
pub struct Board {
    pub shape: Shape,
    pub on: Candidates,
    pub off: Candidates,
}

impl Board {
    /// Filled cells are true. Their rivals are false, and so is whatever the marks leave out.
    pub fn new(clues: &Clues) -> Self {
        let (shape, on) = (clues.shape(), clues.filled().entries());
        let unmarked = clues.marks().map_or(Candidates::EMPTY, |&marks| {
            Candidates::all(shape) - marks - on
        });
        let board = Self {
            shape,
            on,
            off: unmarked,
        };
        Self {
            off: unmarked | board.rivals(on),
            ..board
        }
    }

    /// Not known to be false.
    pub fn possible(&self) -> Candidates {
        Candidates::all(self.shape) - self.off
    }

    /// Not known either way.
    pub fn open(&self) -> Candidates {
        self.possible() - self.on
    }

    /// All that shares a constraint with one of these.
    pub fn rivals(&self, candidates: Candidates) -> Candidates {
        candidates
            .iter()
            .map(|candidate| candidate.rivals(self.shape))
            .collect()
    }

    pub fn knows(&self, fact: Fact) -> bool {
        if fact.holds { self.on } else { self.off }.contains(fact.candidate)
    }

    #[must_use]
    pub fn with(mut self, fact: Fact) -> Self {
        if fact.holds {
            &mut self.on
        } else {
            &mut self.off
        }
        .insert(fact.candidate);
        self
    }

    pub fn is_contradictory(&self) -> bool {
        self.on.intersects(&self.off)
    }
}
