//! Why a combination, or one filling, would starve a neighbor.

use itertools::Itertools;

use super::{MOST_LISTED, grouped, listed, marked};
use crate::game::arithmetic::conflicts::Combination;
use crate::game::arithmetic::{Deduction, Remainder, Requirement, SumView};
use crate::game::words::{and, capitalized, or};
use crate::game::{Candidate, Cells, Digit, DigitSet};

/// Names some combinations or fillings: `1+4 or 2+3`.
type Spell<'a> = &'a dyn Fn(&[&Combination]) -> String;

impl Deduction {
    /// Goes through the fillings that have a target.
    pub(super) fn about_fillings(&self, targets: &[Candidate], view: &SumView) -> Vec<String> {
        let remainder = &self.remainder;
        let has = |filling: &Combination, target: &Candidate| {
            let places = remainder.places(&filling.choices, target.digit);
            places.contains(target.cell)
        };
        let spell = |fillings: &[&Combination]| match fillings.len() {
            count if count > MOST_LISTED => format!("any of {count} fillings"),
            _ => or(fillings
                .iter()
                .map(|it| remainder.spelled_filling(&it.choices))),
        };
        let mut left = Combination::all(remainder, self.scope, view);
        left.retain(|filling| targets.iter().any(|target| has(filling, target)));
        let in_cell = |(cell, digits): (_, Vec<u8>)| format!("{} in {cell}", or(digits));
        let by_cell = grouped(targets.iter().map(|it| (it.cell, it.digit.value())));
        let owner = match remainder.derivation(view).is_empty() {
            true => format!(" of {}", remainder.name()),
            false => String::new(),
        };
        let mut sentences = vec![format!(
            "With {}, the cells {}{owner} would be {}, in that order.",
            by_cell.into_iter().map(in_cell).join(", or "),
            and(remainder.cells()),
            spell(&left.iter().collect_vec())
        )];
        for requirement in &self.requirements {
            let struck = requirement.strike_from(&mut left, view);
            sentences.extend(requirement.starved_by(&struck, &spell, view));
        }
        sentences
    }
}

impl Requirement {
    /// Strikes out the combinations that leave it unmet, and says why.
    pub(super) fn striking(&self, left: &mut Vec<Combination>, view: &SumView) -> Vec<String> {
        let struck = self.strike_from(left, view);
        match self {
            Self::Place(house, digit)
                if !struck.is_empty() && struck.iter().all(|it| !it.digits.contains(*digit)) =>
            {
                let places = or(view.places(*digit) & house.cells);
                let (house, digit) = (house.name, digit.value());
                vec![format!(
                    "In {house}, {digit} fits only in {places}, so the combination must have it."
                )]
            }
            _ => self.starved_by(&struck, &|all| listed(all.iter().map(|it| it.digits)), view),
        }
    }

    fn starved_by(&self, struck: &[Combination], spell: Spell, view: &SumView) -> Vec<String> {
        let these = spell(&struck.iter().collect_vec());
        match self {
            _ if struck.is_empty() => Vec::new(),
            Self::Cell(cell) => vec![format!(
                "But {these} would leave no digit for {}.",
                marked([*cell], view)
            )],
            Self::Place(house, digit) => vec![format!(
                "In {}, {} fits only in {}, and {these} would leave it no place.",
                house.name,
                digit.value(),
                or(view.places(*digit) & house.cells)
            )],
            Self::Sum(other) => {
                let (choices, mut sentences) = (other.choices(view), other.derivation(view));
                let ways = listed(other.fitting(&choices).map(DigitSet::from_iter));
                let subject = capitalized(other.subject(view));
                sentences.push(format!("{subject} has room for just {ways}."));
                let losses = struck.iter().map(|it| (self.loss(other, it, view), it));
                let clause = |(loss, takers): (String, Vec<&Combination>)| {
                    format!("{loss}, which {} would take", spell(&takers))
                };
                let clauses = grouped(losses).into_iter().map(clause).join("; nor ");
                sentences.push(format!("It cannot spare {clauses}."));
                sentences
            }
        }
    }

    /// As little of what the combination takes as still starves the other sum: `both 1 and 7`, or
    /// `both 3 in r1c2, and 5`.
    fn loss(&self, other: &Remainder, combination: &Combination, view: &SumView) -> String {
        let mut part = combination.clone();
        for digit in combination.digits {
            part.digits -= digit;
            if !part.starves(self, view) {
                part.digits |= digit;
            }
        }
        let with_places = |digit: Digit| {
            let places = view.places(digit) & other.area;
            let lost = places & part.barred(digit);
            ((lost != places).then_some(lost), digit.value())
        };
        let words = |(cells, digits): (Option<Cells>, Vec<u8>)| match cells {
            Some(cells) => format!("{} in {}", and(digits), and(cells)),
            None => and(digits),
        };
        let losses = grouped(part.digits.iter().map(with_places)).into_iter();
        let lead = ["", "both ", "all of "][part.digits.len().clamp(1, 3) - 1];
        let in_order = losses.sorted_by_key(|(cells, _)| cells.is_none());
        format!("{lead}{}", in_order.map(words).join(", and "))
    }

    /// For a legend.
    pub fn legend(&self) -> String {
        match self {
            Self::Cell(cell) => format!("all that {cell} has left"),
            Self::Place(house, digit) => format!("the only places for {digit} in {}", house.name),
            Self::Sum(other) => format!("what {} can still take", other.name()),
        }
    }
}
