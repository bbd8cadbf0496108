//! Simon Tatham's Solo: `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`, and its saved game.

use std::iter;

use itertools::Itertools;

use super::{Passage, patches};
use crate::game::{Cells, Digit, DigitSet, Grid, Marks, Rules, Size, Variant};
use crate::input::cells::line::Found;
use crate::input::fault::{self, Defect};
use crate::input::record::{Decoded, Game};
use crate::input::text::window::Lookahead;
use crate::input::text::{run, span};

const FORM: &str = "Solo id";

fn is_symbol(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || sign == '_'
}

pub fn find(text: &str, _: Size) -> Option<Found> {
    text.match_indices(':').find_map(|(colon, _)| {
        let start = text[..colon]
            .trim_end_matches(|it: char| it.is_ascii_alphanumeric())
            .len();
        let (boxes, letters) = parameters(&text[start..colon])?;
        let parts = 1 + usize::from(letters.contains('j')) + 2 * usize::from(letters.contains('k'));
        let mut parts = run(&text[colon + 1..], |it| is_symbol(it) || it == ',')
            .split(',')
            .take(parts);
        let givens = parts.next()?;
        // `9x9:530070…` and `4x4:easy` are a label and what it labels.
        let is_coded = givens
            .contains(|it: char| it == '_' || it.is_ascii_lowercase() && it != 'x')
            && (givens.contains(char::is_numeric)
                || givens.starts_with('z')
                || letters.contains('k'));
        let is_short = text[start..colon].len() == 1
            && (givens.len() < 2 * boxes.0 * boxes.1 || !givens.contains('_'));
        let end = span(text, parts.last().unwrap_or(givens)).end;
        (is_coded && !is_short)
            .then(|| Found::new(start..end, decode(boxes, letters, &text[colon + 1..end])))
    })
}

/// `3x3`, `3` or `9j`, as the height and width of the boxes, and the letters that follow.
fn parameters(text: &str) -> Option<((usize, usize), &str)> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let (digits, rest) = text.split_at(run(text, |it| it.is_ascii_digit()).len());
        Some((digits.parse::<u8>().ok()?.into(), rest))
    }
    let (high, rest) = number(text)?;
    let (wide, letters) = match rest.strip_prefix('x').and_then(number) {
        // Boxes and `j` make a jigsaw of their size.
        Some(second) => second,
        None if rest.contains('j') => (1, rest),
        None => (
            high,
            Some(rest).filter(|it| high <= 5 && it.chars().all(|it| "xk".contains(it)))?,
        ),
    };
    Some(((high, wide), letters))
}

fn decode((high, wide): (usize, usize), letters: &str, description: &str) -> Decoded {
    let size = fault::size_of_rows(high * wide)?;
    let (mut rules, mut parts) = (Rules::new(size), description.split(','));
    let mut part = |name| {
        parts
            .next()
            .ok_or_else(|| Defect::broken(FORM, format!("it lacks its {name}")))
    };
    let mut givens = Grid::empty(size);
    for (cell, value) in size.cells().zip(numbers(part("givens")?, size)?) {
        if value > size.get() {
            return Err(Defect::broken(
                FORM,
                format!("{value} in {cell} is too high"),
            ));
        }
        givens.set(cell, Digit::new(value as u8));
    }
    // The level comes last, as `d` and any letter.
    let letters = run(letters, |letter| letter != 'd');
    rules
        .variants
        .extend(letters.contains('x').then_some(Variant::Diagonal));
    if letters.contains('j') {
        let regions = walled(part("regions")?, size)?;
        let region = |cell| Some(regions.iter().position(|it| it.contains(cell))? as u8);
        rules.regions = size.cells().map(region).collect();
    } else {
        rules.boxes = Some((high, wide));
    }
    if letters.contains('k') {
        let (cages, sums) = (walled(part("cages")?, size)?, numbers(part("sums")?, size)?);
        rules.clues = patches::cages(&cages, |cell| sums[cell.row() * size.get() + cell.column()])?;
    }
    Game::from(givens).with_rules(rules)
}

/// Decimal numbers, with `a` to `z` for runs of blanks and `_` between two numbers.
fn numbers(text: &str, size: Size) -> Result<Vec<usize>, Defect> {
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
                let broken = |_| Defect::broken(FORM, format!("it holds `{piece:.20}`"));
                numbers.push(piece.parse().map_err(broken)?);
            }
        }
    }
    let found = numbers.len();
    (found == size.cell_count())
        .then_some(numbers)
        .ok_or(Defect::cells(found, size))
}

/// The patches between walls. Each letter is so many open pairs of neighbors, and then a wall.
fn walled(text: &str, size: Size) -> Result<Vec<Cells>, Defect> {
    let (pairs, mut is_open) = (patches::neighbors(size).collect_vec(), Vec::new());
    for letter in text.bytes().take(2 * pairs.len()) {
        let open = b"_abcdefghijklmnopqrstuvwxyz"
            .iter()
            .position(|&it| it == letter);
        // `z` is as many as `y`, without the wall.
        is_open.extend(iter::repeat_n(
            true,
            open.unwrap_or(pairs.len() + 1).min(25),
        ));
        is_open.extend((letter != b'z').then_some(false));
    }
    if is_open.len() != pairs.len() + 1 {
        return Err(Defect::broken(
            FORM,
            format!("its walls do not fit a {size} grid"),
        ));
    }
    let open = pairs
        .into_iter()
        .zip(is_open)
        .filter(|&(_, is_open)| is_open);
    Ok(patches::joined(size, open.map(|(pair, _)| pair)))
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

pub fn passage(first: &str, ahead: &mut Lookahead, _: Size) -> Option<Passage> {
    entry(first)?;
    let rest = ahead.take_while(|line| entry(line).is_some_and(|(key, _)| key != "SAVEFILE"));
    let entries = [first].into_iter().chain(rest.lines()).filter_map(entry);
    let value = |wanted| Some(entries.clone().find(|&(key, _)| key == wanted)?.1);
    let game = match (
        parameters(value("CPARAMS").or(value("PARAMS")).unwrap_or("3x3")),
        value("DESC"),
    ) {
        _ if let Some(other) = value("GAME").filter(|&game| game != "Solo") => {
            Err(Defect::unknown_rule(other))
        }
        (Some((boxes, letters)), Some(description)) => decode(boxes, letters, description),
        _ => Err(Defect::no_puzzle("saved game")),
    };
    // Moves past the current state have been undone.
    let made = value("STATEPOS").and_then(|it| it.parse::<usize>().ok()?.checked_sub(1));
    let moves = entries
        .clone()
        .filter(|(key, _)| matches!(*key, "MOVE" | "SOLVE" | "RESTART"));
    Some(Passage::Game(game.and_then(|game| {
        replay(&game, moves.take(made.unwrap_or(usize::MAX)))
    })))
}

/// `R3,4,5` enters 5 in the column and row that count 3 and 4 from 0. `P3,4,5` turns that mark on
/// or off, and `M` turns all on.
fn replay<'a>(game: &Game, moves: impl Iterator<Item = (&'a str, &'a str)>) -> Decoded {
    let size = game.clues.size();
    let (mut entries, mut marks) = (Grid::empty(size), Marks::NONE);
    let read = |numbers: &str| {
        let number = |it: &str| {
            it.parse::<u8>()
                .ok()
                .filter(|&it| usize::from(it) <= size.get())
        };
        let (column, row, value) = numbers.split(',').map(number).collect_tuple()?;
        Some((size.cell(row?.into(), column?.into())?, Digit::new(value?)))
    };
    for (key, step) in moves {
        if key == "RESTART" {
            (entries, marks) = (Grid::empty(size), Marks::NONE);
        } else if step == "M" {
            marks = Marks::all(size);
        } else if let Some(numbers) = step.strip_prefix(['R', 'P']) {
            match read(numbers).ok_or(Defect::mismatch("MOVE"))? {
                (cell, Some(digit)) if step.starts_with('P') && marks[cell].contains(digit) => {
                    marks[cell] -= digit
                }
                (cell, Some(digit)) if step.starts_with('P') => marks[cell] |= digit,
                (cell, digit) => {
                    entries.set(cell, digit);
                    marks[cell] = DigitSet::EMPTY;
                }
            }
        }
    }
    Game::played(game.clues.filled().clone(), &entries, marks)
        .with_rules(game.clues.rules().clone())
}
