//! Rows that follow each other: where they end, which size they have, and what is only margin.
//!
//! A block is read as a whole, because only then is it known whether a row is missing. Cutting by
//! nines as they come would let a short grid borrow from its neighbor.

use std::mem;

use itertools::Itertools;

use super::grids::{self, Gap, Row};
use super::line;
use crate::game::Size;
use crate::input::cells::cut::cut;
use crate::input::cells::grid::Spelling;

use crate::input::cells::symbol::{self, Symbol, tally};
use crate::input::fault::{self, Defect};
use crate::input::programs::maps;
use crate::input::record::Record;
use crate::input::text::fold::Folded;
use crate::input::text::window::{Extent, Lookahead};
use crate::input::text::{count, run};

/// An endless block is read this many rows at a time.
const MOST_ROWS: usize = 1200;
/// The widest grid that is told by its shape, if only to be refused.
const WIDEST: usize = 50;
/// A wider row without letters or numbers past 9 is a line that was cut short.
const WIDEST_PLAIN: usize = 14;
/// A row may have a heading on either side.
const MOST_HEADINGS: usize = 2;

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
    let is_written = text
        .bytes()
        .any(|it| it.is_ascii_digit() || symbol::is_letter(it));
    if text.trim_matches([' ', '>']).is_empty() || is_comment(&text) {
        return Some(Kind::Empty);
    } else if !is_written && text.contains(['+', '=']) {
        return Some(Kind::Border);
    }
    let cut = cut(&text, &text);
    let row = Row::new(cut.cells, raw, line, start, cut.has_prose);
    if !is_written {
        return Some(if row.sole_blank().is_some() {
            Kind::Row(row)
        } else {
            Kind::Border
        });
    }
    let written = count(&text, |it| it.is_ascii_digit() || symbol::is_letter(it));
    let is_row = (2..=WIDEST).contains(&row.cells.len())
        && !is_date(&text)
        && (!row.has_prose
            || row.cells.len() > 3
                && !(row.cells.len() < 9 && row.symbols().all(|it| it.number().is_some()))
                && 3 * row.cells.len() > written
                && row
                    .symbols()
                    .any(|it| !it.is_stray() && it != Symbol::EMPTY));
    is_row.then_some(Kind::Row(row))
}

/// Whether a line that reads as a puzzle is rather a border or the first row of a grid.
pub fn is_part_of_grid(found: &Record, size: Option<Size>, ahead: &mut Lookahead) -> bool {
    let Ok(clues) = &found.content else {
        return false;
    };
    let mut rows = |most| {
        ahead.peek(|ahead| {
            let kinds =
                std::iter::from_fn(|| ahead.next_as(|line| kind(line, 0, Extent::default())));
            let rows = kinds.take(most).filter_map(|it| {
                if let Kind::Row(row) = it {
                    Some(row)
                } else {
                    None
                }
            });
            rows.collect_vec()
        })
    };
    match clues.size().cell_count() {
        _ if clues.variant().is_some() => false,
        width @ ..=25 if size.is_none() => {
            let is_large =
                |row: &Row| row.cells.len() == width && tally(&row.cells, Symbol::is_large) > 1;
            rows(6).iter().any(is_large)
        }
        _ => {
            clues.filled().count() == 0
                && rows(1)
                    .iter()
                    .any(|row| row.cells.len() == clues.size().get())
        }
    }
}

/// The grids that start at the reader's place. If there are none, the line up to which there are none.
pub fn read(ahead: &mut Lookahead, given: Option<Size>) -> Result<Vec<Record>, u64> {
    let (first, usual) = (mem::take(&mut ahead.taken), given.unwrap_or(Size::NINE));
    if let Some(record) = ahead.attempt(|ahead| spaced_out(ahead, usual)) {
        return Ok(vec![record]);
    }
    let mut rows = gather(ahead, given);
    let (searched, is_endless) = (ahead.number(), rows.len() == MOST_ROWS);
    let records = match size(&mut rows, given) {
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

fn gather(ahead: &mut Lookahead, given: Option<Size>) -> Vec<Row> {
    let (mut rows, mut gap, mut end) = (Vec::<Row>::new(), Gap::default(), ahead.taken);
    // Of the rows with digits so far. `counted` leaves out those that can only be borders.
    let (mut width, mut last_width, mut counted, mut unbroken) = (0, 0, 0, 0);
    while rows.len() < MOST_ROWS {
        let is_most = |rows: usize| width > 0 && 4 * rows > 3 * width;
        let is_amid_grid =
            gap.empty_lines == 0 && width > 0 && (counted < width || counted % width != 0);
        if (1..=WIDEST_PLAIN).contains(&width) && (gap.empty_lines == 0 || !is_most(counted))
            || is_amid_grid && counted > 1
        {
            ahead.wait();
        }
        if (counted + MOST_HEADINGS >= width || gap.empty_lines > 0)
            && width > 0
            && ahead.peek(maps::is_next)
        {
            break;
        }
        let (line, start) = (ahead.number(), ahead.taken);
        // A line that does not go on with the rows so far may be a puzzle by itself.
        let is_apart = |row: &Row| match row.sole_blank() {
            Some(_) => gap.empty_lines > 0,
            None => {
                start.lines > 0
                    && (row.cells.len() != width || row.text.len() > WIDEST && !is_amid_grid)
            }
        };
        let is_puzzle = |row: &Row| {
            is_apart(row) && !line::puzzles(&Folded::new(&row.text), line, given).is_empty()
        };
        let next = |text: &str| {
            kind(text, line, start).filter(|kind| !matches!(kind, Kind::Row(row) if is_puzzle(row)))
        };
        match ahead.next_as(next) {
            None => break,
            Some(Kind::Empty)
                if width == 0 && !(1..=3).contains(&rows.len())
                    || gap.empty_lines > 3
                    || is_most(unbroken)
                    || is_whole(&rows, counted, width) =>
            {
                break;
            }
            Some(Kind::Empty) => (gap.empty_lines, unbroken) = (gap.empty_lines + 1, 0),
            Some(Kind::Border) => gap.borders += 1,
            Some(Kind::Row(row)) => {
                let (length, is_blank) = (row.cells.len(), row.sole_blank().is_some());
                let slack = if gap.empty_lines > 0 && 3 * counted > 2 * width {
                    0
                } else {
                    MOST_HEADINGS
                };
                let is_damaged =
                    is_amid_grid && !row.has_prose && (counted < 2 || length < 2 * width);
                // An empty line may part two bands, but those are written alike.
                let signs =
                    |row: &Row| [',', ';', '\t', '|', '['].map(|sign| row.text.contains(sign));
                let is_below_border = |row: &Row| row.gap.borders > 0 && row.gap.empty_lines == 0;
                let is_next_grid = gap.empty_lines > 0
                    && (counted > 6 && row.counts_up()
                        || rows.last().map(signs) != Some(signs(&row))
                        || rows.iter().skip(2).take(WIDEST).any(is_below_border));
                if is_next_grid
                    || !(width == 0 || is_blank || length.abs_diff(width) <= slack || is_damaged)
                {
                    break;
                }
                if !is_blank
                    && (length == mem::replace(&mut last_width, length)
                        || counted < 2 && length > width
                        || width == 0)
                {
                    (width, last_width) = (length, length);
                }
                let counts =
                    usize::from(!is_blank || length == width || width == 0 && length <= 16);
                (counted, unbroken) = (counted + counts, unbroken + counts);
                rows.push(Row {
                    gap: mem::take(&mut gap),
                    ..row
                });
            }
        }
        if gap.empty_lines == 0 {
            end = ahead.taken;
        }
    }
    ahead.taken = end;
    rows
}

/// Whether so many `counted` rows are one grid, so that an empty line after them parts no bands.
fn is_whole(rows: &[Row], counted: usize, width: usize) -> bool {
    let is_nine = || {
        rows.iter()
            .skip(1)
            .all(|row| !row.symbols().skip(1).any(Symbol::is_large))
    };
    match width {
        _ if counted == width && grids::is_flawless_grid(rows) => true,
        10 | 11 => counted == 9 + usize::from(rows[0].counts_up()) && is_nine(),
        _ => false,
    }
}

/// The size of the grids in these rows, which lose their margins and borders.
fn size(rows: &mut Vec<Row>, given: Option<Size>) -> Option<Result<Size, Defect>> {
    let usual = given.unwrap_or(Size::NINE);
    rows.first()?;
    // Where blanks are written out, an empty field is padding. In hex, each row may have a `0`.
    let written = |row: &Row| tally(&row.cells, |it| it.is_blank() && it != Symbol::EMPTY);
    if 2 * rows
        .iter()
        .filter(|row| written(row) > 1 && row.sole_blank().is_none())
        .count()
        > rows.len()
    {
        rows.iter_mut()
            .for_each(|row| row.cells.retain(|it| it.symbol != Symbol::EMPTY));
    }
    let body = rows.iter().filter(|row| !row.is_spare());
    let widths = body.clone().map(|row| row.cells.len()).counts();
    let width = widths
        .into_iter()
        .max_by_key(|&(width, times)| (times, width == usual.get(), width));
    let width = width.map_or(usual.get(), |(width, _)| width);
    let body = body
        .filter(|row| row.cells.len() == width)
        .take(WIDEST)
        .collect_vec();
    let has_large = body
        .iter()
        .map(|row| tally(&row.cells, Symbol::is_large))
        .sum::<usize>()
        > 2;
    let is_possible = |&size: &usize| match size {
        _ if size == usual.get() => true,
        10.. => 2 * rows.len() > size && (has_large || size <= WIDEST_PLAIN),
        _ => given.is_none() && size > 3 && rows.len() + 1 >= size,
    };
    let sizes = [usual.get()]
        .into_iter()
        .chain((1..=width).rev())
        .filter(is_possible);
    let fits = sizes.filter_map(|size| {
        let is_flush =
            rows[0].is_spare() && rows[0].symbols().take(size).all(|it| it != Symbol::EMPTY);
        let margins = margins(&body, width.checked_sub(size)?, is_flush)?;
        let cells = body.iter().flat_map(|row| row.symbols().enumerate());
        let cells = cells
            .filter(|(at, _)| !margins.contains(at))
            .map(|(_, symbol)| symbol);
        let misfits = Size::new(size).map_or(0, |size| {
            let spelling = Spelling::of(cells.clone(), size);
            cells
                .filter(|&it| {
                    spelling
                        .digits(it)
                        .is_none_or(|bits| bits >> size.get() != 0)
                })
                .count()
        });
        (size == usual.get() || misfits <= body.len()).then_some((misfits, size, margins))
    });
    let fit = fits.min_by_key(|&(misfits, ..)| misfits);
    if fit.is_none() && (width > WIDEST_PLAIN && !has_large || width + MOST_HEADINGS < usual.get())
    {
        return None;
    }
    let (_, size, margins) = fit.unwrap_or((0, usual.get(), Vec::new()));
    let is_named = |at: usize| {
        margins.contains(&at) && body.iter().any(|row| row.cells[at].symbol != Symbol::EMPTY)
    };
    let (has_left, has_right) = (is_named(0), is_named(width - 1));
    for row in rows.iter_mut() {
        let (length, mut columns) = (row.cells.len(), 0..);
        // Column headings have no row heading, and a row that has lost a cell still has its own.
        let is_heading = has_left
            && row.is_spare()
            && (length < width || row.cells[0].symbol == Symbol::EMPTY)
            && row.sole_blank().is_none();
        let is_margin = |at: usize| match length == width {
            true => margins.contains(&at),
            false => has_left && at == 0 || has_right && at + 1 == length,
        };
        row.cells
            .retain(|_| !is_heading && !columns.next().is_some_and(is_margin));
    }
    drop_borders(rows, size);
    (!rows.is_empty()).then(|| fault::size_of_rows(size))
}

/// So many columns that hold row headings, notes or nothing, if it is clear which. Headings above
/// the first column show that the grid `is_flush` with the left edge.
fn margins(rows: &[&Row], surplus: usize, is_flush: bool) -> Option<Vec<usize>> {
    let column = |at: usize| rows.iter().map(move |row| row.cells[at].symbol);
    let columns = 0..rows
        .first()
        .filter(|_| surplus > 0)
        .map_or(0, |row| row.cells.len());
    let (void, used): (Vec<_>, Vec<_>) = columns
        .clone()
        .partition(|&at| column(at).all(|it| it == Symbol::EMPTY));
    let is_heading = |&at: &usize| {
        let steps = column(at)
            .map(Symbol::number)
            .tuple_windows()
            .filter(|&(a, b)| a.is_some() && a.map(|a| a + 1) == b);
        let words = rows
            .iter()
            .map(|row| &row.cells[at])
            .filter(|it| it.symbol.is_stray() && it.spot.len() > 1 || it.symbol == Symbol::EMPTY);
        3 * (steps.count() + 1) > 2 * rows.len() || words.count() == rows.len()
    };
    let ends = used.first().into_iter().chain(used.last()).copied();
    let mut margins = ends.dedup().filter(is_heading).take(surplus).collect_vec();
    let surplus = surplus - margins.len();
    let (before, after) = (
        used.first().map_or(0, |&at| at),
        used.last().map_or(0, |at| columns.end - 1 - at),
    );
    // With an empty column on each side, either may be the grid's.
    margins.extend(match void.len() {
        all if all == surplus => &void[..],
        _ if surplus == 0 || after == 0 && before >= surplus => &void[..surplus],
        all if (is_flush || before == 0 || margins.contains(&before)) && after >= surplus => {
            &void[all - surplus..]
        }
        _ => return None,
    });
    Some(margins)
}

/// A line of `-` is a border where the other rows write their blanks as `.`, and so on.
fn drop_borders(rows: &mut Vec<Row>, size: usize) {
    let written = rows
        .iter()
        .filter(|row| row.sole_blank().is_none())
        .flat_map(Row::symbols);
    let mut is_used = [false; 256];
    written.for_each(|it| {
        if let Symbol::Blank(sign) = it {
            is_used[usize::from(sign)] = true
        }
    });
    let has_blanks = is_used.contains(&true);
    let is_foreign =
        |sign: u8| !(is_used[usize::from(sign)] || !has_blanks && b". ".contains(&sign));
    let mut gap = Gap::default();
    rows.retain_mut(|row| {
        let is_border = row.cells.is_empty()
            || row
                .sole_blank()
                .is_some_and(|it| is_foreign(it) || row.cells.len().abs_diff(size) > 1);
        gap.empty_lines += row.gap.empty_lines;
        gap.borders += row.gap.borders + usize::from(is_border);
        if !is_border {
            row.gap = mem::take(&mut gap);
        }
        !is_border
    });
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
