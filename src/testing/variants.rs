//! The properties of the whole ladder again, under generated rules.

use std::thread;

use itertools::Itertools;

use super::killers::assert_rewritten_paths_are_proved;
use super::properties::{assert_each_technique_is_sound, assert_path_is_sound, stalls};
use super::{assert_sound_and_proved, count_solutions, hinter, problem};
use crate::game::{Cell, Clue, Clues, Rules, Size};
use crate::generate::{Random, Recipe, additions};
use crate::ladder::{Ladder, TechniqueId};
use crate::logic::narrow::human::HumanSolver;
use crate::logic::narrow::step::Steps;

/// Each size with the rules that `generate` adds, and so many puzzles.
const MIXES: &[(usize, &str, usize)] = &[
    (5, "jigsaw", 20),
    (6, "diagonal", 20),
    (6, "anti-knight", 10),
    (6, "anti-king", 10),
    (8, "anti-king,diagonal-up", 2),
    (7, "jigsaw,diagonal", 5),
    (8, "disjoint", 4),
    (9, "diagonal", 4),
    (9, "windoku", 4),
    (9, "jigsaw", 4),
    (9, "anti-king", 4),
    (9, "anti-knight", 1),
];

fn full_grids(size: usize, keys: &str) -> impl Iterator<Item = Clues> + use<> {
    let recipe = Recipe::new(Size::new(size).unwrap(), &additions(keys)).unwrap();
    (0..).filter_map(move |stream| recipe.solved(&mut Random::new(7, stream)))
}

/// Adds two houses and some cages without sums, scattered over the grid, that the solution keeps.
fn scattered(solved: Clues, random: &mut Random) -> Clues {
    let mut cells = solved.size().cells().collect_vec();
    let digit = |cell: &Cell| solved.filled().get(*cell);
    let mut shuffled = || {
        random.shuffle(&mut cells);
        cells.clone()
    };
    let extra_houses =
        [shuffled(), shuffled()].map(|cells| cells.into_iter().unique_by(digit).collect());
    let cage = |cells: &[Cell]| Clue::cage(None, cells.iter().copied().unique_by(digit).collect());
    let rules = Rules {
        extra_houses: extra_houses.into(),
        clues: shuffled().chunks(4).take(5).map(cage).collect(),
        ..solved.rules().clone()
    };
    solved.clone().with_rules(rules).unwrap()
}

/// Takes away every clue that can go.
pub fn dug(solved: Clues, random: &mut Random) -> Clues {
    let mut cells = solved.size().cells().collect_vec();
    random.shuffle(&mut cells);
    cells.into_iter().fold(solved, |clues, cell| {
        let thinner = clues.restated(clues.filled().keeping(clues.filled().filled() - cell));
        if count_solutions(&thinner) == Some(1) {
            thinner
        } else {
            clues
        }
    })
}

fn puzzles() -> Vec<Clues> {
    let mut random = Random::new(7, 0);
    let named = MIXES
        .iter()
        .flat_map(|&(size, keys, count)| full_grids(size, keys).take(count));
    let plain = full_grids(6, "").take(20).chain(full_grids(9, "").take(4));
    let mut solved = plain.map(|grid| scattered(grid, &mut random)).collect_vec();
    solved.extend(named);
    solved
        .into_iter()
        .map(|grid| dug(grid, &mut random))
        .collect()
}

#[test]
fn every_path_and_every_technique_is_sound_under_any_rules() {
    let try_each = |puzzles: Vec<Clues>| {
        let mut used = Vec::new();
        for clues in puzzles {
            assert_path_is_sound(&clues);
            let stalls = stalls(&clues);
            // The first, and one from the middle of the path.
            for stall in stalls.iter().step_by(stalls.len() / 2 + 1) {
                used.extend(assert_each_technique_is_sound(stall));
            }
        }
        used
    };
    // This is the longest test, and would leave the other cores idle at the end.
    let puzzles = puzzles();
    let shares = (0..3).map(|first| puzzles[first..].iter().step_by(3).cloned().collect());
    let threads = shares
        .map(|share| thread::spawn(move || try_each(share)))
        .collect_vec();
    let used = threads
        .into_iter()
        .flat_map(|thread| thread.join().unwrap())
        .collect_vec();
    // So that the test cannot pass by finding nothing. A stall has no singles.
    let rare = ["remote-pair", "nested-chain"];
    let unused = TechniqueId::all()
        .filter(|technique| technique.needs().is_empty() && !used.contains(technique))
        .filter(|technique| !technique.is_single() && !rare.contains(&technique.key()));
    assert_eq!(unused.map(TechniqueId::key).collect_vec(), [""; 0]);
    assert!(used.contains(&TechniqueId::from_key("law-of-leftovers").unwrap()));
}

/// Hints and short paths move steps to other positions, and keep only part of some.
#[test]
fn hints_and_short_paths_are_proved_under_any_rules() {
    let classic = super::generated(Size::NINE, 25, 150).into_iter();
    let mut hints = 0;
    for clues in classic.map(Clues::from).chain(puzzles()) {
        assert_rewritten_paths_are_proved(&clues);
        // Without marks, a hint has to find the earlier removals again.
        let stalls = stalls(&clues).into_iter().map(|it| it.filled().clone());
        for filled in stalls.dedup().skip(1).step_by(2).take(3) {
            let saved = clues.restated(Clues::new(filled, clues.givens(), None));
            let hint = hinter(&Ladder::full()).hint(&problem(&saved).unwrap());
            assert_sound_and_proved(&saved, Steps::Hint(hint));
            hints += 1;
        }
    }
    assert!(hints > 50);
}

/// A path looks only where the position has changed, and `first_step` everywhere.
#[test]
fn a_path_takes_the_steps_that_a_fresh_look_finds() {
    let classic = super::generated(Size::NINE, 8, 300)
        .into_iter()
        .map(Clues::from);
    let mut random = Random::new(8, 0);
    let mixes = [(7, "jigsaw"), (9, "diagonal"), (6, "anti-king")];
    let solved = mixes
        .into_iter()
        .flat_map(|(size, keys)| full_grids(size, keys).take(8));
    let (ladder, mut compared) = (Ladder::full(), 0);
    for clues in classic.chain(solved.map(|grid| dug(grid, &mut random))) {
        let problem = problem(&clues).unwrap();
        let path = HumanSolver::new(&ladder).trace(&problem);
        for (before, step) in path.walk().filter(|(_, step)| !step.technique.is_single()) {
            let fresh = problem.position(&before).first_step(&ladder).unwrap();
            assert_eq!(
                (fresh.technique, fresh.effect),
                (step.technique, step.effect),
                "{clues:?}"
            );
            compared += 1;
        }
    }
    assert!(compared > 1000);
}
