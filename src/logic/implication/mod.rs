//! The implication engine, which the forcing techniques and the rating share.

mod ancestry;
mod board;
mod locks;
mod restrictions;
#[cfg(test)]
mod tests;
mod trail;

use super::width;

pub use ancestry::agreed;
pub use board::Board;
pub use locks::{Lock, LockKind, apply_locks};
pub use restrictions::{Origin, Restrictions};
pub use trail::{Cause, Lemma, Node, Trail};

pub use width::grid::{Literal, LiteralSet, Neighbors, Unit};

/// Which implications a trail follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Logic {
    /// Where a true candidate rules out the others.
    pub excludes: Neighbors,
    /// Where the last candidate is true.
    pub forces: Neighbors,
    /// Whether false candidates leave the board, so that several together can force a true one.
    pub is_dynamic: bool,
    pub stops_at_clash: bool,
    /// Whether the board's restrictions rule candidates out too.
    pub follows_clues: bool,
}

impl Logic {
    /// Singles of both kinds.
    pub const DYNAMIC: Self = Self {
        excludes: Neighbors::ALL,
        forces: Neighbors::ALL,
        is_dynamic: true,
        stops_at_clash: true,
        follows_clues: true,
    };
    /// Hidden singles of one digit.
    pub const NISHIO: Self = Self {
        excludes: Neighbors::IN_COMPONENTS,
        forces: Neighbors::IN_COMPONENTS,
        follows_clues: false,
        ..Self::DYNAMIC
    };
    /// Plain chains, in which each link holds by itself.
    pub const CHAINS: Self = Self {
        is_dynamic: false,
        stops_at_clash: false,
        follows_clues: false,
        ..Self::DYNAMIC
    };
}
