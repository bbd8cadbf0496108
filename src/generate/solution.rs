//! Random full grids.

use super::Random;
use crate::brute::Solver;
use crate::game::{Candidate, Cell, Clues, Digit, DigitSet, Grid, Size};

/// The guesses that one filling may take, for each cell of the grid.
const GUESSES_A_CELL: u64 = 8;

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
