//! SudokuWiki's strings and links: a header such as `S9B` and a base-36 number for each cell, or
//! the older forms, whose rules are in the page's name.

use itertools::Itertools;

use super::form::Decoded;
use super::{link, patches};
use crate::game::{Digit, DigitSet, Grid, Marks, Rules, Size, Variant};
use crate::input::fault::Cause;
use crate::input::reading::cells::grid::{self, CELLS};
use crate::input::reading::cells::symbol;
use crate::input::record::{Found, GameState};

const FORM: &str = "SudokuWiki link";
const SIZE: Size = Size::NINE;
/// Parts of the names of its pages for variants, and the rule that each adds to the older forms.
const PAGES: [(&str, Variant); 3] = [
    ("sudokux", Variant::Diagonal),
    ("windoku", Variant::Windoku),
    ("color", Variant::Disjoint),
];

pub fn find(text: &str, _: Size) -> Option<Found> {
    let bytes = text.as_bytes();
    let linked = link::after(text, "bd=", |byte| {
        byte.is_ascii_alphanumeric() || byte == b'.'
    });
    // Outside a link, only the long strings are known by their length and their letters.
    let is_bare = |word: &[u8]| match word {
        [b'A'..=b'Z', b'9', b'B', ..] => {
            word.len() > CELLS + 9 && word.iter().any(|it| matches!(it, b'0' | b'H'..=b'z'))
        }
        _ => {
            word.len() == 2 * CELLS
                && word
                    .iter()
                    .all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'v'))
                && word.iter().any(|&it| it > b'f')
        }
    };
    let mut words = symbol::words(bytes, 0..bytes.len(), |byte| {
        !symbol::is_in_word(byte) || !byte.is_ascii()
    });
    let bare = || {
        words.find(|word| {
            is_bare(&bytes[word.clone()])
                && !bytes[word.clone()].starts_with(b"A")
                && symbol::count(&bytes[word.clone()], |it| it == b'.') < 2
        })
    };
    let mut span = linked.map(|(_, board)| board).or_else(bare)?;
    if span.len() > CELLS {
        span.end = span.start + text[span.clone()].trim_end_matches('.').len().max(CELLS);
    }
    let (board, page) = (
        &text[span.clone()],
        text[..span.start].rsplit('/').next()?.to_ascii_lowercase(),
    );
    let page = if page.contains('?') { &page } else { "" };
    let sums = text[span.end..]
        .starts_with(',')
        .then(|| symbol::run(bytes, span.end + 1, |it| it.is_ascii_digit()));
    let sums = sums.filter(|sums| sums.len() > CELLS || page.contains("killer"));
    let map = link::parameter(text, "jigmap=");
    span.end = span
        .end
        .max(sums.as_ref().map_or(0, |it| it.end))
        .max(map.as_ref().map_or(0, |it| it.end));
    let game = match board.as_bytes() {
        [header @ b'A'..=b'Z', b'0'..=b'9', b'B', ..] => newer(*header, &board[..3], &board[3..]),
        _ => older(
            page,
            board,
            sums.map(|it| &text[it]),
            map.map(|it| &text[it]),
        )?,
    };
    Some(Found::new(span, game))
}

/// A number for each cell, each written with so many symbols.
fn numbers(text: &str, width: usize, radix: u32) -> Result<Vec<usize>, Cause> {
    if text.len() != width * CELLS {
        let reason = format!(
            "{} characters stand where {} should",
            text.len(),
            width * CELLS
        );
        return Err(Cause::broken(FORM, reason));
    }
    let number = |at: usize| usize::from_str_radix(&text[at * width..][..width], radix);
    (0..CELLS)
        .map(number)
        .try_collect()
        .map_err(|error| Cause::broken(FORM, error))
}

fn newer(kind: u8, header: &str, cells: &str) -> Decoded {
    let mut rules = Rules::new(SIZE);
    let width = match header {
        "S9B" | "X9B" | "W9B" => 2,
        "J9B" => 3,
        "L9B" => 4,
        "M9B" => 5,
        _ => return Err(Cause::unknown_rule(header)),
    };
    let numbers = numbers(cells, width, 36)?;
    let bits = |first: usize, count: usize| {
        numbers
            .iter()
            .map(|it| it >> first & ((1 << count) - 1))
            .collect_vec()
    };
    match kind {
        b'X' => rules.variants.push(Variant::Diagonal),
        b'W' => rules.variants.push(Variant::Windoku),
        b'J' | b'M' => {
            rules.regions = Some(
                bits(if kind == b'J' { 10 } else { 19 }, 6)
                    .iter()
                    .map(|&it| it as u8)
                    .collect(),
            )
        }
        _ => {}
    }
    if matches!(kind, b'L' | b'M') {
        add_cages(&mut rules, &bits(16, 3), &bits(10, 6))?;
    }
    let (mut givens, mut entries, mut marks) = (Grid::empty(SIZE), Grid::empty(SIZE), Marks::NONE);
    let contents = if width == 2 {
        numbers.clone()
    } else {
        bits(0, 10)
    };
    for (cell, content) in SIZE.cells().zip(contents) {
        match content {
            0..=9 => givens.set(cell, Digit::new(content as u8)),
            10..=18 => entries.set(cell, Digit::new(content as u8 - 9)),
            19..=529 => marks[cell] = DigitSet::from_bits(content as u16 - 18),
            _ => {
                return Err(Cause::broken(
                    FORM,
                    format!("{cell} holds neither a digit nor marks"),
                ));
            }
        }
    }
    GameState::played(givens, &entries, marks).with_rules(rules)
}

/// `None` for digits on a classic page, which read as any other line.
fn older(page: &str, board: &str, sums: Option<&str>, map: Option<&str>) -> Option<Decoded> {
    let mut rules = Rules {
        regions: map.map(|map| map.as_bytes().to_vec()),
        ..Rules::new(SIZE)
    };
    rules.variants = PAGES
        .iter()
        .filter(|(name, _)| page.contains(name))
        .map(|&(_, it)| it)
        .collect();
    if page.contains("jigsaw") && map.is_none() {
        let cause = "this link has only the number of its jigsaw shape, and the shapes are kept on the server";
        return Some(Err(Cause::Unsupported(cause.into())));
    }
    if let Some(other) = ["kenken", "kendoku", "str8ts", "kakuro"]
        .iter()
        .find(|name| page.contains(*name))
    {
        return Some(Err(Cause::unknown_rule(other)));
    }
    let is_digits = board.len() < CELLS + CELLS / 2 && sums.is_none() && !page.contains("killer");
    if is_digits && rules.is_classic() {
        return None;
    }
    let mut game = || match sums {
        _ if is_digits => {
            let grid = grid::plain(board.as_bytes()).filter(|_| board.len() == CELLS);
            grid.map(GameState::from)
                .ok_or(Cause::broken(FORM, "its board is not 81 digits"))
        }
        Some(sums) => {
            add_cages(&mut rules, &numbers(board, 1, 36)?, &numbers(sums, 2, 10)?)?;
            Ok(Grid::empty(SIZE).into())
        }
        None => Ok(packed(&numbers(board, 2, 32)?)),
    };
    Some(game().and_then(|game| game.with_rules(rules)))
}

/// Each number is `marks << 1 | is_given`. One mark alone is a digit that has been entered.
fn packed(numbers: &[usize]) -> GameState {
    let (mut givens, mut entries, mut marks) = (Grid::empty(SIZE), Grid::empty(SIZE), Marks::NONE);
    for (cell, number) in SIZE.cells().zip(numbers) {
        marks[cell] = DigitSet::from_bits((number >> 1) as u16);
        if number & 1 == 1 {
            &mut givens
        } else {
            &mut entries
        }
        .set(cell, marks[cell].single());
    }
    GameState::played(givens, &entries, marks)
}

/// A cage is a connected patch of one color. Cells of color 0 without a sum are in none.
fn add_cages(rules: &mut Rules, colors: &[usize], sums: &[usize]) -> Result<(), Cause> {
    let pairs = patches::neighbors(SIZE).filter(|&(one, other)| colors[one] == colors[other]);
    let cages = patches::cages(SIZE, &patches::joined(SIZE, pairs), sums);
    rules.clues = cages
        .map_err(|cell| Cause::broken(FORM, format!("{cell} has a second sum for its cage")))?;
    rules
        .clues
        .retain(|cage| cage.sum().is_some() || colors[cage.cells[0].index()] != 0);
    Ok(())
}
