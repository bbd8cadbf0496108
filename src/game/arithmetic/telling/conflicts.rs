//! Why a combination, or one filling, would starve a neighbor.

use super::combinations::{MOST_LISTED, listed, marked};
use crate::game::Candidate;
use crate::game::arithmetic::conflicts::Combination;
use crate::game::arithmetic::{CageView, Deduction, Equation, Requirement, Scope};
use crate::game::words::{and, capitalized, or};

impl Deduction {
    /// Goes through the fillings that have a target.
    pub(super) fn about_fillings(
        &self,
        equation: &Equation,
        targets: &[Candidate],
        view: &CageView,
    ) -> Vec<String> {
        let has_a_target = |filling: &Combination| {
            let mut targets = targets.iter();
            targets.any(|target| {
                equation
                    .places(&filling.choices, target.digit)
                    .contains(target.cell)
            })
        };
        let spell = |fillings: &[Combination]| match fillings.len() {
            count if count > 2 * MOST_LISTED => format!("any of {count} fillings"),
            _ => or(fillings
                .iter()
                .map(|filling| equation.spelled(&filling.choices))),
        };
        let mut left = Combination::all(equation, self.reach, view);
        left.retain(has_a_target);
        let subject = match self.sum.derivation(view).is_empty() {
            true => format!("{} in {}", self.sum.name(view), and(equation.cells())),
            false => "they".to_owned(),
        };
        let supposed = or(targets
            .iter()
            .map(|target| format!("{} in {}", target.digit.value(), target.cell)));
        let mut sentences = vec![format!(
            "With {supposed}, {subject} would be {}, in that order.",
            spell(&left)
        )];
        let all = left.len();
        for requirement in &self.requirements {
            let struck = requirement.strike_from(&mut left, view);
            let these = match struck.len() {
                0 => continue,
                1 if all == 1 => "that".to_owned(),
                count if count == all => "each of those fillings".to_owned(),
                _ => spell(&struck),
            };
            sentences.extend(requirement.starved_by(&these, view));
        }
        sentences
    }
}

impl Requirement {
    /// Strikes out the combinations that leave it unmet, and says why.
    pub(super) fn striking(
        &self,
        left: &mut Vec<Combination>,
        equation: &Equation,
        view: &CageView,
    ) -> Vec<String> {
        let struck = self.strike_from(left, view);
        match self {
            _ if struck.is_empty() => Vec::new(),
            Self::Place(house, digit)
                if let places = view.places(*digit) & house.cells
                    && struck.iter().all(|it| !it.digits.contains(*digit)) =>
            {
                let (house, digit, places) = (house.name, digit.value(), or(places));
                vec![format!(
                    "In {house}, {digit} fits only in {places}, so the combination must have it."
                )]
            }
            Self::Sum(_) => self.starved_by(
                &format!("{} in {}", listed(&struck), and(equation.cells())),
                view,
            ),
            _ => self.starved_by(&listed(&struck), view),
        }
    }

    fn starved_by(&self, these: &str, view: &CageView) -> Vec<String> {
        match self {
            Self::Cell(cell) => vec![format!(
                "But {these} would leave no digit for {}.",
                marked((*cell).into(), view)
            )],
            Self::Place(house, digit) => vec![format!(
                "In {}, {} fits only in {}, and {these} would leave it no place.",
                house.name,
                digit.value(),
                or(view.places(*digit) & house.cells)
            )],
            Self::Sum(sum) => {
                let other = sum.equation(view);
                let (ways, mut sentences) = (
                    Combination::all(&other, Scope::Both, view),
                    sum.derivation(view),
                );
                let subject = match sentences.is_empty() {
                    true => capitalized(sum.name(view)),
                    false => "That".into(),
                };
                let outcome = match ways.len() {
                    1 => "not leave room for that",
                    2 => "leave room for neither",
                    _ => "leave room for none of them",
                };
                let (ways, cells) = (listed(&ways), marked(other.area(), view));
                sentences.push(format!(
                    "{subject} can be {ways} in {cells}, and {these} would {outcome}."
                ));
                sentences
            }
        }
    }

    /// For a legend.
    pub fn legend(&self, view: &CageView) -> String {
        match self {
            Self::Cell(cell) => format!("all that {cell} has left"),
            Self::Place(house, digit) => format!("the only places for {digit} in {}", house.name),
            Self::Sum(sum) => format!("what {} can still take", sum.name(view)),
        }
    }
}
