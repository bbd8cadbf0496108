//! The sums that follow from the cages, since each house adds up to the same: 45 on a 9×9.

use super::tables::CellMask;
use crate::game::Rules;

/// A derived sum of more cells costs the search more time than it saves.
const MOST_CELLS: usize = 6;

/// The digits of some cells, less those of others, come to a total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Balance {
    pub added: CellMask,
    pub subtracted: CellMask,
    pub total: i32,
}

/// The sum of each cage, and then the derived sums, shortest first.
pub fn balances(rules: &Rules, houses: &[CellMask]) -> Vec<Balance> {
    let mut cages: Vec<Balance> = (rules.cages().iter())
        .filter_map(|cage| {
            Some(Balance::sum(
                cage.cells.iter().copied().collect(),
                cage.sum()?.into(),
            ))
        })
        .collect();
    if cages.is_empty() {
        return cages;
    }
    let size = rules.size.get();
    let (lines, others) = houses.split_at(2 * size);
    let runs = lines.chunks(size).flat_map(|lines| {
        (0..size).flat_map(move |first| (first + 1..=size).map(move |end| &lines[first..end]))
    });
    let mut derived = Vec::new();
    for houses in runs.chain(others.chunks(1)) {
        let total = houses.len() as i32 * i32::from(rules.size.house_sum());
        let whole = Balance::sum(houses.iter().copied().collect(), total);
        let short = whole
            .leftovers(&cages)
            .into_iter()
            .filter(Balance::is_short);
        derived.extend(short.filter(|&balance| balance != Balance::sum(CellMask::EMPTY, 0)));
    }
    derived.sort_by_key(|&balance| (balance.len(), balance));
    derived.dedup();
    derived.retain(|balance| !cages.contains(balance));
    cages.append(&mut derived);
    cages
}

impl Balance {
    fn sum(added: CellMask, total: i32) -> Self {
        Self {
            added,
            subtracted: CellMask::EMPTY,
            total,
        }
    }

    fn len(&self) -> usize {
        (self.added | self.subtracted).len()
    }

    fn is_short(&self) -> bool {
        self.len() <= MOST_CELLS
    }

    /// What is left of whole houses without their cages: the innies, the outies, and the smaller
    /// part of each cage that crosses the edge.
    fn leftovers(self, cages: &[Self]) -> [Self; 3] {
        let [mut innies, mut outies, mut fewest] = [self; 3];
        for cage in cages
            .iter()
            .filter(|cage| cage.added.intersects(self.added))
        {
            let (inside, outside) = (cage.added & self.added, cage.added - self.added);
            outies.take_away(cage);
            if outside.is_empty() {
                innies.take_away(cage);
            }
            if outside.is_empty() || outside.len() < inside.len() {
                fewest.take_away(cage);
            }
        }
        [innies, outies, fewest].map(Self::upright)
    }

    /// Cages do not overlap, so none of its cells has been subtracted before.
    fn take_away(&mut self, cage: &Self) {
        self.subtracted |= cage.added - self.added;
        self.added -= cage.added;
        self.total -= cage.total;
    }

    /// One spelling for a balance and its negative, which subtracts nothing if either does.
    fn upright(self) -> Self {
        let negative = Self {
            added: self.subtracted,
            subtracted: self.added,
            total: -self.total,
        };
        self.max(negative)
    }
}
