//! The almost locked sets of a position.

use std::cell::OnceCell;
use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::width::grid::{CellSet, Component, DigitSet, Kind, MAX_SIZE, Slots};
use super::width::technique::Position;
use super::width::technique::chains::{Als, Bond, Material, Reach, WeakLinks};
use crate::reuse::{Reused, reusable};
use crate::vectors::vectorized;

/// The smallest so many are kept. A classic 9×9 comes near only while it is nearly empty.
const MOST_SETS: usize = 3000;

pub struct AlsTable {
    /// Smallest first.
    bonds: Vec<Bond>,
    reach: OnceCell<Reach>,
}

#[derive(Default)]
struct Scratch {
    subsets: Subsets,
    /// Those of them that have no digit to spare.
    locked: Vec<Slots>,
    by_size: [Vec<Bond>; MAX_SIZE],
}

reusable!(Scratch);

impl AlsTable {
    pub fn new(position: &Position) -> Self {
        let mut scratch = Reused::<Scratch>::any();
        scratch.by_size.iter_mut().for_each(Vec::clear);
        for home in position.shape().components() {
            add_sets(home, position, &mut scratch);
        }
        let mut bonds = scratch.by_size.concat();
        bonds.truncate(MOST_SETS);
        let reach = OnceCell::new();
        Self { bonds, reach }
    }

    pub(super) fn bonds(&self) -> &[Bond] {
        &self.bonds
    }

    /// Sets that turn a corner: an ordinary set, and a cell elsewhere that has one digit of its
    /// own and sees all the set's places for its two or more others. No digit fits twice in these
    /// cells either, which is all that a set's logic needs.
    pub(super) fn bent(&self, position: &Position) -> Vec<Bond> {
        let (shape, marks) = (position.shape(), position.candidates());
        let roomy = position.puzzle().open() - marks.cells_with::<1>() - marks.cells_with::<2>();
        let mut bent = Vec::new();
        // At least two cells lie round the corner, and one does not.
        for set in self
            .bonds
            .iter()
            .filter_map(Bond::set)
            .filter(|set| set.cells.has_at_least(3))
        {
            for corner in set.cells.without_first() {
                for turn in shape.components_of(corner) {
                    let (inside, outside) = (set.cells & turn.cells(), set.cells - turn.cells());
                    if outside.is_empty() || inside.without_first().first() != Some(corner) {
                        continue;
                    }
                    let barred = marks.digits(outside);
                    if (set.digits - barred).without_first().is_empty() {
                        continue;
                    }
                    for cell in (roomy & turn.cells()) - set.cells {
                        let own = position.digits(cell);
                        let (cells, digits) = (set.cells | cell, set.digits | own);
                        let fits = !own.intersects(barred) && (own - set.digits).single().is_some();
                        if fits && shape.components_holding(cells).next().is_none() {
                            bent.push(Bond::Set(Als::new(cells, digits)));
                        }
                    }
                }
            }
        }
        bent.truncate(MOST_SETS);
        bent
    }

    /// What follows along chains of sets alone.
    pub(super) fn reach(&self, position: &Position) -> &Reach {
        let material = Material {
            pairs: &[],
            bonds: &[&self.bonds],
            weak_links: WeakLinks::SameDigit,
        };
        self.reach.get_or_init(|| Reach::new(position, material))
    }
}

fn add_sets(home: Component, position: &Position, scratch: &mut Scratch) {
    let Scratch {
        subsets,
        locked,
        by_size,
    } = scratch;
    subsets.load(home.cells(), 1, position);
    let shape = position.shape();
    locked.clear();
    // The digits whose places here all see one elsewhere.
    let mut outward = DigitSet::EMPTY;
    for digit in subsets.digits(subsets.all) {
        let places = position.cells(digit);
        let is_outward = shape.common_peers(places & home.cells()).intersects(places);
        outward |= select_unpredictable(is_outward, digit.into(), DigitSet::EMPTY);
    }
    for &(slots, surplus) in &subsets.tight {
        if surplus == 0 {
            locked.push(slots);
            continue;
        }
        // A locked set that shares no digit with the other cells would only pad them out.
        let pads = |&part: &Slots| {
            part.is_subset(slots)
                && !subsets
                    .digits(part)
                    .intersects(subsets.digits(slots - part))
        };
        let (cells, digits) = (subsets.cells(slots), subsets.digits(slots));
        // A set that an earlier component holds too is listed there. Lines share just one cell.
        let is_listed = match home.kind() {
            Kind::Row => false,
            Kind::Column => !slots.has_at_least(2),
            _ => {
                let holds =
                    |it: &Component| (it.index() < home.index()) & cells.is_subset(it.cells());
                let homes = cells.first().map_or(&[][..], |cell| shape.around(cell));
                homes.iter().fold(false, |is, it| is | holds(it))
            }
        };
        if !is_listed && !locked.iter().any(pads) {
            let exposed = digits & (subsets.digits(subsets.all - slots) | outward);
            by_size[slots.len() - 1].push(Bond::Set(Als {
                cells,
                digits,
                exposed,
            }));
        }
    }
}

/// The digits of every subset of some cells of a component.
#[derive(Default)]
pub(super) struct Subsets {
    /// For each three of the cells, their subsets.
    by_three: [[CellSet; 8]; MAX_SIZE.div_ceil(3)],
    /// A slot for each cell.
    all: Slots,
    /// By subset.
    digits: Vec<[u16; 16]>,
    /// The subsets with few more digits than cells, and by how many. Parts come before wholes.
    pub tight: Vec<(Slots, u8)>,
}

impl Subsets {
    /// Takes the empty cells among these, and the subsets with up to `most` digits to spare.
    pub fn load(&mut self, cells: CellSet, most: usize, position: &Position) {
        let mut own = [0; MAX_SIZE];
        let mut count = 0;
        for cell in cells & position.puzzle().open() {
            (self.by_three[count / 3][1 << (count % 3)], own[count]) =
                (cell.into(), position.digits(cell).bits());
            count += 1;
        }
        self.digits
            .resize(self.digits.len().max((1 << count) / 16).max(1), [0; 16]);
        for subsets in &mut self.by_three {
            for both in [3_usize, 5, 6, 7] {
                subsets[both] = subsets[both & (both - 1)] | subsets[both & both.wrapping_neg()];
            }
        }
        self.all = Slots::from_bits(((1_u32 << count) - 1) as u16);
        self.tight.clear();
        vectorized!(|simd| {
            // A vector has a lane for each subset of the first four cells.
            let lanes = u16x16::from_fn(simd, |lane| lane as u16);
            let mut first = u16x16::splat(simd, 0);
            for slot in 0..4 {
                first |= (lanes & 1 << slot).simd_ne(0).to_vector().cast_unsigned() & own[slot];
            }
            let mut is_subset = (u16::MAX >> 16_usize.saturating_sub(1 << count)) & !1;
            for rest in 0..(1_usize << count).div_ceil(16) {
                let digits = match rest {
                    0 => first,
                    _ => {
                        let without = u16x16::load_array(simd, self.digits[rest & (rest - 1)]);
                        without | own[4 + rest.trailing_zeros() as usize]
                    }
                };
                self.digits[rest] = digits.to_array();
                let surplus = digits.count_ones() - lanes.count_ones() - rest.count_ones() as u16;
                let tight = surplus.simd_le(most as u16).to_bitmask() as u16 & is_subset;
                for lane in Slots::from_bits(tight) {
                    let slots = Slots::from_bits((16 * rest + lane) as u16);
                    self.tight.push((slots, surplus[lane] as u8));
                }
                is_subset = u16::MAX;
            }
        });
    }

    #[inline]
    pub fn digits(&self, slots: Slots) -> DigitSet {
        DigitSet::from_bits(self.digits.as_flattened()[usize::from(slots.bits())])
    }

    #[inline]
    pub fn cells(&self, slots: Slots) -> CellSet {
        self.by_three
            .iter()
            .enumerate()
            .map(|(run, cells)| cells[usize::from(slots.bits() >> (3 * run)) % 8])
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::narrow::grid::{Puzzle, Size};
    use crate::testing::generated;

    fn starts() -> impl Iterator<Item = Puzzle> {
        let grids = [Size::SIX, Size::NINE]
            .into_iter()
            .flat_map(|shape| generated(shape, 5, 8));
        grids.map(|grid| Puzzle::new(&grid.into()))
    }

    #[test]
    fn the_table_lists_each_set_once_unless_it_holds_a_locked_one() {
        for puzzle in starts() {
            let (position, marks) = (Position::new(&puzzle), puzzle.candidates());
            let sets = position
                .almost_locked_sets()
                .bonds()
                .iter()
                .filter_map(Bond::set);
            let listed = sets.map(|set| set.cells).collect_vec();
            let surplus = |cells: CellSet| marks.digits(cells).len() - cells.len();
            let parts = |cells: CellSet| cells.iter().powerset().skip(1).map(CellSet::from_iter);
            assert!(listed.iter().all_unique() && listed.iter().all(|&cells| surplus(cells) == 1));
            for home in puzzle.shape().components() {
                for cells in
                    parts(home.cells() & puzzle.open()).filter(|&cells| surplus(cells) == 1)
                {
                    assert!(listed.contains(&cells) || parts(cells).any(|part| surplus(part) == 0));
                }
            }
        }
    }

    #[test]
    fn a_bent_set_has_room_for_each_digit_once() {
        let mut count = 0;
        for puzzle in starts() {
            let (position, shape) = (Position::new(&puzzle), puzzle.shape());
            let is_straight = |cells| shape.components_holding(cells).next().is_some();
            for set in position
                .almost_locked_sets()
                .bent(&position)
                .iter()
                .filter_map(Bond::set)
            {
                let mut nodes = set
                    .digits
                    .iter()
                    .map(|digit| set.node(digit, puzzle.candidates()));
                assert!(!is_straight(set.cells) && nodes.all(|node| is_straight(node.cells)));
                assert_eq!(set.digits, puzzle.candidates().digits(set.cells));
                assert_eq!(set.digits.len(), set.cells.len() + 1);
                count += 1;
            }
        }
        assert!(count > 0);
    }
}
