//! Houses, cages and large grids.

use std::collections::BTreeSet;

use serde_json::json;

use super::*;

/// An empty grid under these rules.
fn empty(size: usize, rules: Value) -> String {
    with_rules(&".".repeat(size * size), rules)
}

/// The path of this class.
fn path(svg: &str, class: &str) -> String {
    let (_, element) = svg.split_once(&format!("class=\"{class}\"")).unwrap();
    let (_, data) = element.split_once(" d=\"").unwrap();
    data.split('"').next().unwrap().to_owned()
}

fn killer() -> String {
    let cages = json!([
        {"sum": 3, "cells": ["r1c1", "r1c2"]},
        {"sum": 10, "cells": ["r2c2", "r2c3", "r3c2", "r3c3"]},
        {"sum": 5, "cells": ["r4c1", "r1c4"]},
    ]);
    empty(4, json!({"cages": cages}))
}

#[test]
fn svg_draws_or_states_each_rule() {
    let svg = |puzzle: &str| sudoku(&["print", "--format=svg"], puzzle);
    let cages = svg(&killer());
    assert!(
        path(&cages, "cages").starts_with("M17.5 6L138 6L138 66L6 66L6 21M"),
        "{cages}"
    );
    assert_eq!(path(&cages, "cages").matches('M').count(), 4);
    for corner in [">3<", ">10<", ">5a<", ">a<"] {
        assert!(cages.contains(corner), "{corner}");
    }

    let variants = ["diagonal-up", "windoku", "disjoint", "anti-knight"];
    let mixed = svg(&empty(9, json!({"variants": variants})));
    assert_eq!(path(&mixed, "diagonals"), "M0 648 648 0");
    assert!(
        path(&mixed, "shaded").starts_with("M288 72L288 288L72 288L72 72z"),
        "{mixed}"
    );
    assert_eq!(mixed.matches("group-tint").count(), 9);
    assert!(mixed.contains("knight"));
}

#[test]
fn the_page_numbers_regions_as_sentences_do_and_the_book_does_not() {
    let jigsaw = empty(4, json!({"regions": "1112132233423444"}));
    let page = page(&jigsaw, &[]);
    // Region 3 starts in r2c2.
    assert!(page.contains(r#"<text x="137" y="89">region 3<"#), "{page}");
    assert!(!sudoku(&["print", "--format=svg"], &jigsaw).contains("region 3"));
}

#[test]
fn a_large_picture_keeps_every_candidate_in_the_inputs_symbols() {
    let letters = ('A'..='P').map(String::from).collect();
    let numbers = (1..=16).map(|it| it.to_string()).collect();
    for symbols in [letters, numbers] as [Vec<String>; 2] {
        // A first row that lacks two digits leaves the other cells wide open.
        let cell = |index: usize| match (index / 16, index % 16) {
            (0, column @ ..14) => &symbols[column],
            _ => ".",
        };
        let row =
            |row: usize| Vec::from_iter((0..16).map(|it| cell(16 * row + it))).join(" ") + "\n";
        let puzzle = String::from_iter((0..16).map(row));
        let page = page(&puzzle, &["--only=naked-single"]);
        let candidates = page.split("class=\"candidates\"").nth(1).unwrap();
        let candidates = candidates.split("</g>").next().unwrap().split("</text>");
        let shown = BTreeSet::from_iter(candidates.filter_map(|it| Some(it.rsplit_once("\">")?.1)));
        assert_eq!(shown, symbols.iter().map(String::as_str).collect());
    }
}
