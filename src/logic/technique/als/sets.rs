//! The almost locked sets of a position.

use std::cell::OnceCell;
use std::hint::select_unpredictable;

use super::prelude::*;
use super::subsets::Subsets;
use super::width::technique::chains::{Als, Bond, Material, WeakLinks, Web};

/// The smallest so many are kept. A classic 9×9 comes near only while it is nearly empty.
const MOST_SETS: usize = 3000;

pub struct AlsTable {
    /// Smallest first.
    bonds: Vec<Bond>,
    web: OnceCell<Web>,
}

#[derive(Default)]
struct Scratch {
    subsets: Subsets,
    /// Those of them that have no digit to spare.
    locked: Vec<Slots>,
    by_size: [Vec<Bond>; MAX_SIZE],
}

impl AlsTable {
    pub fn new(position: &Position) -> Self {
        let mut scratch = Spare::<Scratch>::take();
        scratch.by_size.iter_mut().for_each(Vec::clear);
        for home in position.shape().components() {
            add_sets(home, position, &mut scratch);
        }
        let mut bonds = scratch.by_size.concat();
        bonds.truncate(MOST_SETS);
        let web = OnceCell::new();
        Self { bonds, web }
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
    pub(super) fn web(&self, position: &Position) -> &Web {
        let material = Material {
            pairs: &[],
            bonds: &[&self.bonds],
            weak_links: WeakLinks::SameDigit,
        };
        self.web.get_or_init(|| Web::new(position, material))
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

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::logic::narrow::grid::{CellSet, Puzzle, Size};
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
    fn the_graph_has_each_node_with_a_rival_once_and_links_all_rivals() {
        let mut count = 0;
        for puzzle in starts() {
            let (position, shape, marks) =
                (Position::new(&puzzle), puzzle.shape(), puzzle.candidates());
            let table = position.almost_locked_sets();
            let graph = &table.web(&position).graph;
            let nodes = graph.nodes.iter().collect_vec();
            let mut keys = nodes.iter().map(|node| (node.digit, node.cells));
            assert!(keys.all_unique());
            for set in table.bonds().iter().filter_map(Bond::set) {
                for node in set.digits.iter().map(|digit| set.node(digit, marks)) {
                    let has_rival = node.peers(shape).intersects(marks.cells(node.digit));
                    assert!(
                        !has_rival || nodes.contains(&node),
                        "{node:?} of {puzzle:?}"
                    );
                }
            }
            let rivals = (0..nodes.len() as u32).array_combinations().filter(|pair| {
                let [one, other] = pair.map(|id| graph.node(id));
                one.digit == other.digit && one.is_rival(other, shape)
            });
            let links = graph
                .weak
                .iter()
                .map(|edge| [edge.0.min(edge.1), edge.0.max(edge.1)]);
            assert!(
                links
                    .clone()
                    .all(|[_, later]| (later as usize) < graph.inner)
            );
            assert_eq!(links.sorted().collect_vec(), rivals.collect_vec());
            count += graph.weak.len();
        }
        assert!(count > 1000);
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
