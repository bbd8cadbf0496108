//! HoDoKu's library line, `:code:digits:grid:deleted:…`, and its `grid:deleted` alone.

use std::ops::Range;

use itertools::Itertools;

use crate::game::{Candidate, Clues, Digit, Marks, Size};
use crate::input::cells::grid::{self, CELLS};
use crate::input::cells::line::Found;
use crate::input::cells::symbol::{self, Token};
use crate::input::fault::Defect;
use crate::input::record::Decoded;
use crate::input::text::{count, run, span, words};

/// As in `0709-1-x`, with room to spare.
const LONGEST_CODE: usize = 12;
/// A grid with more slips is something else between colons.
const MOST_SLIPS: usize = 3;

/// The grid, the deleted candidates, and all that belongs to the form.
type Parts<'a> = (&'a str, &'a str, Range<usize>);

pub fn find(text: &str, usual: Size) -> Option<Found> {
    let line = run(
        Some(text).filter(|text| text.contains([':', '+']))?,
        |sign| sign != '#',
    );
    let (grid, deleted, all) = in_library(line).or_else(|| alone(line))?;
    let size = Size::with_cells(count(grid, |it| it != b'+')).filter(|&size| size <= Size::NINE);
    Some(Found::new(
        all,
        position(text, grid, deleted, size.unwrap_or(usual)),
    ))
}

fn is_grid(word: &&str) -> bool {
    let slips = count(word, |it| !symbol::is_cell(it) && it != b'+');
    (Size::FOUR.cell_count()..4 * CELLS).contains(&word.len())
        && slips <= MOST_SLIPS
        && word.is_ascii()
}

fn in_library(line: &str) -> Option<Parts<'_>> {
    let (before, after) = line.split_once(':')?;
    // A line that is copied by hand easily loses its first colon.
    let lacks_colon = matches!(before.len(), 4..=6)
        && count(before, |it| it.is_ascii_digit()) >= 4
        && after.matches(':').count() >= 4;
    let is_set_off = before.bytes().last().is_none_or(|it| !symbol::is_cell(it));
    let mut fields = is_set_off
        .then_some(after)
        .or(lacks_colon.then_some(line))?
        .split(':');
    let (code, _digits, grid) = fields.next_tuple()?;
    let has_code = code.len() <= LONGEST_CODE && code.contains(char::is_alphanumeric);
    (has_code && is_grid(&grid)).then(|| (grid, fields.next().unwrap_or(&grid[..0]), 0..line.len()))
}

fn alone(line: &str) -> Option<Parts<'_>> {
    let grid = words(line, |it| !symbol::is_in_word(it) && it != '+').find(is_grid)?;
    // Pluses that part the rows or the cells of a puzzle are evenly spaced.
    let has_entries = grid
        .split('+')
        .skip(1)
        .all(|piece| matches!(piece.as_bytes(), [b'1'..=b'9', ..]))
        && !grid.split('+').map(str::len).all_equal();
    let Range { start, end } = span(line, grid);
    let after = line[end..].strip_prefix(':').unwrap_or(&line[end..end]);
    let list = words(
        run(after, |it| it.is_ascii_alphanumeric() || " ,".contains(it)),
        symbol::is_gap,
    );
    let list = list
        .take_while(|it| it.starts_with(char::is_numeric) && it.len() < 9)
        .collect_vec();
    let deleted = &after[..list.last().map_or(0, |last| span(after, last).end)];
    // In `grid:123:solution`, the number counts solutions.
    let is_count = list.len() == 1
        && after[deleted.len()..].starts_with(':')
        && after.len() > deleted.len() + CELLS;
    match !is_count
        && list
            .iter()
            .any(|word| candidate(word, Size::NINE).is_some())
    {
        true => Some((grid, deleted, start..span(line, deleted).end)),
        false => has_entries.then_some((grid, &grid[..0], start..end)),
    }
}

fn position(text: &str, grid: &str, deleted: &str, size: Size) -> Decoded {
    let tokens = grid
        .split('+')
        .flat_map(|piece| Token::each(text, piece))
        .collect_vec();
    let filled = grid::counted(&tokens, size)?.clues.filled().clone();
    let givens = size
        .cells()
        .zip(&tokens)
        .filter(|(_, token)| !text[..token.spot.start].ends_with('+'));
    let mut marks = Marks::all(size);
    for word in words(deleted, symbol::is_separator) {
        let what = "is not a candidate: expected its digit, row and column, as in 436";
        let gone = candidate(word, size).ok_or_else(|| Defect::about(span(text, word), what))?;
        marks[gone.cell] -= gone.digit;
    }
    Ok(Clues::new(
        filled,
        Some(givens.map(|(cell, _)| cell).collect()),
        Some(marks),
    )
    .into())
}

/// `436` is digit 4 in r3c6.
fn candidate(word: &str, size: Size) -> Option<Candidate> {
    let digit = |byte| Digit::from_ascii(byte).filter(|&it| size.digits().contains(it));
    let (digit, row, column) = word.bytes().map(digit).collect_tuple()?;
    Some(Candidate::new(
        size.cell(row?.index(), column?.index())?,
        digit?,
    ))
}

/// HoDoKu takes the digits that a cell sees from its marks by itself.
pub fn line(clues: &Clues) -> Result<String, String> {
    super::beyond_classic(clues.rules())
        .next()
        .map_or(Ok(()), Err)?;
    let (size, peers, filled) = (clues.size(), clues.rules().peers(), clues.filled());
    let cell = |cell| match filled.get(cell) {
        Some(digit) if clues.givens().is_some_and(|givens| !givens.contains(cell)) => {
            format!("+{}", digit.value())
        }
        digit => digit.map_or(".".to_owned(), |digit| digit.value().to_string()),
    };
    let is_deleted = |it: &Candidate| {
        let is_seen = peers[it.cell.index()]
            .iter()
            .any(|peer| filled.get(peer) == Some(it.digit));
        filled.get(it.cell).is_none()
            && !is_seen
            && clues
                .marks()
                .is_some_and(|marks| !marks[it.cell].contains(it.digit))
    };
    let all = size.cells().flat_map(|cell| {
        size.digits()
            .iter()
            .map(move |digit| Candidate::new(cell, digit))
    });
    let deleted = all.filter(is_deleted).map(|it| {
        format!(
            "{}{}{}",
            it.digit.value(),
            it.cell.row() + 1,
            it.cell.column() + 1
        )
    });
    Ok(format!(
        ":0000:x:{}:{}::",
        size.cells().map(cell).format(""),
        deleted.format(" ")
    ))
}
