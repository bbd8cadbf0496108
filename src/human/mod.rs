//! Solving as a person would, and what builds on it: diagnoses, hints, minimal sets, short paths.

mod diagnosis;
mod guess;
mod hint;
mod minimal;
mod problem;
mod reliance;
mod score;
mod short;
mod solver;
#[cfg(test)]
mod tests;

pub use diagnosis::why_unsolvable;
pub use hint::{Game, Review};
pub use problem::Problem;
pub use score::Score;
pub use solver::{HumanSolver, Outcome};
