//! The work that a climb has done, reckoned and never timed, so that a seed gives the same puzzles
//! on every machine. The unit is about a microsecond.

use super::Recipe;
use crate::game::Size;
use crate::ladder::{Level, TechniqueId};
use crate::rate::Tenths;

/// What a recipe's usual number of tries comes to, for each cell of a 9×9 or larger grid.
const USUAL_WORK: u64 = 100_000;

pub struct Effort {
    work: u64,
    /// How many times a classic 9×9's work each piece is.
    scale: u64,
    has_lanes: bool,
    work_of_a_try: u64,
}

impl Effort {
    pub fn new(recipe: &Recipe) -> Self {
        let cells = recipe.size().max(Size::NINE).cell_count() as u64;
        let sums = if recipe.has_clues() { 10 } else { 1 };
        Self {
            work: 0,
            scale: sums * cells.pow(2) / 81_u64.pow(2),
            has_lanes: recipe.is_classic_nine(),
            work_of_a_try: USUAL_WORK * cells / recipe.usual_tries(),
        }
    }

    pub fn tries(&self) -> u64 {
        self.work.div_ceil(self.work_of_a_try)
    }

    pub fn filled(&mut self, grids: usize) {
        self.work += grids as u64 * self.work_of_a_try / 4;
    }

    /// So many puzzles were tested together for a second solution.
    pub fn judged(&mut self, puzzles: usize) {
        // Lanes that run half empty cost as much as full ones.
        self.work += if self.has_lanes {
            12 + puzzles as u64
        } else {
            self.scale * (1 + 8 * puzzles as u64)
        };
    }

    /// So many puzzles were judged in so many digs.
    pub fn dug(&mut self, judged: usize, digs: usize) {
        (0..judged.checked_div(digs).unwrap_or(0)).for_each(|_| self.judged(digs));
    }

    pub fn searched(&mut self, guesses: u64) {
        self.work += self.scale * (10 + guesses / 2);
    }

    /// The ladder was climbed as far as this technique.
    pub fn solved(&mut self, hardest: Option<TechniqueId>) {
        let level = hardest.map_or(Level::Easy, Level::of);
        self.work += self.scale * [5, 5, 15, 40, 200, 1000][level as usize];
    }

    pub fn resisted(&mut self) {
        self.work += 200;
    }

    pub fn rated(&mut self, rating: Tenths) {
        self.work += match rating.0 {
            ..=62 => 50,
            63..=74 => 400,
            75..=84 => 1500,
            85..=92 => 6000,
            93..=99 => 25_000,
            _ => 200_000,
        };
    }
}
