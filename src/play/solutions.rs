//! How many solutions the puzzle has.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::brute::{GUESS_LIMIT, Solver};
use crate::game::{Clues, Grid};
use crate::logic;

const MOST_COUNTED: usize = 100;
/// Each try may guess four times as often as the last, and between tries the count can be called off.
const FIRST_GUESSES: u64 = 4000;

pub enum Solutions {
    /// With the reason.
    None(String),
    One(Grid),
    Several(usize),
    AtLeast(usize),
    Unknown,
}

impl Solutions {
    pub fn of(puzzle: &Clues, is_called_off: &AtomicBool) -> Self {
        let mut guesses = FIRST_GUESSES;
        while guesses < 2 * GUESS_LIMIT && !is_called_off.load(Relaxed) {
            let mut left = guesses;
            let mut found = Solver::new(puzzle).solutions_within(MOST_COUNTED, &mut left);
            match (found.len(), left) {
                (0 | 1, 0) => guesses *= 4,
                (0, _) => return Self::None(logic::why_unsolvable(puzzle)),
                (1, _) => return Self::One(found.remove(0)),
                (count @ MOST_COUNTED.., _) | (count, 0) => return Self::AtLeast(count),
                (count, _) => return Self::Several(count),
            }
        }
        Self::Unknown
    }
}

impl fmt::Display for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None(reason) => write!(f, "The puzzle has no solution: {reason}."),
            Self::One(_) => write!(f, "The puzzle has one solution."),
            Self::Several(count) => write!(f, "The puzzle has {count} solutions."),
            Self::AtLeast(count) => write!(f, "The puzzle has {count} solutions or more."),
            Self::Unknown => write!(f, "The search gave up before it had counted the solutions."),
        }
    }
}
