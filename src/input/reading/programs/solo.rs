//! Simon Tatham's Solo: `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`, and its saved game.

use std::iter;

use itertools::Itertools;

use super::form::{Decoded, Passage, Passed};
use super::patches;
use crate::game::{Digit, Grid, Marks, Rules, Size, Variant};
use crate::input::fault::{self, Cause};
use crate::input::reading::cells::symbol;
use crate::input::record::{Found, GameState};

const FORM: &str = "Solo id";

pub const SAVED_GAME: Passage = Passage {
    starts,
    goes_on,
    read,
};

fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub fn find(text: &str, _: Size) -> Option<Found> {
    let bytes = text.as_bytes();
    memchr::memchr_iter(b':', bytes).find_map(|colon| {
        let start = text[..colon]
            .trim_end_matches(|it: char| it.is_ascii_alphanumeric())
            .len();
        let (boxes, letters) = parameters(&text[start..colon])?;
        let givens = &text[symbol::run(bytes, colon + 1, is_symbol)];
        // `9x9:530070…` and `4x4:easy` are a label and what it labels.
        let is_coded = givens
            .contains(|it: char| it == '_' || it.is_ascii_lowercase() && it != 'x')
            && (givens.contains(|it: char| it.is_ascii_digit())
                || givens.starts_with('z')
                || letters.contains('k'));
        let mut end = colon + 1 + givens.len();
        for _ in 0..usize::from(letters.contains('j')) + 2 * usize::from(letters.contains('k')) {
            if text[end..].starts_with(',') {
                end = symbol::run(bytes, end + 1, is_symbol).end;
            }
        }
        is_coded.then(|| Found::new(start..end, decode(boxes, letters, &text[colon + 1..end])))
    })
}

/// `3x3` or `9j`, as the height and width of the boxes, and the letters that follow.
fn parameters(text: &str) -> Option<((usize, usize), &str)> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let (digits, rest) =
            text.split_at(symbol::run(text.as_bytes(), 0, |it| it.is_ascii_digit()).end);
        Some((digits.parse::<u8>().ok()?.into(), rest))
    }
    let (high, rest) = number(text)?;
    let jigsaw = rest.starts_with('j').then_some((1, rest));
    let (wide, letters) = jigsaw.or_else(|| number(rest.strip_prefix('x')?))?;
    Some(((high, wide), letters))
}

fn decode((high, wide): (usize, usize), letters: &str, description: &str) -> Decoded {
    let size = fault::size_of_rows(high * wide)?;
    let (mut rules, mut parts) = (Rules::new(size), description.split(','));
    let mut part = |name: &str| {
        parts
            .next()
            .ok_or_else(|| Cause::broken(FORM, format!("it lacks its {name}")))
    };
    let mut givens = Grid::empty(size);
    for (cell, value) in size.cells().zip(numbers(part("givens")?, size)?) {
        if value > size.get() {
            return Err(Cause::broken(
                FORM,
                format!("{value} in {cell} is too high"),
            ));
        }
        givens.set(cell, Digit::new(value as u8));
    }
    // The level comes last, as `d` and any letter.
    let letters = letters.split('d').next().unwrap_or_default();
    rules
        .variants
        .extend(letters.contains('x').then_some(Variant::Diagonal));
    match letters.contains('j') {
        true => {
            rules.regions = Some(
                walled(part("regions")?, size)?
                    .iter()
                    .map(|&it| it as u8)
                    .collect(),
            )
        }
        false => rules.boxes = Some((high, wide)),
    }
    if letters.contains('k') {
        let cages = patches::cages(
            size,
            &walled(part("cages")?, size)?,
            &numbers(part("sums")?, size)?,
        );
        rules.clues =
            cages.map_err(|cell| Cause::broken(FORM, format!("{cell} has a second sum")))?;
    }
    GameState::from(givens).with_rules(rules)
}

/// Decimal numbers, with `a` to `z` for runs of blanks and `_` between two numbers.
fn numbers(text: &str, size: Size) -> Result<Vec<usize>, Cause> {
    let mut numbers = Vec::new();
    let pieces = text
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    for piece in pieces.take(4 * size.cell_count()) {
        match *piece {
            [b'_'] => {}
            [run @ b'a'..=b'z'] => numbers.extend(iter::repeat_n(0, usize::from(run - b'a') + 1)),
            _ => {
                let piece = String::from_utf8_lossy(piece);
                numbers.push(
                    piece
                        .parse()
                        .or(Err(Cause::broken(FORM, format!("it holds `{piece:.20}`"))))?,
                );
            }
        }
    }
    let found = numbers.len();
    (found == size.cell_count())
        .then_some(numbers)
        .ok_or(Cause::Cells { found, size })
}

/// The patches between walls. Each letter is so many open pairs of neighbors, and then a wall.
fn walled(text: &str, size: Size) -> Result<Vec<usize>, Cause> {
    let (pairs, mut is_open) = (patches::neighbors(size).collect_vec(), Vec::new());
    for letter in text.bytes().take(2 * pairs.len()) {
        let open = if letter == b'_' {
            0
        } else {
            letter.wrapping_sub(b'a' - 1)
        };
        is_open
            .extend(iter::repeat_n(true, open.min(25).into()).chain((open <= 25).then_some(false)));
    }
    if is_open.len() != pairs.len() + 1
        || text.contains(|it: char| it != '_' && !it.is_ascii_lowercase())
    {
        return Err(Cause::broken(
            FORM,
            format!("its walls do not fit a {size} grid"),
        ));
    }
    Ok(patches::joined(
        size,
        pairs
            .into_iter()
            .zip(is_open)
            .filter_map(|(pair, open)| open.then_some(pair)),
    ))
}

/// A line of a saved game is `KEY     :length:value`.
fn entry(line: &str) -> Option<(&str, &str)> {
    let (key, length, value) = line
        .get(8..9)
        .filter(|&it| it == ":")
        .and(line.splitn(3, ':').next_tuple())?;
    let is_key = key.len() == 8 && key.bytes().all(|it| it.is_ascii_uppercase() || it == b' ');
    (is_key && length.parse::<usize>().is_ok()).then_some((key.trim_end(), value.trim_end()))
}

fn starts(line: &str) -> bool {
    entry(line).is_some()
}

fn goes_on(_: &[String], next: &str, _: Size) -> bool {
    entry(next).is_some_and(|(key, _)| key != "SAVEFILE")
}

fn read(lines: &[String], size: Size) -> Option<Passed> {
    let entries = lines.iter().filter_map(|line| entry(line));
    let value = |wanted: &str| {
        entries
            .clone()
            .find(|(key, _)| *key == wanted)
            .map(|(_, value)| value)
    };
    value("SAVEFILE").or(value("DESC"))?;
    let usual = (size.usual_boxes().unwrap_or((1, size.get())), "");
    let game = match (
        value("CPARAMS")
            .or(value("PARAMS"))
            .map_or(Some(usual), parameters),
        value("DESC"),
    ) {
        (Some((boxes, letters)), Some(description)) => decode(boxes, letters, description),
        _ => Err(Cause::NoPuzzle("saved game")),
    };
    // Moves past the current state have been undone.
    let made = value("STATEPOS").and_then(|it| it.parse::<usize>().ok()?.checked_sub(1));
    let moves = entries
        .clone()
        .filter(|(key, _)| matches!(*key, "MOVE" | "SOLVE" | "RESTART"));
    Some(Passed::Game(game.and_then(|game| {
        replay(&game, moves.take(made.unwrap_or(usize::MAX)))
    })))
}

/// `R3,4,5` enters 5 in the column and row that count 3 and 4 from 0. `P3,4,5` turns that mark on or off.
fn replay<'a>(game: &GameState, moves: impl Iterator<Item = (&'a str, &'a str)>) -> Decoded {
    let size = game.clues.size();
    let (mut entries, mut marks) = (Grid::empty(size), Marks::NONE);
    for (key, step) in moves {
        if key == "RESTART" {
            (entries, marks) = (Grid::empty(size), Marks::NONE);
        } else if let Some(numbers) = step.strip_prefix(['R', 'P']) {
            let numbers = numbers.split(',').map(|it| {
                it.parse::<u8>()
                    .ok()
                    .filter(|&it| usize::from(it) <= size.get())
            });
            let read = |(column, row, value): (Option<u8>, Option<u8>, Option<u8>)| {
                Some((size.cell(row?.into(), column?.into())?, Digit::new(value?)))
            };
            match numbers
                .collect_tuple()
                .and_then(read)
                .ok_or(Cause::Mismatch("MOVE"))?
            {
                (cell, Some(digit)) if step.starts_with('P') && marks[cell].contains(digit) => {
                    marks[cell] -= digit
                }
                (cell, Some(digit)) if step.starts_with('P') => marks[cell] |= digit,
                (cell, digit) => {
                    entries.set(cell, digit);
                    marks[cell] = Default::default();
                }
            }
        }
    }
    GameState::played(game.clues.filled().clone(), &entries, marks)
        .with_rules(game.clues.rules().clone())
}
