//! Random full grids.

use super::Random;
use crate::brute::Solver;
use crate::game::{Candidate, Cell, Clues, Digit, DigitSet, Grid, Size};

/// The guesses that one filling may take, for each cell of the grid.
const GUESSES_A_CELL: u64 = 4;
/// The guesses that the search for a first full grid may take, times the cells: a few seconds.
const FIRST_GRID_WORK: u64 = 15_000_000;

/// Fills a classic grid up to 9×9, where plain backtracking is quicker than the `Solver`.
pub fn classic(size: Size, random: &mut Random) -> Grid {
    let mut grid = Grid::empty(size);
    fill(&mut grid, 0, Default::default(), random);
    grid
}

/// Fills the cells from this place on. `used` has the digits of each row, column and box.
fn fill(grid: &mut Grid, place: usize, used: [[DigitSet; 9]; 3], random: &mut Random) -> bool {
    let size = grid.size();
    let Some(cell) = size.cell(place / size.get(), place % size.get()) else {
        return true;
    };
    let (high, wide) = size.usual_boxes().unwrap_or((1, size.get()));
    let (row, column) = (cell.row(), cell.column());
    let houses = [row, column, row / high * high + column / wide];
    let mut untried = size.digits() - used[0][row] - used[1][column] - used[2][houses[2]];
    while let Some(digit) = untried.iter().nth(random.below(untried.len().max(1))) {
        untried -= digit;
        let mut used = used;
        (0..3).for_each(|kind| used[kind][houses[kind]] |= digit);
        if fill(grid, place + 1, used, random) {
            grid.set(cell, Some(digit));
            return true;
        }
    }
    false
}

/// Whether any solution of the draft stays one under other names for its digits.
fn can_relabel(draft: &Clues) -> bool {
    draft.count() == 0 && draft.rules().clues.is_empty()
}

/// What to search a draft's solutions from. If any can be relabeled to have the digits in order in
/// its first row, that row is filled, which makes impossible rules far quicker to refute.
pub fn start(draft: &Clues) -> Clues {
    let entry = |digit: Digit| Candidate::new(Cell::at(0, digit.index()), digit);
    let first_row = Grid::holding(draft.size().digits().iter().map(entry), draft.size());
    match can_relabel(draft) {
        true => draft.restated(first_row),
        false => draft.clone(),
    }
}

pub enum Failure {
    Impossible,
    NotFound,
}

/// Solves the start within one of so many equal shares of the limit.
pub fn first(start: &Clues, shares: usize) -> Result<Clues, Failure> {
    let mut allowance = FIRST_GRID_WORK / (shares * start.size().cell_count()) as u64;
    match Solver::new(start).solution_within(&mut allowance) {
        Some(grid) => Ok(start.restated(grid)),
        None if allowance > 0 => Err(Failure::Impossible),
        None => Err(Failure::NotFound),
    }
}

/// A random solution of these clues, if one is soon found.
pub fn completed(start: &Clues, random: &mut Random) -> Option<Clues> {
    let mut allowance = GUESSES_A_CELL * start.size().cell_count() as u64;
    let solver = Solver::new(start).shuffled(random.seed());
    Some(start.restated(solver.solution_within(&mut allowance)?))
}

/// Another full grid with the same rules and the draft's digits. Where these are too tight for a
/// fresh one to be found, more and more of the old one's digits keep their cells.
pub fn refilled(solved: &Clues, draft: &Clues, random: &mut Random) -> Clues {
    let (size, mut digits) = (solved.size(), Vec::from_iter(solved.size().digits()));
    let mut old = solved.filled().clone();
    if can_relabel(draft) {
        random.shuffle(&mut digits);
        let relabel = |held: Candidate| Candidate::new(held.cell, digits[held.digit.index()]);
        old = Grid::holding(old.entries().map(relabel), size);
    }
    random.shuffle(&mut digits);
    let refill = |quarters: usize| {
        let cleared = &digits[..size.get() * quarters / 4];
        let stays =
            |held: &Candidate| !cleared.contains(&held.digit) || draft.filled().holds(*held);
        let kept = Grid::holding(old.entries().filter(stays), size);
        completed(&solved.restated(kept), random)
    };
    let fresh = [4, 3, 2].into_iter().find_map(refill);
    fresh.unwrap_or_else(|| solved.restated(old))
}
