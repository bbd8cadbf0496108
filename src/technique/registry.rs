//! The one list of techniques, easiest first.

use std::fmt;
use std::sync::LazyLock;

use super::intersections::Intersection;
use super::subsets::Subset;
use super::{
    OnlyOne, Technique, als, chains, coloring, fish, forcing, single_digit, template, uniqueness,
    wings,
};
use crate::step::TechniqueId;

pub struct Entry {
    key: &'static str,
    name: &'static str,
    finder: &'static dyn Technique,
    summary: &'static str,
}

pub const fn entry(
    key: &'static str,
    name: &'static str,
    finder: &'static dyn Technique,
    summary: &'static str,
) -> Entry {
    Entry {
        key,
        name,
        finder,
        summary,
    }
}

#[rustfmt::skip]
static GROUPS: &[(&str, &[Entry])] = &[
    ("only-one", &[
        entry("naked-single", "Naked Single", &OnlyOne::Value, "Only one digit fits a cell."),
        entry("hidden-single", "Hidden Single", &OnlyOne::Place, "A digit has only one place in a row, column or box."),
    ]),
    ("intersections", &[
        entry("pointing", "Pointing", &Intersection::Pointing, "A digit's places in a box lie in one line, so it leaves the rest of the line."),
        entry("claiming", "Claiming", &Intersection::Claiming, "A digit's places in a line lie in one box, so it leaves the rest of the box."),
    ]),
    ("subsets", &[
        entry("naked-pair", "Naked Pair", &Subset::naked(2), "Two cells of a row, column or box hold only two digits between them."),
        entry("hidden-pair", "Hidden Pair", &Subset::hidden(2), "Two digits fit only in two cells of a row, column or box."),
        entry("naked-triple", "Naked Triple", &Subset::naked(3), "Three cells of a row, column or box hold only three digits between them."),
        entry("hidden-triple", "Hidden Triple", &Subset::hidden(3), "Three digits fit only in three cells of a row, column or box."),
        entry("naked-quad", "Naked Quad", &Subset::naked(4), "Four cells of a row, column or box hold only four digits between them."),
        entry("hidden-quad", "Hidden Quad", &Subset::hidden(4), "Four digits fit only in four cells of a row, column or box."),
    ]),
    ("fish", fish::BASIC),
    ("single-digit", single_digit::ENTRIES),
    ("wings", wings::ENTRIES),
    ("uniqueness", uniqueness::ENTRIES),
    ("finned-fish", fish::FINNED),
    ("coloring", coloring::ENTRIES),
    ("chains", chains::ENTRIES),
    ("als", als::ENTRIES),
    ("complex-fish", fish::COMPLEX),
    ("complex-fish", template::ENTRIES),
    ("forcing", forcing::ENTRIES),
];

static REGISTRY: LazyLock<Vec<(&str, &Entry)>> = LazyLock::new(|| {
    GROUPS
        .iter()
        .flat_map(|&(group, entries)| entries.iter().map(move |entry| (group, entry)))
        .collect()
});

impl TechniqueId {
    pub const NAKED_SINGLE: Self = Self(0);
    pub const HIDDEN_SINGLE: Self = Self(1);
    /// Not a technique, but the step that stands in for one. It is harder than them all.
    pub const GUESS: Self = Self(Self::LIMIT as u8 - 1);
    /// The bound on `index`.
    pub const LIMIT: usize = 64;

    /// The techniques in ladder order, without the guess.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..REGISTRY.len() as u8).map(Self)
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|technique| technique.key() == key)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn is_single(self) -> bool {
        self <= Self::HIDDEN_SINGLE
    }

    /// Singles can also be found and placed a whole wave at a time.
    #[inline]
    pub fn as_singles(self) -> Option<OnlyOne> {
        match self {
            Self::NAKED_SINGLE => Some(OnlyOne::Value),
            Self::HIDDEN_SINGLE => Some(OnlyOne::Place),
            _ => None,
        }
    }

    /// As options and reports spell it: `x-wing`.
    pub fn key(self) -> &'static str {
        REGISTRY
            .get(self.index())
            .map_or("guess", |(_, entry)| entry.key)
    }

    pub fn name(self) -> &'static str {
        REGISTRY
            .get(self.index())
            .map_or("Guess", |(_, entry)| entry.name)
    }

    pub fn group(self) -> &'static str {
        REGISTRY[self.index()].0
    }

    pub fn summary(self) -> &'static str {
        REGISTRY[self.index()].1.summary
    }

    #[inline]
    pub fn finder(self) -> &'static dyn Technique {
        REGISTRY[self.index()].1.finder
    }
}

impl fmt::Display for TechniqueId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.key())
    }
}
