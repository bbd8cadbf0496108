//! A grid on its way through the lanes.

use super::words::{WORDS, Words};

/// The guesses after which a grid is left to the recursive solver, which learns from its failures.
/// Puzzles rated 11 take some hundreds at most.
pub const PATIENCE: u32 = 1024;
/// The word of a `Task` that counts its solutions, up to two.
pub const SOLUTIONS: usize = WORDS;
/// Stands for the number of solutions when the search has run out of `PATIENCE`.
pub const UNKNOWN: u32 = 3;

/// A grid's words, whose place its solution takes, and then `SOLUTIONS`. It fills two cache lines,
/// so that whole vectors can move it.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Task(pub [u32; 32]);

impl Task {
    #[inline(always)]
    pub fn words(&mut self) -> &mut Words {
        self.0.first_chunk_mut().expect("the cells come first")
    }
}
