//! Other rules and sizes, in the terminal and in SVG.

use std::collections::BTreeSet;

use serde_json::json;

use crate::*;

/// An empty grid under these rules.
fn empty(size: usize, rules: Value) -> String {
    json!({"puzzle": ".".repeat(size * size), "rules": rules}).to_string()
}

/// The start of a trace, which is the puzzle as it was given.
fn drawn(puzzle: &str) -> String {
    let trace = sudoku(&["trace", "--only=naked-single"], puzzle);
    let lines = trace.lines().skip(1).take_while(|line| !line.is_empty());
    lines.map(|line| format!("\n{line}")).collect()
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
fn the_terminal_draws_cages_with_their_sums() {
    let expected = "
Variant: killer
┏3━━━━━━┳━━━┯5a━┓
┃ .   . ┃ . │ . ┃
┠───┬10─╂───┼───┨
┃ . │ . ┊ . │ . ┃
┣━━━┿┈┈┈╋┈┈┈┿━━━┫
┃ . │ . ┊ . │ . ┃
┠a──┼───╂───┘   ┃
┃ . │ . ┃ .   . ┃
┗━━━┷━━━┻━━━━━━━┛
│ cage, with its sum on top   ┃ box   ┊ a cage goes on into the next box";
    assert_eq!(drawn(&killer()), expected);
}

#[test]
fn the_terminal_draws_regions_and_diagonals_and_names_chess_rules() {
    let rules = json!({"regions": "1112132233424344", "variants": ["diagonal-down", "anti-king"]});
    let expected = r"
Variant: jigsaw, diagonal-down, anti-king
┏━━━━━━━━━━━━━━┳━━━━┓
┃ .\   .    .  ┃ .  ┃
┃    ┏━━━━┳━━━━┛    ┃
┃ .  ┃ .\ ┃ .    .  ┃
┣━━━━┛    ┣━━━━┓    ┃
┃ .    .  ┃ .\ ┃ .  ┃
┣━━━━┓    ┃    ┗━━━━┫
┃ .  ┃ .  ┃ .    .\ ┃
┗━━━━┻━━━━┻━━━━━━━━━┛
\ falling diagonal
region 4: r3c3 r4c1 r4c3 r4c4";
    assert_eq!(drawn(&empty(4, rules)), expected);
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
fn a_large_picture_fits_120_columns_and_keeps_every_candidate_in_the_inputs_symbols() {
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
        let text = sudoku(&["steps", "--only=claiming", "--grids"], &puzzle);
        let picture = text.lines().skip_while(|line| !line.starts_with("r1 "));
        let picture = Vec::from_iter(picture.take_while(|line| line.contains(['|', '+'])));
        assert!(picture.iter().all(|line| line.len() <= 120), "{text}");

        let last_row = picture.iter().skip_while(|line| !line.starts_with("r16 "));
        let last_cell = last_row.filter_map(|line| line.strip_suffix(" |"));
        let start = text.lines().find_map(|line| line.find(" c16")).unwrap() + 1;
        let last_cell: String = last_cell.map(|line| line[start..].trim()).collect();
        let separator = if symbols[0] == "1" { "," } else { "" };
        assert_eq!(last_cell, symbols.join(separator), "{text}");

        let page = page(&puzzle, &["--only=naked-single"]);
        let candidates = page.split("class=\"candidates\"").nth(1).unwrap();
        let candidates = candidates.split("</g>").next().unwrap().split("</text>");
        let shown = BTreeSet::from_iter(candidates.filter_map(|it| Some(it.rsplit_once("\">")?.1)));
        assert_eq!(shown, symbols.iter().map(String::as_str).collect());
    }
}
