//! How a puzzle falls short of an order.

use crate::game::words;
use crate::rate::Tenths;

/// Too many clues are put right first, then the difficulty, and last too few clues.
#[derive(Clone, Copy)]
pub enum Miss {
    TooFewClues { count: usize, by: usize },
    Difficulty { gap: u32, rating: Option<Tenths> },
    TooManyClues { count: usize, by: usize },
}

impl Miss {
    pub fn distance(self) -> u32 {
        match self {
            Self::TooFewClues { by, .. } => by as u32,
            Self::Difficulty { gap, .. } => 300 + gap,
            Self::TooManyClues { by, .. } => 600 + by as u32,
        }
    }

    /// To follow "the nearest puzzle".
    pub fn words(self) -> String {
        match self {
            Self::TooFewClues { count, .. } | Self::TooManyClues { count, .. } => {
                format!("had {}", words::count(count, "clue"))
            }
            Self::Difficulty {
                rating: Some(rating),
                ..
            } => format!("rated {rating}"),
            Self::Difficulty { .. } => "was of another difficulty".to_owned(),
        }
    }
}
