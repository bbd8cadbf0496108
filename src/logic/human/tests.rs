use itertools::Itertools;

use super::{HumanSolver, Problem, why_unsolvable};
use crate::ladder::Group;
use crate::logic::narrow::grid::{Cell, Clues, Puzzle, Size};
use crate::logic::narrow::step::Steps;
use crate::logic::narrow::step::{Path, TechniqueId};
use crate::logic::narrow::technique::Ladder;
use crate::testing::{assert_sound_and_proved, clues, generated, problem};

const EASY: &str =
    "089005140300817006710604380043900000970000014000008730096402071400159002021700490";
const HIDDEN_PAIR: &str =
    "000000000904607000076804100309701080708000301051308702007502610005403208000000000";
const MISTYPED: &str =
    "069015708500703240073000600090157380002096000000028001130002004000001527728000060";

fn problems(seed: u64, count: u64) -> impl Iterator<Item = (Clues, Problem)> {
    generated(Size::NINE, seed, count)
        .into_iter()
        .map(|grid| (grid.clone().into(), problem(&grid.into()).unwrap()))
}

fn beyond_singles(path: &Path) -> usize {
    path.steps
        .iter()
        .filter(|step| !step.technique.is_single())
        .count()
}

#[test]
fn the_easy_puzzle_takes_39_naked_singles() {
    let outcome = HumanSolver::new(&Ladder::full()).solve(&problem(&clues(EASY)).unwrap());
    assert_eq!(
        outcome.score.used().collect_vec(),
        [(TechniqueId::NAKED_SINGLE, 39)]
    );
}

#[test]
fn a_hidden_pair_leaves_its_cells_two_digits() {
    let ladder = Ladder::named("hidden-pair").unwrap();
    let end = HumanSolver::without_guessing(&ladder)
        .solve(&problem(&clues(HIDDEN_PAIR)).unwrap())
        .end;
    assert_eq!(
        [7, 8].map(|column| end.candidates().digits(Cell::at(0, column)).to_string()),
        ["67", "67"]
    );
}

#[test]
fn the_mistyped_puzzle_runs_into_a_contradiction() {
    assert_eq!(
        why_unsolvable(&Puzzle::new(&clues(MISTYPED))),
        "after 6 steps, no digit fits r5c9"
    );
}

#[test]
fn a_score_is_the_same_with_and_without_a_trace() {
    for ladder in [Ladder::full(), Ladder::singles()] {
        let solver = HumanSolver::new(&ladder);
        for (_, problem) in problems(7, 200) {
            let (outcome, path) = (solver.solve(&problem), solver.trace(&problem));
            assert_eq!(outcome.score, path.score());
            assert_eq!(
                [outcome.end.grid(), path.end().grid()],
                [problem.solution().clone(), problem.solution().clone()]
            );
        }
    }
}

#[test]
fn no_step_is_taken_while_an_easier_technique_has_one() {
    let ladder = Ladder::full().through_group(Group::Subsets);
    for (_, problem) in problems(8, 100) {
        for (before, step) in HumanSolver::new(&ladder)
            .trace(&problem)
            .walk()
            .filter(|(_, step)| !step.technique.is_single())
        {
            let easier: Ladder = ladder
                .iter()
                .filter(|&technique| technique < step.technique)
                .collect();
            assert!(
                problem.position(&before).all_steps(&easier).is_empty(),
                "{step:?}"
            );
        }
    }
}

#[test]
fn a_minimal_set_solves_and_has_nothing_to_spare() {
    let ladder = Ladder::full();
    let solver = HumanSolver::new(&ladder);
    let mut dropped = 0;
    for (_, problem) in problems(9, 200) {
        let plain = solver.solve(&problem);
        let minimal = solver.minimal_set(&problem, &plain).unwrap();
        let solves_without = |left_out: Option<TechniqueId>| {
            let kept = minimal
                .iter()
                .copied()
                .filter(|&technique| Some(technique) != left_out);
            HumanSolver::without_guessing(&Ladder::singles().iter().chain(kept).collect())
                .solve(&problem)
                .end
                .is_full()
        };
        assert!(solves_without(None));
        assert!(
            minimal
                .iter()
                .all(|&technique| plain.score.steps(technique) > 0
                    && !solves_without(Some(technique)))
        );
        dropped += plain
            .score
            .used()
            .filter(|(technique, _)| !technique.is_single())
            .count()
            - minimal.len();
    }
    assert!(dropped > 50);
}

#[test]
fn a_short_path_is_proved_and_neither_longer_nor_harder() {
    let ladder = Ladder::full();
    let solver = HumanSolver::new(&ladder);
    let (mut plain_steps, mut short_steps) = (0, 0);
    for (clues, problem) in problems(10, 80) {
        let (plain, short) = (solver.trace(&problem), solver.short_trace(&problem));
        assert!(short.end().is_full() && beyond_singles(&short) <= beyond_singles(&plain));
        assert!(short.score().hardest() <= plain.score().hardest());
        plain_steps += beyond_singles(&plain);
        short_steps += beyond_singles(&short);
        assert_sound_and_proved(&clues, Steps::Trace(short));
    }
    assert!(
        3 * short_steps < 2 * plain_steps,
        "{short_steps} against {plain_steps}"
    );
}

#[test]
fn a_short_path_gets_as_far_when_the_techniques_run_out() {
    let ladder = Ladder::full().through_group(Group::Subsets);
    for solver in [
        HumanSolver::new(&ladder),
        HumanSolver::without_guessing(&ladder),
    ] {
        for (_, problem) in problems(11, 60) {
            let (plain, short) = (solver.trace(&problem), solver.short_trace(&problem));
            assert_eq!(short.end().grid(), plain.end().grid());
            assert!(short.steps.iter().all(|step| !step.effect.is_empty()));
        }
    }
}
