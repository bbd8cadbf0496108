//! What a technique needs of a puzzle's rules.

use std::convert::identity;

use crate::game::rule::{Condition, Restriction};
use crate::game::set::bit_set;
use crate::game::{Rules, Size};

bit_set! {
    /// The ladder passes over a technique whose needs the rules do not meet, so no finder has to
    /// test for a variant.
    Needs(u16) of usize, identity, identity
}

impl Needs {
    pub const NOTHING: Self = Self::EMPTY;
    /// Boxes, or a jigsaw's regions.
    pub const BOXES: Self = Self(1);
    pub const REGIONS: Self = Self(1 << 1);
    /// Two digits can change places in any cells that keep the rows, columns and boxes whole. A
    /// diagonal, a region, a cage or a chess move could forbid that.
    pub const SWAPPABLE_DIGITS: Self = Self(1 << 2);
    /// Cages, or other clues that state a sum.
    pub const CAGES: Self = Self(1 << 3);
    /// A line, a dot or any other clue that is not a cage.
    pub const CLUES: Self = Self(1 << 6);
    /// A grid past 9×9. On smaller ones, a subset or fish of five has a smaller complement.
    pub const LARGE_GRID: Self = Self(1 << 4);
    pub const CLASSIC_NINE: Self = Self(1 << 5);

    pub fn met_by(rules: &Rules) -> Self {
        let is_sum = |(_, it): (_, Restriction)| matches!(it.condition, Condition::Equation(_));
        let needs = [
            (
                Self::BOXES,
                rules.boxes.is_some() || rules.regions.is_some(),
            ),
            (Self::REGIONS, rules.regions.is_some()),
            (Self::SWAPPABLE_DIGITS, rules.has_only_lines_and_boxes()),
            (
                Self::CAGES,
                !rules.cages().is_empty() || rules.restrictions().any(is_sum),
            ),
            (Self::CLUES, !rules.other_clues().is_empty()),
            (Self::LARGE_GRID, rules.size > Size::NINE),
            (
                Self::CLASSIC_NINE,
                rules.size == Size::NINE && rules.is_classic(),
            ),
        ];
        needs
            .into_iter()
            .filter_map(|(need, is_met)| is_met.then_some(need))
            .collect()
    }
}
