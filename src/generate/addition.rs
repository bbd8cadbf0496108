//! The rules that can be asked for.

use std::fmt;

use itertools::Itertools;

use crate::game::rule::{Layout, Rule};
use crate::game::{Rules, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Addition {
    Variant(Variant),
    Jigsaw,
    Killer,
    /// Lines or marks of this rule and the others of its family, such as dots of both colors.
    Family(Rule),
}

impl Addition {
    pub fn all() -> impl Iterator<Item = Self> {
        let has_shape = |rule: &Rule| !matches!(rule.layout, Layout::Patch | Layout::Grid);
        let rules = Rule::ALL.iter().copied().filter(has_shape);
        let families = rules.unique_by(|rule| rule.family).map(Self::Family);
        let variants = Variant::ALL.into_iter().map(Self::Variant);
        variants.chain([Self::Jigsaw, Self::Killer]).chain(families)
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Variant(variant) => variant.key(),
            Self::Jigsaw => "jigsaw",
            Self::Killer => Rule::Cage.family,
            Self::Family(rule) => rule.family,
        }
    }

    /// The rules whose clues it lays out.
    pub(super) fn rules(self) -> Vec<Rule> {
        let is_meant = |rule: &Rule| rule.family == self.key() && rule.layout != Layout::Grid;
        Rule::ALL.iter().copied().filter(is_meant).collect()
    }

    pub(super) fn taken_from(self, rules: &Rules) -> Rules {
        let mut rest = rules.clone();
        match self {
            Self::Variant(variant) => {
                let stays = |&other: &Variant| rules.has(other) && !implies(variant, other);
                let single = Variant::ALL
                    .into_iter()
                    .filter(|&it| it != Variant::Diagonal);
                rest.variants = single.filter(stays).collect();
            }
            Self::Jigsaw => rest.regions = Some(rows(rules)),
            Self::Killer | Self::Family(_) => rest.clues.retain(|it| it.rule.family != self.key()),
        }
        rest
    }
}

fn implies(variant: Variant, other: Variant) -> bool {
    let is_half = matches!(other, Variant::DiagonalUp | Variant::DiagonalDown);
    variant == other || (variant == Variant::Diagonal && is_half)
}

/// Regions that repeat the rows, and so say nothing.
pub(super) fn rows(rules: &Rules) -> Vec<u8> {
    rules.size.cells().map(|cell| cell.row() as u8).collect()
}

impl fmt::Display for Addition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.key())
    }
}
