use super::*;
use crate::logic::narrow::grid::Clues;
use crate::testing::{clues, generated, problem};

fn rating(clues: &Clues) -> Option<Rating> {
    let problem = problem(clues).unwrap();
    rate(clues, problem.solution()).ok()
}

#[test]
fn the_ratings_are_the_explainers() {
    for line in include_str!("explained.txt").lines().skip(1) {
        let (puzzle, expected) = line.split_once(' ').unwrap();
        let Rating { er, ep, ed } = rating(&clues(puzzle)).unwrap();
        assert_eq!(format!("{er} {ep} {ed}"), expected, "{puzzle}");
    }
}

/// Marks make positions that no plain puzzle passes through.
#[test]
fn no_move_goes_against_the_solution_whatever_the_marks() {
    for (grid, stride) in generated(Size::NINE, 21, 600)
        .into_iter()
        .zip((11..40).cycle())
    {
        let problem = problem(&grid.clone().into()).unwrap();
        let truth = Candidates::filling(problem.solution());
        let wrong = *problem.start().candidates() - truth;
        let mut puzzle = problem
            .start()
            .without(wrong.iter().step_by(stride).collect::<Candidates>());
        let mut rater = Rater::new(problem.solution());
        while !puzzle.is_full() {
            let next = rater.next_move(&puzzle, Tenths(0)).unwrap();
            puzzle = next.change.applied_to(&puzzle);
            assert!(truth.is_subset(&puzzle.possible()), "{grid}");
        }
    }
}

#[test]
fn what_a_rater_remembers_of_earlier_positions_changes_no_move() {
    let mut difficulties = Vec::new();
    for grid in generated(Size::NINE, 24, 600) {
        let problem = problem(&grid.clone().into()).unwrap();
        let mut puzzle = Puzzle::new(&grid.clone().into());
        let mut rater = Rater::new(problem.solution());
        while !puzzle.is_full() {
            let next = rater.next_move(&puzzle, Tenths(70)).unwrap();
            let afresh = Rater::new(problem.solution()).next_move(&puzzle, Tenths(70));
            assert_eq!(Some(&next), afresh.as_ref(), "{grid}");
            difficulties.push(next.difficulty.0);
            puzzle = next.change.applied_to(&puzzle);
        }
    }
    // Bivalue cycles, and aligned triples or chains of their value.
    assert!(difficulties.contains(&68) && difficulties.contains(&75));
}

#[test]
fn only_nine_by_nine_has_a_rating() {
    for shape in crate::testing::SMALL_SIZES {
        let rating = rating(&generated(shape, 22, 1).remove(0).into());
        assert_eq!(rating.is_some(), shape == Size::NINE);
    }
}

#[test]
fn the_last_cell_rates_1_and_a_full_grid_0() {
    let full = problem(&generated(Size::NINE, 23, 1).remove(0).into())
        .unwrap()
        .solution()
        .clone();
    let one_short = full.keeping(full.filled().without_first());
    assert_eq!(rating(&one_short.into()).unwrap().er, Tenths(10));
    assert_eq!(rating(&full.into()), Some(Rating::default()));
}
