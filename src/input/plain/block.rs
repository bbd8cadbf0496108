//! Rows that follow each other: which lines those are, and where they end.
//!
//! A block is read as a whole, because only then is it known whether a row is missing. Cutting by
//! nines as they come would let a short grid borrow from its neighbor.

use std::{iter, mem};

use itertools::Itertools;

use super::grids::{self, Gap, Row};
use super::{line, margins};
use crate::game::Size;
use crate::input::cells::cut::cut;

use crate::input::cells::symbol::{self, Symbol, tally};
use crate::input::fault::Defect;
use crate::input::programs::maps;
use crate::input::record::Record;
use crate::input::text::fold::Folded;
use crate::input::text::window::{Extent, Lookahead};
use crate::input::text::{count, run};

/// An endless block is read this many rows at a time.
const MOST_ROWS: usize = 1200;
/// The widest grid that is told by its shape, if only to be refused.
pub const WIDEST: usize = 50;
/// A wider row without letters or numbers past 9 is a line that was cut short.
pub const WIDEST_PLAIN: usize = 14;
/// A row may have a heading on either side.
pub const MOST_HEADINGS: usize = 2;

enum Kind {
    Empty,
    Border,
    Row(Row),
}

/// `#12` starts a row of pencil marks, or is the id of a puzzle.
pub fn is_comment(text: &str) -> bool {
    let Some(after) = text.trim_start_matches([' ', '>']).strip_prefix('#') else {
        return false;
    };
    let id = run(after, |sign| sign.is_ascii_alphanumeric());
    let has_cells =
        2 * count(after, |it| it.is_ascii_digit() || it == b'.') > count(after, |it| it != b' ');
    let is_id = id.len() <= 12
        && id.contains(|it: char| it.is_ascii_digit())
        && after[id.len()..].starts_with(symbol::is_gap);
    // A spreadsheet's `#N/A` and `#VALUE!` stand for a puzzle.
    !(is_id && has_cells || ["N/A", "VALUE!", "REF!"].contains(&after.trim()))
}

/// Such as `1.12.2024`, of this century. No row mixes `0` with `.` or `-`.
pub fn is_date(text: &str) -> bool {
    let is_dated =
        |day: &str, year: &str| day.len() <= 2 && year.len() == 4 && year.starts_with("20");
    text.trim()
        .split(['.', '-', '/'])
        .collect_tuple()
        .is_some_and(|(first, month, last)| {
            [first, month, last]
                .iter()
                .all(|it| it.parse::<u16>().is_ok())
                && month.len() <= 2
                && (is_dated(first, last) || is_dated(last, first))
        })
}

/// `None` for a title or prose.
fn kind(raw: &str, line: u64, start: Extent) -> Option<Kind> {
    let text = Folded::new(raw);
    let written = count(&text, |it| it.is_ascii_digit() || symbol::is_letter(it));
    if text.trim_matches([' ', '>']).is_empty() || is_comment(&text) {
        return Some(Kind::Empty);
    } else if written == 0 && text.contains(['+', '=']) {
        return Some(Kind::Border);
    }
    let row = Row::new(cut(&text, &text), raw, line, start);
    let length = row.cells.len();
    if written == 0 && row.sole_blank().is_none() {
        return Some(Kind::Border);
    }
    // `Puzzle 123456` and `Sheet 1,,,,,,,,` are titles.
    let is_title = || {
        length < 4.max(written / 3 + 1)
            || length < 9 && row.symbols().all(|it| it.number().is_some())
            || row.symbols().all(|it| it.is_stray() || it == Symbol::EMPTY)
    };
    let is_row =
        (2..=WIDEST).contains(&length) && !is_date(&text) && !(row.has_prose && is_title());
    (is_row || written == 0).then_some(Kind::Row(row))
}

/// Whether a line that reads as a puzzle is rather a border or the first row of a grid.
pub fn is_part_of_grid(found: &Record, size: Option<Size>, ahead: &mut Lookahead) -> bool {
    let Ok(clues) = &found.content else {
        return false;
    };
    let mut has_row = |within, wanted: &dyn Fn(&Row) -> bool| {
        ahead.peek(|ahead| {
            let kinds = iter::from_fn(|| ahead.next_as(|line| kind(line, 0, Extent::default())));
            kinds
                .take(within)
                .any(|kind| matches!(kind, Kind::Row(row) if wanted(&row)))
        })
    };
    let is_large = |row: &Row| tally(&row.cells, Symbol::is_large) > 1;
    match clues.size().cell_count() {
        _ if clues.variant().is_some() => false,
        width @ ..=25 if size.is_none() => {
            has_row(6, &|row| row.cells.len() == width && is_large(row))
        }
        _ => {
            clues.filled().count() == 0 && has_row(1, &|row| row.cells.len() == clues.size().get())
        }
    }
}

/// The grids that start at the reader's place. If there are none, the line up to which there are none.
pub fn read(ahead: &mut Lookahead, given: Option<Size>) -> Result<Vec<Record>, u64> {
    let (first, usual) = (mem::take(&mut ahead.taken), given.unwrap_or(Size::NINE));
    if let Some(record) = ahead.attempt(|ahead| spaced_out(ahead, usual)) {
        return Ok(vec![record]);
    }
    let mut rows = Block::gather(ahead, given);
    let (searched, is_endless) = (ahead.number(), rows.len() == MOST_ROWS);
    let records = match margins::trim(&mut rows, given) {
        Some(Ok(size)) => {
            if is_endless {
                let end = grids::boundary(&rows, size);
                ahead.taken = rows.get(end).map_or(ahead.taken, |row| row.start);
                rows.truncate(end);
            }
            grids::read(&rows, size)
        }
        Some(Err(defect)) => vec![Record::new(rows[0].line, &rows[0].text, Err(defect))],
        None => Vec::new(),
    };
    if records.is_empty() {
        ahead.taken = first;
        return Err(searched);
    }
    Ok(records)
}

/// The rows so far.
#[derive(Default)]
struct Block {
    rows: Vec<Row>,
    /// What has come since the last row.
    gap: Gap,
    /// The cells that most rows have, and that the last had. 0 before the first row with a digit.
    width: usize,
    last_width: usize,
    /// The rows that cannot only be borders, in all and since the last empty line.
    counted: usize,
    unbroken: usize,
}

impl Block {
    fn gather(ahead: &mut Lookahead, given: Option<Size>) -> Vec<Row> {
        let (mut block, mut end) = (Self::default(), ahead.taken);
        while block.rows.len() < MOST_ROWS {
            if block.awaits_row() {
                ahead.wait();
            }
            let may_be_whole = block.counted + MOST_HEADINGS >= block.width || block.is_after_gap();
            if block.width > 0 && may_be_whole && ahead.peek(maps::is_next) {
                break;
            }
            let (line, start) = (ahead.number(), ahead.taken);
            match ahead.next_as(|text| kind(text, line, start)) {
                Some(Kind::Empty) if !block.ends_at_empty_line() => {
                    block.gap.empty_lines += 1;
                    block.unbroken = 0;
                }
                Some(Kind::Border) => block.gap.borders += 1,
                Some(Kind::Row(row)) if block.takes(&row) && !block.is_puzzle(&row, given) => {
                    block.push(row)
                }
                _ => break,
            }
            if !block.is_after_gap() {
                end = ahead.taken;
            }
        }
        ahead.taken = end;
        block.rows
    }

    fn is_after_gap(&self) -> bool {
        self.gap.empty_lines > 0
    }

    fn is_most_of_a_grid(&self, rows: usize) -> bool {
        self.width > 0 && 4 * rows > 3 * self.width
    }

    fn is_amid_grid(&self) -> bool {
        !self.is_after_gap() && self.width > 0 && !self.counted.is_multiple_of(self.width)
    }

    /// Whether a slow pipe is in the midst of a grid, and not waiting for an answer.
    fn awaits_row(&self) -> bool {
        let is_whole = self.is_after_gap() && self.is_most_of_a_grid(self.counted);
        (1..=WIDEST_PLAIN).contains(&self.width) && !is_whole
            || self.is_amid_grid() && self.counted > 1
    }

    /// Before a grid's worth of rows, an empty line may part two bands.
    fn ends_at_empty_line(&self) -> bool {
        let Self { rows, counted, .. } = self;
        let has_large = |row: &Row| row.symbols().skip(1).any(Symbol::is_large);
        match self.width {
            _ if self.gap.empty_lines > 3 || self.is_most_of_a_grid(self.unbroken) => true,
            0 => !(1..=3).contains(&rows.len()),
            width if width == *counted && grids::is_flawless_grid(rows) => true,
            // A 9×9 with headings.
            10 | 11 => {
                *counted == 9 + usize::from(rows[0].counts_up()) && !rows[1..].iter().any(has_large)
            }
            _ => false,
        }
    }

    fn takes(&self, row: &Row) -> bool {
        let (length, width) = (row.cells.len(), self.width);
        let is_late = self.is_after_gap() && 3 * self.counted > 2 * width;
        let is_alike = length.abs_diff(width) <= if is_late { 0 } else { MOST_HEADINGS };
        let is_damaged =
            self.is_amid_grid() && !row.has_prose && (self.counted < 2 || length < 2 * width);
        (width == 0 || is_alike || is_damaged || row.sole_blank().is_some())
            && (!self.is_after_gap() || self.is_next_band(row))
    }

    /// The bands of a grid are written alike, and have no headings and no borders of their own.
    fn is_next_band(&self, row: &Row) -> bool {
        let signs = |row: &Row| [',', ';', '\t', '|', '['].map(|sign| row.text.contains(sign));
        let is_below_border = |row: &Row| row.gap.borders > 0 && row.gap.empty_lines == 0;
        self.rows.last().map(signs) == Some(signs(row))
            && !(self.counted > 6 && row.counts_up())
            && !self.rows.iter().skip(2).take(WIDEST).any(is_below_border)
    }

    /// A line that does not go on with the rows so far may be a puzzle by itself.
    fn is_puzzle(&self, row: &Row, given: Option<Size>) -> bool {
        let is_odd =
            row.cells.len() != self.width || row.text.len() > WIDEST && !self.is_amid_grid();
        let is_apart = match row.sole_blank() {
            Some(_) => self.is_after_gap(),
            None => row.start.lines > 0 && is_odd,
        };
        is_apart && !line::puzzles(&Folded::new(&row.text), row.line, given).is_empty()
    }

    fn push(&mut self, mut row: Row) {
        let (length, is_blank) = (row.cells.len(), row.sole_blank().is_some());
        if !is_blank {
            // A narrower first row is a number above the grid.
            if length == self.last_width
                || self.width == 0
                || self.counted < 2 && length > self.width
            {
                self.width = length;
            }
            self.last_width = length;
        }
        if !is_blank || length == self.width || self.width == 0 && length <= Size::SIXTEEN.get() {
            self.counted += 1;
            self.unbroken += 1;
        }
        row.gap = mem::take(&mut self.gap);
        self.rows.push(row);
    }
}

/// A grid with spaces for blanks and no frame. Editors trim and shift such rows, so they cannot be
/// read; but each alone looks like a number, and the grid must not vanish without a word.
fn spaced_out(ahead: &mut Lookahead, size: Size) -> Option<Record> {
    let digits = |line: &str| count(line, |it| matches!(it, b'1'..=b'9'));
    let fits = |line: &str| {
        digits(line) < size.get()
            && line.bytes().all(|it| b"123456789 |!:>-+".contains(&it))
            && (digits(line) == 0 || !line.contains('-'))
    };
    let (line, mut rows) = (ahead.number(), Vec::new());
    while rows.len() < size.get()
        && ahead.taken.lines < 3 * size.get() as u64
        && let Some(row) = ahead.next_if(|it| fits(it) && (!it.contains('-') || !rows.is_empty()))
    {
        rows.extend(
            Some(row)
                .filter(|row| digits(row) > 0 || row.len() >= size.get() && !row.contains('-')),
        );
    }
    let mut widths = rows.iter().map(|row| cut(row, row).cells.len());
    let is_grid = 2 * rows.len() > size.get()
        && !widths.all_equal()
        && rows
            .iter()
            .filter(|row| row.trim().contains(' '))
            .map(|row| digits(row))
            .sum::<usize>()
            >= size.get()
        && rows
            .iter()
            .filter(|row| row.starts_with('|') && row.ends_with('|'))
            .count()
            < size.get() / 2;
    let cause = "these rows seem to have spaces for blanks, which leaves their columns unclear: write . or 0";
    is_grid.then(|| Record::new(line, &rows[0], Err(Defect::new(cause))))
}
