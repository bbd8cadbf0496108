//! The two ways to split a case into narrower ones, which share out its solutions.

use std::iter::repeat_n;

use super::case::Case;
use super::lookahead::Lookahead;
use super::rulebook::Rulebook;
use super::trials::{Guess, LANES, Trials};
use crate::game::{Candidate, Cells};

/// It takes settled cases that are not full, and gives settled ones.
pub struct Splitter {
    trials: Trials,
    /// An easy puzzle is solved before this would have been set up.
    lookahead: Option<Lookahead>,
}

impl Splitter {
    pub fn new(rulebook: &Rulebook) -> Self {
        Self {
            trials: Trials::new(rulebook),
            lookahead: None,
        }
    }

    pub fn settled(&mut self, case: &Case, rulebook: &Rulebook) -> Option<Case> {
        self.trials.settled(case, rulebook)
    }

    /// By every way to fill a few cells that have the fewest digits, and do not see each other.
    pub fn split_plainly(&mut self, case: &Case, rulebook: &Rulebook) -> Vec<Case> {
        let trials = &mut self.trials;
        trials.start_from(case);
        let (mut ways, mut seen) = (1, Cells::EMPTY);
        while 2 * ways <= LANES
            && let Some((cell, digits)) = (case.open_cells())
                .filter(|&(cell, _)| !seen.contains(cell))
                .min_by_key(|(_, digits)| digits.len())
            && digits.len() * ways <= LANES
        {
            // As on an odometer, each cell turns once for each round of those before it.
            let turns = digits.iter().flat_map(|digit| repeat_n(digit, ways));
            for (lane, digit) in (0..LANES).zip(turns.cycle()) {
                trials.assume(lane, Guess::Place(Candidate::new(cell, digit)), rulebook);
            }
            ways *= digits.len();
            seen |= rulebook.peers[cell.index()];
        }
        let survivors = trials.follow_up(ways, rulebook);
        survivors.iter().map(|lane| trials.case(lane)).collect()
    }

    pub fn split_with_care(&mut self, case: &Case, rulebook: &Rulebook) -> Vec<Case> {
        let lookahead = self.lookahead.get_or_insert_with(|| {
            self.trials.intersections = rulebook.intersections();
            Lookahead::new(rulebook)
        });
        lookahead.split(case, &mut self.trials, rulebook)
    }
}
