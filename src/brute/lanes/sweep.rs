//! The kernel: one round of deductions on every lane at once, without a branch.
//!
//! A word holds the same cell of all three bands, so nearly all of the work is plain logic
//! between words, for nine digits and three bands at a time. A *stack* is three boxes one above
//! another, and a *triad* is the three cells that a box shares with a row or a column.

use super::positions::Positions;
use super::vector::{Lanes, Vector};
use super::words::{DIGITS, FIELD, GUARDS, ONES, WORDS};
use crate::vectors::three;

/// The lanes that need attention after a sweep.
#[derive(Default)]
pub struct Attention {
    pub dead: Lanes,
    pub solved: Lanes,
    pub stalled: Lanes,
}

impl<V: Vector> Positions<V> {
    /// Applies pointing, claiming, hidden singles and naked singles once. Calls `meanwhile` with
    /// 0, 1 and 2 on the way, for other work that the processor can overlap with it.
    #[inline(always)]
    pub fn sweep(&mut self, meanwhile: impl FnMut(usize)) -> Attention {
        let vector = self.open;
        vector.with_simd(
            #[inline(always)]
            || self.deduce(meanwhile),
        )
    }

    #[inline(always)]
    fn deduce(&mut self, mut meanwhile: impl FnMut(usize)) -> Attention {
        let words = &mut self.words;
        let zero = self.open.filled_with(0);
        let held = three!(|row| three!(|stack| any(triad(words, row, stack))));
        let triads = three!(|stack| lock_candidates(words, &held, stack));
        let boxes = three!(|stack| Multiset::join(triads[stack]));
        let rows = three!(|row| Multiset::join(three!(|stack| triads[stack][row])));
        let mut census = Census {
            broken: (rows[0].once & rows[1].once & rows[2].once) ^ DIGITS,
            occupied: !zero,
            open: [zero.filled_with(9 * ONES); 3],
            pairs: [zero; 3],
        };
        for row in 0..3 {
            meanwhile(row);
            // Nine short chains of work and then nine more overlap better than nine long ones.
            three!(|stack| three!(|column| {
                let word = &mut words[9 * row + 3 * stack + column];
                *word = narrow_to_hidden(*word, rows[row].twice & boxes[stack].twice);
            }));
            let singles = three!(|stack| three!(
                |column| census.count(words[9 * row + 3 * stack + column], stack)
            ));
            census.broken |= clear_row(words, row, &singles);
        }
        self.conclude(census)
    }

    #[inline(always)]
    fn conclude(&mut self, mut census: Census<V>) -> Attention {
        let open = sum(census.open);
        let alive = (census.broken | !census.occupied & GUARDS).zero_lanes();
        // Eliminations alone seldom lead on, so a sweep without a new single counts as a stall.
        let still = alive & (open ^ self.open).zero_lanes();
        // If the grid was full before the sweep, then the sweep has checked all of it.
        let full = open.zero_lanes();
        census.pairs = three!(|stack| census.pairs[stack] >> 1);
        (self.open, self.pairs, self.best_boxes) = (open, census.pairs, census.best_box());
        Attention {
            dead: Lanes::from_bits(!alive.bits()),
            solved: still & full,
            stalled: still - full,
        }
    }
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
    let cells = three!(|row| {
        let ([above, below], [left, right]) = (others(row), others(stack));
        let fits = held[above][left] & held[below][right] | held[above][right] & held[below][left];
        three!(|column| triad(words, row, stack)[column] & fits)
    });
    let columns = three!(|column| any(three!(|row| cells[row][column])));
    let fits = three!(|column| {
        let [left, right] = others(column);
        let (left, right) = (columns[left], columns[right]);
        next_band(left & next_band(right) | right & next_band(left))
    });
    three!(|row| Multiset::of(three!(|column| {
        let word = cells[row][column] & fits[column];
        words[9 * row + 3 * stack + column] = word;
        word
    })))
}

/// Leaves a cell with just its hidden single, if it has a digit that is not `repeated`.
#[inline(always)]
fn narrow_to_hidden<V: Vector>(word: V, repeated: V) -> V {
    // Each field gets one less and a guard, or if it was empty all nine digits and no guard.
    let lowered = (word & !repeated) + DIGITS;
    word & (lowered + guard_as_one(lowered))
}

/// Takes a row's singles from its other cells; locked candidates then clear the box and column.
/// Returns a value other than zero where two singles clash.
#[inline(always)]
fn clear_row<V: Vector>(words: &mut [V; WORDS], row: usize, singles: &[[V; 3]; 3]) -> V {
    let placed = any(three!(|stack| any(singles[stack])));
    three!(|stack| three!(|column| {
        let word = &mut words[9 * row + 3 * stack + column];
        *word = *word & !placed | singles[stack][column];
    }));
    placed ^ sum(three!(|stack| sum(singles[stack])))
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
            once: a | b | c,
            twice: a & b | (a | b) & c,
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
struct Census<V> {
    /// Not zero where a row lacks a digit or has one twice. A digit that a box or a column lacks
    /// is lost to a row too, through the locked candidates.
    broken: V,
    /// Lacks a guard bit where a cell was empty.
    occupied: V,
    /// For each stack and band, the number of the box's cells with several candidates.
    open: [V; 3],
    /// As in `Positions`, but one bit higher until the sweep concludes.
    pairs: [V; 3],
}

impl<V: Vector> Census<V> {
    /// Counts a stack's next word in reading order, and returns its singles.
    #[inline(always)]
    fn count(&mut self, word: V, stack: usize) -> V {
        // Each field gets one less and a guard, unless it was empty.
        let lowered = word + DIGITS;
        let but_one = word & lowered;
        let negated = negate(but_one);
        let is_single = guard_as_one(negated);
        // The second candidate and none below it; or for a single, all nine digits.
        let from_second = negated - is_single;
        let second = but_one & from_second;
        // Adding it back restores the guard only if there is no third.
        let is_pair = (from_second + second) & GUARDS;
        self.occupied &= lowered;
        self.open[stack] -= is_single;
        self.pairs[stack] = self.pairs[stack] >> 1 | is_pair;
        (word & from_second) - second
    }

    /// The box with the most open cells among those with a pair: a guess there reaches furthest.
    /// A box's rank is, from the top bit down: whether it has a pair, its open cells, its place.
    /// No two are equal, so whatever lies below a rank that is shifted to the top does not matter.
    #[inline(always)]
    fn best_box(&self) -> V {
        const BANDS: u32 = 4 << FIELD | 8 << (2 * FIELD);
        greatest(three!(|stack| {
            let has_pair = (self.pairs[stack] + DIGITS) & GUARDS;
            let ranks = has_pair << 2 | self.open[stack] << 7 | (BANDS + ONES * stack as u32) << 3;
            greatest([ranks, ranks << FIELD, ranks << (2 * FIELD)])
        }))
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

/// Moves each band's field to the band before it. Callers mask off the stray top bits.
#[inline(always)]
fn next_band<V: Vector>(word: V) -> V {
    word >> FIELD | word << (2 * FIELD)
}

/// Each field's negative, so `x & negate(x)` is its lowest bit. Only an empty field keeps its guard.
#[inline(always)]
fn negate<V: Vector>(word: V) -> V {
    word.filled_with(GUARDS) - word
}

/// 1 in each field that has its guard bit, and 0 in the others.
#[inline(always)]
fn guard_as_one<V: Vector>(word: V) -> V {
    word >> 9 & ONES
}

#[inline(always)]
fn any<V: Vector>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

#[inline(always)]
fn sum<V: Vector>([a, b, c]: [V; 3]) -> V {
    a + b + c
}

#[inline(always)]
fn greatest<V: Vector>([a, b, c]: [V; 3]) -> V {
    a.max(b).max(c)
}
