//! The two ways to split a case into narrower ones, which share out its solutions.

use std::borrow::Cow;
use std::iter::repeat_n;

use super::case::Case;
use super::lookahead::Lookahead;
use super::rulebook::Rulebook;
use super::trials::{Guess, LANES, Trials};
use crate::game::{Candidate, Cells, Clues};

/// It splits cases that are settled and not full, and the parts are settled too.
pub struct Splitter {
    clues: Clues,
    rulebook: Cow<'static, Rulebook>,
    trials: Trials,
    /// An easy puzzle is solved before this would have been set up.
    lookahead: Option<Lookahead>,
}

impl Splitter {
    pub fn new(clues: &Clues) -> Self {
        let rulebook = Rulebook::of(clues);
        Self {
            clues: clues.clone(),
            trials: Trials::new(&rulebook),
            rulebook,
            lookahead: None,
        }
    }

    /// The whole puzzle, settled.
    pub fn start(&mut self) -> Option<Case> {
        self.settled(&Case::new(&self.clues, &self.rulebook))
    }

    /// The case with all that follows from it, unless that breaks a rule.
    pub fn settled(&mut self, case: &Case) -> Option<Case> {
        self.trials.settled(case, &self.rulebook)
    }

    /// By every way to fill a few cells that have the fewest digits, and do not see each other.
    pub fn split_plainly(&mut self, case: &Case) -> Vec<Case> {
        let (trials, rulebook) = (&mut self.trials, &*self.rulebook);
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

    pub fn split_with_care(&mut self, case: &Case) -> Vec<Case> {
        let Some(lookahead) = &mut self.lookahead else {
            self.rulebook.to_mut().deepen(self.clues.rules());
            self.trials = Trials::new(&self.rulebook);
            self.lookahead = Some(Lookahead::new(&self.rulebook));
            // The deeper rules may already tell more.
            return Vec::from_iter(self.settled(case));
        };
        lookahead.split(case, &mut self.trials, &self.rulebook)
    }
}
