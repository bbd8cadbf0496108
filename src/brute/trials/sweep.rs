//! The kernel: singles, combinations, pairs and intersections, in all lanes at once.
//!
//! Only code that is inlined gains the vector instructions, hence `#[inline(always)]` throughout.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, u16x16};

use super::sums::Bounds;
use super::{LANES, Lanes, Sets, Trials};
use crate::brute::rulebook::{Cage, Intersection, Other, Rulebook};
use crate::game::rule::Relation;
use crate::game::{Cell, DigitSet};

/// To know of a digit in a cage is worth nearly as much as a candidate of one of its cells.
const NEED_WEIGHT: i16 = 4;

/// A set of digits in each lane.
pub type Digits<S> = u16x16<S>;

pub struct Sweep<'a, S: Simd> {
    pub simd: S,
    digits: &'a mut [Sets; Cell::COUNT],
    needs: &'a mut [Sets],
    /// All ones in the lanes that have broken no rule.
    alive: u16x16<S>,
    /// Not zero in the lanes that this sweep has narrowed.
    changes: u16x16<S>,
}

/// The digits that some cells have at least once, at least twice, and as a cell's only one.
#[derive(Clone, Copy)]
struct Census<S: Simd> {
    once: Digits<S>,
    twice: Digits<S>,
    placed: Digits<S>,
}

impl<'a, S: Simd> Sweep<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, trials: &'a mut Trials, alive: Lanes) -> Self {
        let alive = fearless_simd::mask16x16::from_bitmask(simd, alive.bits().into());
        Self {
            simd,
            digits: &mut trials.digits,
            needs: &mut trials.needs,
            alive: alive.to_vector().cast_unsigned(),
            changes: u16x16::splat(simd, 0),
        }
    }

    /// Sweeps until nothing more follows, and returns the lanes that are still alive.
    #[inline(always)]
    pub fn finish(mut self, rulebook: &Rulebook) -> Lanes {
        let every_digit = u16x16::splat(self.simd, rulebook.size.digits().bits());
        let mut bounds = Bounds::new(self.simd, rulebook);
        loop {
            self.changes = self.none();
            for house in &rulebook.houses {
                let census = self.census(house);
                self.place_singles(house, census, every_digit, every_digit);
            }
            for (index, peers) in rulebook.lone_peers.iter().enumerate() {
                let mut taken = self.none();
                for &peer in peers {
                    taken |= if_single(self.digits(peer));
                }
                self.keep(Cell::from_index(index), !taken);
            }
            for (index, cage) in rulebook.cages.iter().enumerate() {
                self.narrow_cage(index, cage);
            }
            for (cells, relation) in &rulebook.pairs {
                self.narrow_pair(*cells, relation, rulebook.size.digits());
            }
            self.narrow_intersections(&rulebook.intersections, every_digit);
            bounds.narrow_sums(&mut self, rulebook);
            if !self.any_alive(self.changes) {
                return Lanes::from_bits(self.alive.simd_ne(0).to_bitmask() as u16);
            }
        }
    }

    /// Of cells that all see each other. An empty cell, or a digit placed twice, ends its lane.
    #[inline(always)]
    fn census(&mut self, cells: &[Cell]) -> Census<S> {
        let [mut once, mut twice, mut placed, mut repeated] = [self.none(); 4];
        let mut least = self.alive;
        for &cell in cells {
            let digits = self.digits(cell);
            let single = if_single(digits);
            (once, twice) = (once | digits, twice | once & digits);
            (placed, repeated) = (placed | single, repeated | placed & single);
            least = least.min(digits);
        }
        self.alive = unless(repeated, only_if(least, self.alive));
        Census {
            once,
            twice,
            placed,
        }
    }

    /// Naked and hidden singles, in cells that hold only `allowed` digits and all `needed` ones.
    #[inline(always)]
    fn place_singles(
        &mut self,
        cells: &[Cell],
        census: Census<S>,
        allowed: Digits<S>,
        needed: Digits<S>,
    ) {
        self.end_if(needed & !census.once);
        let hidden = needed & !census.twice & !census.placed;
        let work = hidden | census.placed & census.twice | census.once & !allowed;
        if !self.any_alive(work) {
            return;
        }
        self.changes |= work;
        for &cell in cells {
            let digits = self.digits(cell);
            let naked = (digits & !census.placed | if_single(digits)) & allowed;
            let found = digits & hidden;
            // A cell that two digits need is left empty.
            self.set(cell, found.simd_eq(0).select(naked, if_single(found)));
        }
    }

    /// A cage allows the digits of any combination that still fits, and needs those of them all.
    #[inline(always)]
    fn narrow_cage(&mut self, index: usize, cage: &Cage) {
        let census = self.census(&cage.cells);
        let known = self.load(&self.needs[index]) | census.placed;
        let (mut allowed, mut needed) = (self.none(), !self.none());
        if let Some(combinations) = cage.combinations {
            for combination in combinations {
                let digits = u16x16::splat(self.simd, combination.bits());
                let fits = (digits & !census.once | known & !digits).simd_eq(0);
                allowed = fits.select(allowed | digits, allowed);
                needed = fits.select(needed & digits, needed);
            }
        } else {
            let (digits, cells) = (census.once.count_ones(), cage.cells.len() as u16);
            let spare = digits.saturating_sub(cells);
            self.end_if(digits - spare - cells);
            (allowed, needed) = (census.once, known | unless(spare, census.once));
        }
        self.alive = only_if(allowed, self.alive);
        self.needs[index] = Sets(needed.to_array());
        self.place_singles(&cage.cells, census, allowed, needed);
    }

    /// Each cell keeps the digits that have a partner in the other.
    #[inline(always)]
    fn narrow_pair(&mut self, [one, other]: [Cell; 2], relation: &Relation, all: DigitSet) {
        let (own, others) = (self.digits(one), self.digits(other));
        let (mut kept, mut kept_by_other) = (self.none(), self.none());
        for digit in all {
            let held = own & DigitSet::from(digit).bits();
            let partners = others & relation.partners(0, digit).bits();
            kept |= only_if(partners, held);
            kept_by_other |= only_if(held, partners);
        }
        self.keep(one, kept);
        self.keep(other, kept_by_other);
    }

    /// A digit that one side needs and has only in the shared cells is in those. So the other side
    /// holds it there, and nowhere else.
    #[inline(always)]
    fn narrow_intersections(&mut self, intersections: &[Intersection], every_digit: Digits<S>) {
        for meeting in intersections {
            let in_house = self.union(&meeting.rest_of_house);
            let in_other = self.union(&meeting.rest_of_other);
            let needed = match meeting.other {
                Other::House => every_digit,
                Other::Nothing => self.none(),
                Other::Cage(cage) => {
                    let needed = self.load(&self.needs[cage]) | every_digit & !in_house;
                    self.needs[cage] = Sets(needed.to_array());
                    needed
                }
            };
            let (from_house, from_other) = (needed & in_house & !in_other, in_other & !in_house);
            if self.any_alive(from_house | from_other) {
                for &cell in &meeting.rest_of_house {
                    self.keep(cell, !from_house);
                }
                for &cell in &meeting.rest_of_other {
                    self.keep(cell, !from_other);
                }
            }
        }
    }

    #[inline(always)]
    fn union(&self, cells: &[Cell]) -> Digits<S> {
        let mut all = self.none();
        for &cell in cells {
            all |= self.digits(cell);
        }
        all
    }

    #[inline(always)]
    pub fn none(&self) -> Digits<S> {
        u16x16::splat(self.simd, 0)
    }

    #[inline(always)]
    fn load(&self, sets: &Sets) -> Digits<S> {
        u16x16::load_array_ref(self.simd, &sets.0)
    }

    #[inline(always)]
    pub fn digits(&self, cell: Cell) -> Digits<S> {
        self.load(&self.digits[cell.index()])
    }

    #[inline(always)]
    fn set(&mut self, cell: Cell, digits: Digits<S>) {
        self.digits[cell.index()] = Sets(digits.to_array());
    }

    #[inline(always)]
    pub fn keep(&mut self, cell: Cell, kept: Digits<S>) {
        let digits = self.digits(cell);
        self.changes |= digits & !kept;
        self.set(cell, digits & kept);
    }

    /// Ends the lanes in which `faults` is not zero.
    #[inline(always)]
    pub fn end_if(&mut self, faults: u16x16<S>) {
        self.alive = unless(faults, self.alive);
    }

    /// Whether this is not zero in some lane that is alive.
    #[inline(always)]
    pub fn any_alive(&self, value: u16x16<S>) -> bool {
        (value & self.alive).simd_ne(0).any_true()
    }
}

#[inline(always)]
pub fn openness<S: Simd>(simd: S, trials: &Trials, weights: &[i16]) -> [i16; LANES] {
    let mut total = i16x16::splat(simd, 0);
    for (digits, &weight) in trials.digits.iter().zip(weights) {
        total += u16x16::load_array(simd, digits.0)
            .count_ones()
            .cast_signed()
            * weight;
    }
    for needs in &trials.needs {
        total -= u16x16::load_array(simd, needs.0).count_ones().cast_signed() * NEED_WEIGHT;
    }
    total.to_array()
}

#[inline(always)]
fn if_single<S: Simd>(digits: Digits<S>) -> Digits<S> {
    unless(digits & (digits - 1), digits)
}

/// The value in the lanes where the condition is zero, and zero in the others.
#[inline(always)]
fn unless<S: Simd>(condition: u16x16<S>, value: u16x16<S>) -> u16x16<S> {
    value & condition.simd_eq(0).to_vector().cast_unsigned()
}

/// The value in the lanes where the condition is not zero, and zero in the others.
#[inline(always)]
fn only_if<S: Simd>(condition: u16x16<S>, value: u16x16<S>) -> u16x16<S> {
    value & !condition.simd_eq(0).to_vector().cast_unsigned()
}
