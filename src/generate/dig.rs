//! Taking givens and clues away while the solution stays the only one.

use itertools::Itertools;

use super::changes::without_givens;
use super::recipe::only_solutions;
use super::{Generator, Random};
use crate::game::{Cells, Clue, Clues, Grid};
use crate::ladder::Level;

/// A puzzle that is losing what it can do without.
pub struct Dig {
    pub puzzle: Clues,
    pub solution: Grid,
    /// The last goes first.
    untried: Vec<Part>,
}

/// What goes together, so that the symmetry stays.
enum Part {
    Givens(Cells),
    Clues(Vec<Clue>),
}

impl Dig {
    /// The givens go first, so that few are left. A killer keeps all its cages, and a beginner's
    /// puzzle all its clues, of which it would need next to none.
    pub fn new(puzzle: Clues, solution: Grid, generator: &Generator, random: &mut Random) -> Self {
        let Generator {
            recipe,
            orbits,
            order,
            ..
        } = generator;
        let mut untried = Vec::with_capacity(orbits.len());
        if !recipe.is_killer() && order.level != Some(Level::Beginner) {
            let is_laid = |clue: &&Clue| !recipe.draft.rules().clues.contains(clue);
            let orbit = |clue: &Clue| {
                let images = recipe.symmetry.images(clue.area(), recipe.size());
                (clue.rule.family, images.min())
            };
            let laid = puzzle.rules().clues.iter().filter(is_laid).cloned();
            let by_orbit = laid.sorted_by_key(orbit).chunk_by(orbit);
            untried.extend(
                by_orbit
                    .into_iter()
                    .map(|(_, clues)| Part::Clues(clues.collect())),
            );
            random.shuffle(&mut untried);
        }
        let (filled, clues) = (puzzle.filled().filled(), untried.len());
        let given = orbits
            .iter()
            .copied()
            .filter(|orbit| orbit.is_subset(filled));
        untried.extend(given.map(Part::Givens));
        random.shuffle(&mut untried[clues..]);
        Self {
            puzzle,
            solution,
            untried,
        }
    }

    /// All digs lose a part together, which gives the lanes a puzzle each. A part also stays if
    /// `allows` refuses the puzzle without it. Returns the number of puzzles that were judged.
    pub fn finish_all(digs: &mut [Self], mut allows: impl FnMut(&Clues, &Grid) -> bool) -> usize {
        let mut judged = 0;
        loop {
            let (busy, thinner): (Vec<_>, Vec<_>) = digs
                .iter_mut()
                .filter_map(|dig| dig.next_thinner().map(|thinner| (dig, thinner)))
                .unzip();
            if busy.is_empty() {
                return judged;
            }
            judged += busy.len();
            let solutions = only_solutions(&thinner);
            for ((dig, thinner), solution) in busy.into_iter().zip(thinner).zip(solutions) {
                // Some clues excuse their neighbors, so even the solution may go with one.
                if solution.is_some_and(|it| it == dig.solution && allows(&thinner, &it)) {
                    dig.puzzle = thinner;
                }
            }
        }
    }

    fn next_thinner(&mut self) -> Option<Clues> {
        match self.untried.pop()? {
            Part::Givens(cells) => Some(without_givens(&self.puzzle, cells)),
            Part::Clues(clues) => {
                let mut rules = self.puzzle.rules().clone();
                rules.clues.retain(|clue| !clues.contains(clue));
                self.puzzle.clone().with_rules(rules).ok()
            }
        }
    }
}
