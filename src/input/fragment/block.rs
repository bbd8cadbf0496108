//! Rows that follow each other, and the grids that they make.
//!
//! Rows are held until the block ends, because only then is it known whether one is missing.
//! Cutting by nines as they come would let a short grid borrow from its neighbor.

use std::mem;

use itertools::Itertools;

use super::cuts::{Cutter, Part};
use crate::game::Size;
use crate::input::fault::Cause;
use crate::input::reading::cells::row::{self, Gap, GridRow};
use crate::input::reading::cells::symbol::{Symbol, percent};
use crate::input::record::Record;

/// How many grids of an endless block are held before the older ones are given out,
const HELD_GRIDS: usize = 128;
/// and how many are kept back even then, since only later rows show a missing one.
pub const KEPT_GRIDS: usize = 8;
/// The share of a column that makes it a margin, so that one damaged row does not hide that.
const MARGIN_PERCENT: usize = 66;

pub struct Block {
    pub size: Size,
    rows: Vec<GridRow>,
    /// What has come since the last row.
    pub gap: Gap,
}

impl Block {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            rows: Vec::new(),
            gap: Gap::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether the last line was a row or a border.
    pub fn is_adjacent(&self) -> bool {
        !self.is_empty() && self.gap.empty_lines == 0
    }

    /// Whether a grid has begun and lacks rows.
    pub fn is_amid_grid(&self) -> bool {
        let size = self.size.get();
        self.is_adjacent()
            && !self.rows.len().is_multiple_of(size)
            && (self.rows.len() < size || self.unbroken_rows(size + 1) != size)
    }

    /// The rows since the last empty line, counted up to `most`.
    fn unbroken_rows(&self, most: usize) -> usize {
        let latest = self.rows.iter().rev().take(most);
        latest
            .take_while_inclusive(|it| it.gap.empty_lines == 0)
            .count()
    }

    pub fn push(&mut self, row: GridRow, records: &mut Vec<Record>) {
        self.rows.push(GridRow {
            gap: mem::take(&mut self.gap),
            ..row
        });
        if self.rows.len() >= HELD_GRIDS * self.size.get() {
            self.give(KEPT_GRIDS * self.size.get(), records);
        }
    }

    /// Tells whether this ends the block. It does after a grid's worth of rows, or nearly; else it
    /// may part two bands.
    pub fn push_empty_line(&mut self) -> bool {
        let (size, rows) = (self.size.get(), &self.rows);
        self.gap.empty_lines += 1;
        self.unbroken_rows(size) + usize::from(size > 6) >= size
            || rows.len() == size
                && !rows[0].counts_up(self.size)
                && !Cutter::new(rows, self.size).clashes(0..size)
    }

    pub fn finish(&mut self, records: &mut Vec<Record>) {
        self.give(0, records);
    }

    /// Gives the grids that end before the last `kept` rows.
    fn give(&mut self, kept: usize, records: &mut Vec<Record>) {
        let size = self.size;
        self.drop_foreign_borders();
        // A row that has lost a cell has the margins of its neighbors. Column headings have none.
        let width = |at: usize| {
            self.rows
                .get(at)
                .filter(|it| !it.counts_up(size))
                .map(|it| it.cells.len())
        };
        let is_among_wide = |at: usize| {
            let narrowest = [at.wrapping_sub(1), at + 1]
                .into_iter()
                .filter_map(width)
                .min();
            narrowest > Some(size.get()) && width(at).is_some()
        };
        let is_wide = |row: &GridRow| row.cells.len() > size.get();
        let has_wide = self.rows.iter().any(is_wide);
        let rows = self.rows.iter().enumerate().filter(|_| has_wide);
        let wide = rows
            .map(|(at, row)| is_wide(row) || is_among_wide(at))
            .collect_vec();
        let mut start = 0;
        for length in wide.chunk_by(|a, b| a == b).map(<[_]>::len) {
            if percent(length, size.get()) >= MARGIN_PERCENT
                && drop_margins(&mut self.rows[start..][..length], size)
            {
                self.rows[..start]
                    .last_mut()
                    .into_iter()
                    .for_each(|above| above.is_unnamed = true);
            }
            start += length;
        }
        let (cutter, mut end) = (Cutter::new(&self.rows, size), 0);
        let parts = cutter.parts(kept > 0);
        for part in parts
            .iter()
            .take_while(|part| part.end() + kept <= self.rows.len())
        {
            records.extend(self.record(end, part));
            end = part.end();
        }
        let due = self.rows.len().saturating_sub(2 * kept + size.get());
        self.rows.drain(
            ..if kept == 0 {
                self.rows.len()
            } else {
                end.max(due)
            },
        );
    }

    /// The rows from `start` up to the part are its heading, title or border.
    fn record(&self, start: usize, part: &Part) -> Option<Record> {
        let (size, rows) = (
            self.size,
            part.rows.iter().map(|&at| &self.rows[at]).collect_vec(),
        );
        let is_title = |row: &GridRow| row.sole_blank().is_none() && !row.counts_up(size);
        let above = self.rows[start..part.rows[0]].iter().rev();
        let mut titles =
            above.filter_map(|it| is_title(it).then(|| it.text.trim()).or(it.title.as_deref()));
        let reading = match part.doubt {
            Some(count) => Err(rows[0].blame(Cause::RunOn(count))),
            None => row::reading(&rows, size),
        };
        let title = rows[0].title.as_deref().or(titles.next());
        (reading.is_ok() || is_attempt(&rows, size))
            .then(|| Record::new(rows[0].line, title, reading))
    }

    /// A line of `-` is a border where the other rows write their blanks as `.`, and so on.
    fn drop_foreign_borders(&mut self) {
        if self.rows.iter().all(|row| row.sole_blank().is_none()) {
            return;
        }
        let mut is_used = [false; 256];
        for symbol in self
            .rows
            .iter()
            .filter(|row| row.sole_blank().is_none())
            .flat_map(GridRow::symbols)
        {
            if let Symbol::Blank(blank) = symbol {
                is_used[usize::from(blank)] = true;
            }
        }
        let has_blanks = is_used.contains(&true);
        let is_foreign =
            |blank: u8| !(is_used[usize::from(blank)] || !has_blanks && b". ".contains(&blank));
        let (mut gap, mut title) = (Gap::default(), None);
        self.rows.retain_mut(|row| {
            let is_border = row.sole_blank().is_some_and(is_foreign);
            gap.empty_lines += row.gap.empty_lines;
            gap.rules += row.gap.rules + usize::from(is_border);
            title = row.title.take().or(title.take());
            if !is_border {
                (row.gap, row.title) = (mem::take(&mut gap), title.take());
            }
            !is_border
        });
        self.gap.rules += gap.rules;
    }
}

/// Whether the rows are meant as a grid, and are not a date or a number on a line of its own.
fn is_attempt(rows: &[&GridRow], size: Size) -> bool {
    let written = || rows.iter().filter(|row| row.sole_blank().is_none());
    let has_marks = |row: &&GridRow| {
        row.cells.len() + 2 >= size.get().max(6)
            && row.symbols().any(|it| matches!(it, Symbol::Marks(_)))
    };
    written().filter(|row| row.is_sound(size)).count() > usize::from(rows.len() != size.get())
        || rows.len() + 1 >= size.get() && written().count() >= (size.get() * 2 / 3).max(4)
        || written().any(has_marks)
}

/// Drops the columns that hold row headings, notes or nothing, on either side of the cells. Tells
/// whether there were headings on the left.
fn drop_margins(rows: &mut [GridRow], size: Size) -> bool {
    let mut had_headings = false;
    let is_wide = |row: &&GridRow| row.cells.len() > size.get();
    while percent(rows.iter().filter(is_wide).count(), rows.len()) > MARGIN_PERCENT
        && rows.iter().all(|row| !row.cells.is_empty())
    {
        let edge = |at: fn(usize) -> usize| {
            rows.iter()
                .map(|it| it.cells[at(it.cells.len())].symbol)
                .collect_vec()
        };
        let edges = [edge(|_| 0), edge(|width| width - 1)];
        let is_void = |edge: &Vec<Symbol>| edge.iter().all(|&symbol| symbol == Symbol::EMPTY);
        // One empty column to spare, and one on each side: either may be the grid's.
        let is_unclear = edges.iter().all(is_void) && rows[0].cells.len() == size.get() + 1;
        let heading = edges.iter().position(|edge| is_heading(edge));
        let Some(side) = heading.or(edges.iter().rposition(is_void).filter(|_| !is_unclear)) else {
            break;
        };
        had_headings |= heading == Some(0);
        for row in &mut *rows {
            let dropped = row.cells.remove(side * (row.cells.len() - 1));
            row.is_unnamed |= heading == Some(0) && dropped.symbol == Symbol::EMPTY;
        }
    }
    had_headings
}

/// Whether a column is mostly words, or mostly counts up.
fn is_heading(column: &[Symbol]) -> bool {
    let pairs = column.iter().map(|symbol| symbol.number()).tuple_windows();
    let steps = pairs
        .filter(|&(a, b)| a.is_some() && a.map(|a| a + 1) == b)
        .count();
    let words = column.iter().filter(|symbol| symbol.is_stray()).count();
    percent((steps + usize::from(steps > 0)).max(words), column.len()) > MARGIN_PERCENT
}
