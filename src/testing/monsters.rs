//! The patterns for the hardest puzzles, in shuffled and half-solved positions of those puzzles.

use std::collections::BTreeSet;

use super::symmetry::Symmetry;
use super::{assert_sound_and_proved, clues, problem};
use crate::generate::Random;
use crate::ladder::Ladder;
use crate::logic::narrow::grid::{Candidates, Clues, Puzzle};
use crate::logic::narrow::human::HumanSolver;
use crate::logic::narrow::step::Steps;

const EASTER_MONSTER: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
const GOLDEN_NUGGET: &str =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
const PLATINUM_BLONDE: &str =
    ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";
const FATA_MORGANA: &str =
    "........3..1..56...9..4..7......9.5.7.......8.5.4.2....8..2..9...35..1..6........";
const LOKI: &str =
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";

/// The puzzle shuffled, with some digits of its solution placed and some false candidates gone.
fn on_the_way(puzzle: &Clues, symmetry: &Symmetry, random: &mut Random) -> Clues {
    let problem = problem(&symmetry.clues(puzzle)).unwrap();
    let (start, truth) = (problem.start(), Candidates::filling(problem.solution()));
    let mut some = |candidates: Candidates, most: usize| {
        let mut listed = Vec::from_iter(candidates.iter());
        random.shuffle(&mut listed);
        Candidates::from_iter(listed.into_iter().take(random.below(most)))
    };
    let position = start.without(some(*start.candidates() - truth, 60));
    position
        .placing_all(&some(*start.candidates() & truth, 5))
        .clues()
}

/// The headings of the steps that were tried.
fn assert_sound_on_the_way(puzzle: &str, key: &str, rounds: usize) -> BTreeSet<String> {
    let (puzzle, ladder) = (clues(puzzle), Ladder::named(key).unwrap());
    let (mut random, mut titles) = (Random::new(14, 0), BTreeSet::new());
    for symmetry in Symmetry::of(&puzzle).iter().cycle().take(rounds) {
        let clues = on_the_way(&puzzle, symmetry, &mut random);
        let position = Puzzle::new(&clues);
        let mut steps = problem(&clues)
            .unwrap()
            .position(&position)
            .all_steps(&ladder);
        steps.truncate(8);
        titles.extend(steps.iter().map(|step| step.title(&position)));
        assert_sound_and_proved(&clues, Steps::Available(position, steps));
    }
    titles
}

#[test]
fn no_exocet_removes_a_true_candidate() {
    for puzzle in [GOLDEN_NUGGET, PLATINUM_BLONDE, FATA_MORGANA] {
        assert!(assert_sound_on_the_way(puzzle, "exocet", 150).contains("Exocet (mirror)"));
    }
}

#[test]
fn no_locked_set_or_tridagon_removes_a_true_candidate() {
    for (puzzle, key) in [
        (EASTER_MONSTER, "sk-loop"),
        (EASTER_MONSTER, "msls"),
        (LOKI, "tridagon"),
        (LOKI, "oddagon"),
        (LOKI, "tridagon-chain"),
    ] {
        assert!(
            !assert_sound_on_the_way(puzzle, key, 20).is_empty(),
            "{key}"
        );
    }
}

#[test]
fn chains_that_draw_on_an_exocet_are_proved() {
    let (clues, ladder) = (clues(FATA_MORGANA), Ladder::full());
    let path = HumanSolver::without_guessing(&ladder).trace(&problem(&clues).unwrap());
    let mut lines = path
        .walk()
        .flat_map(|(before, step)| step.pattern.argument(step.scene(&before)));
    assert!(lines.any(|line| line.text.contains("target")));
    drop(lines);
    assert_sound_and_proved(&clues, Steps::Trace(path));
}

#[test]
fn the_experts_openings_are_taken() {
    let ladder = Ladder::full().through_group(crate::ladder::Group::Exotic);
    for (puzzle, key, removed) in [
        (EASTER_MONSTER, "sk-loop", 13),
        (GOLDEN_NUGGET, "exocet", 1),
        (LOKI, "tridagon", 3),
    ] {
        let path = HumanSolver::without_guessing(&ladder).trace(&problem(&clues(puzzle)).unwrap());
        let step = path
            .steps
            .iter()
            .find(|step| step.technique.key() == key)
            .unwrap();
        assert_eq!(step.effect.eliminations.len(), removed);
    }
}
