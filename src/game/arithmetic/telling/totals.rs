//! Why a cell loses digits where combinations say nothing: digits may repeat, some are subtracted,
//! or there are too many to list.

use itertools::Itertools;

use super::{equation, expression, grouped, marked, signed, values};
use crate::game::arithmetic::sum::scaled;
use crate::game::arithmetic::{Choices, Remainder, SumView};
use crate::game::words::{and, or};
use crate::game::{Candidate, Cell};

impl Remainder {
    /// By the most and the least that each cell can be, and else by what the others cannot make.
    pub(super) fn about_totals(&self, targets: &[Candidate], view: &SumView) -> Vec<String> {
        let (mut bounds, mut gaps) = (Vec::new(), targets.to_vec());
        for (&(cell, weight), is_upper) in self.terms.iter().cartesian_product([true, false]) {
            if let Some((bound, words)) = self.bound(cell, is_upper, view) {
                let count = gaps.len();
                gaps.retain(|target| {
                    let value = weight.abs() * i32::from(target.digit.value());
                    target.cell != cell || value == bound || (value < bound) == is_upper
                });
                let name = expression([(cell, weight.abs())]);
                bounds.extend((gaps.len() < count).then_some(((bound, is_upper), (name, words))));
            }
        }
        let bound = |(_, cells): (_, Vec<(String, String)>)| {
            let ((first, words), others) = (&cells[0], cells[1..].iter().map(|it| &it.0));
            match others.len() {
                0 => format!("Then {first} is {words}."),
                _ => format!("Then {first} is {words}, and likewise {}.", and(others)),
            }
        };
        let mut sentences = grouped(bounds).into_iter().map(bound).collect_vec();
        for later in sentences.iter_mut().skip(1) {
            later.replace_range(.."Then".len(), "And");
        }
        match self.len() {
            2 => sentences.extend(self.about_partners(&gaps)),
            _ => sentences.extend(gaps.iter().map(|&target| self.gap(target, view))),
        }
        sentences
    }

    /// The other cells, signed so that this one takes what they leave of the total.
    fn others(&self, cell: Cell, view: &SumView) -> Self {
        let sign = self.weight(cell).signum();
        let terms = self.terms.iter().copied().filter(|term| term.0 != cell);
        let terms = scaled(terms, sign).sorted_by_key(|term| term.1 < 0);
        Self::new(
            self.sum.clone(),
            terms.collect(),
            sign * self.total,
            &view.table,
        )
    }

    fn weight(&self, cell: Cell) -> i32 {
        let own = self.terms.iter().filter(|term| term.0 == cell);
        own.map(|term| term.1).sum()
    }

    /// A filling of its cells with another total.
    fn making(&self, total: i32, view: &SumView) -> Option<Choices> {
        let other = Self::new(self.sum.clone(), self.terms.clone(), total, &view.table);
        other.any_filling(&self.choices(view))
    }

    /// The most or the least that the others leave to a cell, with the working in words.
    fn bound(&self, cell: Cell, is_upper: bool, view: &SumView) -> Option<(i32, String)> {
        let others = self.others(cell, view);
        let (choices, weights) = (others.choices(view), others.terms.iter().map(|it| it.1));
        let ranges = (0..others.len()).filter_map(|slot| others.range(slot, choices[slot]));
        let (low, high) = ranges.fold((0, 0), |sum, range| (sum.0 + range.0, sum.1 + range.1));
        let mut totals = Vec::from_iter(low..=high);
        if !is_upper {
            totals.reverse();
        }
        let with_filling = |total| Some((total, others.making(total, view)?));
        let (total, filling) = totals.into_iter().find_map(with_filling)?;
        let digits = filling.iter().map(|it| i32::from(it.sum()));
        let rest = (others.total != 0).then_some((others.total.abs(), others.total.signum()));
        let working = rest.into_iter().chain(digits.zip(weights.map(|it| -it)));
        let working = expression(working.sorted_by_key(|term| term.1 < 0));
        let extreme = |is_subtracted: bool| {
            let side = others.terms.iter().filter(|it| (it.1 < 0) == is_subtracted);
            let end = ["highest", "lowest"][usize::from(is_subtracted != is_upper)];
            match side.map(|it| it.0).collect_vec()[..] {
                [] => None,
                [cell] => Some(format!("{cell} at its {end}")),
                ref all if all.len() == others.len() => Some(format!("the others at their {end}")),
                ref cells => Some(format!("{} at their {end}", and(cells))),
            }
        };
        let extremes = [true, false].into_iter().filter_map(extreme).join(" and ");
        let (most, bound) = (
            ["least", "most"][usize::from(is_upper)],
            others.total - total,
        );
        let result = match signed(bound) {
            result if result == working => result,
            result => format!("{working} = {result}"),
        };
        Some((bound, format!("at {most} {result}, with {extremes}")))
    }

    /// Of two cells: `r1c2 has no 3 to go with 7 in r1c3`.
    pub(super) fn about_partners(&self, targets: &[Candidate]) -> Vec<String> {
        let mut clauses = Vec::new();
        for slot in 0..2 {
            let ((cell, weight), (other, other_weight)) = (self.terms[slot], self.terms[1 - slot]);
            let mut pairs = Vec::new();
            for Candidate { digit, .. } in targets.iter().filter(|it| it.cell == cell) {
                let (own, left) = (
                    digit.value(),
                    self.total - weight * i32::from(digit.value()),
                );
                match left / other_weight {
                    partner if partner * other_weight != left => {
                        clauses.push(format!("no digit in {other} goes with {own} in {cell}"));
                    }
                    partner if partner == i32::from(own) && self.peers[slot] != 0 => {
                        clauses.push(format!("{cell} and {other} cannot both be {own}"));
                    }
                    partner => pairs.push((partner, own)),
                }
            }
            if !pairs.is_empty() {
                let partners = or(pairs.iter().map(|pair| pair.0));
                let own = or(pairs.iter().map(|pair| pair.1));
                clauses.push(format!(
                    "{other} has no {partners} to go with {own} in {cell}"
                ));
            }
        }
        Vec::from_iter((!clauses.is_empty()).then(|| format!("Here {}.", clauses.join(", and "))))
    }

    /// What the other cells would have to make beside the target, and the digits that they have.
    fn gap(&self, Candidate { cell, digit }: Candidate, view: &SumView) -> String {
        let others = self.others(cell, view);
        let total = others.total - self.weight(cell).abs() * i32::from(digit.value());
        let second = match others.making(total, view) {
            Some(_) => format!(" without a second {}", digit.value()),
            None => String::new(),
        };
        format!(
            "With {} in {cell} it would take {}, which {} cannot make{second}.",
            digit.value(),
            equation(others.terms.iter().copied(), total),
            marked(others.cells(), view),
        )
    }

    /// One filling, in the order of the cells: `8+6−2`.
    pub(super) fn spelled_filling(&self, filling: &Choices) -> String {
        let digits = filling.iter().map(|&it| and(values(it)));
        expression(digits.zip(self.terms.iter().map(|term| term.1))).replace(' ', "")
    }
}
