//! The kernel: deductions on every lane at once, without a branch.
//!
//! A word holds the same cell of all three bands, so nearly all of the work is plain logic
//! between words, for nine digits and three bands at a time. A *stack* is three boxes one above
//! another, and a *triad* is the three cells that a box shares with a row or a column.

use super::vector::{Vector, any, fused, greatest, odd, or_both};
use super::words::{DIGITS, FIELD, GUARDS, ONES, WORDS};
use crate::game::set::vectors::three;

/// Applies pointing, claiming, hidden singles and naked singles once. Calls `meanwhile` with 0, 1
/// and 2 on the way, for other work that the processor can overlap with it.
#[inline(always)]
pub fn sweep<V: Vector>(words: &mut [V; WORDS], mut meanwhile: impl FnMut(usize)) -> Census<V> {
    let zero = words[0].filled_with(0);
    let held = three!(|row| three!(|stack| any(triad(words, row, stack))));
    let triads = three!(|stack| lock_candidates(words, &held, stack));
    let boxes = three!(|stack| Multiset::join(triads[stack]));
    let rows = three!(|row| Multiset::join(three!(|stack| triads[stack][row])));
    let mut census = Census {
        broken: (rows[0].once & rows[1].once & rows[2].once) ^ DIGITS,
        occupied: !zero,
        placed: [zero; 3],
        open: [zero.filled_with(9 * ONES); 3],
        pairs: [zero; 3],
    };
    // An index that varies would keep the whole census out of the registers.
    let mut placed_by_row = census.placed;
    for row in 0..3 {
        meanwhile(row);
        // Nine short chains of work and then nine more overlap better than nine long ones.
        three!(|stack| three!(|column| {
            let word = &mut words[9 * row + 3 * stack + column];
            *word = narrow_to_hidden(*word, rows[row].twice, boxes[stack].twice);
        }));
        let singles = three!(|stack| three!(
            |column| census.count(words[9 * row + 3 * stack + column], stack)
        ));
        let placed = any(three!(|stack| any(singles[stack])));
        // Locked candidates will clear the box and the column.
        three!(|stack| three!(|column| {
            let word = &mut words[9 * row + 3 * stack + column];
            *word = *word & !placed | singles[stack][column];
        }));
        // This misses a digit placed three times, but the row will then come to lack another.
        census.broken |= placed ^ odd(three!(|stack| odd(singles[stack])));
        placed_by_row[row] = placed;
    }
    census.placed = placed_by_row;
    census.pairs = three!(|stack| census.pairs[stack] >> 1);
    census
}

/// Pointing and claiming in one stack, given the digits `held` by each triad of each row.
/// Returns what is left in the stack's triad of each row.
///
/// In a band, a digit's three places match the rows to the boxes one to one. So a triad keeps the
/// digit only if the other two rows can hold it in the other two boxes. The same goes for the
/// columns and boxes of a stack.
#[inline(always)]
fn lock_candidates<V: Vector>(
    words: &mut [V; WORDS],
    held: &[[V; 3]; 3],
    stack: usize,
) -> [Multiset<V>; 3] {
    let in_band = three!(|row| {
        let ([above, below], [left, right]) = (others(row), others(stack));
        let (above, below) = (held[above], held[below]);
        or_both(above[left] & below[right], above[right], below[left])
    });
    let cells = three!(|row| triad(words, row, stack));
    let columns = three!(|column| {
        let upper = or_both(cells[0][column] & in_band[0], cells[1][column], in_band[1]);
        or_both(upper, cells[2][column], in_band[2])
    });
    let in_stack = three!(|column| {
        let [left, right] = others(column);
        fit_in_other_bands(columns[left], columns[right])
    });
    three!(|row| Multiset::of(three!(|column| {
        let (word, across, down) = (cells[row][column], in_band[row], in_stack[column]);
        let word = fused!(word, across, down => word & across & down);
        words[9 * row + 3 * stack + column] = word;
        word
    })))
}

/// For each band, the digits that two columns can hold in the other two bands, one in each. Callers
/// mask off the stray top bits.
#[inline(always)]
fn fit_in_other_bands<V: Vector>(left: V, right: V) -> V {
    if V::LEN < 16 {
        return turn(left & turn(right, 1) | right & turn(left, 1), 1);
    }
    or_both(
        turn(left, 1) & turn(right, 2),
        turn(left, 2),
        turn(right, 1),
    )
}

/// Moves each band's field to the band so many before it.
#[inline(always)]
fn turn<V: Vector>(word: V, bands: u32) -> V {
    let (down, up) = (FIELD * bands, FIELD * (3 - bands));
    // AVX-512 has one instruction for two shifts that add up to 32.
    let lower = if V::LEN < 16 {
        word >> down
    } else {
        word << 2 >> (down + 2)
    };
    lower | word << up
}

/// Leaves a cell with just its hidden single: a digit that its row or its box has only once.
#[inline(always)]
fn narrow_to_hidden<V: Vector>(word: V, twice_in_row: V, twice_in_box: V) -> V {
    let hidden = fused!(word, twice_in_row, twice_in_box => word & !(twice_in_row & twice_in_box));
    // Each field gets one less and a guard, or if it was empty all nine digits and no guard.
    let lowered = hidden + DIGITS;
    word & (lowered + guard_as_one(lowered))
}

/// The digits that a group of cells holds at least once, and at least twice.
#[derive(Clone, Copy)]
struct Multiset<V> {
    once: V,
    twice: V,
}

impl<V: Vector> Multiset<V> {
    #[inline(always)]
    fn of([a, b, c]: [V; 3]) -> Self {
        Self {
            once: any([a, b, c]),
            twice: fused!(a, b, c => a & b | (a | b) & c),
        }
    }

    #[inline(always)]
    fn join(parts: [Self; 3]) -> Self {
        let across = Self::of(three!(|part| parts[part].once));
        Self {
            once: across.once,
            twice: across.twice | any(three!(|part| parts[part].twice)),
        }
    }
}

/// What a sweep learns from the cells as it passes them.
pub struct Census<V> {
    /// Not zero where a row lacks a digit or has one twice. A digit that a box or a column lacks
    /// is lost to a row too, through the locked candidates.
    broken: V,
    /// Lacks a guard bit where a cell was empty.
    occupied: V,
    /// For each row, the digits of its singles.
    pub placed: [V; 3],
    /// For each stack and band, the number of the box's cells with several candidates.
    pub open: [V; 3],
    /// For each stack and band, the box's cells with two candidates, in reading order. They lie one
    /// bit higher until the sweep ends.
    pub pairs: [V; 3],
}

impl<V: Vector> Census<V> {
    /// Counts a stack's next word in reading order, and returns its singles.
    #[inline(always)]
    fn count(&mut self, word: V, stack: usize) -> V {
        // Each field gets one less and a guard, unless it was empty.
        let lowered = word + DIGITS;
        let but_one = word & lowered;
        // Each field's negative. Only an empty one keeps its guard.
        let guards = word.filled_with(GUARDS);
        let negated = guards - but_one;
        let is_single = guard_as_one(negated);
        // The second candidate and none below it; or for a single, all nine digits.
        let from_second = negated - is_single;
        // Adding the second back restores the guard only if there is no third.
        let restored = from_second + (but_one & from_second);
        self.occupied &= lowered;
        self.open[stack] -= is_single;
        self.pairs[stack] = or_both(self.pairs[stack] >> 1, restored, guards);
        fused!(word, from_second, but_one => word & from_second & !but_one)
    }

    #[inline(always)]
    pub fn is_alive(&self) -> V::Mask {
        (self.broken | !self.occupied & GUARDS).simd_eq(0)
    }

    /// The box to guess in, as `4 * band + stack`. A box's rank is, from the top bit down: whether it
    /// has one of the `favored` pairs, whether it has a pair, its open cells, its place. A guess among
    /// many open cells reaches furthest.
    #[inline(always)]
    pub fn best_box(&self, favored: &[V; 3]) -> V {
        const BANDS: u32 = 4 << FIELD | 8 << (2 * FIELD);
        // No two ranks are equal, so whatever lies below one that is shifted to the top does not matter.
        let best = greatest(three!(|stack| {
            let is_favored = (favored[stack] + DIGITS) & GUARDS;
            let has_pair = (self.pairs[stack] + DIGITS) & GUARDS;
            let place = BANDS + ONES * stack as u32;
            let ranks = is_favored << 2 | has_pair << 1 | self.open[stack] << 6 | place << 2;
            greatest([ranks, ranks << FIELD, ranks << (2 * FIELD)])
        }));
        best >> 22 & 15
    }
}

#[inline(always)]
fn triad<V: Vector>(words: &[V; WORDS], row: usize, stack: usize) -> [V; 3] {
    three!(|column| words[9 * row + 3 * stack + column])
}

#[inline(always)]
fn others(index: usize) -> [usize; 2] {
    [(index + 1) % 3, (index + 2) % 3]
}

/// 1 in each field that has its guard bit, and 0 in the others.
#[inline(always)]
fn guard_as_one<V: Vector>(word: V) -> V {
    word >> 9 & ONES
}
