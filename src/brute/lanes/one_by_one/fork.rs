//! A guess in one lane, and the way back to it.

use std::hint::select_unpredictable;
use std::iter;

use super::positions::Positions;
use crate::brute::lanes::vector::Vector;
use crate::brute::lanes::words::{FIELD, NINE, Words};

/// The words of the first stack's cells, in reading order.
const BOX: [u8; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

/// Some cells, as `Positions::pairs` has them: 32 bits for each stack.
#[derive(Clone, Copy, Default)]
pub struct CellBits(u128);

impl CellBits {
    #[inline(always)]
    pub fn add(&mut self, more: Self) {
        self.0 |= more.0;
    }
}

/// Where a cell lies among the words.
#[derive(Clone, Copy, Default)]
struct Place {
    word: u8,
    /// The first word of its row.
    row: u8,
    /// The lowest bit of its field.
    one: u32,
}

impl Place {
    /// From a bit of `CellBits`.
    const fn of(bit: usize) -> Self {
        let (stack, band, cell) = (bit / 32, bit % 32 / 10, bit % 32 % 10);
        let word = BOX[cell % 9] + 3 * stack as u8;
        Self {
            word,
            row: word / 9 * 9,
            one: 1 << (FIELD * band as u32),
        }
    }

    #[inline(always)]
    fn field(self) -> u32 {
        NINE * self.one
    }
}

const PLACES: [Place; 96] = {
    let (mut table, mut bit) = ([Place::of(0); 96], 0);
    while bit < 96 {
        table[bit] = Place::of(bit);
        bit += 1;
    }
    table
};

/// By `Census::best_box`, the box's cells.
const BOXES: [u128; 16] = {
    let (mut table, mut at) = ([0; 16], 0);
    while at < 12 {
        table[at as usize] = (NINE as u128) << (32 * (at % 4) + FIELD * (at / 4));
        at += 1;
    }
    table
};

/// The position that follows if a guess is wrong.
#[derive(Default)]
pub struct Fork {
    words: Words,
    /// As in `Positions`.
    open: u32,
    pub cell: CellBits,
}

impl Fork {
    /// Guesses in a stalled lane, in a cell with two candidates: one of `dead_ends` if it can,
    /// since what failed at once before tends to do so again, and else one in the best box.
    #[inline(always)]
    pub fn guess<V: Vector>(
        &mut self,
        positions: &mut Positions<V>,
        lane: usize,
        dead_ends: CellBits,
    ) {
        positions.read(lane, &mut self.words);
        let [left, middle, right] = [0, 1, 2].map(|stack| u128::from(positions.pairs[stack][lane]));
        let (pairs, best) = (
            left | middle << 32 | right << 64,
            positions.best_box[lane] as usize & 15,
        );
        let failed = pairs & dead_ends.0;
        let choices = select_unpredictable(failed == 0, pairs & BOXES[best], failed);
        let place = match PLACES.get(choices.trailing_zeros() as usize) {
            Some(&place) => place,
            None => self.tightest_cell(best),
        };
        self.cell = CellBits(choices & choices.wrapping_neg());
        self.split(place, positions, lane);
    }

    #[cold]
    fn tightest_cell(&self, best_box: usize) -> Place {
        let count =
            |place: &Place| (self.words[usize::from(place.word)] & place.field()).count_ones();
        let cells = PLACES[BOXES[best_box].trailing_zeros() as usize..][..9].iter();
        let open = cells.copied().filter(|cell| count(cell) > 1);
        open.min_by_key(count)
            .expect("the best box of a stalled lane has an open cell")
    }

    /// Gives the lane the cell's lowest digit, and keeps its others.
    #[inline(always)]
    fn split<V: Vector>(&mut self, place: Place, positions: &mut Positions<V>, lane: usize) {
        let (row, at) = (usize::from(place.row), usize::from(place.word));
        let word = positions.words[at][lane];
        let held = word & place.field();
        let others = held & (held - 1);
        let digit = held ^ others;
        let is_pair = others & others.wrapping_sub(1) == 0;
        let last = if is_pair { others } else { 0 };
        // A sweep clears the rows last, so it expects this one to be clear already.
        for (vector, saved) in iter::zip(&mut positions.words[row..row + 9], &mut self.words[row..])
        {
            (vector[lane], *saved) = (vector[lane] & !digit, vector[lane] & !last);
        }
        (positions.words[at][lane], self.words[at]) = (word ^ others, word ^ digit);
        self.open = positions.open[lane] - u32::from(is_pair) * place.one;
        positions.open[lane] -= place.one;
    }

    #[inline(always)]
    pub fn restore<V: Vector>(&self, positions: &mut Positions<V>, lane: usize) {
        positions.write(lane, &self.words, self.open);
    }
}
