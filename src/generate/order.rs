//! What the puzzles must be like.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::Recipe;
use crate::game::{Cells, Clues, Size};
use crate::ladder::{Ladder, Level};
use crate::rate::Tenths;

pub const HIGHEST_RATING: Tenths = Tenths(119);

#[derive(Clone, Default)]
pub struct Order {
    pub level: Option<Level>,
    /// The techniques of which one must be a puzzle's hardest.
    pub needs: Option<Ladder>,
    pub rating: Option<RangeInclusive<Tenths>>,
    pub givens: Option<RangeInclusive<usize>>,
    /// The cells of the givens.
    pub pattern: Option<Cells>,
}

/// The Explainer never passes the value of the hardest technique that a level allows, and must use
/// one that the level below lacks. Above `medium` its ladder and ours part ways.
pub fn ratings_of(level: Level) -> RangeInclusive<Tenths> {
    let (least, most) = match level {
        Level::Beginner => (10, 12),
        Level::Easy => (10, 23),
        Level::Medium => (17, 54),
        Level::Hard => (32, HIGHEST_RATING.0),
        Level::Expert | Level::Extreme => (45, HIGHEST_RATING.0),
    };
    Tenths(least)..=Tenths(most)
}

pub fn overlaps<T: Ord>(one: &RangeInclusive<T>, other: &RangeInclusive<T>) -> bool {
    one.start() <= other.end() && other.start() <= one.end()
}

impl Order {
    /// Whether any puzzle of the recipe will do.
    pub(super) fn is_plain(&self) -> bool {
        !self.has_difficulty() && self.givens.is_none() && self.pattern.is_none()
    }

    fn has_difficulty(&self) -> bool {
        self.level.is_some() || self.needs.is_some() || self.rating.is_some()
    }

    pub(super) fn given_counts(&self) -> RangeInclusive<usize> {
        let counted = self.pattern.map(|pattern| pattern.len()..=pattern.len());
        counted.or(self.givens.clone()).unwrap_or(0..=usize::MAX)
    }

    /// The sets of cells whose givens may come and go. A pattern's own stay, and it is met once the
    /// puzzle can do without all the others.
    pub(super) fn free_orbits(&self, recipe: &Recipe) -> Vec<Cells> {
        let (mut orbits, kept) = match self.pattern {
            Some(pattern) => (recipe.size().cells().map(Cells::from).collect(), pattern),
            None => (recipe.symmetry.orbits(recipe.size()), recipe.kept()),
        };
        orbits.retain(|orbit| !orbit.intersects(kept));
        orbits
    }

    /// The levels that a puzzle of this order can have.
    pub(super) fn levels(&self) -> impl Iterator<Item = Level> {
        let suits = |&level: &Level| {
            let is_needed = |technique| Level::of(technique) == level.max(Level::Easy);
            self.level.is_none_or(|wanted| wanted == level)
                && (self.needs.as_ref()).is_none_or(|needs| needs.iter().any(is_needed))
                && (self.rating.as_ref()).is_none_or(|it| overlaps(it, &ratings_of(level)))
        };
        Level::VARIANTS.iter().copied().filter(suits)
    }

    /// The highest level that will do. Left to themselves, cages and lines end up beyond any player.
    pub(super) fn ceiling(&self, recipe: &Recipe) -> Level {
        match recipe.size() {
            _ if self.has_difficulty() || !recipe.lays_clues() => {
                self.levels().max().unwrap_or(Level::Extreme)
            }
            size if size > Size::NINE => Level::Medium,
            _ => Level::Hard,
        }
    }

    /// A killer has them only where the order calls for them.
    pub(super) fn has_givens(&self, recipe: &Recipe) -> bool {
        !recipe.is_killer()
            || *self.given_counts().start() > recipe.kept().len()
            || self.level == Some(Level::Beginner)
    }

    /// Whether a house is empty or full, which no printed classic's is. Puzzles without a level are
    /// for study, and tiny grids, patterns, drafts and extreme counts may leave no choice.
    pub(super) fn is_lopsided(&self, puzzle: &Clues, recipe: &Recipe) -> bool {
        let (cells, filled) = (puzzle.size().cell_count(), puzzle.filled().filled());
        let has_choice = self.pattern.is_none()
            && puzzle.size() >= Size::SIX
            && overlaps(&self.given_counts(), &(cells * 3 / 10..=cells * 6 / 10));
        let is_odd = |house: Cells| {
            !house.intersects(filled)
                || (house.is_subset(filled) && !house.is_subset(recipe.kept()))
        };
        self.level.is_some()
            && recipe.is_classic()
            && has_choice
            && (puzzle.rules().houses().iter()).any(|house| is_odd(house.cells))
    }
}
