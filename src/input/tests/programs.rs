//! Other programs' forms, written here by the published layouts and read back.

use std::io::Write;

use flate2::write::ZlibEncoder;
use itertools::Itertools;
use serde_json::{Value, json};

use super::writers::rows;
use super::{PUZZLES, read, readings, solution};

fn values(puzzle: &str) -> impl Iterator<Item = usize> + Clone {
    puzzle
        .chars()
        .map(|cell| cell.to_digit(36).unwrap_or(0) as usize)
}

pub fn in_radix(numbers: impl Iterator<Item = usize>, radix: usize, width: u32) -> String {
    let symbol =
        |number: usize, at| char::from_digit((number / radix.pow(at) % radix) as u32, 36).unwrap();
    numbers
        .flat_map(|number| (0..width).rev().map(move |at| symbol(number, at)))
        .collect()
}

pub fn fpuzzles_json(puzzle: &str, mut json: Value) -> String {
    let cell = |value| {
        if value == 0 {
            json!({})
        } else {
            json!({"value": value, "given": true})
        }
    };
    json["grid"] = rows(puzzle)
        .iter()
        .map(|row| values(row).map(cell).collect::<Value>())
        .collect();
    format!("{{\"size\":9,{}", &json.to_string()[1..])
}

pub fn fpuzzles(puzzle: &str, json: Value) -> String {
    lz_str::compress_to_base64(&fpuzzles_json(puzzle, json))
}

fn coach(json: &str) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(json.as_bytes()).unwrap();
    format!(
        "SCv7_32_{}",
        data_encoding::BASE32_DNSSEC.encode(&packer.finish().unwrap())
    )
}

pub fn solo(numbers: impl Iterator<Item = usize>) -> String {
    let numbers = numbers.collect_vec();
    let runs = numbers
        .chunk_by(|a, b| (*a == 0) == (*b == 0))
        .map(|run| match run[0] {
            0 => run
                .chunks(26)
                .map(|run| char::from(b'a' - 1 + run.len() as u8))
                .collect(),
            _ => run.iter().join("_"),
        });
    runs.collect()
}

fn exchange(puzzle: &str) -> String {
    let (mut codes, symbols) = (
        Vec::<usize>::new(),
        ('0'..='9').chain('A'..='Z').chain('a'..='x'),
    );
    for value in values(puzzle) {
        match codes.last_mut() {
            Some(code @ ..50) if value == 0 => *code += 10,
            _ => codes.push(value),
        }
    }
    codes
        .iter()
        .filter_map(|&code| symbols.clone().nth(code))
        .collect()
}

pub fn iss_givens(puzzle: &str) -> String {
    let givens = values(puzzle).enumerate().filter(|(_, value)| *value != 0);
    format!(
        ".{}",
        givens
            .map(|(at, value)| format!("~R{}C{}_{value}", at / 9 + 1, at % 9 + 1))
            .join("")
    )
}

/// The forms that fit in a field.
pub fn links(puzzle: &str) -> Vec<String> {
    let wiki = "https://www.sudokuwiki.org/sudoku.htm?bd=";
    let older = values(puzzle).map(|value| if value == 0 { 1022 } else { (1 << value) + 1 });
    let escaped = fpuzzles(puzzle, json!({}))
        .replace('+', "%2B")
        .replace('/', "%2F");
    vec![
        format!("{wiki}S9B{}", in_radix(values(puzzle), 36, 2)),
        format!("{wiki}{}", in_radix(older, 32, 2)),
        format!(
            "https://sudokuexchange.com/play/?s={}&d=3",
            exchange(puzzle)
        ),
        format!("https://sudokupad.app/scf{}", exchange(puzzle)),
        format!(
            "https://sudoku.coach/en/play/{}",
            coach(&json!({"givenDigits": puzzle.replace('.', "0")}).to_string())
        ),
        format!("https://f-puzzles.com/?load={escaped}"),
        format!(
            "https://sudokupad.app/fpuzzles{}",
            fpuzzles(puzzle, json!({"author": "Ann"}))
        ),
        format!("3x3:{}", solo(values(puzzle))),
        format!(
            "https://example.org/js/solo.html#3x3%3A{}",
            solo(values(puzzle))
        ),
        iss_givens(puzzle),
    ]
}

/// Down the columns.
pub fn ksudoku_values(puzzle: &str) -> String {
    let values = values(puzzle).collect_vec();
    (0..81)
        .map(|at| char::from(b"_bcdefghij"[values[at % 9 * 9 + at / 9]]))
        .collect()
}

/// Saved games. `state` has the givens and the player's digits.
pub fn saves(puzzle: &str, state: &str) -> Vec<String> {
    let cells = values(puzzle).zip(values(state)).enumerate();
    let cells = cells.map(|(at, (given, value))| (at, value, given != 0));
    let entries = cells
        .clone()
        .filter(|&(_, value, is_given)| value != 0 && !is_given);
    let (grid, zeros) = (rows(puzzle).join("\n"), |text: &str| text.replace('.', "0"));
    let wiki = cells.clone().map(|(_, value, is_given)| {
        if is_given || value == 0 {
            value
        } else {
            value + 9
        }
    });
    let gnome = cells.clone().filter(|cell| cell.1 != 0).map(|(at, value, fixed)| json!({"position": [at / 9, at % 9], "value": value, "fixed": fixed, "earmarks": []}));
    let open = cells
        .clone()
        .map(|(_, value, is_given)| format!("{value}|0|0|0|{}|", u8::from(!is_given)));
    let objects = cells
        .clone()
        .map(|(_, value, given)| json!({"value": value, "isGiven": given}));
    let event = |(at, value, _): (usize, _, _)| {
        format!(
            "<simple-event index='{}' value='{value}'/>",
            at % 9 * 9 + at / 9
        )
    };
    let events = entries.clone().map(event);
    let moves = entries
        .clone()
        .map(|(at, value, _)| format!("MOVE    :6:R{},{},{value}\n", at % 9, at / 9));
    vec![
        format!("S9B{}\n", in_radix(wiki, 36, 2)),
        coach(&json!({"givenDigits": zeros(puzzle), "userDigits": zeros(state)}).to_string())
            + "\n",
        format!("[Puzzle]\n{grid}\n[State]\n{}\n", rows(state).join("\n")),
        format!(
            "{grid}\n\n{}",
            entries
                .map(|(at, value, _)| format!("I{at:02}{value}\n"))
                .join("")
        ),
        format!(
            "<opensudoku><game cells_data=\"version: 5&#10;{}\"/></opensudoku>\n",
            open.format("")
        ),
        format!(
            "{:#}\n",
            json!({"time_elapsed": 1.5, "cells": gnome.collect_vec()})
        ),
        format!(
            "{}\n",
            json!({"boards": [{"uid": 4, "initialBoard": zeros(puzzle)}], "savedGames": [{"uid": 4, "currentBoard": zeros(state)}]})
        ),
        format!(
            "<ksudoku><game><puzzle><graph order='9' type='sudoku'/><values>{}</values></puzzle><history>{}</history></game></ksudoku>\n",
            ksudoku_values(puzzle),
            events.format("")
        ),
        format!("{}\n", objects.collect::<Value>()),
        format!(
            "SAVEFILE:3:Any\nPARAMS  :3:3x3\nDESC    :50:{}\n{}",
            solo(values(puzzle)),
            moves.format("")
        ),
    ]
}

/// Files that hold the givens alone.
pub fn files(puzzle: &str) -> Vec<String> {
    let letters = ksudoku_values(puzzle);
    let cells = |row: &String| {
        values(row)
            .map(|it| json!({"val": (it != 0).then_some(it)}))
            .collect::<Value>()
    };
    let places = values(puzzle).flat_map(|value| {
        (1..=9).map(move |it| {
            if value % it == 0 && (value == 0 || value == it) {
                it.to_string()
            } else {
                ".".into()
            }
        })
    });
    let places: String = places.collect();
    vec![
        format!(
            "<!DOCTYPE ksudoku>\n<ksudoku><puzzle><graph order=\"9\" specific-type=\"Plain\"/>\n<values>{letters}</values></puzzle></ksudoku>\n"
        ),
        format!("{}\n", rows(puzzle).iter().map(cells).collect::<Value>()),
        fpuzzles_json(puzzle, json!({})) + "\n",
        (0..9)
            .map(|row| format!("{}\n", &places[81 * row..][..81]))
            .collect(),
        format!("id,candidates\n1,{places}\n"),
        format!("{puzzle}:111 212\n"),
    ]
}

/// The puzzle with its first empty cell filled.
pub fn begun(puzzle: &str) -> String {
    let at = puzzle.find('.').unwrap();
    puzzle.replacen('.', &solution(puzzle)[at..=at], 1)
}

#[test]
fn a_link_reads_the_same_wherever_it_stands() {
    for (link, (template, label)) in links(&PUZZLES[0]).into_iter().cartesian_product([
        ("@", None),
        ("@ # Monday", Some("Monday")),
        ("Monday: @", Some("Monday")),
        ("- [](@)", None),
        ("[url=@]@[/url]", None),
        ("id,link\n7,@", Some("7")),
        ("puzzle;name\n\"@\";Monday", Some("Monday")),
        ("[\"@\"]", None),
        ("{\"url\": \"@\", \"id\": 7}", Some("7")),
        ("<set><item href=\"@\"/></set>", None),
    ]) {
        let text = template.replace(
            '@',
            &link.replace(
                '&',
                if template.starts_with('<') {
                    "&amp;"
                } else {
                    "&"
                },
            ),
        );
        let records = read(&*text);
        assert_eq!(readings(&records), PUZZLES[..1], "{text}");
        assert!(
            label.is_none() || records[0].label.as_deref() == label,
            "{text}"
        );
    }
}

#[test]
fn every_link_of_a_post_is_a_record() {
    let post = (0..7)
        .map(|form| links(&PUZZLES[form]).remove(form))
        .join(" and ");
    assert_eq!(readings(&read(format!("Try {post}."))), PUZZLES[..7]);
}

#[test]
fn a_saved_game_tells_entries_from_givens() {
    let (puzzle, state) = (&PUZZLES[0], begun(&PUZZLES[0]));
    for text in saves(puzzle, &state) {
        let records = read(format!("{text}\n{}\n{}\n", PUZZLES[1], PUZZLES[2]));
        assert_eq!(readings(&records), PUZZLES[..3], "{text}");
        assert_eq!(
            records[0].entries.as_ref().unwrap().filled().to_string(),
            state,
            "{text}"
        );
    }
}

#[test]
fn marks_are_the_players_only_once_there_are_entries() {
    let grid = format!("1{}", ".........\n".repeat(9).split_off(1));
    let marks = |clues: &crate::game::Clues| {
        clues
            .marks()
            .map(|it| it[crate::game::Cell::at(0, 2)].to_string())
    };
    let [unplayed, played] =
        ["E02005", "I012\nE02005"].map(|log| read(format!("{grid}\n{log}")).remove(0));
    assert_eq!(marks(&unplayed.content.unwrap()).unwrap(), "12346789");
    assert_eq!(marks(&played.content.unwrap()), None);
    assert_eq!(marks(&played.entries.unwrap()).unwrap(), "12346789");
}

#[test]
fn hodokus_grid_field_reads_as_a_library_line() {
    for (grid, deleted) in [("1+2", "313 413"), ("12", "313"), ("1+2", "")] {
        let grid = format!("{grid}{}", ".".repeat(79));
        let expected = read(format!(":0000:x:{grid}:{deleted}::"))
            .remove(0)
            .content
            .unwrap();
        for template in [
            "G:D",
            "I am stuck on G:D, why?",
            "[code]G:D[/code]",
            "id,puzzle\n1,G:D",
        ] {
            let [record] = read(template.replace('G', &grid).replace('D', deleted))
                .try_into()
                .unwrap();
            assert_eq!(record.content.unwrap(), expected, "{template}");
        }
    }
    let counted = format!("{}:123:{}", PUZZLES[0], solution(&PUZZLES[0]));
    assert!(read(counted).remove(0).content.unwrap().is_plain());
}

#[test]
fn a_packed_link_unpacks_only_so_far() {
    let swelling = lz_str::compress_to_base64(&format!("{{\"a\":{}1}}", " ".repeat(2 << 20)));
    let spaces = format!(
        "{{\"givenDigits\": \"{}\"{}}}",
        PUZZLES[0],
        " ".repeat(2 << 20)
    );
    for link in [format!("load={swelling}"), coach(&spaces)] {
        assert!(readings(&read(link))[0].contains("does not unpack"));
    }
}
