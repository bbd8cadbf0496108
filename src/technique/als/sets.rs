//! The almost locked sets of a position.

use std::cell::OnceCell;

use super::width::grid::{Cell, CellSet, Component, DigitSet, MAX_SIZE, Slots};
use super::width::technique::Position;
use super::width::technique::chains::{Als, Bond, Material, Reach, WeakLinks};
use crate::vectors::vectorized;

/// The smallest so many are kept. A classic 9×9 comes near only while it is nearly empty.
const MOST_SETS: usize = 3000;

pub struct AlsTable {
    /// Smallest first.
    bonds: Vec<Bond>,
    reach: OnceCell<Reach>,
}

impl AlsTable {
    pub fn new(position: &Position) -> Self {
        let (mut by_size, mut subsets) = (
            [(); MAX_SIZE].map(|()| Vec::with_capacity(64)),
            Subsets::default(),
        );
        for home in position.shape().components() {
            subsets.load(home.cells(), 1, position);
            add_sets(home, &subsets, position, &mut by_size);
        }
        let mut bonds = Vec::with_capacity(by_size.iter().map(Vec::len).sum());
        for sets in &by_size {
            bonds.extend(sets.iter().copied().map(Bond::Set));
        }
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
        for set in self.bonds.iter().filter_map(Bond::set) {
            for corner in set.cells {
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
                            bent.push(Bond::Set(Als { cells, digits }));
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

fn add_sets(home: Component, subsets: &Subsets, position: &Position, by_size: &mut [Vec<Als>]) {
    let mut locked = Vec::new();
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
        let first_home = position.shape().components_holding(cells).next();
        if first_home.map(Component::index) == Some(home.index()) && !locked.iter().any(pads) {
            by_size[slots.len() - 1].push(Als { cells, digits });
        }
    }
}

/// The digits of every subset of some cells of a component.
#[derive(Default)]
pub(super) struct Subsets {
    cells: Vec<Cell>,
    /// By subset of `cells`.
    digits: Vec<DigitSet>,
    /// The subsets with few more digits than cells, and by how many. Parts come before wholes.
    pub tight: Vec<(Slots, u8)>,
}

impl Subsets {
    /// Takes the empty cells among these, and the subsets with up to `most` digits to spare.
    pub fn load(&mut self, cells: CellSet, most: usize, position: &Position) {
        self.cells.clear();
        self.cells.extend(cells & position.puzzle().open());
        self.digits.resize(1 << self.cells.len(), DigitSet::EMPTY);
        for (slot, &cell) in self.cells.iter().enumerate() {
            let (without, with) = self.digits.split_at_mut(1 << slot);
            let own = position.digits(cell);
            for (with, &mut without) in with.iter_mut().zip(without) {
                *with = without | own;
            }
        }
        self.tight.clear();
        vectorized!(
            for (bits, digits) in self.digits.iter().enumerate().skip(1) {
                let surplus = digits.bits().count_ones().wrapping_sub(bits.count_ones());
                if surplus as usize <= most {
                    self.tight
                        .push((Slots::from_bits(bits as u16), surplus as u8));
                }
            }
        );
    }

    #[inline]
    pub fn digits(&self, slots: Slots) -> DigitSet {
        self.digits[usize::from(slots.bits())]
    }

    #[inline]
    pub fn cells(&self, slots: Slots) -> CellSet {
        slots.iter().map(|slot| self.cells[slot]).collect()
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
