//! Random proofs on 4×4 grids, judged against all their solutions.

mod draw;

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::check::facts::{Fact, Wanted};
use crate::check::forms::Proof;
use crate::check::record::Record;
use crate::check::start::Start;
use crate::check::verifier::Verifier;
use crate::check::{Judgment, judge};
use crate::game::{Candidate, Cell, Clues, Grid, Rules, RulesJson, Size};
use crate::generate::Random;
use draw::Forger;

const RULES: [&str; 10] = [
    "{}",
    r#"{"box": [1, 4]}"#,
    r#"{"variants": ["diagonal-up"]}"#,
    r#"{"box": [1, 4], "variants": ["diagonal"]}"#,
    r#"{"variants": ["windoku", "disjoint"]}"#,
    r#"{"box": [1, 4], "variants": ["anti-knight"]}"#,
    r#"{"regions": "aaabcabbccdbcddd"}"#,
    r#"{"houses": [["r1c2", "r2c3", "r3c3", "r4c1"]]}"#,
    r#"{"cages": [{"sum": 5, "cells": ["r1c2", "r1c3"]}, {"sum": null, "cells": ["r2c1", "r3c2"]}]}"#,
    r#"{"cages": [{"sum": 7, "cells": ["r1c1", "r1c2", "r2c1"]}, {"sum": 9, "cells": ["r2c2", "r2c3", "r3c3"]},
                  {"sum": 5, "cells": ["r4c1", "r4c2"]}]}"#,
];
const PUZZLES_FOR_EACH: u64 = 400;

/// By plain trial, so that neither the checker nor the solver has a part in it.
fn all_grids(rules: &Rules) -> Vec<Grid> {
    let (peers, mut grids) = (rules.peers(), vec![Grid::empty(rules.size)]);
    for cell in rules.size.cells() {
        let filled = grids
            .iter()
            .cartesian_product(rules.size.digits())
            .filter_map(|(grid, digit)| {
                let mut grid = grid.clone();
                grid.set(cell, Some(digit));
                peers[cell.index()]
                    .iter()
                    .all(|peer| grid.get(peer) != Some(digit))
                    .then_some(grid)
            });
        grids = filled.collect();
    }
    for cage in rules.cages() {
        let total = |grid: &Grid| {
            cage.cells
                .iter()
                .map(|&cell| u16::from(grid.get(cell).unwrap().value()))
                .sum::<u16>()
        };
        grids.retain(|grid| cage.sum().is_none_or(|sum| sum == total(grid)));
    }
    grids
}

fn fits(grid: &Grid, clues: &Clues) -> bool {
    grid.entries()
        .all(|Candidate { cell, digit }| match clues.filled().get(cell) {
            Some(filled) => filled == digit,
            None => clues
                .marks()
                .is_none_or(|marks| marks[cell].contains(digit)),
        })
}

fn flipped(cell: Cell) -> Cell {
    Cell::at(cell.column(), cell.row())
}

/// Whether a flip merely relabels the digits.
fn is_symmetric(grid: &&Grid) -> bool {
    let images = grid
        .entries()
        .map(|it| (it.digit, grid.get(flipped(it.cell))));
    images.unique().count() == 4
}

/// Some digits of one of the grids, and at times its givens among them, or marks.
fn position(grids: &[Grid], rules: &str, random: &mut Random) -> Value {
    let mut cells = Size::FOUR.cells().collect_vec();
    random.shuffle(&mut cells);
    let mut solution = &grids[random.below(grids.len())];
    if random.below(2) == 0 {
        // Each cell with its image, so that a symmetry may hold.
        cells = cells
            .iter()
            .flat_map(|&cell| [cell, flipped(cell)])
            .unique()
            .collect();
        solution = random
            .one_of(grids.iter().filter(is_symmetric))
            .unwrap_or(solution);
    }
    let count = 2 + random.below(7);
    let first = |count| {
        solution
            .keeping(cells[..count].iter().copied().collect())
            .to_string()
    };
    let mut record =
        json!({"puzzle": first(count), "rules": serde_json::from_str::<Value>(rules).unwrap()});
    match random.below(4) {
        0 => record["givens"] = first(count - 1).into(),
        1 => {
            let marks = solution.entries().map(|held| {
                let digits = Size::FOUR.digits().iter();
                digits
                    .filter(|&digit| digit == held.digit || random.below(4) > 0)
                    .join("")
            });
            record["candidates"] = marks.collect();
        }
        _ => {}
    }
    record
}

/// The step that claims this fact and nothing more.
fn claiming(fact: Fact, proof: &Value, start: &Start) -> Value {
    let located = |it: Candidate| json!({"cell": it.cell.to_string(), "digit": it.digit.value()});
    let (placed, removed) = match fact.holds {
        true => (
            vec![fact.candidate],
            (start.geometry.rivals(fact.candidate) & start.facts().possible)
                .iter()
                .collect(),
        ),
        false => (Vec::new(), vec![fact.candidate]),
    };
    let [placed, removed] =
        [placed, removed].map(|list| list.into_iter().map(located).collect_vec());
    json!([{"technique": "random", "placements": placed, "eliminations": removed, "proof": proof}])
}

#[test]
fn what_a_random_proof_shows_holds_in_every_solution() {
    let mut accepted: BTreeMap<&str, usize> = BTreeMap::new();
    for (seed, text) in (0..).zip(RULES) {
        let rules = serde_json::from_str::<RulesJson>(text)
            .unwrap()
            .rules(Size::FOUR)
            .unwrap();
        let rules = Clues::from(Grid::empty(Size::FOUR))
            .with_rules(rules)
            .unwrap();
        let grids = all_grids(rules.rules());
        let count = |clues: &Clues| {
            Some(
                grids
                    .iter()
                    .filter(|grid| fits(grid, clues))
                    .take(2)
                    .count() as u64,
            )
        };
        for stream in 0..PUZZLES_FOR_EACH {
            let mut random = Random::new(seed, stream);
            let mut record = position(&grids, text, &mut random);
            let line = record.to_string();
            let read: Record = serde_json::from_str(&line).unwrap();
            let start = Start::new(&read, &count).unwrap();
            let facts = start.facts();
            let solutions = grids
                .iter()
                .filter(|grid| grid.entries().all(|held| facts.possible.contains(held)))
                .collect_vec();
            let open = facts.possible - facts.on;
            let undecided = open
                .iter()
                .flat_map(|it| [Fact::on(it), Fact::off(it)])
                .collect_vec();
            let is_true = |fact: &Fact| {
                solutions
                    .iter()
                    .all(|grid| grid.holds(fact.candidate) == fact.holds)
            };
            let mut verifier = Verifier::new(&start);
            let mut shown_by = |proof: &Value| {
                let proof: Proof = serde_json::from_str(&proof.to_string()).unwrap();
                proof
                    .conclude(
                        &mut verifier,
                        &facts,
                        &Wanted {
                            on: open,
                            off: open,
                        },
                    )
                    .ok()
            };
            for form in draw::FORMS {
                let mut forger = Forger {
                    random: &mut random,
                    start: &start,
                    accepts: &mut |proof| shown_by(proof).is_some(),
                };
                let proof = forger.proof(form);
                let shown = shown_by(&proof).unwrap_or(facts);
                let mut new = undecided.iter().copied().filter(|&fact| shown.has(fact));
                assert!(
                    new.clone().all(|fact| is_true(&fact)),
                    "{proof} shows a falsehood in {line}"
                );
                // The same through a whole record: one claim that it shows, or else a false one.
                let claim = new
                    .next()
                    .or_else(|| undecided.iter().copied().find(|fact| !is_true(fact)))
                    .unwrap();
                record["steps"] = claiming(claim, &proof, &start);
                let is_proved = matches!(
                    judge(record.to_string().as_bytes(), &count),
                    Ok(Judgment::Proved { .. })
                );
                assert_eq!(is_proved, is_true(&claim), "{record}");
                *accepted.entry(form).or_default() += usize::from(is_proved);
            }
        }
    }
    println!("accepted, by form: {accepted:?}");
    // A test in which nothing passes would prove nothing.
    for form in draw::FORMS {
        assert!(accepted[form] >= 5, "{accepted:?}");
    }
}
