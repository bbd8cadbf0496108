//! Which rows and columns might cross in a multi-sector locked set.
//!
//! Candidates of one digit that do not see each other need a set each. Picking some greedily,
//! column by column and for all digits at once, rules out nearly every choice of lines.

use std::ops::ControlFlow;

use super::MOST_FILLED;
use super::width::grid::{CellSet, Component, Slots};
use super::width::technique::Position;
use crate::vectors::vectorized;

/// How many rows, and how many columns, cross.
const FEWEST_LINES: usize = 3;
const MOST_LINES: usize = 5;

/// Rows as bits, for each digit. The length suits a vector register.
type RowsByDigit = [u16; 16];

type Visit<'a> = &'a mut dyn FnMut(CellSet) -> ControlFlow<()>;

#[derive(Clone, Copy, Default)]
struct Column {
    stack: usize,
    places: RowsByDigit,
    open: CellSet,
    open_rows: Slots,
}

/// The columns chosen so far.
#[derive(Clone, Copy, Default)]
struct ChosenColumns {
    width: usize,
    open: CellSet,
    filled: usize,
    /// The stack of the last column.
    stack: usize,
    /// The rows of the picked candidates.
    taken: RowsByDigit,
    /// The rows of their boxes in that stack.
    boxed: RowsByDigit,
    picked: usize,
}

struct Crossings<'a> {
    rows: Slots,
    row_cells: CellSet,
    columns: &'a [&'a Column],
    visit: Visit<'a>,
}

/// Visits the empty crossings that may need no more sets than they have cells.
pub fn search(position: &Position, visit: Visit) -> ControlFlow<()> {
    let shape = position.shape();
    let all: [Column; 9] = std::array::from_fn(|number| {
        let line = Component::column(shape, number);
        let mut places = RowsByDigit::default();
        for (rows, slots) in places.iter_mut().zip(position.places(line)) {
            *rows = slots.bits();
        }
        let open = line.cells() & position.puzzle().open();
        Column {
            stack: number / 3,
            places,
            open,
            open_rows: line.slots_of(open),
        }
    });
    let mut columns = Vec::new();
    for rows in (0..1 << 9).map(Slots::from_bits) {
        if !(FEWEST_LINES..=MOST_LINES).contains(&rows.len()) {
            continue;
        }
        columns.clear();
        columns.extend(
            all.iter()
                .filter(|column| (rows - column.open_rows).len() <= MOST_FILLED),
        );
        if columns.len() >= FEWEST_LINES {
            let row_cells = rows
                .iter()
                .map(|row| Component::row(shape, row).cells())
                .collect();
            Crossings {
                rows,
                row_cells,
                columns: &columns,
                visit,
            }
            .widen(&ChosenColumns::default(), 0)?;
        }
    }
    ControlFlow::Continue(())
}

impl Crossings<'_> {
    fn widen(&mut self, choice: &ChosenColumns, first: usize) -> ControlFlow<()> {
        let (still_needed, height) = (
            FEWEST_LINES.saturating_sub(choice.width + 1),
            self.rows.len(),
        );
        vectorized!({
            for index in first..self.columns.len() - still_needed {
                let column = self.columns[index];
                let filled = choice.filled + (self.rows - column.open_rows).len();
                if filled > MOST_FILLED {
                    continue;
                }
                let wider = choice.with(column, self.rows, filled);
                let is_enough = |width| wider.picked + filled <= width * height;
                if wider.width >= FEWEST_LINES && is_enough(wider.width) {
                    (self.visit)(wider.open & self.row_cells)?;
                }
                // More columns bring more cells, but take no pick back.
                let widest = MOST_LINES.min(wider.width + self.columns.len() - 1 - index);
                if (widest > wider.width) & is_enough(widest) {
                    self.widen(&wider, index + 1)?;
                }
            }
            ControlFlow::Continue(())
        })
    }
}

impl ChosenColumns {
    #[inline(always)]
    fn with(&self, column: &Column, rows: Slots, filled: usize) -> Self {
        let same_stack = if column.stack == self.stack {
            u16::MAX
        } else {
            0
        };
        let (mut taken, mut boxed, mut picked) = (self.taken, self.boxed, 0_u16);
        for digit in 0..taken.len() {
            boxed[digit] &= same_stack;
            let free = column.places[digit] & rows.bits() & !(taken[digit] | boxed[digit]);
            let pick = free & free.wrapping_neg();
            taken[digit] |= pick;
            // The top row of the pick's band, and from that all three.
            boxed[digit] |= ((pick | pick >> 1 | pick >> 2) & 0o111) * 0o7;
            picked += u16::from(pick != 0);
        }
        Self {
            width: self.width + 1,
            open: self.open | column.open,
            filled,
            stack: column.stack,
            taken,
            boxed,
            picked: self.picked + usize::from(picked),
        }
    }
}
