//! Hints and reviews, as a stuck player gets them.

use itertools::Itertools;

use super::{Hinter, HumanSolver, Problem};
use crate::brute::Solver;
use crate::cli::entries::Entries;
use crate::game::Cells;
use crate::game::{Alphabet, Clues, Grid, Size};
use crate::ladder::{Ladder, TechniqueId};
use crate::logic::narrow::grid::Puzzle;
use crate::logic::narrow::step::Path;
use crate::logic::narrow::step::Steps;
use crate::logic::narrow::technique::Position;
use crate::logic::{PlayersWork, Review};
use crate::output::Clash;
use crate::testing::{assert_sound_and_proved, clues, generated, hinter, problem};

const EASY: &str =
    "089005140300817006710604380043900000970000014000008730096402071400159002021700490";

fn sentences(path: &Path) -> Vec<String> {
    path.walk()
        .map(|(before, step)| step.sentence(&before))
        .collect()
}

fn entered(puzzle: &Clues, list: &str) -> Result<Clues, String> {
    Entries::list(list).unwrap()?.for_puzzle(puzzle)
}

fn review(puzzle: &Clues, entries: Option<&Clues>) -> Review {
    PlayersWork::new(puzzle, entries).review(&Solver::new(puzzle).verdict())
}

#[test]
fn the_last_cell_of_a_house_comes_first_unless_the_order_is_written() {
    let puzzle =
        ".298.4.37..7..5..4.......253.....749..8.5..61......85.8...9..13...416278.....3..6";
    let (problem, ladder) = (problem(&clues(puzzle)).unwrap(), Ladder::full());
    assert_eq!(
        sentences(&hinter(&ladder).hint(&problem)),
        ["Column 9 lacks only 2, in r6c9."]
    );
    let hidden_first = Ladder::from_iter([TechniqueId::HIDDEN_SINGLE, TechniqueId::NAKED_SINGLE]);
    let ordered = Hinter {
        orders_singles: true,
        ..hinter(&hidden_first)
    };
    assert_eq!(
        ordered.hint(&problem).steps[0].technique,
        TechniqueId::HIDDEN_SINGLE
    );
}

#[test]
fn a_digit_that_takes_the_ladder_over_twenty_steps_is_had_in_five() {
    let puzzle =
        ".14285.366.3..12.882.3...41.69.......8....6.54..61..8..48..3162.71......2.61...7.";
    let hint = hinter(&Ladder::full()).hint(&problem(&clues(puzzle)).unwrap());
    assert!(hint.steps.len() <= 5, "{:#?}", sentences(&hint));
    assert_sound_and_proved(&clues(puzzle), Steps::Hint(hint));
}

#[test]
fn a_hint_that_keeps_part_of_a_coloring_keeps_all_that_the_part_rests_on() {
    let puzzle =
        clues("8...314......983.69...625815..9..718..8.75943..918.26548.3.9.5..91.578.42.58.....");
    let hint = hinter(&Ladder::full()).hint(&problem(&puzzle).unwrap());
    assert_sound_and_proved(&puzzle, Steps::Hint(hint));
}

#[test]
fn a_single_says_when_it_takes_a_diagonal_or_a_knights_move() {
    let sentence = |puzzle: &str, variant: &str, single: TechniqueId| {
        let rules = format!(r#""rules": {{"variants": ["{variant}"]}}"#);
        let start = Puzzle::new(&clues(&format!(r#"{{"puzzle": "{puzzle}", {rules}}}"#)));
        let step = Position::new(&start).first_step(&Ladder::from_iter([single]));
        step.unwrap().sentence(&start)
    };
    assert_eq!(
        sentence(".12.......3.....", "diagonal", TechniqueId::NAKED_SINGLE),
        "Only 4 fits in r1c1 (along the falling diagonal, r1c1 sees r3c3)."
    );
    assert_eq!(
        sentence(
            "......1.........",
            "anti-knight",
            TechniqueId::HIDDEN_SINGLE
        ),
        "In box 1, 1 fits only in r1c2 (by a knight's move, r1c1 sees r2c3)."
    );
}

#[test]
fn hints_are_proved_lead_to_the_end_and_are_no_harder_than_the_ladder() {
    let (ladder, singles) = (Ladder::full(), Ladder::singles());
    let (mut ours, mut plain) = (0, 0);
    for grid in generated(Size::NINE, 12, 40) {
        let puzzle = Clues::from(grid);
        let (mut entries, verdict) = (puzzle.clone(), Solver::new(&puzzle).verdict());
        loop {
            let work = PlayersWork::new(&puzzle, Some(&entries));
            let Review::Sound(problem) = work.review(&verdict) else {
                panic!("a mistake in {entries:?}")
            };
            let problem = problem.narrow();
            let hint = hinter(&ladder).hint(problem);
            if hint.steps.is_empty() {
                break assert!(problem.start().is_full());
            }
            let places = |path: &Path| {
                path.steps
                    .iter()
                    .position(|step| step.effect.placement.is_some())
                    .unwrap()
            };
            assert_eq!(places(&hint), hint.steps.len() - 1);
            if hint.steps.len() > 1 {
                let mut trace = HumanSolver::new(&ladder).trace(problem);
                trace.steps.truncate(places(&trace) + 1);
                assert!(hint.score().hardest() <= trace.score().hardest());
                (ours, plain) = (ours + hint.steps.len(), plain + trace.steps.len());
            }
            let next = Problem::new(&hint.end().grid().into(), problem.solution().clone());
            entries = HumanSolver::without_guessing(&singles)
                .solve(&next)
                .end
                .grid()
                .into();
            assert_sound_and_proved(&work.position, Steps::Hint(hint));
        }
    }
    assert!(
        ours > 0 && 3 * ours < 2 * plain,
        "{ours} steps against {plain}"
    );
}

#[test]
fn at_the_node_limit_a_hint_says_so_and_offers_a_cell() {
    let puzzle =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let (problem, ladder) = (problem(&clues(puzzle)).unwrap(), Ladder::full());
    let hint = Hinter {
        node_limit: 1,
        ..hinter(&ladder)
    }
    .hint(&problem);
    let [sentence] = &sentences(&hint)[..] else {
        panic!("{hint:?}")
    };
    assert!(sentence.contains("node limit"), "{sentence}");
    assert!(
        problem
            .solution()
            .holds(hint.steps[0].effect.placement.unwrap())
    );
}

#[test]
fn wrong_entries_marks_and_copies_are_mistakes() {
    let puzzle = clues(EASY);
    let mistakes = |list| match review(&puzzle, Some(&entered(&puzzle, list).unwrap())) {
        Review::Mistakes(cells) => cells,
        _ => Cells::EMPTY,
    };
    for (list, wrong) in [
        ("r1c1=6, R1C2 = 8", ""),
        ("r1c1=2;r1c2=7", "r1c1 r1c2"),
        ("r1c1=26", ""),
        ("r1c1=2/5 r1c4=3", "r1c1"),
    ] {
        assert_eq!(mistakes(list).iter().join(" "), wrong, "{list}");
    }
}

#[test]
fn a_list_of_entries_follows_the_size_and_alphabet_of_its_puzzle() {
    let large = |alphabet| Clues::from(Grid::empty(Size::SIXTEEN)).with_alphabet(alphabet);
    for (alphabet, list) in [
        (Alphabet::Usual, "r16c10=c"),
        (Alphabet::Hex, "r16c10=B"),
        (Alphabet::Letters, "r16c10=L"),
        (Alphabet::Numbers, "r16c10=12"),
    ] {
        let entry = entered(&large(alphabet), list)
            .unwrap()
            .filled()
            .entries()
            .next()
            .unwrap();
        assert_eq!(
            (entry.cell.to_string().as_str(), entry.digit.value()),
            ("r16c10", 12)
        );
    }
    let fault = |puzzle: &Clues, list| entered(puzzle, list).unwrap_err();
    assert!(fault(&large(Alphabet::Usual), "r1c1=12").contains("1 to G"));
    assert!(fault(&clues(EASY), "r1c1=0").contains("1 to 9"));
    assert!(fault(&clues(EASY), "r10c1=1").contains("outside the 9×9 grid"));
    assert!(fault(&clues(EASY), "r1c1=1,r1c1=2").contains("twice"));
    assert!(fault(&clues(EASY), "r1c1=1,r1c4").contains("`r1c4` is no entry"));
}

#[test]
fn a_clash_names_the_house_the_move_or_the_cage() {
    let rules = r#"{"variants": ["diagonal", "anti-knight"], "cages": [{"sum": 10, "cells": ["r9c2", "r9c3", "r9c4"]}]}"#;
    let puzzle = clues(&format!(
        r#"{{"puzzle": "{:.<81}", "rules": {rules}}}"#,
        "1.2"
    ));
    let causes = |list: &str| {
        let position = PlayersWork::new(&puzzle, Some(&entered(&puzzle, list).unwrap())).position;
        let clashes = Clash::all(&position, list[..4].parse().unwrap());
        clashes.into_iter().map(|clash| clash.cause).join("; ")
    };
    assert_eq!(causes("r1c9=1"), "row 1 also has 1 in r1c1");
    assert_eq!(causes("r5c5=1"), "the falling diagonal also has 1 in r1c1");
    assert_eq!(causes("r3c4=2"), "the 2 in r1c3 is a knight's move away");
    assert_eq!(
        causes("r9c2=8"),
        "the 10 cage at r9c2 cannot make its sum with 8 in it"
    );
    assert_eq!(
        causes("r9c2=3,r9c3=4,r9c4=5"),
        "the 10 cage at r9c2 adds up to 12"
    );
    assert_eq!(causes("r9c2=7"), "");
}

#[test]
fn marks_without_a_solution_are_unsolvable_though_the_digits_allow_several() {
    let empty = Clues::from(Grid::empty(Size::FOUR));
    let marked = entered(&empty, "r1c1=12,r1c2=12,r1c3=12").unwrap();
    assert!(matches!(review(&marked, None), Review::Unsolvable(_)));
    assert!(matches!(review(&empty, Some(&marked)), Review::NotUnique));
}
