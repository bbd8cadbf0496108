//! Taking clues away while the solution stays the only one, and putting some back.

use super::changes::{used_and_unused, with_clues, without_clues};
use super::recipe::only_solutions;
use super::{Order, Random};
use crate::game::{Cells, Clues, Grid};
use crate::ladder::Level;
use crate::rate::Tenths;

/// Clues that are put back may pass the least that was ordered by this many, for variety.
const SPREAD: usize = 6;

/// A puzzle that is losing its clues.
pub struct Dig {
    pub puzzle: Clues,
    /// The last goes first.
    untried: Vec<Cells>,
}

impl Dig {
    /// The cells of an orbit go together.
    pub fn new(puzzle: Clues, orbits: &[Cells], random: &mut Random) -> Self {
        let filled = puzzle.filled().filled();
        let mut untried: Vec<_> = orbits
            .iter()
            .copied()
            .filter(|orbit| orbit.is_subset(filled))
            .collect();
        random.shuffle(&mut untried);
        Self { puzzle, untried }
    }

    /// All digs lose a clue together, which gives the lanes a puzzle each. A clue also stays if
    /// `allows` refuses the puzzle without it. Returns the number of puzzles that were judged.
    pub fn finish_all(digs: &mut [Self], mut allows: impl FnMut(&Clues, &Grid) -> bool) -> usize {
        let mut judged = 0;
        loop {
            let thinner = |dig: &mut Self| Some(without_clues(&dig.puzzle, dig.untried.pop()?));
            let (busy, thinner): (Vec<_>, Vec<_>) = digs
                .iter_mut()
                .filter_map(|dig| thinner(dig).map(|thinner| (dig, thinner)))
                .unzip();
            if busy.is_empty() {
                return judged;
            }
            judged += busy.len();
            let solutions = only_solutions(&thinner);
            for ((dig, thinner), solution) in busy.into_iter().zip(thinner).zip(solutions) {
                if solution.is_some_and(|solution| allows(&thinner, &solution)) {
                    dig.puzzle = thinner;
                }
            }
        }
    }
}

/// The puzzle with as many more clues as the order wants and `allows` accepts.
pub fn padded(
    mut puzzle: Clues,
    solution: &Grid,
    order: &Order,
    random: &mut Random,
    mut allows: impl FnMut(&Clues) -> bool,
) -> Clues {
    let (count, cells) = (puzzle.count(), puzzle.size().cell_count());
    let rates_as_beginner = order
        .rating
        .as_ref()
        .is_some_and(|rating| *rating.end() <= Tenths(12));
    let (enough, most) = match &order.clues {
        _ if order.pattern.is_some() => return puzzle,
        Some(clues) if count >= *clues.start() => return puzzle,
        Some(clues) => (
            clues.start() + random.below(SPREAD.min(clues.end() - clues.start()) + 1),
            *clues.end(),
        ),
        // Clues to spare give a player several ways on at each point.
        None if order.level == Some(Level::Beginner) || rates_as_beginner => {
            (count + cells / 7, cells)
        }
        None if order.level == Some(Level::Easy) => (count + cells / 20, cells),
        None => return puzzle,
    };
    let [_, unused] = used_and_unused(&puzzle, &order.symmetry.orbits(puzzle.size()), random);
    for orbit in unused {
        if puzzle.count() < enough && puzzle.count() + orbit.len() <= most.min(cells - 1) {
            let fuller = with_clues(&puzzle, orbit, solution);
            puzzle = if allows(&fuller) { fuller } else { puzzle };
        }
    }
    puzzle
}
