//! Killer's arithmetic: the sums that cages and houses imply, and the digits that can make them.
//!
//! Nothing here depends on the width of a set of cells, so it is compiled once.

mod conflicts;
mod deduction;
mod equation;
mod matching;
mod rule_of_45;
mod sum;
mod telling;
#[cfg(test)]
mod tests;
mod view;

pub use conflicts::Requirement;
pub use deduction::{Deduction, Scope};
pub use equation::{Choices, Equation};
pub use matching::arrangements;
pub use rule_of_45::{DerivedSum, DerivedSums};
pub use sum::{Side, Sum, Tally};
pub use view::{CageTable, CageView};
