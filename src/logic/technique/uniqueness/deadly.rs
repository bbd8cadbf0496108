//! Cells that must not all be filled from some of their digits.

use super::prelude::*;
use super::width::technique::guardians::Guarded;

/// A solution that filled the cells from the body would give a second one, with the same digits
/// in each component. So some guardian is true.
#[derive(Clone, Debug)]
pub struct Deadly {
    pub form: DeadlyForm,
    pub guarded: Guarded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadlyForm {
    /// A rectangle or a longer loop, with the same pair in every cell.
    Loop(DigitSet),
    /// The cells of two parallel lines, each of which could exchange its digit with the one opposite.
    Extended([CellSet; 2]),
    /// All the empty cells, each with a pair. Each component has a digit in two pairs or in none.
    Grave,
}

impl Deadly {
    pub(super) fn new(form: DeadlyForm, body: Candidates, position: &Position) -> Self {
        let guarded = Guarded::new(body, position.candidates());
        Self { form, guarded }
    }

    pub(super) fn on_pair(cells: CellSet, pair: DigitSet, position: &Position) -> Self {
        Self::new(
            DeadlyForm::Loop(pair),
            Candidates::of(cells, pair),
            position,
        )
    }
}
