//! Grids past 9×9, whose techniques are compiled only into the binary.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::piped;

const SYMBOLS: &[u8] = b".123456789ABCDEFG";

/// The records of a command with steps, once `check` has accepted them.
fn proved(call: &str, puzzles: &str) -> Vec<Value> {
    let traces = piped(&format!("{call} --format json"), puzzles);
    let checked = piped("check", &traces.out);
    assert_eq!(checked.code, 0, "{}\n{puzzles}", checked.out);
    traces.records()
}

/// A row, a column and a digit, each from 0.
type Candidate = [usize; 3];

fn candidate(cell: &str, digit: usize) -> Candidate {
    let (row, column) = cell[1..].split_once('c').unwrap();
    [row.parse().unwrap(), column.parse().unwrap(), digit].map(|number| number - 1)
}

/// The `placements` or `eliminations` of all the record's steps.
fn effects(record: &Value, field: &str) -> BTreeSet<Candidate> {
    let steps = record["steps"].as_array().unwrap().iter();
    let listed = steps.flat_map(|step| step[field].as_array().unwrap());
    let read = |it: &Value| {
        candidate(
            it["cell"].as_str().unwrap(),
            it["digit"].as_u64().unwrap() as usize,
        )
    };
    listed.map(read).collect()
}

fn entries(grid: &str) -> BTreeSet<Candidate> {
    let size = grid.len().isqrt();
    let entry = |(at, symbol)| {
        let digit = SYMBOLS[1..].iter().position(|&known| known == symbol)?;
        Some([at / size, at % size, digit])
    };
    grid.bytes().enumerate().filter_map(entry).collect()
}

/// Moves the bands and relabels the digits by `shift`, and mirrors the grid if that is odd.
fn moved([row, column, digit]: Candidate, shift: usize, size: usize) -> Candidate {
    let band = (1..=size.isqrt())
        .rfind(|&high| size.is_multiple_of(high))
        .unwrap();
    let column = [column, size - 1 - column][shift % 2];
    [(row + shift * band) % size, column, (digit + shift) % size]
}

#[test]
fn every_fixture_holds_under_the_symmetries() {
    let lines = include_str!("../fixtures/large/techniques.txt").lines();
    for line in lines.filter(|line| !line.starts_with('#')) {
        let [id, _, outcome, removals, position] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("not a fixture: {line}");
        };
        let grid = serde_json::from_str::<Value>(position).unwrap()["puzzle"]
            .as_str()
            .unwrap()
            .to_owned();
        let size = grid.len().isqrt();
        let puzzle = |shift| {
            let mut symbols = vec![b'.'; grid.len()];
            for entry in entries(&grid) {
                let [row, column, digit] = moved(entry, shift, size);
                symbols[row * size + column] = SYMBOLS[digit + 1];
            }
            format!(
                "{}\n",
                json!({"puzzle": String::from_utf8(symbols).unwrap(), "rules": {}})
            )
        };
        let found = proved(
            &format!("steps --only {id}"),
            &String::from_iter((0..size).map(puzzle)),
        );
        assert_eq!(found.len(), size);
        for (shift, record) in found.iter().enumerate() {
            let removed = effects(record, "eliminations");
            for (cell, digit) in removals.split(' ').filter_map(|it| it.split_once("<>")) {
                let target = moved(candidate(cell, digit.parse().unwrap()), shift, size);
                assert_eq!(
                    removed.contains(&target),
                    outcome == "finds",
                    "{shift}: {line}"
                );
            }
        }
    }
}

#[test]
fn no_step_on_a_generated_grid_removes_a_true_digit() {
    let mut used = BTreeSet::new();
    for order in [
        "--size 10 --count 6",
        "--size 11 --rules jigsaw",
        "--size 12 --rules diagonal",
        "--size 12 --rules anti-knight",
        "--size 16",
    ] {
        let puzzles = piped(&format!("generate --seed 3 {order}"), "").out;
        let solved = piped("solve --format json", &puzzles).records();
        assert_eq!(solved.len(), puzzles.lines().count().max(1));
        for call in ["trace --upto dynamic-chain", "steps --upto grouped-aic"] {
            for (record, solved) in proved(call, &puzzles).iter().zip(&solved) {
                let truth = entries(solved["solution"].as_str().unwrap());
                assert!(
                    effects(record, "eliminations").is_disjoint(&truth),
                    "{puzzles}"
                );
                assert!(effects(record, "placements").is_subset(&truth), "{puzzles}");
                let steps = record["steps"].as_array().unwrap();
                used.extend(steps.iter().map(|step| step["technique"].to_string()));
            }
        }
    }
    assert!(used.len() > 20, "{used:?}");
}

/// The positions before the last few steps beyond singles, as a player would save them.
fn late_stalls(trace: &Value) -> Vec<String> {
    let givens = trace["puzzle"].as_str().unwrap();
    let (size, mut filled, mut stalls) = (givens.len().isqrt(), Vec::from(givens), Vec::new());
    for step in trace["steps"].as_array().unwrap() {
        if !step["technique"].as_str().unwrap().ends_with("single") {
            let puzzle = str::from_utf8(&filled).unwrap();
            let saved = json!({"puzzle": puzzle, "givens": givens, "rules": trace["rules"]});
            stalls.push(saved.to_string());
        }
        for [row, column, digit] in effects(&json!({"steps": [step]}), "placements") {
            filled[row * size + column] = SYMBOLS[digit + 1];
        }
    }
    stalls.dedup();
    stalls.split_off(stalls.len().saturating_sub(3))
}

/// Each technique runs alone, so that an easier one cannot take its steps from it.
#[test]
fn every_technique_is_sound_where_singles_stall() {
    let orders = ["12 --count 4", "12 --rules jigsaw", "16"];
    let generated = |order| piped(&format!("generate --seed 5 --size {order}"), "").out;
    let traces = orders.map(|it| proved("trace --upto dynamic-chain", &generated(it)));
    let (mut stalls, mut truths) = (Vec::new(), Vec::new());
    for trace in traces.concat() {
        stalls.extend(late_stalls(&trace));
        truths.resize(stalls.len(), entries(trace["solution"].as_str().unwrap()));
    }
    let mut used = BTreeSet::new();
    for technique in piped("techniques --format json", "").records() {
        let id = technique["id"].as_str().unwrap();
        let found = proved(&format!("steps --only {id}"), &stalls.join("\n"));
        assert_eq!(found.len(), stalls.len());
        for (record, truth) in found.iter().zip(&truths) {
            let removed = effects(record, "eliminations");
            assert!(removed.is_disjoint(truth), "{record}");
            assert!(effects(record, "placements").is_subset(truth), "{record}");
            used.extend((!removed.is_empty()).then(|| id.to_owned()));
        }
    }
    // So that the test cannot pass by finding nothing.
    assert!(used.len() >= 45, "{}: {used:?}", used.len());
}
