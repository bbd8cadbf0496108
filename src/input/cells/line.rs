//! A puzzle with all its cells on one line, whatever stands beside it.

use std::ops::Range;

use itertools::Itertools;

use super::cut::{Cut, cut};
use super::grid::{self, CELLS};
use super::symbol::{self, Symbol, Token, is_blank, is_letter, tally};
use crate::game::{Clues, Size};
use crate::input::fault::{self, Defect};
use crate::input::record::{Caveat, Decoded};
use crate::input::text::{count, run, span, words};

/// The cells of a 4×4.
const FEWEST_CELLS: usize = 16;
/// Past those of Sukaku's form and of a 50×50.
const MOST_CELLS: usize = 4096;

/// A puzzle, or nearly one, and the part of a text that it takes.
pub struct Found {
    pub span: Range<usize>,
    pub game: Decoded,
}

impl Found {
    pub fn new(span: Range<usize>, game: Decoded) -> Self {
        let game = game.map_err(|defect| defect.at(span.clone()));
        Self { span, game }
    }

    fn of(tokens: &[Token], size: Size) -> Option<Self> {
        let span = tokens.first()?.spot.start..tokens.last()?.spot.end;
        Some(Self::new(span, grid::counted(tokens, size)))
    }

    fn is(&self, wanted: impl Fn(&Clues) -> bool) -> bool {
        self.game.as_ref().is_ok_and(|game| wanted(&game.clues))
    }
}

/// The puzzle that has exactly the cells of some size. `size` is the option.
pub fn puzzle(text: &str, size: Option<Size>) -> Option<Found> {
    let fewest = size.map_or(FEWEST_CELLS, |size| size.cell_count().min(FEWEST_CELLS));
    let (mut found, mut has_other_words) = (Vec::<Found>::new(), false);
    for word in words(text, |sign| !symbol::is_in_word(sign)).filter(|word| word.len() >= fewest) {
        if found
            .last()
            .is_some_and(|last| text[last.span.end..span(text, word).start].contains('#'))
        {
            break;
        }
        let is_query = text[..span(text, word).start].ends_with('/') && word.starts_with('?');
        match of_word(text, &word[usize::from(is_query)..], size) {
            Some(it) if found.len() < FEWEST_CELLS => found.push(it),
            _ => has_other_words |= 7 * count(word, is_blank) > word.len(),
        }
    }
    // Among other long words, a small puzzle is an id or a group of a larger one's cells.
    let is_small = |it: &Found| it.is(|clues| clues.size() < size.unwrap_or(Size::NINE));
    let is_beside_larger = !found.iter().all(is_small);
    let is_id = |it: &Found| {
        is_beside_larger && text[it.span.clone()].bytes().all(|it| it.is_ascii_digit())
    };
    found.retain(|it| !is_small(it) || !has_other_words && !is_id(it));
    let (mut solutions, puzzles): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|it| it.is(grid::is_complete));
    if let Some(first) = solutions.first().filter(|_| puzzles.is_empty()) {
        return beside_solution(text, first.span.clone(), size)
            .or_else(|| only_one(solutions.drain(..)));
    }
    let is_query = || text.contains("://") && text.contains("/?");
    only_one(puzzles).or_else(|| separated(text, text, size).filter(|_| !is_query()))
}

fn only_one(found: impl IntoIterator<Item = Found>) -> Option<Found> {
    let mut found = found.into_iter();
    let first = found.next()?;
    let rival = found.find(|other| other.game != first.game);
    Some(rival.map_or(first, |rival| {
        Found::new(rival.span, Err(Defect::two_puzzles()))
    }))
}

/// A full grid is the solution if anything beside it is at all like a puzzle, or an empty field.
fn beside_solution(text: &str, solution: Range<usize>, size: Option<Size>) -> Option<Found> {
    let (before, after) = (
        &text[..solution.start],
        run(&text[solution.end..], |it| it != '#'),
    );
    let read = |side| separated(text, side, size).or_else(|| damaged(text, side, size));
    let puzzle = [before, after].into_iter().find_map(read);
    let is_void =
        |field: Option<&str>| matches!(field, Some("" | "\"\"" | "nan" | "NaN" | "NA" | "NULL"));
    let lacks_field = [',', ';', '\t']
        .into_iter()
        .any(|sign| is_void(before.rsplit(sign).nth(1)) || is_void(after.split(sign).nth(1)));
    let puzzle = puzzle.filter(|it| !it.is(grid::is_complete));
    puzzle.or_else(|| lacks_field.then(|| Found::new(solution, Err(Defect::no_puzzle("row")))))
}

fn of_word(text: &str, word: &str, size: Option<Size>) -> Option<Found> {
    let read = |word: &str| match grid::plain(word.as_bytes()) {
        Some(grid) if size.is_none_or(|it| it == Size::NINE) => {
            Some(Found::new(span(text, word), Ok(grid.into())))
        }
        _ if word.len() > CELLS * 9 => None,
        _ => exact(&Token::each(text, word).collect_vec(), size),
    };
    // In `**530…**` or `daily-530…`, signs that the puzzle does not use for blanks are no cells.
    read(word).or_else(|| {
        let blank = "0x.X-_*?"
            .chars()
            .max_by_key(|&sign| word.matches(sign).count())?;
        let pieces = word.split(|sign| sign != blank && ".-_*?".contains(sign));
        pieces
            .filter(|it| it.len() == CELLS && it.contains(blank))
            .find_map(read)
    })
}

/// The puzzle in these cells, if they are as many as some size has and all fit it.
fn exact(tokens: &[Token], given: Option<Size>) -> Option<Found> {
    let usual = given.unwrap_or(Size::NINE);
    let is_allowed = |&size: &Size| match given {
        Some(given) => size == given || size > Size::NINE,
        None => size > Size::THREE,
    };
    let is_sukaku = tokens.len() == usual.cell_count() * usual.get();
    let size = Size::with_cells(tokens.len()).filter(is_allowed);
    let size = size.or(is_sukaku.then_some(usual))?;
    // Without a digit it is a border, but for an empty puzzle as programs write one.
    let is_empty = size == usual
        && tally(tokens, |it| matches!(it, Symbol::Blank(b'.' | b'0'))) == tokens.len();
    let mut found = Found::of(tokens, size)
        .filter(|_| is_empty || tally(tokens, Symbol::is_blank) < tokens.len())?;
    if size < usual {
        found.game.as_mut().ok()?.caveat = Some(Box::new(Caveat::CountedSize));
    }
    found.game.is_ok().then_some(found)
}

/// The puzzle that has separators between its cells, or spaces for blanks.
fn separated(text: &str, part: &str, size: Option<Size>) -> Option<Found> {
    let usual = size.unwrap_or(Size::NINE);
    let cells = cut(text, part).cells;
    let (puzzle, solution) = cells.split_at(cells.len() / 2);
    let fills = |(clue, answer): (&Token, &Token)| {
        !answer.symbol.is_blank() && (clue.symbol.is_blank() || clue.symbol == answer.symbol)
    };
    let is_pair = cells.len() == 2 * usual.cell_count() && puzzle.iter().zip(solution).all(fills);
    let spaced = || {
        let field = spaced_fields(part).find(|field| field.len() == usual.cell_count())?;
        let found = Found::of(&Token::each(text, field).collect_vec(), usual)?;
        // A row of pencil marks may happen to be padded to that length.
        (found.is(|clues| !grid::clashes(clues.filled())) || cells.len() != usual.get())
            .then_some(found)
    };
    exact(if is_pair { puzzle } else { &cells }, size)
        .or_else(|| exact(without_margins(&cells), size))
        .or_else(spaced)
}

/// Beside blanks, a longer word at either end is an id or a rating, and an empty field is padding.
fn without_margins(mut cells: &[Token]) -> &[Token] {
    let written = tally(cells, |it| it.is_blank() && it != Symbol::EMPTY);
    let has_blanks = tally(cells, Symbol::is_blank) > 2 && tally(cells, Symbol::is_large) <= 2;
    let is_margin = |it: &Token| match it.symbol {
        Symbol::EMPTY => written > FEWEST_CELLS,
        Symbol::Stray => it.spot.len() > 1,
        Symbol::Number(_) | Symbol::Marks(_) => has_blanks,
        _ => false,
    };
    loop {
        cells = match cells {
            [first, rest @ ..] if is_margin(first) => rest,
            [rest @ .., last] if is_margin(last) => rest,
            _ => return cells,
        }
    }
}

/// The stretches of a line that could be digits with spaces for blanks, with at most one slip.
fn spaced_fields(line: &str) -> impl Iterator<Item = &str> {
    let fields = line
        .split(" #")
        .take(1)
        .flat_map(|it| it.split([',', ';', '\t', '"']));
    fields.filter(|field| {
        let digits = count(field, |it| matches!(it, b'1'..=b'9'));
        let slips = field.len() - digits - count(field, |it| it == b' ');
        field.contains("  ") && digits > 11 * slips && slips == count(field, is_letter).min(1)
    })
}

/// What is nearly a puzzle in a slice of `text`: not a border, a hash or a long number, but cells
/// that are too few or too many, or have slips.
pub fn damaged(text: &str, part: &str, size: Option<Size>) -> Option<Found> {
    let usual = size.unwrap_or(Size::NINE);
    part.contains(|it: char| it.is_ascii_digit() || it == '.')
        .then_some(())?;
    let all = words(part, |sign| !symbol::is_in_word(sign) && sign != '+');
    if let Some(number) = all.clone().find(|word| is_rounded(word, usual)) {
        let what = "is what a spreadsheet makes of a long number, and its digits are lost: format the column as text";
        return Some(Found::new(
            span(text, number),
            Err(Defect::about(span(text, number), what)),
        ));
    }
    let Cut { cells, has_prose } = cut(text, part);
    let longest = all.max_by_key(|word| word.len())?;
    if longest.len() > MOST_CELLS && count(longest, symbol::is_cell) == longest.len() {
        return Some(Found::new(
            span(text, longest),
            Err(Defect::cells(longest.len(), usual)),
        ));
    }
    let word = Token::each(text, longest).take(MOST_CELLS).collect_vec();
    let respaced = spaced_fields(part)
        .find(|it| (2 * usual.cell_count()..4 * usual.cell_count()).contains(&(3 * it.len())));
    let respaced = respaced.filter(|it| count(it, |it| it != b' ') > usual.get() + 2);
    let respaced = respaced.filter(|_| cells.len() < usual.cell_count() / 2);
    // Among words, it takes more cells to be no number.
    let fewest =
        |has_prose| (usual.get() + 3).max(usual.cell_count() * 3 / 10 * usize::from(has_prose));
    nearly(without_margins(&cells), fewest(has_prose), usual)
        .filter(|_| respaced.is_none() && cells.len() >= word.len())
        .or_else(|| nearly(&word, fewest(true), usual))
        .or_else(|| Found::of(&Token::each(text, respaced?).collect_vec(), usual))
        .map(|found| match found.game {
            // Nothing is mended: these cells have been passed over as a puzzle.
            Ok(_) => Found::new(
                found.span,
                Err(Defect::new("something stands among the cells")),
            ),
            Err(_) => found,
        })
}

fn nearly(tokens: &[Token], fewest: usize, usual: Size) -> Option<Found> {
    let (all, blanks) = (tokens.len(), tally(tokens, Symbol::is_blank));
    let (large, strays) = (
        tally(tokens, Symbol::is_large),
        tally(tokens, Symbol::is_stray),
    );
    let is_marks = tally(tokens, |it| matches!(it, Symbol::Marks(_))) > all / 10;
    let mut high = tokens
        .iter()
        .filter(|it| it.symbol.is_large() || it.symbol.is_stray());
    let has_odd_blanks = high.by_ref().map(|it| it.symbol).all_equal();
    let rows = (all + all.isqrt()).isqrt();
    if all > CELLS + 9 && large > 2 && 20 * strays < all && (7 * blanks > all || is_marks) {
        // A large grid that is cut short still has its symbols.
        let symbols = tokens
            .iter()
            .filter_map(|it| it.symbol.number())
            .filter(|&it| it > 0);
        let is_near = all.abs_diff(rows * rows) <= 3;
        let rows = if is_near {
            rows
        } else {
            symbols.unique().count().clamp(rows.min(16), 16)
        };
        return match fault::size_of_rows(rows) {
            Ok(size) => Found::of(tokens, size),
            Err(defect) => Some(Found::new(0..tokens[all - 1].spot.end, Err(defect))),
        };
    }
    let slips = strays + if is_marks { 0 } else { large };
    let digits = all - blanks - slips.min(all - blanks);
    let is_like = match all.abs_diff(usual.cell_count()) {
        0..=3 => {
            5 * slips <= all && digits > 0
                || has_odd_blanks && 5 * digits >= all
                || 2 * blanks > all && large > 9
        }
        _ if 10 * all < 3 * usual.cell_count() => slips == 0 && digits > 1 && 5 * blanks >= 2 * all,
        _ => 20 * slips <= all && 9 * digits >= all,
    };
    Found::of(tokens, usual).filter(|_| is_like && all >= fewest)
}

/// `4.3E+78` or `4.3e78`.
fn is_rounded(word: &str, size: Size) -> bool {
    let Some((mantissa, power)) = word.split_once(['E', 'e']) else {
        return false;
    };
    let powers = size.cell_count() / 2..size.cell_count();
    word.contains(['.', '+'])
        && mantissa.parse::<f64>().is_ok()
        && power.parse().is_ok_and(|it| powers.contains(&it))
}
