//! Sandwiches. The lowest and the highest digit are the crusts, and 0 says that they touch.

use super::prelude::*;
use crate::game::combinations;

pub const SANDWICH: Definition = Definition {
    key: "sandwich",
    noun: "sandwich",
    family: "sandwich",
    layout: Layout::RowOrColumn,
    numbers: Numbers::Total(filling),
    iss: Iss::named("Sandwich"),
    fpuzzles: Some(Fpuzzles::Entries("sandwichsum")),
    statement: |_, size| {
        let crusts = words::and(crusts(size));
        format!("A number outside a row or column is the sum of the digits between its {crusts}.")
    },
    flaw: |clue, rules| {
        let crusts = words::and(crusts(rules.size));
        let is_impossible = Sandwich::new(clue, rules.size)
            .fillings
            .iter()
            .all(Vec::is_empty);
        is_impossible.then(|| format!("cannot be made of the digits between {crusts}"))
    },
    figures: |clue, size| vec![Figure::outside(clue, size)],
    restrictions: |clue, rules| {
        vec![Restriction::own(
            &clue.cells,
            Sandwich::new(clue, rules.size),
        )]
    },
    ..PLAIN
};

fn crusts(size: Size) -> DigitSet {
    [0, size.get() - 1]
        .map(Digit::from_index)
        .into_iter()
        .collect()
}

fn filling(line: &[Digit]) -> u16 {
    let is_crust = |digit: &Digit| digit.index() == 0 || digit.index() == line.len() - 1;
    line.split(is_crust).nth(1).map_or(0, sum_of)
}

#[derive(Debug)]
struct Sandwich {
    size: Size,
    sum: u16,
    /// By their length.
    fillings: Vec<Vec<DigitSet>>,
}

impl Sandwich {
    fn new(clue: &Clue, size: Size) -> Self {
        let sum = clue.numbers[0];
        let of_length = |length| {
            let sets = combinations(size, length, sum).iter().copied();
            sets.filter(|set| !set.intersects(crusts(size))).collect()
        };
        let fillings = (0..=size.get() - 2).map(of_length).collect();
        Self {
            size,
            sum,
            fillings,
        }
    }
}

impl Filter for Sandwich {
    fn holds(&self, digits: &[Digit]) -> bool {
        filling(digits) == self.sum
    }

    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        let (crusts, mut used) = (crusts(self.size), [DigitSet::EMPTY; Digit::COUNT]);
        let places = (0..digits.len()).filter(|&slot| digits[slot].intersects(crusts));
        for [start, end] in places.array_combinations() {
            let (before, inside, after) = (
                &digits[..start],
                &digits[start + 1..end],
                &digits[end + 1..],
            );
            let (mut within, mut without) = (DigitSet::EMPTY, DigitSet::EMPTY);
            let mut fits = false;
            for &filling in &self.fillings[inside.len()] {
                let rest = self.size.digits() - crusts - filling;
                if can_hold(inside.iter(), filling) && can_hold(before.iter().chain(after), rest) {
                    (within, without, fits) = (within | filling, without | rest, true);
                }
            }
            for first in (digits[start] & crusts).iter().filter(|_| fits) {
                if digits[end].intersects(crusts - first) {
                    used[start] |= first;
                    used[end] |= crusts - first;
                    used[start + 1..end]
                        .iter_mut()
                        .for_each(|set| *set |= within);
                    (0..start)
                        .chain(end + 1..digits.len())
                        .for_each(|slot| used[slot] |= without);
                }
            }
        }
        digits
            .iter_mut()
            .zip(used)
            .for_each(|(set, used)| *set &= used);
        Some(DigitSet::EMPTY)
    }
}

/// Whether each cell has one of the digits, and each digit a cell.
fn can_hold<'a>(mut cells: impl Iterator<Item = &'a DigitSet>, digits: DigitSet) -> bool {
    let all = cells.try_fold(DigitSet::EMPTY, |all, &set| {
        set.intersects(digits).then_some(all | set)
    });
    all.is_some_and(|all| digits.is_subset(all))
}
