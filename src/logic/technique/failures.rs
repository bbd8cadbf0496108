//! What a path remembers of the techniques that found nothing, so that they need look again only
//! where the position has changed.
//!
//! Candidates only ever go. A pattern none of whose cells has lost one was there before, with at
//! least as much to remove, and would have been found then.

use super::Position;
use super::width::grid::{Candidates, CellSet, DigitSet, Shape};

/// The cells and the digits that have lost a candidate.
#[derive(Clone, Copy, Default)]
pub struct Changes {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Changes {
    #[inline]
    pub fn everything(shape: &Shape) -> Self {
        Self {
            cells: shape.cells(),
            digits: shape.digits(),
        }
    }
}

#[derive(Default)]
pub struct Failures {
    /// For each earlier climb of the ladder that went higher than all since: the rung that it
    /// reached, and what has changed since those below it failed. The latest is last.
    climbs: Vec<(usize, Changes)>,
    /// The position up to which the changes are counted.
    counted: Candidates,
}

impl Failures {
    /// The changes since this rung last failed, and the first higher rung for which there are more.
    /// A climb asks in rising order.
    pub fn changes(&mut self, rung: usize, position: &Position) -> (usize, Changes) {
        while self.climbs.pop_if(|(top, _)| *top <= rung).is_some() {}
        if !self.climbs.is_empty() {
            let lost = self.counted - *position.candidates();
            let (cells, digits) = (lost.occupied(), lost.digits_used());
            for (_, changes) in &mut self.climbs {
                changes.cells |= cells;
                changes.digits |= digits;
            }
            self.counted = *position.candidates();
        }
        let everything = (usize::MAX, Changes::everything(position.shape()));
        self.climbs.last().copied().unwrap_or(everything)
    }

    /// Notes that all the rungs below this one have failed here.
    #[inline]
    pub fn reach(&mut self, rung: usize, candidates: &Candidates) {
        self.climbs.push((rung, Changes::default()));
        self.counted = *candidates;
    }
}
