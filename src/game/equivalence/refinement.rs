//! Equivalence under any houses, cages and chess moves, and at any size, by color refinement.
//!
//! A puzzle is some sets of cells: its houses, its cages, the pairs a chess move apart, and the
//! givens of each digit. Each cell is colored by the sets that it is in, and each set by its cells,
//! over and over. Once no two cells are alike, the colors describe the whole puzzle, and owe
//! nothing to the order of its lines or the names of its digits.

use itertools::Itertools;

use crate::game::{Cells, Clues, Kind, Sight};

/// Puzzles take one or a few. Only a large grid that is nearly empty or full takes more than this.
const MOST_REFINEMENTS: usize = 600;

type Class = u64;

/// The same for equivalent puzzles and for no others. `None` past the limit, and where there is a
/// line or a mark, whose picture a swap of rows could tear.
pub fn certificate(clues: &Clues) -> Option<Vec<Class>> {
    let (size, rules, filled) = (clues.size(), clues.rules(), clues.filled());
    rules.other_clues().is_empty().then_some(())?;
    // Sums and marks name digits, so those keep their labels.
    let keeps_labels =
        clues.marks().is_some() || rules.cages().iter().any(|cage| cage.sum().is_some());
    let ruled = rules.sights().map(|(sight, cells)| match sight {
        Sight::House(house) => (
            mixed(
                1,
                u64::from(!matches!(house.kind, Kind::Row | Kind::Column)),
            ),
            cells,
        ),
        Sight::Clue(number) => (
            mixed(2, rules.clues[number].sum().map_or(0, u64::from)),
            cells,
        ),
        Sight::KnightsMove | Sight::KingsMove => (mixed(3, 0), cells),
    });
    let given = size.digits().iter().map(|digit| {
        let cells: Cells = filled
            .entries()
            .filter(|entry| entry.digit == digit)
            .map(|entry| entry.cell)
            .collect();
        (
            mixed(
                4,
                if keeps_labels {
                    digit.value().into()
                } else {
                    0
                },
            ),
            cells,
        )
    });
    let numbered = |cells: Cells| {
        cells
            .iter()
            .map(|cell| cell.row() * size.get() + cell.column())
            .collect()
    };
    let mut refinement = Refinement {
        sets: ruled
            .chain(given)
            .map(|(color, cells)| (color, numbered(cells)))
            .collect(),
        allowance: MOST_REFINEMENTS,
    };
    let marked = |cell| {
        mixed(
            5,
            clues.marks().map_or(0, |marks| marks[cell].bits().into()),
        )
    };
    refinement.smallest(size.cells().map(marked).collect())
}

struct Refinement {
    /// Each with the color of its kind, and its cells by their numbers in reading order.
    sets: Vec<(Class, Vec<usize>)>,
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
            let color = mixed(
                *kind,
                cells
                    .iter()
                    .fold(0, |sum, &cell| colors[cell].wrapping_add(sum)),
            );
            cells
                .iter()
                .for_each(|&cell| sums[cell] = sums[cell].wrapping_add(color));
        }
        colors
            .iter()
            .zip(sums)
            .map(|(&color, sum)| mixed(color, sum))
            .collect()
    }
}

fn mixed(one: u64, other: u64) -> Class {
    let stirred = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    stirred(stirred(stirred(stirred(!one)) ^ other))
}
