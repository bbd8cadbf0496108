//! Slides that the player steps through: a hint, or the walk through the rest of the solution.

use super::advice::{Advice, Slide};
use crate::game::{Candidate, Clues};

pub struct Tour {
    pub slides: Vec<Slide>,
    pub at: usize,
    /// The last slide's digit, and the position after it. Absent where there is a mistake.
    pub outcome: Option<(Candidate, Clues)>,
    pub is_walk: bool,
}

impl Tour {
    pub fn hint(Advice { slides, outcome }: Advice) -> Self {
        Self {
            slides,
            at: 0,
            outcome,
            is_walk: false,
        }
    }

    /// A walk is a hint after a hint, each worked out when it is reached. So it starts at once,
    /// however hard the rest is.
    pub fn walk(so_far: Option<Self>, advice: Advice) -> Self {
        let walked = so_far.filter(|tour| tour.is_walk);
        let mut slides = walked.map_or(Vec::new(), |tour| tour.slides);
        let at = slides.len();
        slides.extend(advice.slides.into_iter().skip(Advice::NUDGES));
        Self {
            slides,
            at,
            outcome: advice.outcome,
            is_walk: true,
        }
    }

    pub fn slide(&self) -> &Slide {
        &self.slides[self.at]
    }

    pub fn has_more(&self) -> bool {
        self.at + 1 < self.slides.len()
    }

    /// Where a walk goes on from, unless it has filled the grid.
    pub fn onward(&self) -> Option<&Clues> {
        let (_, end) = self.outcome.as_ref().filter(|_| self.is_walk)?;
        (end.filled().count() < end.size().cell_count()).then_some(end)
    }
}
