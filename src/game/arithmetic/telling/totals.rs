//! Why a cell loses digits in a sum where digits may repeat, or in a difference.

use itertools::Itertools;

use super::{signed, values};
use crate::game::arithmetic::sum::Remainder;
use crate::game::arithmetic::{CageView, Choices, Equation};
use crate::game::words::{and, or};
use crate::game::{Candidate, Cells};

const MOST_LISTED: usize = 4;

impl Equation {
    pub(super) fn about_totals(&self, targets: &[Candidate], view: &CageView) -> Vec<String> {
        let changed: Cells = targets.iter().map(|target| target.cell).collect();
        if self.cells().len() > 2
            && let Some(fillings) = self.fillings(&self.choices(&view.marks), MOST_LISTED)
        {
            return vec![format!(
                "In that order they can only be {}.",
                or(fillings.iter().map(|filling| self.spelled(filling)))
            )];
        }
        let slots = (0..self.cells().len()).filter(|&slot| changed.contains(self.cells()[slot]));
        let clauses = slots.map(|slot| self.others_than(slot, targets, view));
        vec![format!("Here {}.", { clauses }.join("; "))]
    }

    /// One filling, in the order of the cells: `8+6−2`.
    pub(super) fn spelled(&self, filling: &Choices) -> String {
        let term = |slot| match (slot, self.sign(slot), and(values(filling[slot]))) {
            (0, _, value) => value,
            (_, 1, value) => format!("+{value}"),
            (_, _, value) => format!("−{value}"),
        };
        (0..self.cells().len()).map(term).join("")
    }

    /// What the other cells can come to, as far as that matters to the targets in this one.
    fn others_than(&self, slot: usize, targets: &[Candidate], view: &CageView) -> String {
        let (cell, count) = (self.cells()[slot], self.cells().len());
        let of_sign = |sign| {
            let slots = (0..count).filter(|&other| other != slot && self.sign(other) == sign);
            slots.map(|other| self.cells()[other]).collect::<Cells>()
        };
        // The side with more cells comes first, which keeps most totals positive.
        let sign = if of_sign(1).len() >= of_sign(-1).len() {
            1
        } else {
            -1
        };
        let (added, subtracted) = (of_sign(sign), of_sign(-sign));
        let can_make = |&total: &i32| {
            let others = Equation::new(
                Remainder {
                    added,
                    subtracted,
                    total,
                },
                &view.table,
            );
            others.can_be_filled(&others.choices(&view.marks))
        };
        let bound = (count * view.table.size.get()) as i32;
        let totals = (-bound..=bound).filter(can_make).collect_vec();
        let (least, most) = totals
            .iter()
            .copied()
            .minmax()
            .into_option()
            .unwrap_or_default();
        let lost = targets.iter().filter(|target| target.cell == cell);
        let needed = lost
            .map(|target| sign * (self.total - self.sign(slot) * i32::from(target.digit.value())));
        let needed = needed.sorted().collect_vec();
        let subtraction = subtracted.iter().map(|cell| format!(" − {cell}")).join("");
        let others = added.iter().join(" + ") + &subtraction;
        let is_low = needed.iter().any(|&total| total < least);
        let is_high = needed.iter().any(|&total| total > most);
        let gaps = needed
            .into_iter()
            .filter(|total| (least..=most).contains(total))
            .collect_vec();
        let (low, high) = (signed(least), signed(most));
        let limit = match (is_low, is_high) {
            _ if totals.len() <= 3 || (count == 2 && !gaps.is_empty()) => {
                return format!("{others} is {}", or(totals.into_iter().map(signed)));
            }
            (true, true) => format!("is from {low} to {high}"),
            (true, false) => format!("is at least {low}"),
            (false, true) => format!("is at most {high}"),
            (false, false) => {
                return format!("{others} cannot be {}", or(gaps.into_iter().map(signed)));
            }
        };
        match gaps.is_empty() {
            true => format!("{others} {limit}"),
            false => format!(
                "{others} {limit} and not {}",
                or(gaps.into_iter().map(signed))
            ),
        }
    }
}
