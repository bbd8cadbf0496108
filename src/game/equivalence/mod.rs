//! When two puzzles are the same but for relabeling, turning and swapping.

mod fingerprint;
mod minlex;
mod refinement;
mod symmetry;
#[cfg(test)]
mod tests;

pub use fingerprint::Fingerprint;
pub use minlex::canonical;
pub use symmetry::ClueSymmetry;
