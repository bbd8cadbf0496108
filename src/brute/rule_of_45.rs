//! The sums that follow from the cages, since each house adds up to the same: 45 on a 9×9.

use crate::game::{Cells, House};

/// The digits of some cells, less those of others, come to a total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Remainder {
    pub added: Cells,
    pub subtracted: Cells,
    pub total: i32,
}

/// The derived sums, shortest first.
pub fn short_sums(houses: &[House], cages: &[(Cells, i32)], most_cells: usize) -> Vec<Remainder> {
    let cages = Vec::from_iter(cages.iter().map(|&(cells, sum)| Remainder::sum(cells, sum)));
    let size = houses[0].cells.len();
    let (lines, others) = houses.split_at(2 * size);
    let runs = lines.chunks(size).flat_map(|lines| {
        (0..size).flat_map(move |first| (first + 1..=size).map(move |end| &lines[first..end]))
    });
    let mut derived = Vec::new();
    for houses in runs.chain(others.chunks(1)) {
        let total = (houses.len() * size * (size + 1) / 2) as i32;
        let whole = Remainder::sum(houses.iter().map(|house| house.cells).collect(), total);
        let short = whole
            .leftovers(&cages)
            .into_iter()
            .filter(|sum| sum.len() <= most_cells);
        derived.extend(short.filter(|&balance| balance != Remainder::sum(Cells::EMPTY, 0)));
    }
    derived.sort_by_key(|&balance| (balance.len(), balance));
    derived.dedup();
    derived.retain(|balance| !cages.contains(balance));
    derived
}

impl Remainder {
    fn sum(added: Cells, total: i32) -> Self {
        Self {
            added,
            subtracted: Cells::EMPTY,
            total,
        }
    }

    fn len(&self) -> usize {
        (self.added | self.subtracted).len()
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
