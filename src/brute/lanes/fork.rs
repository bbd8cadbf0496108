//! A guess in one lane, and the way back to it.

use super::positions::Positions;
use super::vector::Vector;
use super::words::{FIELD, NINE, Words};

/// The words of the first stack's cells, in reading order.
const BOX: [u8; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

/// A position where a lane stalled, and the digits still to try in one of its cells.
#[derive(Default)]
pub struct Fork {
    words: Words,
    /// `Positions::open` once the cell is filled.
    open: u32,
    /// The cell's word, and its field there.
    word: u8,
    field: u32,
    untried: u32,
}

impl Fork {
    /// Saves a stalled lane, and picks the cell with the fewest candidates in its best box.
    #[inline(always)]
    pub fn save<V: Vector>(&mut self, positions: &Positions<V>, lane: usize) {
        positions.read(lane, &mut self.words);
        let (band, stack) = positions.best_box(lane);
        let shift = FIELD * band;
        self.field = NINE << shift;
        self.open = positions.open[lane] - (1 << shift);
        let pairs = positions.pairs[usize::from(stack)][lane] >> shift & NINE;
        self.word = match BOX.get(pairs.trailing_zeros() as usize) {
            Some(first_pair) => first_pair + 3 * stack,
            None => self.tightest_cell(stack),
        };
        self.untried = self.candidates(self.word);
    }

    #[cold]
    fn tightest_cell(&self, stack: u8) -> u8 {
        let count = |&word: &u8| self.candidates(word).count_ones();
        let open = BOX
            .iter()
            .map(|word| word + 3 * stack)
            .filter(|word| count(word) > 1);
        open.min_by_key(count)
            .expect("the best box of a stalled lane has an open cell")
    }

    #[inline(always)]
    fn candidates(&self, word: u8) -> u32 {
        self.words[usize::from(word)] & self.field
    }

    /// Puts the saved position back in the lane.
    #[inline(always)]
    pub fn restore<V: Vector>(&self, positions: &mut Positions<V>, lane: usize) {
        positions.write(lane, &self.words);
    }

    /// Places the next digit in a lane that holds the saved position.
    #[inline(always)]
    pub fn try_next<V: Vector>(&mut self, positions: &mut Positions<V>, lane: usize) {
        let digit = self.untried & self.untried.wrapping_neg();
        self.untried ^= digit;
        // A sweep clears the rows last, so it expects this one to be clear already.
        let row = usize::from(self.word / 9 * 9);
        let saved = &self.words[row..row + 9];
        for (vector, word) in positions.words[row..row + 9].iter_mut().zip(saved) {
            vector[lane] = word & !digit;
        }
        let word = usize::from(self.word);
        positions.words[word][lane] = self.words[word] & !self.field | digit;
        positions.open[lane] = self.open;
    }

    #[inline(always)]
    pub fn is_spent(&self) -> bool {
        self.untried == 0
    }
}
