//! Which rows and columns might cross in a multi-sector locked set.
//!
//! Candidates of one digit that do not see each other need a set each. Picking some greedily,
//! column by column and for all digits at once, rules out nearly every choice of lines.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::MOST_FILLED;
use super::prelude::*;
use crate::game::set::vectors::vectorized;

/// How many rows, and how many columns, cross.
const FEWEST_LINES: usize = 3;
const MOST_LINES: usize = 5;

type Visit<'a> = &'a mut dyn FnMut(CellSet) -> ControlFlow<()>;

/// Visits the empty crossings that may need no more sets than they have cells.
pub fn search(position: &Position, visit: Visit) -> ControlFlow<()> {
    let (shape, open) = (position.shape(), position.puzzle().open());
    let columns: [_; 9] = std::array::from_fn(|number| shape.columns()[number]);
    let places = columns.map(|column| position.places(column));
    let filled_rows = columns.map(|column| column.slots_of(column.cells() - open));
    let cells = |lines: Slots, all: &[Component]| -> CellSet {
        lines.iter().map(|at| all[at].cells()).collect()
    };
    let mut visit =
        |rows, columns| visit(open & cells(rows, shape.rows()) & cells(columns, shape.columns()));
    vectorized!(|simd| {
        let mut columns = [u16x16::splat(simd, 0); 16];
        for (column, places) in columns.iter_mut().zip(places) {
            *column = Slots::in_vector(simd, places);
        }
        let mut filled = [Slots::EMPTY; MAX_SIZE];
        filled[..9].copy_from_slice(&filled_rows);
        let filled = Slots::in_vector(simd, &filled);
        for rows in (0..1 << 9).map(Slots::from_bits) {
            if (FEWEST_LINES..=MOST_LINES).contains(&rows.len()) {
                cross(rows, &columns, filled, &mut visit)?;
            }
        }
        ControlFlow::Continue(())
    })
}

/// The columns chosen so far. A vector has a lane for each digit.
#[derive(Clone, Copy)]
struct ChosenColumns<S: Simd> {
    columns: Slots,
    /// The later columns that would not bring too many filled cells.
    left: Slots,
    filled: usize,
    picked: usize,
    /// The rows that have no pick yet.
    free: u16x16<S>,
    /// Those of them that have none in their box either, in the stack of the last column.
    free_in_stack: u16x16<S>,
}

/// Tries the choices of columns for these rows, depth first. `places` has the rows of each digit in
/// each column, and `filled_rows` a lane for each column.
#[inline(always)]
fn cross<S: Simd>(
    rows: Slots,
    places: &[u16x16<S>; 16],
    filled_rows: u16x16<S>,
    visit: &mut dyn FnMut(Slots, Slots) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let filled = (filled_rows & rows.bits()).count_ones();
    // By the filled cells so far.
    let mut fitting = [Slots::EMPTY; MOST_FILLED + 1];
    for (before, fitting) in fitting.iter_mut().enumerate() {
        let fits = filled.simd_le((MOST_FILLED - before) as u16);
        *fitting = Slots::from_bits(fits.to_bitmask() as u16 % 512);
    }
    let free = u16x16::splat(filled.token(), rows.bits());
    let mut choice = ChosenColumns {
        columns: Slots::EMPTY,
        left: fitting[0],
        filled: 0,
        picked: 0,
        free,
        free_in_stack: free,
    };
    // By their number of columns, the choices on the way to the latest.
    let (mut narrower, mut width) = ([choice; MOST_LINES], 0);
    loop {
        let Some(next) = choice.left.first() else {
            let Some(less) = usize::checked_sub(width, 1) else {
                return ControlFlow::Continue(());
            };
            (choice, width) = (narrower[less], less);
            continue;
        };
        choice.left = choice.left.without_first();
        let filled = choice.filled + usize::from(filled[next]);
        let left = choice.left & fitting[filled];
        let widest = MOST_LINES.min(width + 1 + left.bits().count_ones() as usize);
        if widest < FEWEST_LINES {
            continue;
        }
        let wider = choice.with(next, places[next], left, filled);
        let is_enough = |width| wider.picked + filled <= width * rows.len();
        if (width + 1 >= FEWEST_LINES) & is_enough(width + 1) {
            visit(rows, wider.columns)?;
        }
        // More columns bring more cells, but take no pick back.
        if (widest > width + 1) & is_enough(widest) {
            (narrower[width], choice, width) = (choice, wider, width + 1);
        }
    }
}

impl<S: Simd> ChosenColumns<S> {
    #[inline(always)]
    fn with(&self, column: usize, places: u16x16<S>, left: Slots, filled: usize) -> Self {
        let is_new_stack = self.columns.bits() >> (column / 3 * 3) == 0;
        let room = self.free_in_stack | self.free & u16::from(is_new_stack).wrapping_neg();
        let open = places & room;
        let pick = open & !(open - 1);
        // The top row of the pick's band, and from that all three.
        let band = ((pick | pick >> 1 | pick >> 2) & 0o111) * 0o7;
        Self {
            columns: self.columns | column,
            left,
            filled,
            picked: self.picked + open.simd_ne(0).to_bitmask().count_ones() as usize,
            free: self.free & !pick,
            free_in_stack: room & !band,
        }
    }
}
