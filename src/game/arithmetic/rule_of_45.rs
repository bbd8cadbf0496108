//! The sums that follow from setting houses against cages.
//!
//! Every house has the same total. So the innies, which are in the houses and in none of the cages
//! counted, less the outies, which are in those cages and outside the houses, make a known sum.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::sum::Remainder;
use super::{CageView, Side, Sum, Tally};
use crate::game::{Cell, Cells, House, HouseName, Kind};

/// The most boxes in one zone. On a 9×9, more have the same innies and outies as the other boxes.
const MOST_BOXES: usize = 5;
/// The most empty cells in a derived sum. The longer ones serve only to be split.
const LONGEST: usize = 9;
const LONGEST_DIFFERENCE: usize = 5;
/// The most empty cells that are split off a sum, or that are left unless they see each other.
const LONGEST_PART: usize = 4;

/// Houses that a player would add up together: a run of lines, or boxes that touch.
pub struct Zone {
    /// Against the cages that lie wholly inside.
    tally: Tally,
    /// The cages that lie partly inside.
    crossing: Vec<(Cells, i32)>,
    /// The cells inside that are in no cage with a sum.
    uncaged: Cells,
}

impl Zone {
    pub fn all(houses: &[House], cages: &[(Cells, i32)]) -> Vec<Self> {
        let mut groups: Vec<Vec<House>> = Vec::new();
        for family in houses.chunk_by(|one, other| one.name.kind == other.name.kind) {
            match family[0].name.kind {
                Kind::Row | Kind::Column => {
                    let runs = (1..family.len()).flat_map(|length| family.windows(length));
                    groups.extend(runs.map(<[_]>::to_vec));
                }
                Kind::SubGrid | Kind::Region => groups.extend(touching(family)),
                _ => groups.extend(family.iter().map(|&house| vec![house])),
            }
        }
        // The whole grid tells the sum of the cells that no cage covers.
        let rows = houses.iter().filter(|house| house.name.kind == Kind::Row);
        groups.push(rows.copied().collect());
        let zones = groups.iter().map(|houses| Self::new(houses, cages));
        zones.collect()
    }

    fn new(houses: &[House], cages: &[(Cells, i32)]) -> Self {
        let size = houses[0].cells.len();
        let mut tally = Tally {
            houses: houses
                .iter()
                .map(|house| house.name)
                .collect::<Arc<[HouseName]>>(),
            house_cells: houses.iter().map(|house| house.cells).collect(),
            cages: Cells::EMPTY,
            cage_cells: Cells::EMPTY,
            surplus: (houses.len() * size * (size + 1) / 2) as i32,
        };
        let mut crossing = Vec::new();
        for &cage in cages {
            if cage.0.is_subset(tally.house_cells) {
                tally.count(cage);
            } else if cage.0.intersects(tally.house_cells) {
                crossing.push(cage);
            }
        }
        let uncaged = cages
            .iter()
            .fold(tally.house_cells, |left, &(cells, _)| left - cells);
        Self {
            tally,
            crossing,
            uncaged,
        }
    }

    /// The sums with so many empty cells at most.
    fn sums(&self, longest: usize, view: &CageView, found: &mut Vec<Sum>) {
        let (inside, open) = (self.tally.house_cells, view.open);
        // Each cage with empty cells on both sides of the border gives either innies or outies.
        let (mut undecided, mut count) = ([(0, 0, 0); LONGEST], 0);
        for (index, &(cells, _)) in self.crossing.iter().enumerate() {
            let (innies, outies) = (cells & open & inside, (cells & open) - inside);
            if !innies.is_empty() && !outies.is_empty() {
                if count == longest {
                    return;
                }
                undecided[count] = (index, innies.len(), outies.len());
                count += 1;
            }
        }
        let (uncaged, all) = ((self.uncaged & open).len(), (1_u32 << count) - 1);
        let is_tried =
            |&counted: &u32| count <= LONGEST_DIFFERENCE || counted == 0 || counted == all;
        for counted in (0..=all).filter(is_tried) {
            let (mut innies, mut outies, mut chosen) = (uncaged, 0, [usize::MAX; LONGEST]);
            for (bit, &(index, within, without)) in undecided[..count].iter().enumerate() {
                match counted >> bit & 1 {
                    1 => (outies, chosen[bit]) = (outies + without, index),
                    _ => innies += within,
                }
            }
            let longest = if innies.min(outies) > 0 {
                longest.min(LONGEST_DIFFERENCE)
            } else {
                longest
            };
            if (1..=longest).contains(&(innies + outies)) {
                found.extend(self.counting(&chosen, view));
            }
        }
    }

    /// The sum that counts these crossing cages, and those others that then leave nothing open.
    fn counting(&self, chosen: &[usize], view: &CageView) -> Option<Sum> {
        let (mut tally, inside, open) = (self.tally.clone(), self.tally.house_cells, view.open);
        for (index, &(cells, total)) in self.crossing.iter().enumerate() {
            let is_counted = match cells.intersects(open) {
                true => (cells & open).is_subset(inside) || chosen.contains(&index),
                false => (cells - inside).len() < (cells & inside).len(),
            };
            if is_counted {
                tally.count((cells, total));
            }
        }
        let (innies, outies) = (tally.innies(), tally.outies());
        // A difference is put so that it is not negative.
        let adds_innies = match (innies.intersects(open), outies.intersects(open)) {
            (true, true) => tally.surplus + view.placed_sum(outies) >= view.placed_sum(innies),
            (has_innies, _) => has_innies,
        };
        let side = if adds_innies {
            Side::Innies
        } else {
            Side::Outies
        };
        // Without a cage the sum says no more than that the houses hold their digits.
        (!tally.cages.is_empty()).then_some(Sum::Houses(tally, side))
    }
}

impl Tally {
    fn count(&mut self, (cells, total): (Cells, i32)) {
        self.cages |= cells - cells.without_first();
        self.cage_cells |= cells;
        self.surplus -= total;
    }
}

/// The sets of boxes or regions that hang together along their edges, the smaller sets first.
fn touching(boxes: &[House]) -> Vec<Vec<House>> {
    let are_adjacent = |(one, other): (Cell, Cell)| {
        one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
    };
    let touch = |one: &House, other: &House| iproduct!(one.cells, other.cells).any(are_adjacent);
    let numbers = 0..boxes.len();
    let beside = |one| {
        numbers
            .clone()
            .filter(move |&other| touch(one, &boxes[other]))
    };
    let adjacent = boxes
        .iter()
        .map(|one| beside(one).collect_vec())
        .collect_vec();
    let mut sets: Vec<u16> = numbers.clone().map(|number| 1 << number).collect();
    let members = |set: u16| numbers.clone().filter(move |number| set >> number & 1 == 1);
    let mut all = Vec::new();
    for _ in 0..MOST_BOXES {
        all.extend(
            sets.iter()
                .map(|&set| members(set).map(|number| boxes[number]).collect()),
        );
        let grown = |&set: &u16| {
            let next = members(set).flat_map(|number| &adjacent[number]);
            next.map(move |number| set | 1 << number)
                .filter(move |&more| more != set)
        };
        sets = sets.iter().flat_map(grown).sorted().dedup().collect();
    }
    all
}

#[derive(Clone)]
pub struct DerivedSum {
    pub sum: Sum,
    pub remainder: Remainder,
}

/// The sums of a position that no cage states, each in its easiest derivation. Those with fewer
/// empty cells come first.
pub struct DerivedSums(Vec<DerivedSum>);

impl DerivedSums {
    /// Those with so many empty cells at most.
    pub fn by_rule_of_45(longest: usize, view: &CageView) -> Self {
        let mut sums = Vec::new();
        let zones = view.table.zones.iter();
        zones.for_each(|zone| zone.sums(longest.min(LONGEST), view, &mut sums));
        Self::novel(sums, [], view)
    }

    /// What is left of a cage, or of one of these sums, without another of them.
    pub fn splits(&self, view: &CageView) -> Self {
        let cages = view.table.cage_sums().map(|sum| DerivedSum::new(sum, view));
        let wholes = cages.chain(self.of_length(3, LONGEST).cloned());
        let parts = self.of_length(2, LONGEST_PART).collect_vec();
        let mut sums = Vec::new();
        for whole in wholes {
            let cells = whole.remainder.added;
            for part in parts
                .iter()
                .filter(|part| part.remainder.added.is_subset(cells))
            {
                let rest = cells - part.remainder.added;
                if !rest.is_empty() && (rest.len() <= LONGEST_PART || view.table.are_peers(rest)) {
                    sums.push(Sum::Split(Rc::new([whole.sum.clone(), part.sum.clone()])));
                }
            }
        }
        // Players know the two parts of a cage that a border cuts as a split cage, however large.
        Self::novel(sums, self.of_length(1, LONGEST_PART), view)
    }

    fn novel<'a>(
        sums: Vec<Sum>,
        known: impl IntoIterator<Item = &'a DerivedSum>,
        view: &CageView,
    ) -> Self {
        // A difference is the same either way round.
        let key = |known: &DerivedSum| {
            let Remainder {
                added, subtracted, ..
            } = known.remainder;
            (added.max(subtracted), added.min(subtracted))
        };
        let cages = view.table.cages.iter();
        let cages = cages.map(|&(cells, _)| (cells & view.open, Cells::EMPTY));
        let mut seen: HashSet<_> = cages.chain(known.into_iter().map(key)).collect();
        let sums = sums
            .into_iter()
            .map(|sum| DerivedSum::new(sum, view))
            .collect_vec();
        let rank = |(index, derived): (usize, &DerivedSum)| {
            (derived.remainder.cells().len(), derived.sum.effort(), index)
        };
        let easiest_first = sums
            .iter()
            .enumerate()
            .map(rank)
            .sorted()
            .map(|(.., index)| &sums[index]);
        let sums = easiest_first
            .filter(|derived| seen.insert(key(derived)))
            .cloned()
            .collect();
        Self(sums)
    }

    /// Those with so many empty cells, all added.
    pub fn of_length(&self, least: usize, most: usize) -> impl Iterator<Item = &DerivedSum> {
        self.0.iter().filter(move |derived| {
            let Remainder {
                added, subtracted, ..
            } = derived.remainder;
            subtracted.is_empty() && (least..=most).contains(&added.len())
        })
    }

    /// Those with both innies and outies, `most` of them at most.
    pub fn differences(&self, most: usize) -> impl Iterator<Item = &DerivedSum> {
        self.0.iter().filter(move |DerivedSum { remainder, .. }| {
            !remainder.subtracted.is_empty() && remainder.cells().len() <= most
        })
    }
}

impl DerivedSum {
    fn new(sum: Sum, view: &CageView) -> Self {
        let remainder = sum.remainder(view);
        Self { sum, remainder }
    }
}
