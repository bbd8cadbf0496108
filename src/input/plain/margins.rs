//! Which size the grids in a block of rows have, and what is only padding, heading or border.

use std::mem;

use itertools::Itertools;

use super::block::{MOST_HEADINGS, WIDEST, WIDEST_PLAIN};
use super::grids::{Gap, Row};
use crate::game::Size;
use crate::input::cells::grid::Spelling;
use crate::input::cells::symbol::{Symbol, tally};
use crate::input::fault::{self, Defect};

/// Leaves only the cells of the grids, and tells their size. `None` if the rows are like no grid.
pub fn trim(rows: &mut Vec<Row>, given: Option<Size>) -> Option<Result<Size, Defect>> {
    drop_padding(rows);
    let (size, margins, width) = fit(rows, given)?;
    let is_named = |at: usize| {
        let is_written =
            |row: &Row| row.cells.len() == width && row.cells[at].symbol != Symbol::EMPTY;
        margins.contains(&at) && rows.iter().filter(|row| !row.is_spare()).any(is_written)
    };
    let (has_left, has_right) = (is_named(0), is_named(width - 1));
    for row in rows.iter_mut() {
        let (length, mut columns) = (row.cells.len(), 0..);
        // Column headings have no row heading, and a row that has lost a cell still has its own.
        if has_left && row.counts_up() && (length < width || row.cells[0].symbol == Symbol::EMPTY) {
            row.cells.clear();
        }
        let is_margin = |at: usize| match length == width {
            true => margins.contains(&at),
            false => has_left && at == 0 || has_right && at + 1 == length,
        };
        row.cells.retain(|_| !columns.next().is_some_and(is_margin));
    }
    drop_borders(rows, size);
    (!rows.is_empty()).then(|| fault::size_of_rows(size))
}

/// Where blanks are written out, an empty field is padding. In hex, each row may have one `0`.
fn drop_padding(rows: &mut [Row]) {
    let has_blanks = |row: &&Row| {
        tally(&row.cells, |it| it.is_blank() && it != Symbol::EMPTY) > 1
            && row.sole_blank().is_none()
    };
    if 2 * rows.iter().filter(has_blanks).count() > rows.len() {
        for row in rows {
            row.cells.retain(|it| it.symbol != Symbol::EMPTY);
        }
    }
}

/// The size that the fewest cells do not fit, its margins, and the width of most rows.
fn fit(rows: &[Row], given: Option<Size>) -> Option<(usize, Vec<usize>, usize)> {
    let (usual, first) = (given.unwrap_or(Size::NINE).get(), rows.first()?);
    let body = rows.iter().filter(|row| !row.is_spare());
    let widths = body.clone().map(|row| row.cells.len()).counts().into_iter();
    let width = widths.max_by_key(|&(width, times)| (times, width == usual, width));
    let width = width.map_or(usual, |(width, _)| width.max(1));
    let body = body.filter(|row| row.cells.len() == width).take(WIDEST);
    let large = body.clone().map(|row| tally(&row.cells, Symbol::is_large));
    let (body, has_large) = (body.collect_vec(), large.sum::<usize>() > 2);
    let is_possible = |&size: &usize| match size {
        10.. => 2 * rows.len() > size && (has_large || size <= WIDEST_PLAIN),
        _ => given.is_none() && size > 3 && rows.len() + 1 >= size,
    };
    let sizes = (1..=width).rev().filter(is_possible);
    let fits = [usual].into_iter().chain(sizes).filter_map(|size| {
        let is_flush = first.is_spare() && !first.symbols().take(size).contains(&Symbol::EMPTY);
        let margins = margins(&body, width.checked_sub(size)?, is_flush)?;
        let misfits = Size::new(size).map_or(0, |size| misfits(&body, &margins, size));
        (size == usual || misfits <= body.len()).then_some((misfits, size, margins))
    });
    let is_near = width + MOST_HEADINGS >= usual && (has_large || width <= WIDEST_PLAIN);
    match fits.min_by_key(|&(misfits, ..)| misfits) {
        Some((_, size, margins)) => Some((size, margins, width)),
        None => is_near.then_some((usual, Vec::new(), width)),
    }
}

fn misfits(rows: &[&Row], margins: &[usize], size: Size) -> usize {
    let cells = rows.iter().flat_map(|row| row.symbols().enumerate());
    let cells = cells.filter_map(|(at, symbol)| (!margins.contains(&at)).then_some(symbol));
    let spelling = Spelling::of(cells.clone(), size);
    let fits = |symbol| {
        spelling
            .digits(symbol)
            .is_some_and(|it| it >> size.get() == 0)
    };
    cells.filter(|&symbol| !fits(symbol)).count()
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
