//! New puzzles with exactly one solution, made to order.

mod changes;
mod climb;
mod dig;
mod effort;
mod grader;
mod jigsaw;
mod killer;
mod miss;
mod order;
mod random;
mod recipe;
mod solution;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use itertools::Itertools;

pub use miss::Miss;
pub use order::Order;
pub use random::Random;
pub use recipe::{Addition, Recipe};

use crate::game::Clues;
use crate::ladder::Level;
use climb::Climb;
use dig::Dig;
use effort::Effort;
use grader::Grader;

/// How many climbs in vain it takes to use up the tries. Some start out badly.
const CLIMBS: u64 = 3;

pub struct Generator<'a> {
    recipe: &'a Recipe,
    order: Order,
    seed: u64,
    /// How many tries in a row may come to nothing.
    pub most_tries: u64,
    is_called_off: AtomicBool,
}

/// What came of one start. It depends only on the seed and the start's number, so it does not
/// matter how the starts are shared out.
pub struct Attempt {
    pub puzzle: Option<Clues>,
    /// One for a plain puzzle, and for a climb as many as its work would have paid for.
    pub tries: u64,
    pub nearest: Option<Miss>,
}

impl<'a> Generator<'a> {
    pub fn new(recipe: &'a Recipe, order: Order, seed: u64) -> Self {
        Self {
            recipe,
            order,
            seed,
            most_tries: recipe.usual_tries(),
            is_called_off: AtomicBool::new(false),
        }
    }

    /// The attempts for the first of these numbers: all of them if they are quick, or else one.
    pub fn attempt(&self, numbers: &[u64]) -> Vec<Attempt> {
        if self.order.is_plain() && !self.recipe.is_killer {
            return self.plain(numbers);
        }
        let attempt = |&number: &u64| match self.order.has_givens(self.recipe) {
            true => Climb::new(self, self.random(number)).run(),
            false => Attempt::once(self.bare_killer(&mut self.random(number))),
        };
        numbers[..1].iter().map(attempt).collect()
    }

    /// Ends the climbs that are under way, once nobody waits for them.
    pub fn call_off(&self) {
        self.is_called_off.store(true, Relaxed);
    }

    /// Whether a climb goes on after so many tries without a gain.
    fn is_patient(&self, tries: u64) -> bool {
        tries < self.most_tries.div_ceil(CLIMBS) && !self.is_called_off.load(Relaxed)
    }

    /// Each level has its own streams, or the puzzles of a book would share their solutions.
    fn random(&self, number: u64) -> Random {
        let level = self.order.level.map_or(0, |level| level as u64 + 1);
        Random::new(self.seed, level << 56 | number)
    }

    fn plain(&self, numbers: &[u64]) -> Vec<Attempt> {
        let (orbits, mut digs) = (
            self.order.symmetry.orbits(self.recipe.size),
            Vec::with_capacity(numbers.len()),
        );
        let start = |&number: &u64| {
            let mut random = self.random(number);
            let solved = self.recipe.solved(&mut random);
            solved.map(|solved| digs.push(Dig::new(solved, &orbits, &mut random)))
        };
        let started = numbers.iter().map(start).collect_vec();
        Dig::finish_all(&mut digs, |_, _| true);
        let mut puzzles = digs.into_iter().map(|dig| dig.puzzle);
        started
            .into_iter()
            .map(|started| Attempt::once(started.and_then(|()| puzzles.next())))
            .collect()
    }

    /// A random solution under its rules, cages included.
    fn full_grid(&self, random: &mut Random) -> Option<Clues> {
        let solved = self.recipe.solved(random)?;
        if !self.recipe.is_killer {
            return Some(solved);
        }
        let levels = self.order.levels().filter(|_| self.order.has_difficulty());
        let levels = levels.map(|level| level.max(Level::Easy)).collect_vec();
        Some(killer::caged(&solved, &levels, random)?.restated(solved.filled().clone()))
    }

    /// Its cages were cut for its level, which leaves only a needed technique to chance.
    fn bare_killer(&self, random: &mut Random) -> Option<Clues> {
        let full = self.full_grid(random)?;
        let puzzle = changes::without_clues(&full, full.filled().filled());
        let grade = || {
            Grader::new(&self.order).grade(&puzzle, full.filled(), &mut Effort::new(self.recipe))
        };
        (self.order.needs.is_none() || grade().gap == 0).then_some(puzzle)
    }
}

impl Attempt {
    fn once(puzzle: Option<Clues>) -> Self {
        Self {
            puzzle,
            tries: 1,
            nearest: None,
        }
    }
}
