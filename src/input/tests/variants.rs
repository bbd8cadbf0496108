//! Rules and large grids in every form. No rule is dropped.

use std::io;

use clap::ValueEnum;
use itertools::Itertools;
use serde_json::{Value, json};

use super::programs::{fpuzzles, fpuzzles_json, in_radix, iss_givens, solo};
use super::writers::rows;
use super::{PUZZLES, read, readings};
use crate::game::{Alphabet, Clues, Variant};
use crate::input::{ReadOptions, Reader, Target};

/// The boxes, but for two cells that have changed sides.
pub const MAP: &str =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

fn clues(text: &str) -> Clues {
    let records = read(text);
    let [record] = &records[..] else {
        panic!("{text}\n{:#?}", readings(&records))
    };
    record
        .content
        .clone()
        .unwrap_or_else(|fault| panic!("{text}\n{fault}"))
}

fn stated(puzzle: &str, rules: &Value) -> String {
    json!({"puzzle": puzzle, "rules": rules}).to_string()
}

/// Solo's letters for the walls between cells of different patches.
fn walls(patches: &[usize]) -> String {
    let pairs = (0..9).cartesian_product(0..8);
    let across = pairs
        .clone()
        .map(|(row, at)| patches[9 * row + at] == patches[9 * row + at + 1]);
    let open = across
        .chain(pairs.map(|(column, at)| patches[9 * at + column] == patches[9 * at + column + 9]));
    let open = open.collect_vec();
    open.split(|is_open| !is_open)
        .map(|run| char::from(b"_abcdefghijklmnopqrstuvwxy"[run.len()]))
        .collect()
}

/// Each form, with the puzzle and the rules that it states.
pub fn written(puzzle: &str) -> Vec<(String, String)> {
    let values = || {
        puzzle
            .chars()
            .map(|cell| cell.to_digit(10).unwrap_or(0) as usize)
    };
    let (givens, zeros) = (iss_givens(puzzle), puzzle.replace('.', "0"));
    let regions = MAP.bytes().map(|it| usize::from(it - b'0')).collect_vec();
    let letters: String = MAP.bytes().map(|it| char::from(it + 16)).collect();
    let diagonal = vec![
        format!(".Diagonal~1.Diagonal~-1{givens}"),
        format!(".Diagonal~1\n.Diagonal~-1\n{givens}"),
        format!("{givens}\n.Diagonal~1\n.Diagonal~-1"),
        format!("3x3xdu:{}", solo(values())),
        format!("X9B{}", in_radix(values(), 36, 2)),
        format!("https://www.sudokuwiki.org/sudokux.aspx?bd={zeros}"),
        format!(
            "https://f-puzzles.com/?load={}",
            fpuzzles(
                puzzle,
                json!({"diagonal+": true, "diagonal-": true, "antiking": false})
            )
        ),
        fpuzzles_json(puzzle, json!({"diagonal+": true, "diagonal-": true})),
        format!("puzzle,rules\n{puzzle},\"{{\"\"variants\"\": [\"\"diagonal\"\"]}}\""),
        format!("puzzle,rules\n{puzzle},diagonal"),
        format!("puzzle,Diagonal,windoku\n{puzzle},1,0"),
        format!("{{\"variant\": \"Diagonal Sudoku\", \"puzzle\": \"{puzzle}\"}}"),
        format!(
            "<?xml version='1.0'?><entry><grid>{puzzle}</grid><variant>diagonal</variant></entry>"
        ),
        format!("<?xml version='1.0'?><set><puzzle variant='diagonal'>{puzzle}</puzzle></set>"),
        format!(
            "{}\n# givens\n\n{}",
            ".diagonal~1\n.DIAGONAL~-1",
            givens.to_lowercase()
        ),
        format!("{puzzle}\nDiagonal"),
        format!("Variant: diagonal\n{}", rows(puzzle).join("\n")),
        format!("{{\"puzzles\": [\"{puzzle}\"], \"rules\": {{\"variants\": [\"diagonal\"]}}}}"),
    ];
    let jigsaw = vec![
        format!("{puzzle} {MAP}"),
        format!("{zeros},{letters}"),
        format!("{puzzle}\n{MAP}"),
        format!("{puzzle} {}", rows(&letters).join(" ")),
        format!("{}\n{}", rows(&letters).join("\n"), rows(puzzle).join("\n")),
        rows(puzzle)
            .iter()
            .zip(rows(&letters))
            .map(|(givens, map)| format!("{givens}  {map}"))
            .join("\n"),
        format!(
            "{}\n\nRegions:\n{}",
            rows(puzzle).join("\n"),
            rows(&letters).join("\n")
        ),
        format!(
            "{}\n{}",
            rows(&zeros).join("\n"),
            rows(MAP).iter().map(|row| row.chars().join(" ")).join("\n")
        ),
        format!(".NoBoxes.Jigsaw~{MAP}{givens}"),
        format!("9j:{},{}", solo(values()), walls(&regions)),
        format!(
            "J9B{}",
            in_radix(
                values()
                    .zip(&regions)
                    .map(|(value, region)| region << 10 | value),
                36,
                3
            )
        ),
        format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=33&bd={zeros}&jigmap={MAP}"),
        format!("puzzle,regions\n{puzzle},{MAP}"),
    ];
    // Three cells side by side make each cage.
    let sum = |cage: usize| 6 + cage % 19;
    let cells =
        |cage: usize| (1..=3).map(move |at| format!("R{}C{}", cage / 3 + 1, cage % 3 * 3 + at));
    let cages = (0..27).map(|cage| json!({"sum": sum(cage), "cells": cells(cage).collect_vec()}));
    let (sums, colors) = (
        (0..81).map(|at| if at % 3 == 0 { sum(at / 3) } else { 0 }),
        (0..81).map(|at| 1 + at / 3 % 2),
    );
    let packed = (0..27)
        .map(|cage| json!({"value": sum(cage).to_string(), "cells": cells(cage).collect_vec()}));
    let empty = ".".repeat(81);
    let name = |cage: usize| char::from(b"abcdefghijklmnopqrstuvwxyzA"[cage]);
    let (map, sums_below) = (
        (0..81).map(|at| name(at / 3)).join(""),
        (0..27)
            .map(|cage| format!("{}={}", name(cage), sum(cage)))
            .join(" "),
    );
    let killer = vec![
        format!(
            "{empty}\nKiller 12\n{}\n\n{sums_below}",
            rows(&map).join("\n")
        ),
        format!(
            "{empty}\n{}",
            (0..27)
                .map(|cage| format!("{} {}", sum(cage), cells(cage).join(" ")))
                .join("\n")
        ),
        (0..27)
            .map(|cage| format!(".Cage~{}~{}", sum(cage), cells(cage).join("~")))
            .join("\n"),
        format!(
            "3x3k:zzzc,{},{}",
            walls(&(0..81).map(|at| at / 3).collect_vec()),
            solo(sums.clone())
        ),
        format!(
            "3x3::k:{}:",
            (0..81).map(|at| sum(at / 3) * 256 + at / 3).join(":")
        ),
        (0..27)
            .map(|cage| in_radix([sum(cage)].into_iter(), 36, 1).to_uppercase() + "<<")
            .collect(),
        format!(
            "L9B{}",
            in_radix(
                sums.clone()
                    .zip(colors.clone())
                    .map(|(sum, color)| color << 16 | sum << 10),
                36,
                4
            )
        ),
        format!(
            "https://www.sudokuwiki.org/killersudoku.aspx?bd={},{}",
            in_radix(colors, 10, 1),
            in_radix(sums, 10, 2)
        ),
        format!(
            "https://f-puzzles.com/?load={}",
            fpuzzles(&empty, json!({"killercage": packed.collect_vec()}))
        ),
    ];
    let kinds = [
        (diagonal, stated(puzzle, &json!({"variants": ["diagonal"]}))),
        (jigsaw, stated(puzzle, &json!({"regions": MAP}))),
        (
            killer,
            stated(&empty, &json!({"cages": cages.collect_vec()})),
        ),
    ];
    kinds
        .into_iter()
        .flat_map(|(texts, json)| {
            texts
                .into_iter()
                .map(move |text| (text + "\n", json.clone()))
        })
        .collect()
}

#[test]
fn every_form_states_the_same_rules_as_our_json() {
    for (text, json) in written(&PUZZLES[0]) {
        let expected = clues(&json);
        assert!(expected.variant().is_some());
        assert_eq!(clues(&text), expected, "{text}");
        let mut line = Vec::new();
        expected.write_line(&mut line);
        assert_eq!(
            clues(&(String::from_utf8(line).unwrap() + " # again")),
            expected
        );
    }
}

#[test]
fn the_option_adds_to_the_rules_of_the_text() {
    let text = format!("{}\n.AntiKing{}\n", PUZZLES[0], iss_givens(&PUZZLES[1]));
    let options = ReadOptions {
        variants: vec![Variant::Windoku],
        ..ReadOptions::default()
    };
    let mut records = Vec::new();
    Reader::new(Box::new(io::Cursor::new(text)), options)
        .read(&mut records, 9)
        .unwrap();
    let variants = records
        .iter()
        .map(|it| it.content.as_ref().unwrap().rules().variants.clone());
    assert_eq!(
        variants.collect_vec(),
        [
            vec![Variant::Windoku],
            vec![Variant::Windoku, Variant::AntiKing]
        ]
    );
}

/// A pattern that keeps the rules, with two cells in five given and never the digit `lacking`.
pub fn large(high: usize, wide: usize, lacking: usize) -> Vec<Vec<usize>> {
    let size = high * wide;
    let value = |row: usize, column| 7 * (row % high * wide + row / high + column) % size + 1;
    let given = |row, column| {
        Some(value(row, column)).filter(|&it| (row * row + 3 * column) % 5 < 2 && it != lacking)
    };
    (0..size)
        .map(|row| {
            (0..size)
                .map(|column| given(row, column).unwrap_or(0))
                .collect()
        })
        .collect()
}

pub fn spelled(grid: &[Vec<usize>], symbols: &str, between: [&str; 2]) -> String {
    let symbols = symbols.split(' ').collect_vec();
    grid.iter()
        .map(|row| row.iter().map(|&value| symbols[value]).join(between[0]))
        .join(between[1])
}

pub const USUAL: &str = ". 1 2 3 4 5 6 7 8 9 A B C D E F G H I J K L M N O P";
const HEX: &str = "* 0 1 2 3 4 5 6 7 8 9 A B C D E F";
const NUMBERS: &str = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25";

#[test]
fn a_large_grid_needs_no_option_in_any_alphabet() {
    let alphabets = [
        (USUAL, Alphabet::Usual),
        (&USUAL.replace('.', "0").to_lowercase(), Alphabet::Usual),
        (HEX, Alphabet::Hex),
        (". A B C D E F G H I J K L M N O P", Alphabet::Letters),
        (NUMBERS, Alphabet::Numbers),
        (&NUMBERS.replacen('0', "-", 1), Alphabet::Numbers),
    ];
    let layouts = [
        ["", ""],
        ["", "\n"],
        ["", " "],
        [" ", " "],
        [" ", "\n"],
        [",", ","],
        [",", "\n"],
        [" | ", "\n---+---\n"],
    ];
    for ((symbols, alphabet), between) in alphabets.into_iter().cartesian_product(layouts) {
        for (high, wide) in [(2, 5), (3, 4), (4, 4)]
            .into_iter()
            .filter(|_| alphabet != Alphabet::Numbers || !between[0].is_empty())
        {
            let grid = large(high, wide, 0);
            let text = format!(
                "{}\nNext\n{}\n{}",
                PUZZLES[0],
                spelled(&grid, symbols, between),
                PUZZLES[1]
            );
            let records = read(&*text);
            assert_eq!(
                readings(&records),
                [&*PUZZLES[0], &spelled(&grid, USUAL, ["", ""]), &PUZZLES[1]],
                "{text}"
            );
            assert_eq!(
                records[1].content.as_ref().unwrap().alphabet(),
                alphabet,
                "{text}"
            );
        }
    }
    let grid = large(4, 4, 0);
    for json in [json!(grid), json!(grid.concat()), json!({"board": grid})] {
        assert_eq!(
            clues(&json.to_string()).filled().to_string(),
            spelled(&grid, USUAL, ["", ""])
        );
    }
}

#[test]
fn the_file_decides_the_alphabet_of_a_grid_that_lacks_a_symbol() {
    for (symbols, lacking) in [(HEX, 1), (USUAL, 16)] {
        let grids = [large(4, 4, lacking), large(4, 4, 0), large(4, 4, lacking)];
        let lines = |symbols| {
            grids
                .iter()
                .map(|grid| spelled(grid, symbols, ["", ""]))
                .collect_vec()
        };
        assert_eq!(readings(&read(lines(symbols).join("\n"))), lines(USUAL));
    }
}

#[test]
fn a_small_grid_needs_no_option_and_a_huge_one_names_the_limit() {
    let (huge, small) = (large(5, 5, 0), large(2, 3, 0));
    for (text, cause) in [
        (spelled(&huge, USUAL, ["", ""]), "limit is 16×16"),
        (spelled(&huge, USUAL, ["", "\n"]), "limit is 16×16"),
        (spelled(&huge, NUMBERS, [" ", "\n"]), "limit is 16×16"),
        (json!(huge).to_string(), "limit is 16×16"),
        (
            spelled(&large(4, 4, 0), USUAL, ["", ""]).split_off(50),
            "206 cells",
        ),
    ] {
        let found = readings(&read(format!("{text}\n\n{}", PUZZLES[0])));
        assert!(
            matches!(&found[..], [fault, _] if fault.contains(cause)),
            "{text}\n{found:?}"
        );
    }
    let line = spelled(&small, USUAL, ["", ""]);
    for text in [
        line.clone(),
        spelled(&small, USUAL, [" ", "\n"]),
        json!({"grid": small}).to_string(),
    ] {
        assert_eq!(clues(&text).filled().to_string(), line);
    }
}

/// Some clues of each layout, as they are typed.
const TYPED: &str = "Thermo r4c1 r4c2 R5C3\narrow r1c1 r2c2 r3c3\n\nwhisper 4 r9c1 r9c2\nsandwich 12 r3\n\
    little killer 20 r1c3 r2c2 r3c1\nquadruple 1 2 r5c5 r5c6 r6c5 r6c6\nx r7c7 r7c8\nodd r8c8\n10 r6c1 r6c2\nanti-king";

#[test]
fn what_we_write_reads_back_or_is_refused_by_name() {
    let typed = clues(&format!("{}\n{TYPED}", PUZZLES[0]));
    assert_eq!(
        (typed.rules().clues.len(), typed.rules().variants.len()),
        (9, 1)
    );
    let variants = written(&PUZZLES[0])
        .into_iter()
        .map(|(_, json)| json)
        .unique();
    let all = variants
        .map(|json| clues(&json))
        .chain([clues(&PUZZLES[0]), typed]);
    let mut refused = Vec::new();
    for (puzzle, target) in all.cartesian_product(Target::value_variants()) {
        match target
            .write(&puzzle, None, None)
            .map(|text| read(text).remove(0))
        {
            Ok(again) => {
                assert_eq!(again.unread_rules(), None);
                let again = again.content.unwrap();
                assert_eq!(
                    (again.filled(), again.rules()),
                    (puzzle.filled(), puzzle.rules()),
                    "{target:?}"
                );
            }
            Err(cause) => refused.push(cause.replace(" has no way to state", ":")),
        }
    }
    let expected = [
        "HoDoKu: the rule `diagonal`",
        "HoDoKu: a jigsaw's regions",
        "HoDoKu: the 6 cage at r1c1 (the rule `cage`)",
        "SudokuWiki: the rule `anti-king`",
        "HoDoKu: the rule `anti-king`",
    ];
    assert_eq!(refused, expected);
}

#[test]
fn prose_and_drawings_are_kept_as_unread() {
    let (puzzle, prose) = (&PUZZLES[0], "Digits a knight's move apart differ");
    let (line, twin) = (
        json!([{"lines": [["R1C1", "R1C2"]]}]),
        "[shapes that are only drawn: line]",
    );
    for (text, unread) in [
        (stated(puzzle, &json!(prose)), Some(prose)),
        (format!("puzzle,ruleset\n{puzzle},{prose}"), Some(prose)),
        (
            fpuzzles_json(puzzle, json!({"ruleset": prose})),
            Some(prose),
        ),
        (fpuzzles_json(puzzle, json!({"line": line})), Some(twin)),
        (
            fpuzzles_json(
                puzzle,
                json!({"line": line, "renban": line, "cage": [{"value": "a note"}]}),
            ),
            None,
        ),
    ] {
        let record = read(&*text).remove(0);
        assert_eq!(record.unread_rules(), unread, "{text}");
        assert_eq!(record.doubt(false).is_err(), unread.is_some());
    }
}
