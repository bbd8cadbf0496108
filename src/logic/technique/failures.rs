//! What a path remembers of the techniques that found nothing, so that they need look again only
//! where the position has changed.
//!
//! Candidates only ever go. A pattern none of whose cells has lost one was there before, with at
//! least as much to remove, and would have been found then.

use super::width::grid::{Candidates, CellSet, DigitSet};

/// The cells and the digits that have lost a candidate.
#[derive(Clone, Copy, Default)]
pub struct Changes {
    pub cells: CellSet,
    pub digits: DigitSet,
}

#[derive(Default)]
pub struct Failures {
    /// For each earlier climb of the ladder that went higher than all since: the rung that it
    /// reached, and what has changed since those below it failed. The latest is last.
    climbs: Vec<(usize, Changes)>,
    /// Those of the present position.
    candidates: Candidates,
}

impl Failures {
    pub fn move_to(&mut self, candidates: &Candidates) {
        for (_, changes) in &mut self.climbs {
            let lost = self.candidates - *candidates;
            changes.cells |= lost.occupied();
            changes.digits |= lost.digits_used();
        }
        self.candidates = *candidates;
    }

    /// The changes since this rung last failed, if it has.
    pub fn changes(&self, rung: usize) -> Option<Changes> {
        let latest = self.climbs.iter().rfind(|&&(top, _)| rung < top);
        latest.map(|&(_, changes)| changes)
    }

    /// Notes that all the rungs below this one have failed in the present position.
    pub fn note_all_below(&mut self, rung: usize) {
        self.climbs.retain(|&(top, _)| rung < top);
        self.climbs.push((rung, Changes::default()));
    }
}
