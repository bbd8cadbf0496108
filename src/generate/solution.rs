//! Random full grids.

use super::Random;
use crate::brute::Solver;
use crate::game::{Candidate, Cell, Clues, Digit, Grid, Size};
use crate::logic::narrow::grid::Puzzle;
use crate::logic::narrow::technique::OnlyOne;

/// The guesses that one filling may take, for each cell of the grid.
const GUESSES_A_CELL: u64 = 8;

/// Fills a classic grid up to 9×9, singles first. A seed's puzzles depend on each of its draws.
/// `None` at a dead end: starting over beats backtracking.
pub fn classic(size: Size, random: &mut Random) -> Option<Grid> {
    let mut puzzle = Puzzle::new(&Grid::empty(size).into());
    while let Some(cell) = puzzle.open().first() {
        let forced = [OnlyOne::Value, OnlyOne::Place]
            .into_iter()
            .find_map(|kind| kind.wave(&puzzle).iter().next());
        let chosen = || {
            let digits = puzzle.candidates().digits(cell);
            Some(Candidate::new(
                cell,
                digits.iter().nth(random.below(digits.len()))?,
            ))
        };
        puzzle = puzzle.placing(forced.or_else(chosen)?);
    }
    Some(puzzle.grid())
}

/// An empty grid but for its first row. Any solution can be relabeled to have that row, so this
/// has one if the empty grid has, and is far quicker to refute.
pub fn first_row(size: Size) -> Grid {
    let entry = |digit: Digit| Candidate::new(Cell::at(0, digit.index()), digit);
    Grid::holding(size.digits().iter().map(entry), size)
}

/// A random solution of these clues, if one is soon found.
pub fn completed(start: &Clues, random: &mut Random) -> Option<Clues> {
    let mut allowance = GUESSES_A_CELL * start.size().cell_count() as u64;
    let solver = Solver::new(start).shuffled(random.seed());
    Some(start.restated(solver.solution_within(&mut allowance)?))
}

/// Another full grid under the same rules. Where these are too tight for a fresh one to be found,
/// more and more of the old one's digits keep their cells.
pub fn refilled(solved: &Clues, random: &mut Random) -> Clues {
    let (size, mut digits) = (solved.size(), Vec::from_iter(solved.size().digits()));
    random.shuffle(&mut digits);
    let relabel = |held: Candidate| Candidate::new(held.cell, digits[held.digit.index()]);
    let old = Grid::holding(solved.filled().entries().map(relabel), size);
    let refill = |cleared: usize| {
        let kept = old.entries().filter(|held| held.digit.index() >= cleared);
        completed(&solved.restated(Grid::holding(kept, size)), random)
    };
    let mut shares = [4, 3, 2]
        .into_iter()
        .map(|quarters| size.get() * quarters / 4);
    shares
        .find_map(refill)
        .unwrap_or_else(|| solved.restated(old))
}
