//! Equivalence under any rules and at any size, by color refinement.
//!
//! A puzzle is some sets of cells: its houses, the pairs a chess move apart, the restrictions of its
//! clues, and the givens of each digit. Each cell is colored by the sets that it is in, and each set by its cells,
//! over and over. Once no two cells are alike, the colors describe the whole puzzle, and owe
//! nothing to the order of its lines or the names of its digits.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use itertools::Itertools;

use crate::game::rule::{Condition, Restriction};
use crate::game::{Cell, Cells, Clues, Kind, Sight, Size};

/// Puzzles take one or a few. Only a large grid that is nearly empty or full takes more than this.
const MOST_REFINEMENTS: usize = 600;

type Class = u64;

/// The same for equivalent puzzles and for no others. `None` past the limit.
pub fn certificate(clues: &Clues) -> Option<Vec<Class>> {
    let (size, rules, filled) = (clues.size(), clues.rules(), clues.filled());
    let numbered = |cell: Cell| cell.row() * size.get() + cell.column();
    let alike =
        |color: Class, cells: Cells| (color, cells.iter().map(|it| (numbered(it), 0)).collect());
    let restrictions = rules.restrictions().collect_vec();
    // Marks and nearly all clues name digits, so those keep their labels.
    let names_digits = |(_, it): &(_, Restriction)| !matches!(it.condition, Condition::Different);
    let keeps_labels = clues.marks().is_some() || restrictions.iter().any(names_digits);
    let seen = rules.sights().map(|(sight, cells)| match sight {
        Sight::House(house) => alike(
            hashed(("house", matches!(house.kind, Kind::Row | Kind::Column))),
            cells,
        ),
        Sight::Clue(_) => alike(hashed("clue"), cells),
        Sight::KnightsMove | Sight::KingsMove => alike(hashed("move"), cells),
    });
    let given = size.digits().iter().map(|digit| {
        let entries = filled.entries().filter(|entry| entry.digit == digit);
        alike(
            hashed(("given", keeps_labels.then_some(digit))),
            entries.map(|it| it.cell).collect(),
        )
    });
    let restricted = restrictions.iter().map(|(clue, restriction)| {
        let parts = restriction.cells.iter().enumerate();
        let parts =
            parts.map(|(slot, &cell)| (numbered(cell), part(&restriction.condition, slot, size)));
        (hashed(rules.clues[*clue].rule), parts.collect())
    });
    let mut refinement = Refinement {
        sets: seen.chain(given).chain(restricted).collect(),
        allowance: MOST_REFINEMENTS,
    };
    let marked = |cell| hashed(clues.marks().map(|marks| marks[cell]));
    refinement.smallest(size.cells().map(marked).collect())
}

/// All that a condition asks of the cell in this slot. A rule's own filter is a closed book, so
/// its cells keep their order.
fn part(condition: &Condition, slot: usize, size: Size) -> Class {
    match condition {
        Condition::Different => 0,
        Condition::Allowed(digits) => hashed(digits),
        Condition::Equation(sum) => hashed((sum.weights[slot], sum.total)),
        Condition::Pair(relation) => hashed(Vec::from_iter(
            size.digits().iter().map(|it| relation.partners(slot, it)),
        )),
        Condition::Own(filter) => hashed((slot, format!("{filter:?}"))),
    }
}

struct Refinement {
    /// Each with the color of its kind, and its cells by their numbers in reading order, each with
    /// the color of its part.
    sets: Vec<(Class, Vec<(usize, Class)>)>,
    allowance: usize,
}

impl Refinement {
    fn smallest(&mut self, mut colors: Vec<Class>) -> Option<Vec<Class>> {
        self.allowance = self.allowance.checked_sub(1)?;
        let mut classes = 0;
        // The round after the last split has each cell's color take in all its neighbors'.
        let sorted = loop {
            colors = self.refined(&colors);
            let sorted = colors.iter().copied().sorted_unstable().collect_vec();
            if std::mem::replace(&mut classes, sorted.iter().dedup().count()) >= classes {
                break sorted;
            }
        };
        let Some((_, &tied)) = sorted
            .iter()
            .dedup_with_count()
            .filter(|&(cells, _)| cells > 1)
            .min()
        else {
            return Some(sorted);
        };
        // Nothing tells these cells apart, so each in turn is singled out.
        let outcomes = colors.iter().positions(|&color| color == tied).map(|cell| {
            let mut singled = colors.clone();
            singled[cell] = mixed(tied, 1);
            self.smallest(singled)
        });
        outcomes.collect::<Option<Vec<_>>>()?.into_iter().min()
    }

    /// Sums take no notice of order.
    fn refined(&self, colors: &[Class]) -> Vec<Class> {
        let mut sums = vec![0_u64; colors.len()];
        for (kind, cells) in &self.sets {
            let members = cells.iter().map(|&(cell, part)| mixed(colors[cell], part));
            let color = mixed(*kind, members.fold(0, u64::wrapping_add));
            for &(cell, part) in cells {
                sums[cell] = sums[cell].wrapping_add(mixed(color, part));
            }
        }
        colors
            .iter()
            .zip(sums)
            .map(|(&color, sum)| mixed(color, sum))
            .collect()
    }
}

fn hashed(value: impl Hash) -> Class {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

fn mixed(one: u64, other: u64) -> Class {
    let stirred = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    stirred(stirred(stirred(stirred(!one)) ^ other))
}
