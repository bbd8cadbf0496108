//! Proofs from lines, dots and outside clues.

use itertools::Itertools;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;
use serde_json::{Value, json};

use super::{removal, verdict};
use crate::check::geometry::Geometry;
use crate::game::rule::tests::{samples, typed};
use crate::game::{Digit, Grid, Size};

fn said(clues: &str, puzzle: &str, cell: &str, digit: u8, proof: Value) -> String {
    let (rules, puzzle) = (typed(clues, Size::NINE).unwrap(), format!("{puzzle:.<81}"));
    verdict(
        &json!({"version": 3, "puzzle": puzzle, "rules": rules, "steps": [removal(cell, digit, proof)]}),
    )
}

/// The two are written apart, so each tests the other.
#[test]
fn each_rule_means_what_it_does_to_the_solver() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for rules in samples() {
        let geometry = Geometry::new(6, Some(&json!(rules).to_string())).unwrap();
        let (clue, peers) = (&rules.clues[0], rules.peers());
        assert!(
            Size::SIX
                .cells()
                .all(|cell| geometry.peers(cell).iter().eq(peers[cell.index()]))
        );
        let restrictions = clue.restrictions(&rules);
        let mut outcomes = Vec::new();
        for _ in 0..3000 {
            // Each row and column is a house. A narrow range of digits now and then keeps a negative rule.
            let [mut rows, mut columns] = [[0, 1, 2, 3, 4, 5]; 2];
            rows.shuffle(&mut random);
            columns.shuffle(&mut random);
            let is_flat = clue.cells.is_empty() && random.random_bool(0.9);
            let mut grid = Grid::empty(Size::SIX);
            for cell in Size::SIX.cells() {
                let index = match is_flat && random.random_bool(0.97) {
                    true => rows[0],
                    false => (rows[cell.row()] + columns[cell.column()]) % 6,
                };
                grid.set(cell, Some(Digit::from_index(index)));
            }
            let digit = |cell| grid.get(cell).unwrap();
            let mut lines = restrictions.iter().filter(|it| it.is_all_different());
            let differs = lines.all(|line| line.cells.iter().map(|&cell| digit(cell)).all_unique());
            let holds = differs && geometry.conditions.iter().all(|it| it.holds(digit));
            assert_eq!(holds, clue.holds(&grid, &rules), "{clue} in {grid}");
            outcomes.push(holds);
        }
        assert!(!outcomes.iter().all_equal(), "{clue}");
    }
}

#[test]
fn a_clue_counts_only_within_the_listed_cells() {
    let thermo = "thermo r1c1 r1c2 r1c3";
    let within = |cells: Value| json!({"sum": {"cells": cells}});
    let whole = within(json!(["r1c1", "r1c2", "r1c3"]));
    assert_eq!(said(thermo, "", "r1c1", 8, whole.clone()), "proved");
    assert!(said(thermo, "", "r1c1", 7, whole.clone()).contains("does not show"));
    assert!(said("renban r1c1 r1c2 r1c3", "", "r1c1", 8, whole).contains("does not show"));
    assert!(said(thermo, "", "r1c1", 8, within(json!(["r1c1", "r1c2"]))).contains("does not show"));
    assert!(said(thermo, "", "r1c1", 9, within(json!(["r10c1"]))).contains("not on this grid"));
}

#[test]
fn a_candidate_falls_only_if_it_does_in_every_case() {
    let row = json!({"sum": {"cells": (1..=9).map(|column| format!("r1c{column}")).collect_vec()}});
    assert_eq!(said("sandwich 33 r1", "", "r1c5", 2, row.clone()), "proved");
    assert!(said("sandwich 33 r1", "", "r1c9", 2, row).contains("does not show"));
}

#[test]
fn an_equation_can_be_added_only_if_a_clue_states_it() {
    let adding = |equation: &str| {
        let proof = json!({"sum": {"sums": [{"plus": [equation], "minus": [], "total": 0}]}});
        said("arrow r1c1 r1c2 r1c3", "", "r1c1", 2, proof)
    };
    assert_eq!(adding("r1c2+r1c3-r1c1=0"), "proved");
    assert_eq!(adding("-r1c3+r1c1-1r1c2=0"), "proved");
    assert!(adding("r1c2+r1c3+r1c4-r1c1=0").contains("no clue states"));
}

#[test]
fn a_long_line_takes_little_work() {
    let snake = Size::NINE.cells().sorted_by_key(|cell| {
        (
            cell.row(),
            if cell.row() % 2 == 0 {
                cell.column()
            } else {
                8 - cell.column()
            },
        )
    });
    let cells = snake.step_by(2).map(|cell| cell.name()).collect_vec();
    let (line, proof) = (
        format!("whisper {}", cells.join(" ")),
        json!({"sum": {"cells": cells}}),
    );
    assert_eq!(said(&line, "1", "r9c9", 9, proof), "proved");
}

#[test]
fn no_uniqueness_argument_passes_over_a_clue() {
    let judged = |clue: &str, proof: &Value| {
        let (rules, steps) = (
            typed(clue, Size::FOUR).unwrap(),
            [removal("r1c1", 1, proof.clone())],
        );
        let record = json!({"puzzle": super::EMPTY, "rules": rules, "steps": steps});
        verdict(&record)
    };
    let pairs =
        ["r1c1", "r1c2", "r3c1", "r3c2"].map(|cell| json!({"cell": cell, "digits": [1, 2]}));
    let deadly = json!({"deadly": {"pairs": pairs, "bases": [], "covers": []}});
    for clue in [
        "greater-than r1c1 r1c2",
        "sandwich 0 r3",
        "non-consecutive",
        "maximum r4c1",
    ] {
        assert!(judged(clue, &deadly).contains("a clue bears on"), "{clue}");
    }
    let symmetry = json!({"symmetry": {"flip": "half-turn", "digits": [2, 1, 4, 3]}});
    assert!(judged("odd r2c2", &symmetry).contains("does not keep the rules"));
}
