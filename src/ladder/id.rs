//! A technique, as the rest of the program refers to it.

use std::fmt;

use super::entries::{COUNT, ENTRIES};
use super::{Entry, Group, Needs};

/// A technique's place in the ladder, so that a harder one compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TechniqueId(u8);

impl TechniqueId {
    pub const NAKED_SINGLE: Self = Self(0);
    pub const HIDDEN_SINGLE: Self = Self(1);
    /// Not a technique, but the step that stands in for one. It is harder than them all.
    pub const GUESS: Self = Self(Self::LIMIT as u8 - 1);
    /// The bound on `index`.
    pub const LIMIT: usize = COUNT;

    /// The techniques in ladder order, without the guess.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::GUESS.0).map(Self)
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|technique| technique.key() == key)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn is_single(self) -> bool {
        self <= Self::HIDDEN_SINGLE
    }

    pub fn entry(self) -> &'static Entry {
        ENTRIES[self.index()].1
    }

    /// As options and reports spell it: `x-wing`.
    pub fn key(self) -> &'static str {
        self.entry().id
    }

    pub fn name(self) -> &'static str {
        self.entry().name
    }

    pub fn group(self) -> Group {
        ENTRIES[self.index()].0
    }

    pub fn needs(self) -> Needs {
        self.entry().needs
    }
}

impl fmt::Display for TechniqueId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.key())
    }
}
