//! What the puzzles must be like, and why some orders cannot be met.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Recipe;
use crate::game::equivalence::ClueSymmetry;
use crate::game::words;
use crate::game::{Cells, Size};
use crate::ladder::{Ladder, Level, Needs, TechniqueId};
use crate::rate::Tenths;

#[derive(Clone, Default)]
pub struct Order {
    pub level: Option<Level>,
    /// The techniques of which one must be a puzzle's hardest.
    pub needs: Option<Ladder>,
    pub rating: Option<RangeInclusive<Tenths>>,
    pub clues: Option<RangeInclusive<usize>>,
    pub symmetry: ClueSymmetry,
    /// The cells of the clues.
    pub pattern: Option<Cells>,
}

/// No puzzle meets the order, for this reason.
#[derive(Debug, thiserror::Error)]
#[error("no such puzzle can be made: {0}")]
pub struct ImpossibleOrder(String);

macro_rules! require {
    ($condition:expr, $($reason:tt)*) => {
        if !$condition {
            return Err(ImpossibleOrder(format!($($reason)*)));
        }
    };
}

/// The Explainer never passes the value of the hardest technique that a level allows, and must use
/// one that the level below lacks. Above `medium` its ladder and ours part ways.
fn ratings_of(level: Level) -> RangeInclusive<Tenths> {
    let (least, most) = match level {
        Level::Beginner => (10, 12),
        Level::Easy => (10, 23),
        Level::Medium => (17, 54),
        Level::Hard => (32, HIGHEST_RATING.0),
        Level::Expert | Level::Extreme => (45, HIGHEST_RATING.0),
    };
    Tenths(least)..=Tenths(most)
}

const HIGHEST_RATING: Tenths = Tenths(119);

/// Whether some step of the Explainer has this value.
fn is_on_scale(rating: Tenths) -> bool {
    match rating.0 {
        10 | 12 | 15 | 17 | 19 | 20 | 23 | 25 => true,
        even @ 26..=44 => even % 2 == 0,
        other => matches!(other, 45..=54 | 56..=62 | 65..),
    }
}

impl Order {
    /// Whether any puzzle with the symmetry will do.
    pub fn is_plain(&self) -> bool {
        !self.has_difficulty() && self.clues.is_none() && self.pattern.is_none()
    }

    pub fn has_difficulty(&self) -> bool {
        self.level.is_some() || self.needs.is_some() || self.rating.is_some()
    }

    pub fn clue_counts(&self) -> RangeInclusive<usize> {
        let counted = self.pattern.map(|pattern| pattern.len()..=pattern.len());
        counted.or(self.clues.clone()).unwrap_or(0..=usize::MAX)
    }

    /// The sets of cells whose clues may come and go. A pattern's own stay, and it is met once the
    /// puzzle can do without all the others.
    pub fn free_orbits(&self, size: Size) -> Vec<Cells> {
        match self.pattern {
            Some(pattern) => size
                .cells()
                .filter(|&cell| !pattern.contains(cell))
                .map(Cells::from)
                .collect(),
            None => self.symmetry.orbits(size),
        }
    }

    /// The levels that a puzzle of this order can have.
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        let suits = |&level: &Level| {
            let is_needed = |technique| Level::of(technique) == level.max(Level::Easy);
            self.level.is_none_or(|wanted| wanted == level)
                && self
                    .needs
                    .as_ref()
                    .is_none_or(|needs| needs.iter().any(is_needed))
                && self
                    .rating
                    .as_ref()
                    .is_none_or(|wanted| overlaps(wanted, &ratings_of(level)))
        };
        Level::ALL.into_iter().filter(suits)
    }

    pub fn check(&self, recipe: &Recipe) -> Result<(), ImpossibleOrder> {
        self.check_difficulty(recipe)?;
        self.check_clues(recipe)?;
        self.pattern
            .map_or(Ok(()), |pattern| self.check_pattern(pattern, recipe))
    }

    fn check_difficulty(&self, recipe: &Recipe) -> Result<(), ImpossibleOrder> {
        let offers = recipe.offers();
        if let Some(rating) = &self.rating {
            require!(
                Needs::CLASSIC_NINE.is_subset(offers),
                "ratings are for classic 9×9 puzzles"
            );
            require!(
                *rating.start() <= HIGHEST_RATING,
                "no known puzzle rates above {HIGHEST_RATING}"
            );
            let scale = (0..=HIGHEST_RATING.0)
                .map(Tenths)
                .filter(|&value| is_on_scale(value));
            let around = [
                scale.clone().rfind(|value| value < rating.start()),
                scale.clone().find(|value| value > rating.end()),
            ];
            require!(
                scale.clone().any(|value| rating.contains(&value)),
                "the scale has no such rating; try {}",
                words::or(around.into_iter().flatten())
            );
        }
        let beginner = self.level == Some(Level::Beginner);
        require!(
            !beginner || Needs::BOXES.is_subset(offers),
            "beginners scan boxes, and a {} grid has none",
            recipe.size
        );
        let needs = self.needs.iter().flat_map(Ladder::iter);
        let applies = |technique: TechniqueId| technique.needs().is_subset(offers);
        let named = || words::or(needs.clone());
        require!(
            self.needs.is_none() || needs.clone().any(applies),
            "{} does not apply to this size and these rules",
            named()
        );
        if self.levels().next().is_some() {
            return Ok(());
        }
        let levels = Self {
            rating: None,
            ..self.clone()
        }
        .levels()
        .collect_vec();
        let own = words::or(needs.clone().map(Level::of).dedup());
        require!(
            !levels.is_empty(),
            "a puzzle that needs {} is {own}",
            named()
        );
        let [least, most] = [levels[0], levels[levels.len() - 1]].map(ratings_of);
        let reason = format!(
            "{} puzzles rate from {} to {}",
            words::and(levels),
            least.start(),
            most.end()
        );
        Err(ImpossibleOrder(reason))
    }

    fn check_clues(&self, recipe: &Recipe) -> Result<(), ImpossibleOrder> {
        let (size, symmetry) = (recipe.size, self.symmetry);
        let has_givens = self.has_givens(recipe);
        require!(
            has_givens || symmetry == ClueSymmetry::None,
            "a killer has no givens to be symmetric, and its cages are cut at random"
        );
        let counted = self.pattern.map(|pattern| pattern.len()..=pattern.len());
        if let Some((clues, counted)) = self.clues.as_ref().zip(counted.as_ref()) {
            require!(
                overlaps(clues, counted),
                "the pattern has {}",
                words::count(counted.start(), "clue")
            );
        }
        let Some(clues) = counted.as_ref().or(self.clues.as_ref()) else {
            return Ok(());
        };
        let (fewest, cells) = (fewest_clues(recipe), size.cell_count());
        require!(
            *clues.end() >= fewest,
            "with fewer than {fewest} clues, such a {size} puzzle has several solutions"
        );
        require!(
            *clues.start() < cells,
            "a {size} grid has {cells} cells, and a puzzle leaves one empty"
        );
        // Singles stall only where each house with an empty cell has two, which takes four cells at least.
        let is_beyond_singles = self.levels().all(|level| level > Level::Easy);
        require!(
            !is_beyond_singles || clues.start() + 4 <= cells,
            "singles fill so few empty cells"
        );
        let mut sums = vec![0];
        for orbit in symmetry.orbits(size) {
            sums = sums
                .iter()
                .flat_map(|&sum| [sum, sum + orbit.len()])
                .unique()
                .collect();
        }
        let sums = sums
            .into_iter()
            .filter(|sum| (fewest..cells).contains(sum))
            .sorted();
        let around = [
            sums.clone().rfind(|sum| sum < clues.start()),
            sums.clone().find(|sum| sum > clues.end()),
        ];
        require!(
            self.pattern.is_some() || sums.clone().any(|sum| clues.contains(&sum)),
            "the symmetry `{symmetry}` allows no such number of clues; try {}",
            words::or(around.into_iter().flatten())
        );
        Ok(())
    }

    fn check_pattern(&self, pattern: Cells, recipe: &Recipe) -> Result<(), ImpossibleOrder> {
        let (size, symmetry) = (recipe.size, self.symmetry);
        require!(
            symmetry.keeps(&[pattern], size),
            "the pattern lacks the symmetry `{symmetry}`"
        );
        if !Needs::SWAPPABLE_DIGITS.is_subset(recipe.offers()) {
            return Ok(());
        }
        let (high, wide) = size.usual_boxes().unwrap_or((size.get(), size.get()));
        let rows = pattern.iter().map(|cell| cell.row()).collect_vec();
        let columns = pattern.iter().map(|cell| cell.column()).collect_vec();
        for (name, used, block) in [("rows", rows, high), ("columns", columns, wide)] {
            for (one, other) in (0..size.get())
                .filter(|line| !used.contains(line))
                .tuple_windows()
            {
                require!(
                    one / block != other / block,
                    "{name} {} and {} have no clue, so a solution could swap them",
                    one + 1,
                    other + 1
                );
            }
        }
        Ok(())
    }

    /// A killer has them only where the order calls for them.
    pub fn has_givens(&self, recipe: &Recipe) -> bool {
        let is_counted = self.clues.as_ref().is_some_and(|clues| *clues.start() > 0);
        !recipe.is_killer
            || is_counted
            || self.pattern.is_some()
            || self.level == Some(Level::Beginner)
    }
}

fn overlaps<T: Ord>(one: &RangeInclusive<T>, other: &RangeInclusive<T>) -> bool {
    one.start() <= other.end() && other.start() <= one.end()
}

/// The classic figures come from exhaustive searches, that for 9×9 by McGuire, Tugemann and
/// Civario. Under any rules but sums, two digits that are not given could change places.
fn fewest_clues(recipe: &Recipe) -> usize {
    match (
        recipe.size,
        Needs::SWAPPABLE_DIGITS.is_subset(recipe.offers()),
    ) {
        _ if recipe.is_killer => 0,
        (Size::FOUR, true) => 4,
        (Size::SIX, true) => 8,
        (Size::NINE, true) => 17,
        (size, _) => size.get() - 1,
    }
}
