//! How a record ends.

use std::fmt;

/// From best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Solved,
    Stuck,
    Multiple,
    Unsolvable,
    Invalid,
}

impl Status {
    pub const ALL: [Self; 5] = [
        Self::Solved,
        Self::Stuck,
        Self::Multiple,
        Self::Unsolvable,
        Self::Invalid,
    ];

    pub fn key(self) -> &'static str {
        ["solved", "stuck", "multiple", "unsolvable", "invalid"][self as usize]
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.key())
    }
}
