//! What the workers of `batch` note about the rows that they write.

use std::ops::Range;

use super::summary::{Counted, Summary};
use crate::game::equivalence::Fingerprint;
use crate::input::OtherColumns;

/// The rows of some records that follow each other.
#[derive(Default)]
pub struct Rows {
    pub summary: Summary,
    /// Either none of the rows, or all. These are not in the summary yet.
    pub undecided: Vec<UndecidedRow>,
}

/// A row whose fate depends on the others.
pub struct UndecidedRow {
    /// Where its text is.
    pub bytes: Range<usize>,
    /// Its place in a sorted report.
    pub rank: u32,
    pub fingerprint: Option<Fingerprint>,
    pub findings: Counted,
    /// To be added to a row of CSV.
    pub others: Option<Box<OtherColumns>>,
}

impl Rows {
    /// About how much memory they hold.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.undecided.as_slice())
    }
}
