//! What the uniqueness techniques take for granted.

use std::cell::{LazyCell, OnceCell};

use super::prelude::*;
use super::rectangles::{self, Rectangle};

/// The candidates at the loosest start of a puzzle that has just one solution: its givens alone,
/// else its filled cells, else those with its marks. A deadly pattern must draw both of its
/// fillings from these.
pub struct UniqueStart {
    candidates: LazyCell<Candidates, Box<dyn FnOnce() -> Candidates>>,
    rectangles: OnceCell<Vec<Rectangle>>,
}

impl UniqueStart {
    /// It may take a search to find them, which waits until a technique asks.
    pub fn new(find: impl FnOnce() -> Candidates + 'static) -> Self {
        Self {
            candidates: LazyCell::new(Box::new(find)),
            rectangles: OnceCell::new(),
        }
    }

    pub fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// They are few, and serve every position of the puzzle.
    pub(super) fn rectangles(&self, shape: &Shape) -> &[Rectangle] {
        self.rectangles
            .get_or_init(|| rectangles::within(&self.candidates, shape))
    }
}
