//! SudokuWiki's strings and links: a header such as `S9B` and a base-36 number for each cell, or
//! the older forms, whose rules are in the page's name.

use std::ops::Range;

use itertools::Itertools;

use super::{link, patches};
use crate::game::{Cell, Clue, Clues, Digit, DigitSet, Grid, Marks, Rules, Size, Variant};
use crate::input::cells::grid::{self, CELLS};
use crate::input::cells::line::Found;
use crate::input::cells::symbol;
use crate::input::fault::Defect;
use crate::input::record::{Decoded, Game};
use crate::input::text::{run, span, words};

const FORM: &str = "SudokuWiki link";
const SIZE: Size = Size::NINE;
/// Parts of the names of its pages for variants, and the rule that each adds to the older forms.
const PAGES: [(&str, Variant); 3] = [
    ("sudokux", Variant::Diagonal),
    ("windoku", Variant::Windoku),
    ("color", Variant::Disjoint),
];

/// The header of each newer form, the symbols that it has for a cell, and its page.
const FORMS: [(&str, u32, &str); 6] = [
    ("S9B", 2, "sudoku.htm?"),
    ("X9B", 2, "sudokux.aspx?"),
    ("W9B", 2, "windoku.aspx?"),
    ("J9B", 3, "jigsaw.aspx?shape=33&"),
    ("L9B", 4, "killersudoku.aspx?"),
    ("M9B", 5, "killerjigsaw.aspx?shape=33&"),
];
/// Added to a cell's marks, to tell them from its given or entered digit.
const MARKS: usize = 18;
/// No two cages that touch have the same one.
const COLORS: usize = 5;

/// Outside a link, only the long strings are known by their length and their letters.
fn is_bare(word: &&str) -> bool {
    match word.as_bytes() {
        [b'B'..=b'Z', b'9', b'B', rest @ ..] => {
            rest.len() > CELLS + 6
                && rest.iter().any(|it| matches!(it, b'0' | b'H'..=b'z'))
                && !word.trim_end_matches('.').contains('.')
        }
        all => {
            all.len() == 2 * CELLS
                && all.iter().all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'v'))
                && all.iter().any(|&it| it > b'f')
        }
    }
}

pub fn find(text: &str, _: Size) -> Option<Found> {
    let linked = link::after(text, "bd=", |it| it.is_ascii_alphanumeric() || it == '.');
    let board = linked
        .map(|(_, board)| board)
        .or_else(|| words(text, |it| !symbol::is_in_word(it)).find(is_bare))?;
    // A sentence may end after it.
    let board = &board[..board
        .trim_end_matches('.')
        .len()
        .max(board.len().min(CELLS))];
    let Range { start, end } = span(text, board);
    let page = text[..start]
        .rsplit('/')
        .next()
        .filter(|page| page.contains('?'))
        .unwrap_or_default()
        .to_ascii_lowercase();
    let sums = text[end..]
        .strip_prefix(',')
        .map(|rest| run(rest, |it| it.is_ascii_digit()));
    let sums = sums.filter(|sums| sums.len() > CELLS || page.contains("killer"));
    let map = link::after(text, "jigmap=", |it| it.is_ascii_alphanumeric()).map(|(_, map)| map);
    let game = match board.as_bytes() {
        [b'A'..=b'Z', b'0'..=b'9', b'B', ..] => newer(&board[..3], &board[3..], &page),
        _ => older(&page, board, sums, map)?,
    };
    let end = sums
        .into_iter()
        .chain(map)
        .map(|part| span(text, part).end)
        .fold(end, usize::max);
    Some(Found::new(start..end, game))
}

/// A number for each cell, each written with so many symbols.
fn numbers(text: &str, width: usize, radix: u32) -> Result<Vec<usize>, Defect> {
    if text.len() != width * CELLS {
        let reason = format!(
            "{} characters stand where {} should",
            text.len(),
            width * CELLS
        );
        return Err(Defect::broken(FORM, reason));
    }
    let number = |at: usize| usize::from_str_radix(&text[at * width..][..width], radix);
    (0..CELLS)
        .map(number)
        .try_collect()
        .map_err(|error| Defect::broken(FORM, error))
}

/// The variants that only the page's name states.
fn variants(page: &str) -> Vec<Variant> {
    PAGES
        .iter()
        .filter(|(name, _)| page.contains(name))
        .map(|&(_, it)| it)
        .collect()
}

fn newer(header: &str, cells: &str, page: &str) -> Decoded {
    let form = FORMS.iter().find(|(known, ..)| *known == header);
    let width = form.ok_or_else(|| Defect::unknown_rule(header))?.1 as usize;
    let (numbers, mut rules) = (numbers(cells, width, 36)?, Rules::new(SIZE));
    let bits = |first: usize, count: usize| {
        numbers
            .iter()
            .map(|it| it >> first & ((1 << count) - 1))
            .collect_vec()
    };
    let regions = |first| Some(bits(first, 6).iter().map(|&it| it as u8).collect());
    match header {
        "S9B" => rules.variants = variants(page),
        "X9B" => rules.variants.push(Variant::Diagonal),
        "W9B" => rules.variants.push(Variant::Windoku),
        "J9B" => rules.regions = regions(10),
        _ => {
            rules.regions = regions(19).filter(|_| header == "M9B");
            add_cages(&mut rules, &bits(16, 3), &bits(10, 6))?;
        }
    }
    let (mut givens, mut entries, mut marks) = (Grid::empty(SIZE), Grid::empty(SIZE), Marks::NONE);
    for (cell, content) in SIZE.cells().zip(bits(0, if width == 2 { 11 } else { 10 })) {
        match content {
            0..=9 => givens.set(cell, Digit::new(content as u8)),
            10..=MARKS => entries.set(cell, Digit::new(content as u8 - 9)),
            _ if content - MARKS < 1 << 9 => {
                marks[cell] = DigitSet::from_bits((content - MARKS) as u16)
            }
            _ => {
                return Err(Defect::broken(
                    FORM,
                    format!("{cell} holds neither a digit nor marks"),
                ));
            }
        }
    }
    Game::played(givens, &entries, marks).with_rules(rules)
}

/// `None` for digits on a classic page, which read as any other line.
fn older(page: &str, board: &str, sums: Option<&str>, map: Option<&str>) -> Option<Decoded> {
    let mut rules = Rules::new(SIZE);
    (rules.regions, rules.variants) = (map.map(|map| map.as_bytes().to_vec()), variants(page));
    if page.contains("jigsaw") && map.is_none() {
        let cause = "this link has only the number of its jigsaw shape, and the shapes are kept on the server";
        return Some(Err(Defect::new(cause)));
    }
    if let Some(other) = ["kenken", "kendoku", "str8ts", "kakuro"]
        .iter()
        .find(|name| page.contains(*name))
    {
        return Some(Err(Defect::unknown_rule(other)));
    }
    let is_digits = board.len() < CELLS + CELLS / 2 && sums.is_none() && !page.contains("killer");
    if is_digits && rules.is_classic() {
        return None;
    }
    let mut game = || match sums {
        _ if is_digits => {
            let grid = grid::plain(board.as_bytes());
            grid.map(Game::from)
                .ok_or(Defect::broken(FORM, "its board is not 81 digits"))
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
fn packed(numbers: &[usize]) -> Game {
    let (mut givens, mut entries, mut marks) = (Grid::empty(SIZE), Grid::empty(SIZE), Marks::NONE);
    for (cell, number) in SIZE.cells().zip(numbers) {
        marks[cell] = DigitSet::from_bits((number >> 1) as u16);
        let grid = if number & 1 == 1 {
            &mut givens
        } else {
            &mut entries
        };
        grid.set(cell, marks[cell].single());
    }
    Game::played(givens, &entries, marks)
}

/// A cage is a connected patch of one color. Cells of color 0 without a sum are in none.
fn add_cages(rules: &mut Rules, colors: &[usize], sums: &[usize]) -> Result<(), Defect> {
    let pairs = patches::neighbors(SIZE)
        .filter(|(one, other)| colors[one.index()] == colors[other.index()]);
    rules.clues = patches::cages(&patches::joined(SIZE, pairs), |cell| sums[cell.index()])?;
    rules
        .clues
        .retain(|cage| cage.sum().is_some() || colors[cage.cells[0].index()] != 0);
    Ok(())
}

/// Each of its solvers knows one variant, or cages and regions.
pub fn link(clues: &Clues) -> Result<String, String> {
    let (rules, cages) = (clues.rules(), clues.rules().cages());
    let mut rest = rules.clone();
    let header = match (
        rules.regions.is_some(),
        !cages.is_empty(),
        rules.variants.first(),
    ) {
        (true, true, _) => "M9B",
        (true, false, _) => "J9B",
        (false, true, _) => "L9B",
        (.., Some(Variant::Diagonal)) => "X9B",
        (.., Some(Variant::Windoku)) => "W9B",
        _ => "S9B",
    };
    rest.variants
        .drain(..usize::from(matches!(header, "X9B" | "W9B")));
    rest.clues
        .retain(|clue| !clue.is_cage() || clue.sum().is_none() || !clue.area().is_connected());
    rest.regions = None;
    super::beyond_classic(&rest).next().map_or(Ok(()), Err)?;
    let mut colors = Vec::new();
    let is_covered = cages.iter().map(|cage| cage.cells.len()).sum::<usize>() % CELLS == 0;
    if !is_covered || !color(cages, &mut colors, &mut 100_000) {
        return Err("a killer whose cages do not cover the grid".to_owned());
    }
    let &(_, width, page) = FORMS
        .iter()
        .find(|(known, ..)| *known == header)
        .unwrap_or(&FORMS[0]);
    let number = |cell: Cell| {
        let mut number = match (clues.filled().get(cell), clues.marks()) {
            (Some(digit), _) => usize::from(digit.value()),
            (None, marks) => {
                MARKS + usize::from(marks.map_or(SIZE.digits(), |marks| marks[cell]).bits())
            }
        };
        for (cage, color) in cages
            .iter()
            .zip(&colors)
            .filter(|(cage, _)| cage.cells.contains(&cell))
        {
            number |= color << 16
                | usize::from(cage.sum().filter(|_| cage.cells[0] == cell).unwrap_or(0)) << 10;
        }
        let region = rules
            .regions
            .as_ref()
            .map_or(0, |map| usize::from(map[cell.index()]));
        (number | region << if cages.is_empty() { 10 } else { 19 }) as u32
    };
    let symbols = |number: u32| {
        (0..width)
            .rev()
            .filter_map(move |at| char::from_digit(number / 36u32.pow(at) % 36, 36))
    };
    let board: String = SIZE.cells().map(number).flat_map(symbols).collect();
    Ok(format!(
        "https://www.sudokuwiki.org/{page}bd={header}{board}"
    ))
}

/// Colors the cages after those that have one, within so many tries.
fn color(cages: &[Clue], colors: &mut Vec<usize>, tries: &mut usize) -> bool {
    let Some(cage) = cages.get(colors.len()) else {
        return true;
    };
    let border = cage.area().border(SIZE);
    for next in 0..COLORS {
        let is_taken = cages
            .iter()
            .zip(&*colors)
            .any(|(other, &it)| it == next && !(other.area() & border).is_empty());
        if !is_taken && *tries > 0 {
            *tries -= 1;
            colors.push(next);
            if color(cages, colors, tries) {
                return true;
            }
            colors.pop();
        }
    }
    false
}
