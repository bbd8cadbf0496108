//! How a puzzle falls short of an order.

use std::fmt;

use super::Addition;
use crate::game::words;
use crate::rate::Tenths;

/// The lesser is the nearer. A climb mends them from the last to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Miss {
    Lopsided,
    TooFewGivens { by: usize, count: usize },
    SpareRule(Addition),
    Rating { by: u32, rating: Tenths },
    Difficulty,
    TooManyGivens { by: usize, count: usize },
}

/// To follow "the nearest puzzle".
impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lopsided => f.write_str("had an empty or a full house"),
            Self::TooFewGivens { count, .. } | Self::TooManyGivens { count, .. } => {
                write!(f, "had {}", words::count(count, "clue"))
            }
            Self::SpareRule(rule) => write!(f, "did not need the rule `{rule}`"),
            Self::Rating { rating, .. } => write!(f, "rated {rating}"),
            Self::Difficulty => f.write_str("was of another difficulty"),
        }
    }
}
