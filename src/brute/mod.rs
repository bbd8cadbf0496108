//! Solving by search, for the solutions alone.

mod exact_cover;
mod lanes;
#[cfg(test)]
mod samples;
mod solver;

pub use solver::Solver;

use crate::grid::{Candidates, Cell, CellSet, Clues, Grid, Puzzle, Shape};
use lanes::Task;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unsolvable,
    Unique(Grid),
    Multiple,
}

/// A verdict for each puzzle, in order. Many at a time are much quicker than one by one.
pub fn verdicts<'a>(puzzles: impl IntoIterator<Item = &'a Clues>) -> Vec<Verdict> {
    let puzzles: Vec<&Clues> = puzzles.into_iter().collect();
    let suits_lanes = |clues: &Clues| {
        puzzles.len() > 1 && clues.shape() == Shape::Nine && clues.marks().is_none()
    };
    let mut verdicts = vec![Verdict::Unsolvable; puzzles.len()];
    let mut tasks = Vec::with_capacity(puzzles.len());
    for (clues, verdict) in puzzles.iter().zip(&mut verdicts) {
        match suits_lanes(clues) {
            true => tasks.push(Task {
                grid: clues.filled(),
                verdict,
            }),
            false => *verdict = Solver::new(&Puzzle::new(clues)).verdict(),
        }
    }
    lanes::judge(tasks);
    verdicts
}

/// The filled cells whose removal alone leaves a solution.
pub fn suspects(clues: &Clues) -> CellSet {
    let filled = clues.filled().filled();
    let is_suspect = |&cell: &Cell| {
        let freed = Candidates::of(cell, clues.shape().digits());
        let marks = clues.marks().map(|&marks| marks | freed);
        let rest = Clues::new(clues.filled().keeping(filled - cell), None, marks);
        Solver::new(&Puzzle::new(&rest)).count(1) == 1
    };
    filled.iter().filter(is_suspect).collect()
}

#[cfg(test)]
mod tests {
    use super::samples::{HOSTILE, grid};
    use super::*;
    use crate::grid::Digit;

    #[test]
    fn verdicts_keep_their_order_across_shapes_and_marks() {
        let singles = grid(
            "089005140300817006710604380043900000970000014000008730096402071400159002021700490",
        );
        let no_ones = Candidates::all(Shape::Nine)
            - Candidates::of(Shape::Nine.cells(), Digit::from_index(0));
        let puzzles = [
            Clues::from(singles),
            Clues::from(grid("103000001")),
            Clues::new(singles, None, Some(no_ones)),
            Clues::from(Grid::empty(Shape::Nine)),
        ];
        let together = verdicts(&puzzles);
        assert!(matches!(together[0], Verdict::Unique(_)));
        let small = Verdict::Unique(grid("123312231"));
        assert_eq!(
            together[1..],
            [small, Verdict::Unsolvable, Verdict::Multiple]
        );
        for (clues, verdict) in puzzles.iter().zip(together) {
            assert_eq!(verdicts([clues]), [verdict]);
        }
    }

    #[test]
    fn suspects_are_the_givens_that_take_part_in_every_flaw() {
        let suspects_of = |line| suspects(&grid(line).into());
        let clash: CellSet = [Cell::at(0, 0), Cell::at(0, 1)].into_iter().collect();
        assert_eq!(suspects_of("11.............2"), clash);
        assert_eq!(suspects_of("11............22"), CellSet::EMPTY);
        for line in HOSTILE {
            assert!(!suspects_of(line).is_empty(), "{line}");
        }
    }

    #[test]
    fn a_removed_given_may_become_any_digit_despite_the_marks() {
        let marks = Candidates::all(Shape::Three);
        let clues = Clues::new(grid("22331223."), None, Some(marks));
        assert_eq!(suspects(&clues), Cell::at(0, 0).into());
    }
}
