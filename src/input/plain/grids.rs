//! Where the grids in a block of rows begin and end.
//!
//! A row of blanks may be a border, and a row that counts up may be a heading. One file lays out
//! all its grids alike, so the layout that accounts for every row is taken. If none does, a row is
//! missing or spare, and each grid that it could belong to is invalid.

use itertools::{Itertools, iproduct};

use crate::game::{Grid, Size, words};
use crate::input::cells::cut::Cut;
use crate::input::cells::grid::{self, CELLS};
use crate::input::cells::symbol::{Symbol, Token};
use crate::input::fault::Defect;
use crate::input::record::Record;
use crate::input::text::fold::Folded;
use crate::input::text::window::{Extent, Window};

/// So many grids in a row without a clash show that no row is missing before them.
const WITNESSES: usize = 8;
/// The most headings, borders or numbers between two grids.
const MOST_BETWEEN: usize = 2;

/// What lies between a row and the one before it. The greater gap is the likelier end of a grid.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    pub empty_lines: usize,
    pub borders: usize,
}

/// The cells of a line, perhaps too few or too many.
pub struct Row {
    pub cells: Vec<Token>,
    pub has_prose: bool,
    pub text: Box<str>,
    pub line: u64,
    /// The lines of its block before it.
    pub start: Extent,
    pub gap: Gap,
}

impl Row {
    pub fn new(cut: Cut, text: &str, line: u64, start: Extent) -> Self {
        Self {
            cells: cut.cells,
            has_prose: cut.has_prose,
            text: text.into(),
            line,
            start,
            gap: Gap::default(),
        }
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> + Clone {
        self.cells.iter().map(|token| token.symbol)
    }

    /// The one blank that fills the row, which may then as well be a border.
    pub fn sole_blank(&self) -> Option<u8> {
        match self.symbols().all_equal_value() {
            Ok(Symbol::Blank(blank)) if !b"0n".contains(&blank) => Some(blank),
            _ => None,
        }
    }

    /// Whether the cells rise, as column headings do.
    pub fn counts_up(&self) -> bool {
        let numbers = self
            .symbols()
            .filter(|&it| it != Symbol::EMPTY)
            .map(Symbol::number);
        numbers.clone().count() + 1 >= self.cells.len().max(4)
            && numbers.tuple_windows().all(|(a, b)| a.is_some() && a < b)
    }

    /// Whether it could be a border or a heading.
    pub fn is_spare(&self) -> bool {
        self.sole_blank().is_some() || self.counts_up()
    }

    /// Whether it could stand between grids. A number or a title has no blanks but zeros.
    fn is_filler(&self, size: Size) -> bool {
        let is_title = || {
            self.has_prose
                || self
                    .symbols()
                    .all(|it| !it.is_blank() || it == Symbol::ZERO)
        };
        self.is_spare() || !self.is_sound(size) && is_title()
    }

    fn is_sound(&self, size: Size) -> bool {
        let is_slip =
            |it: Symbol| it.is_stray() || size <= Size::NINE && matches!(it, Symbol::Digit(10..));
        self.cells.len() == size.get() && !self.symbols().any(is_slip)
    }

    /// A record that starts on `line`, and has this fault in this row.
    fn blame(&self, line: u64, defect: Defect) -> Record {
        let all = self
            .cells
            .iter()
            .map(|it| it.spot.clone())
            .reduce(|all, next| all.start..next.end);
        let record =
            Folded::new(&self.text).record(self.line, Err(defect.at(all.unwrap_or_default())));
        Record { line, ..record }
    }
}

/// What these rows make, which is a fault unless they are exactly a grid. There is at least one.
fn record(rows: &[&Row], size: Size) -> Record {
    let (line, wanted) = (rows[0].line, size.get());
    if rows.len() != wanted {
        let found = words::count(rows.len(), "row");
        let defect = Defect::new(format!("found {found} where a {size} grid has {wanted}"));
        return rows[rows.len() - 1].blame(line, defect);
    }
    if let Some((number, row)) = (1..).zip(rows).find(|(_, row)| row.cells.len() != wanted) {
        let found = row.cells.len();
        return row.blame(
            line,
            Defect::new(format!("row {number} has {found} cells, not {wanted}")),
        );
    }
    match grid::game(rows.iter().flat_map(|row| &row.cells), size) {
        Ok(game) => Record::new(line, "", Ok(game)),
        Err((cell, defect)) => rows[cell.row()].blame(line, defect),
    }
}

fn clashes(record: &Record) -> bool {
    record
        .content
        .as_ref()
        .is_ok_and(|clues| grid::clashes(clues.filled()))
}

fn is_flawless(record: &Record) -> bool {
    record
        .content
        .as_ref()
        .is_ok_and(|clues| clues.filled().count() > 0)
        && !clashes(record)
}

pub fn is_flawless_grid(rows: &[Row]) -> bool {
    Size::new(rows.len()).is_some_and(|size| is_flawless(&record(&rows.iter().collect_vec(), size)))
}

pub fn read(rows: &[Row], size: Size) -> Vec<Record> {
    let widest = rows
        .iter()
        .skip(1)
        .map(|row| row.gap)
        .max()
        .filter(|&it| it > Gap::default());
    let pieces = rows.chunk_by(|_, next| Some(next.gap) != widest);
    if widest.is_some()
        && !(rows.len() == size.get() && !rows[0].counts_up() && is_flawless_grid(rows))
        && pieces.clone().any(|piece| 4 * piece.len() > 3 * size.get())
    {
        return pieces.flat_map(|piece| read(piece, size)).collect();
    }
    let fillers = rows
        .iter()
        .take(size.get())
        .take_while(|row| row.is_filler(size))
        .count();
    let fits = (0..=fillers).flat_map(|above| layouts(&rows[above..], size));
    let fits = fits
        .filter(|(grids, rest)| !grids.is_empty() && rest.iter().all(|row| row.is_filler(size)));
    let best = fits
        .map(|(grids, _)| grids)
        .min_set_by_key(|grids| grids.iter().filter(|it| !is_flawless(it)).count());
    let outcome = |it: &Record| it.content.clone().ok();
    let is_clear = best
        .iter()
        .tuple_windows()
        .all(|(a, b)| a.iter().map(outcome).eq(b.iter().map(outcome)));
    match best.into_iter().next().filter(|_| is_clear) {
        Some(grids) if grids.iter().any(|it| it.content.is_ok()) => grids,
        _ if !is_attempt(rows, size) => Vec::new(),
        grids => grids.unwrap_or_else(|| uneven(&rows[usize::from(rows[0].counts_up())..], size)),
    }
}

/// For each way to lay out grids, those that the rows start with, and the rows left over.
fn layouts(rows: &[Row], size: Size) -> impl Iterator<Item = (Vec<Record>, &[Row])> {
    let band = size.usual_boxes().map_or(1, |(high, _)| high);
    let strides = [size.get(), band, 1].into_iter().dedup();
    let most_between = if rows.len() > 2 * size.get() {
        MOST_BETWEEN
    } else {
        0
    };
    iproduct!(strides, 0..=most_between).map(move |(stride, between)| {
        let (mut grids, mut rest) = (Vec::new(), rows);
        loop {
            let (above, length) = (
                if grids.is_empty() { 0 } else { between },
                size.get() + (size.get() - 1) / stride,
            );
            let grid = rest
                .get(above..above + length)
                .filter(|_| rest[..above].iter().all(|it| it.is_filler(size)));
            let Some(grid) = grid.and_then(|rows| bordered(rows, stride, size)) else {
                return (grids, rest);
            };
            grids.push(grid);
            rest = &rest[above + length..];
        }
    })
}

/// The grid that has a row of blanks for a border after every `stride` rows.
fn bordered(rows: &[Row], stride: usize, size: Size) -> Option<Record> {
    let mut borders = rows.iter().skip(stride).step_by(stride + 1);
    let kept = rows
        .chunks(stride + 1)
        .flat_map(|band| band.iter().take(stride));
    let grid = borders
        .all(|row| row.sole_blank().is_some())
        .then(|| record(&kept.collect_vec(), size))?;
    // Headings must not make up for a missing row, nor padding for a grid.
    let is_padding = rows
        .iter()
        .all(|row| row.sole_blank().is_some_and(|it| it != b'.'));
    (!(is_padding || rows[0].counts_up() && (rows[1].gap > rows[2].gap || clashes(&grid))))
        .then_some(grid)
}

/// Whether the rows are meant as a grid, and are not a few numbers on lines of their own.
fn is_attempt(rows: &[Row], size: Size) -> bool {
    let written = || rows.iter().filter(|row| !row.is_spare());
    let is_near = |row: &&Row| row.cells.len() + 2 >= size.get();
    let has_marks = |row: &Row| {
        (6..=size.get() + 2).contains(&row.cells.len())
            && row.symbols().any(|it| matches!(it, Symbol::Marks(_)))
    };
    written().filter(|row| row.is_sound(size)).count() > 1
        || rows.len() + 1 >= size.get() && 2 * written().filter(is_near).count() > size.get()
        || written()
            .filter(is_near)
            .any(|row| has_marks(row) && !row.has_prose && row.symbols().all(|it| !it.is_stray()))
}

/// Rows that are too few or too many. Grids stand if they must lie before or after the damage.
fn uneven(rows: &[Row], size: Size) -> Vec<Record> {
    let (rows, wanted) = (rows.iter().collect_vec(), size.get());
    let others = ((rows.len() + wanted / 2) / wanted).max(1) - 1;
    let flawless = |grids: &mut dyn Iterator<Item = &[&Row]>| {
        grids
            .take(others)
            .map(|rows| record(rows, size))
            .take_while(is_flawless)
            .collect_vec()
    };
    let (mut before, mut after) = (
        flawless(&mut rows.chunks(wanted)),
        flawless(&mut rows.rchunks(wanted)),
    );
    let reach = (before.len(), after.len());
    before.truncate(others - reach.1);
    after.truncate(others - reach.0);
    let doubtful = &rows[before.len() * wanted..rows.len() - after.len() * wanted];
    match others + 1 - before.len() - after.len() {
        1 => before.push(record(doubtful, size)),
        grids => before.extend(doubtful.iter().step_by(wanted).take(grids).map(|row| {
            let count = doubtful.len();
            let cause = format!("{count} rows run on without a gap, and it is unclear which grid lacks a row or has one too many");
            row.blame(row.line, Defect::new(cause))
        })),
    }
    before.into_iter().chain(after.into_iter().rev()).collect()
}

/// A row near the end of an endless block with which a grid starts.
pub fn boundary(rows: &[Row], size: Size) -> usize {
    let latest =
        rows.len().saturating_sub(2 * (WITNESSES + 1) * size.get()) / size.get() * size.get();
    let is_witnessed = |(grids, _): (Vec<Record>, _)| {
        grids
            .get(..WITNESSES)
            .is_some_and(|it| it.iter().all(is_flawless))
    };
    let mut starts = (1..=latest).rev().take(4 * WITNESSES * size.get());
    let start = starts.find(|&at| layouts(&rows[at..], size).any(is_witnessed));
    start.unwrap_or(if latest > 0 { latest } else { rows.len() })
}

/// The quick way for grids of digits and dots without gaps. The last few are left to a block.
pub fn read_bare(window: &mut Window, records: &mut Vec<Record>, limit: usize) {
    const BYTES: usize = CELLS + 9;
    // With two kinds of blank, one may be a border.
    let grid = |text: &[u8; BYTES]| {
        let mut cells = [0; CELLS];
        for (cells, row) in cells.chunks_mut(9).zip(text.chunks(10)) {
            cells.copy_from_slice(row.strip_suffix(b"\n")?);
        }
        grid::plain(&cells)
            .filter(|it| cells.contains(&b'.') != cells.contains(&b'0') && !grid::clashes(it))
    };
    let texts = |window: &Window, most: usize| -> Vec<Grid> {
        window
            .rest()
            .as_bytes()
            .as_chunks()
            .0
            .iter()
            .take(most)
            .map_while(grid)
            .collect()
    };
    if window.rest().len() < 2 * WITNESSES * BYTES
        && texts(window, 2).len() == 2
        && !window.pauses()
    {
        window.fill();
    }
    let mut grids = texts(window, limit.saturating_add(WITNESSES));
    grids.truncate(grids.len().saturating_sub(WITNESSES));
    for grid in grids {
        records.push(Record::plain(window.line, Ok(grid.into())));
        window.pass(BYTES, 9);
    }
}
