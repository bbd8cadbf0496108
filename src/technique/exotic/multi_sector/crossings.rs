//! Which rows and columns might cross in a multi-sector locked set.
//!
//! Candidates of one digit that do not see each other need a set each. Picking some greedily,
//! column by column and for all digits at once, rules out nearly every choice of lines.

use std::ops::ControlFlow;

use super::MOST_FILLED;
use super::width::grid::{CellSet, Component, Shape, Slots};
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
    number: usize,
    places: RowsByDigit,
    filled_rows: Slots,
}

/// The columns chosen so far.
#[derive(Clone, Copy, Default)]
struct ChosenColumns {
    columns: Slots,
    /// The later columns that would not bring too many filled cells.
    left: Slots,
    filled: usize,
    /// The stack of the last column.
    stack: usize,
    /// The rows of the picked candidates.
    taken: RowsByDigit,
    /// The rows of their boxes in that stack.
    boxed: RowsByDigit,
    picked: usize,
}

/// Visits the empty crossings that may need no more sets than they have cells.
pub fn search(position: &Position, visit: Visit) -> ControlFlow<()> {
    let (shape, open) = (position.shape(), position.puzzle().open());
    let columns: [Column; 9] = std::array::from_fn(|number| {
        let line = Component::column(shape, number);
        let mut places = RowsByDigit::default();
        for (rows, slots) in places.iter_mut().zip(position.places(line)) {
            *rows = slots.bits();
        }
        Column {
            number,
            places,
            filled_rows: line.slots_of(line.cells() - open),
        }
    });
    let cells = |lines: Slots, line: fn(&Shape, usize) -> Component| -> CellSet {
        lines.iter().map(|at| line(shape, at).cells()).collect()
    };
    for rows in (0..1 << 9).map(Slots::from_bits) {
        if (FEWEST_LINES..=MOST_LINES).contains(&rows.len()) {
            cross(rows, &columns, &mut |chosen| {
                visit(open & cells(rows, Component::row) & cells(chosen, Component::column))
            })?;
        }
    }
    ControlFlow::Continue(())
}

/// Tries the choices of columns for these rows, depth first.
fn cross(
    rows: Slots,
    columns: &[Column; 9],
    visit: &mut dyn FnMut(Slots) -> ControlFlow<()>,
) -> ControlFlow<()> {
    vectorized!({
        let filled = columns.map(|column| (rows & column.filled_rows).len());
        // By the filled cells so far.
        let mut fitting = [Slots::EMPTY; MOST_FILLED + 1];
        for (before, fitting) in fitting.iter_mut().enumerate() {
            let bit = |at: usize| u16::from(before + filled[at] <= MOST_FILLED) << at;
            *fitting = Slots::from_bits((0..9).fold(0, |bits, at| bits | bit(at)));
        }
        // By their number of columns, the choices on the way to the latest.
        let (mut choices, mut width) = ([ChosenColumns::default(); MOST_LINES + 1], 0);
        choices[0].left = fitting[0];
        loop {
            let choice = &mut choices[width];
            let Some(next) = choice.left.first() else {
                match width.checked_sub(1) {
                    Some(narrower) => width = narrower,
                    None => return ControlFlow::Continue(()),
                }
                continue;
            };
            choice.left = choice.left.without_first();
            let mut wider = choice.with(&columns[next], rows, choice.filled + filled[next]);
            wider.left &= fitting[wider.filled];
            let is_enough = |width| {
                (width >= FEWEST_LINES) & (wider.picked + wider.filled <= width * rows.len())
            };
            if is_enough(width + 1) {
                visit(wider.columns)?;
            }
            // More columns bring more cells, but take no pick back.
            let widest = MOST_LINES.min(width + 1 + wider.left.len());
            let goes_on = (widest > width + 1) & is_enough(widest);
            choices[width + 1] = wider;
            width += usize::from(goes_on);
        }
    })
}

impl ChosenColumns {
    #[inline(always)]
    fn with(&self, column: &Column, rows: Slots, filled: usize) -> Self {
        let stack = column.number / 3;
        let same_stack = if stack == self.stack { u16::MAX } else { 0 };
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
            columns: self.columns | column.number,
            left: self.left,
            filled,
            stack,
            taken,
            boxed,
            picked: self.picked + usize::from(picked),
        }
    }
}
