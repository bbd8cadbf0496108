//! Lines, dots and outside clues, through their restrictions. Sums are `killer`'s, unless a
//! supposition runs through them.

mod digit;
mod pairs;
mod single;
mod supposition;
mod telling;
#[cfg(test)]
mod tests;

use super::{Goal, Position, Sink, Technique, width};

pub use digit::ClueDigit;
pub use single::SingleClue;
pub use supposition::Suppose;
