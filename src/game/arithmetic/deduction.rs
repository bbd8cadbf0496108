//! What one sum rules out, alone or with the help of its neighbors.

use super::conflicts::Combination;
use super::{CageView, Choices, Equation, Requirement, Sum};
use crate::game::{Candidate, Cell, Digit, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub sum: Sum,
    /// A combination that would leave one of these unmet is struck out.
    pub requirements: Vec<Requirement>,
    pub reach: Scope,
}

/// Where a deduction removes candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// In the sum's own cells: the digits of no filling.
    Inside,
    /// In the cells that see every place of a digit which all the combinations have.
    Outside,
    Both,
    /// Inside, with each order of a combination held against the requirements by itself.
    EachFilling,
}

impl Deduction {
    pub fn new(sum: Sum, reach: Scope) -> Self {
        let requirements = Vec::new();
        Self {
            sum,
            requirements,
            reach,
        }
    }

    /// The digit of the sum's one empty cell, if that is a candidate there.
    pub fn placement(&self, view: &CageView) -> Option<Candidate> {
        let remainder = self.sum.remainder(view);
        let cell = remainder
            .added
            .single()
            .filter(|_| remainder.subtracted.is_empty())?;
        let digit = Digit::new(remainder.total.try_into().ok()?)?;
        view.marks[cell]
            .contains(digit)
            .then_some(Candidate::new(cell, digit))
    }

    /// Nothing if the sum cannot be made at all, where everything would follow.
    pub fn removals(&self, view: &CageView) -> Vec<Candidate> {
        let equation = self.sum.equation(view);
        let is_inside = matches!(self.reach, Scope::Inside | Scope::EachFilling);
        if self.requirements.is_empty() && (is_inside || !equation.is_like_a_cage()) {
            let kept = equation.supported(&equation.choices(&view.marks));
            return match self.reach == Scope::Outside || kept[0].is_empty() {
                true => Vec::new(),
                false => unused(&equation, &kept, view),
            };
        }
        let combinations = self.survivors(&equation, view);
        let Some(first) = combinations.first() else {
            return Vec::new();
        };
        let mut kept = Choices::default();
        for combination in &combinations {
            kept.iter_mut()
                .zip(combination.choices)
                .for_each(|(kept, digits)| *kept |= digits);
        }
        let mut removals = match self.reach {
            Scope::Outside => Vec::new(),
            _ => unused(&equation, &kept, view),
        };
        // A cell that is left with one digit is a single, which will clear its peers itself.
        for digit in first
            .digits
            .iter()
            .filter(|&digit| !is_inside && !kept.contains(&digit.into()))
        {
            let elsewhere = view.places(digit) - equation.area();
            let targets = combinations
                .iter()
                .fold(elsewhere, |all, each| all & each.barred(digit));
            removals.extend(targets.iter().map(|cell| Candidate::new(cell, digit)));
        }
        removals
    }

    /// The combinations that fit and that leave every requirement a way to be met.
    pub(super) fn survivors(&self, equation: &Equation, view: &CageView) -> Vec<Combination> {
        let mut combinations = Combination::all(equation, self.reach, view);
        for requirement in &self.requirements {
            requirement.strike_from(&mut combinations, view);
        }
        combinations
    }

    pub(super) fn removes(&self, targets: &[Candidate], view: &CageView) -> bool {
        let removals = self.removals(view);
        targets.iter().all(|target| removals.contains(target))
    }

    /// Those of the candidates in `gone` that would spoil the removal of the targets if they came
    /// back. The earlier ones are the first to be found harmless.
    pub fn needs(
        &self,
        targets: &[Candidate],
        gone: &[Candidate],
        view: &CageView,
    ) -> Vec<Candidate> {
        let mut view = view.clone();
        let is_needed = |&candidate: &Candidate| {
            view.set(candidate, true);
            let is_needed = !self.removes(targets, &view);
            view.set(candidate, !is_needed);
            is_needed
        };
        gone.iter().copied().filter(is_needed).collect()
    }

    /// How much a player has to add up and to keep in mind.
    pub fn effort(&self, view: &CageView) -> usize {
        let equation = self.sum.equation(view);
        let ways = match equation.is_like_a_cage() {
            true => equation.fitting(&equation.choices(&view.marks)).len(),
            false => 2 * equation.cells().len(),
        };
        let of_requirement = |requirement: &Requirement| match requirement {
            Requirement::Sum(sum) => 4 + sum.effort(),
            _ => 3,
        };
        self.sum.effort() + 2 * ways + self.requirements.iter().map(of_requirement).sum::<usize>()
    }
}

fn unused(equation: &Equation, kept: &Choices, view: &CageView) -> Vec<Candidate> {
    let lost = |(&cell, &kept): (&Cell, &DigitSet)| {
        let digits = (view.marks[cell] - kept).iter();
        digits.map(move |digit| Candidate::new(cell, digit))
    };
    equation.cells().iter().zip(kept).flat_map(lost).collect()
}
