//! A sum over empty cells, and the ways to fill them.

use std::ops::ControlFlow;

use super::CageTable;
use super::matching::arrangements;
use super::sum::Remainder;
use crate::game::{Cell, Cells, Digit, DigitSet, Marks, combinations};

/// For each cell of an equation, in its order, some digits.
pub type Choices = [DigitSet; Equation::MOST_CELLS];

/// A filling gives each cell a digit, none the same as a peer's, so that the sum comes out.
#[derive(Clone, Debug)]
pub struct Equation {
    /// Those that are added, then those that are subtracted.
    cells: [Cell; Self::MOST_CELLS],
    count: usize,
    added: usize,
    pub(super) total: i32,
    /// For each slot, a bit for each other whose cell it sees.
    peers: [u16; Self::MOST_CELLS],
    /// The sets of digits that make the total, if all cells are added and see each other.
    pub(super) combinations: Option<&'static [DigitSet]>,
}

impl Equation {
    pub const MOST_CELLS: usize = 16;

    pub(super) fn new(remainder: Remainder, table: &CageTable) -> Self {
        let Remainder {
            added,
            subtracted,
            total,
        } = remainder;
        let count = added.len() + subtracted.len();
        let mut cells = [Cell::at(0, 0); _];
        for (slot, cell) in added.iter().chain(subtracted).enumerate() {
            cells[slot] = cell;
        }
        let mut peers = [0; _];
        for slot in 0..count {
            let seen = (0..count).filter(|&other| table.peers(cells[slot]).contains(cells[other]));
            peers[slot] = seen.map(|other| 1 << other).sum();
        }
        let is_like_a_cage = subtracted.is_empty() && table.are_peers(added);
        let sum = u16::try_from(total).unwrap_or(u16::MAX);
        Self {
            cells,
            count,
            added: added.len(),
            total,
            peers,
            combinations: is_like_a_cage.then(|| combinations(table.size, count, sum)),
        }
    }

    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.count]
    }

    pub fn area(&self) -> Cells {
        self.cells().iter().copied().collect()
    }

    /// Whether its cells are all added and all see each other, so that it has combinations.
    pub fn is_like_a_cage(&self) -> bool {
        self.combinations.is_some()
    }

    /// 1 for a cell that is added, and −1 for one that is subtracted.
    #[inline]
    pub(super) fn sign(&self, slot: usize) -> i32 {
        if slot < self.added { 1 } else { -1 }
    }

    #[inline]
    pub fn choices_by(&self, digits_of: impl Fn(Cell) -> DigitSet) -> Choices {
        let mut choices = Choices::default();
        for (choice, &cell) in choices.iter_mut().zip(self.cells()) {
            *choice = digits_of(cell);
        }
        choices
    }

    pub(super) fn choices(&self, marks: &Marks) -> Choices {
        self.choices_by(|cell| marks[cell])
    }

    /// The cells that have the digit among these choices.
    pub(super) fn places(&self, choices: &Choices, digit: Digit) -> Cells {
        let holders = self
            .cells()
            .iter()
            .zip(choices)
            .filter(|(_, digits)| digits.contains(digit));
        holders.map(|(&cell, _)| cell).collect()
    }

    /// For each combination that fits, the digits that each cell can have in it.
    pub(super) fn fitting(&self, choices: &Choices) -> Vec<Choices> {
        let all = self.combinations.unwrap_or_default().iter();
        all.filter_map(|&digits| arrangements(digits, &choices[..self.count]))
            .collect()
    }

    /// Whether cells that may repeat a digit have so much room that they hardly ever lose one.
    pub fn is_slack(&self, choices: &Choices) -> bool {
        let choices = &choices[..self.count];
        if self.is_like_a_cage() || choices.iter().filter(|digits| digits.len() > 2).count() < 3 {
            return false;
        }
        let (mut least, mut most, mut widest) = (0, 0, 0);
        for (slot, &digits) in choices.iter().enumerate() {
            let Some((low, high)) = self.range(slot, digits) else {
                return false;
            };
            (least, most, widest) = (least + low, most + high, widest.max(high - low));
        }
        (self.total - least).min(most - self.total) > widest + 1
    }

    /// The least and the most that the cell can add.
    #[inline]
    fn range(&self, slot: usize, digits: DigitSet) -> Option<(i32, i32)> {
        let high = digits.bits().checked_ilog2()? as i32 + 1;
        let low = digits.bits().trailing_zeros() as i32 + 1;
        Some(if slot < self.added {
            (low, high)
        } else {
            (-high, -low)
        })
    }

    pub fn can_be_filled(&self, choices: &Choices) -> bool {
        let Some(combinations) = self.combinations else {
            let found = self.search(
                choices,
                &Choices::default(),
                &mut |_| ControlFlow::Break(()),
            );
            return found.is_break();
        };
        let mut all = combinations.iter();
        all.any(|&digits| arrangements(digits, &choices[..self.count]).is_some())
    }

    /// The choices that some filling uses.
    pub fn supported(&self, choices: &Choices) -> Choices {
        let mut used = Choices::default();
        let Some(combinations) = self.combinations else {
            return self.supported_by_search(*choices);
        };
        let choices = &choices[..self.count];
        let mut unused: DigitSet = choices.iter().copied().collect();
        let offered = unused;
        for &digits in combinations {
            if digits.is_subset(offered)
                && digits.intersects(unused)
                && let Some(arranged) = arrangements(digits, choices)
            {
                unused = DigitSet::EMPTY;
                for (slot, &choice) in choices.iter().enumerate() {
                    used[slot] |= arranged[slot];
                    unused |= choice - used[slot];
                }
            }
        }
        used
    }

    /// The digits that every combination has, of those that fit.
    pub fn held(&self, choices: &Choices) -> DigitSet {
        let choices = &choices[..self.count];
        let offered: DigitSet = choices.iter().copied().collect();
        let Some(combinations) = self.combinations else {
            return DigitSet::EMPTY;
        };
        combinations.iter().fold(offered, |held, &digits| {
            let matters = !held.is_subset(digits) && digits.is_subset(offered);
            match matters && arrangements(digits, choices).is_some() {
                true => held & digits,
                false => held,
            }
        })
    }

    /// Each filling that is found for one choice also vouches for a choice of every other cell.
    fn supported_by_search(&self, mut choices: Choices) -> Choices {
        let mut used = Choices::default();
        for slot in 0..self.count {
            for digit in choices[slot] - used[slot] {
                let mut trial = choices;
                trial[slot] = digit.into();
                let _ = self.search(&trial, &used.clone(), &mut |filling| {
                    (0..self.count).for_each(|slot| used[slot] |= filling[slot]);
                    ControlFlow::Break(())
                });
            }
            choices[slot] = used[slot];
        }
        used
    }

    /// In order, unless there are more than `most`.
    pub(super) fn fillings(&self, choices: &Choices, most: usize) -> Option<Vec<Choices>> {
        let mut found = Vec::new();
        let search = self.search(choices, &Choices::default(), &mut |filling| {
            found.push(*filling);
            match found.len() > most {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
        search.is_continue().then_some(found)
    }

    /// Visits the fillings, trying the digits of `last` after the others.
    fn search(
        &self,
        choices: &Choices,
        last: &Choices,
        visit: &mut dyn FnMut(&Choices) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.extend(0, self.total, choices, last, visit)
    }

    /// The slots before `slot` have their digits, and the others must make `left`.
    fn extend(
        &self,
        slot: usize,
        left: i32,
        choices: &Choices,
        last: &Choices,
        visit: &mut dyn FnMut(&Choices) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if slot == self.count {
            return if left == 0 {
                visit(choices)
            } else {
                ControlFlow::Continue(())
            };
        }
        let (mut least, mut most) = (0, 0);
        for (later, &digits) in (slot + 1..).zip(&choices[slot + 1..self.count]) {
            let Some((low, high)) = self.range(later, digits) else {
                return ControlFlow::Continue(());
            };
            (least, most) = (least + low, most + high);
        }
        let within = match slot < self.added {
            true => digits_between(left - most, left - least),
            false => digits_between(least - left, most - left),
        } & choices[slot];
        for digit in (within - last[slot]).iter().chain(within & last[slot]) {
            let mut next = *choices;
            next[slot] = digit.into();
            for later in (slot + 1..self.count).filter(|later| self.peers[slot] >> later & 1 == 1) {
                next[later] -= digit;
            }
            let left = left - self.sign(slot) * i32::from(digit.value());
            self.extend(slot + 1, left, &next, last, visit)?;
        }
        ControlFlow::Continue(())
    }
}

/// Both ends count.
#[inline]
fn digits_between(low: i32, high: i32) -> DigitSet {
    let up_to = |value: i32| ((1_u32 << value.clamp(0, Digit::COUNT as i32)) - 1) as u16;
    DigitSet::from_bits(up_to(high) & !up_to(low - 1))
}
