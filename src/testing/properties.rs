//! Seeded properties of the whole ladder: no step removes a solution's digit, and each is proved.

use itertools::Itertools;

use super::{SMALL_SIZES, assert_sound_and_proved, generated, problem};
use crate::logic::narrow::grid::{Candidates, Clues, Grid, Puzzle, Size};
use crate::logic::narrow::human::{HumanSolver, Problem};
use crate::logic::narrow::step::Steps;
use crate::logic::narrow::step::TechniqueId;
use crate::logic::narrow::technique::Ladder;

/// Each technique runs alone, so that an easier one cannot take its steps from it. Returns
/// those that found some.
pub fn assert_each_technique_is_sound(clues: &Clues) -> Vec<TechniqueId> {
    let (puzzle, problem) = (Puzzle::new(clues), problem(clues));
    let position = Problem::position_of(problem.as_ref(), &puzzle);
    let steps = TechniqueId::all()
        .flat_map(|technique| position.all_steps(&Ladder::from_iter([technique])));
    let steps = steps.collect_vec();
    let used = steps.iter().map(|step| step.technique).dedup().collect();
    assert_sound_and_proved(clues, Steps::Available(puzzle.clone(), steps));
    used
}

pub fn assert_path_is_sound(clues: &Clues) {
    let path = HumanSolver::new(&Ladder::full()).trace(&problem(clues).unwrap());
    assert!(path.end().is_full());
    assert_sound_and_proved(clues, Steps::Trace(path));
}

/// The positions before each step beyond singles, as a player would save them.
pub fn stalls(clues: &Clues) -> Vec<Clues> {
    let path = HumanSolver::new(&Ladder::full()).trace(&problem(clues).unwrap());
    let stalls = path.walk().filter(|(_, step)| !step.technique.is_single());
    stalls.map(|(before, _)| before.clues()).collect()
}

#[test]
fn every_path_is_sound_and_proved() {
    for shape in SMALL_SIZES {
        for puzzle in generated(shape, 1, 150) {
            assert_path_is_sound(&puzzle.into());
        }
    }
}

#[test]
fn every_technique_is_sound_where_singles_stall() {
    for (shape, puzzles) in [(Size::NINE, 30), (Size::SIX, 400)] {
        let puzzles = generated(shape, 2, puzzles).into_iter();
        for clues in puzzles.flat_map(|grid| stalls(&grid.into())).step_by(3) {
            assert_each_technique_is_sound(&clues);
        }
    }
}

#[test]
fn every_technique_is_sound_at_the_start() {
    for (shape, puzzles) in SMALL_SIZES.into_iter().zip([20, 40, 40, 2]) {
        for puzzle in generated(shape, 3, puzzles) {
            assert_each_technique_is_sound(&puzzle.into());
        }
    }
}

/// A minimal puzzle less one clue has several solutions. With the marks of the real puzzle it has
/// one again, but only thanks to those marks, which is the trap for uniqueness techniques.
#[test]
fn every_technique_is_sound_where_a_given_is_missing() {
    for (shape, puzzles) in SMALL_SIZES.into_iter().zip([10, 30, 60, 3]) {
        for puzzle in generated(shape, 4, puzzles) {
            let loose = puzzle.keeping(puzzle.filled().without_first());
            let end = HumanSolver::new(&Ladder::singles())
                .explore(&Puzzle::new(&loose.clone().into()))
                .end();
            assert_each_technique_is_sound(&Clues::new(
                end.grid(),
                end.givens().map(Into::into),
                None,
            ));
            let freed = Candidates::of(puzzle.filled() - loose.filled(), shape.digits());
            let marks = Candidates::all(end.shape()) - (freed - Candidates::filling(&puzzle));
            assert_each_technique_is_sound(&Clues::new(
                end.grid(),
                end.givens().map(Into::into),
                Some(marks.into()),
            ));
        }
    }
}

#[test]
fn no_technique_fails_on_an_empty_or_impossible_grid() {
    for shape in SMALL_SIZES {
        assert_each_technique_is_sound(&Grid::empty(shape).into());
        for puzzle in generated(shape, 5, 2) {
            let problem = problem(&puzzle.clone().into()).unwrap();
            let truth = Candidates::filling(problem.solution()) & *problem.start().candidates();
            let marks =
                *problem.start().candidates() - truth.iter().step_by(5).collect::<Candidates>();
            assert_each_technique_is_sound(&Clues::new(puzzle, None, Some(marks.into())));
        }
    }
}
