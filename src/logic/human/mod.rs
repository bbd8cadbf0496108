//! Solving as a person would, and what builds on it: diagnoses, hints, minimal sets, short paths.

mod diagnosis;
mod guess;
mod hint;
#[cfg(test)]
mod hint_tests;
mod lean;
mod level;
mod minimal;
mod problem;
mod reliance;
mod short;
mod shortcut;
mod solver;
#[cfg(test)]
mod tests;
mod trial;

use super::width;

pub use diagnosis::why_unsolvable;
pub use hint::Hinter;
pub use problem::Problem;
pub use solver::{HumanSolver, Outcome};

pub use crate::ladder::Score;
