//! What one sum rules out, alone or with the help of its neighbors.

use std::sync::Arc;

use super::conflicts::Combination;
use super::remainder::add_to;
use super::{Choices, Remainder, Requirement, SumView};
use crate::game::{Candidate, Cell};

#[derive(Clone, Debug)]
pub struct Deduction {
    pub remainder: Arc<Remainder>,
    /// A combination that would leave one of these unmet is struck out.
    pub requirements: Vec<Requirement>,
    pub scope: Scope,
    /// A cell that it leaves one digit. It then places that, and says nothing of the others.
    pub settles: Option<Cell>,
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
    pub fn new(remainder: &Arc<Remainder>, scope: Scope) -> Self {
        Self {
            remainder: Arc::clone(remainder),
            requirements: Vec::new(),
            scope,
            settles: None,
        }
    }

    /// The same where other digits may be placed.
    pub fn moved_to(&self, view: &SumView) -> Self {
        let moved = |remainder: &Remainder| Arc::new(remainder.sum.remainder(view));
        let mut deduction = self.clone();
        deduction.remainder = moved(&self.remainder);
        deduction.settles.take_if(|cell| !view.open.contains(*cell));
        for requirement in &mut deduction.requirements {
            if let Requirement::Sum(other) = requirement {
                *other = moved(other);
            }
        }
        deduction
    }

    /// `None` if it changes nothing. If it leaves some cell one digit, it settles that.
    pub fn if_effective(mut self, view: &SumView) -> Option<Self> {
        let is_lone = self.remainder.len() == 1;
        if !is_lone && self.removals(view).is_empty() {
            return None;
        }
        let is_settled = |cell: Cell| is_lone || view.marks[cell].len() > 1;
        let left = self.remainder.cells().zip(self.kept(view));
        let mut singles = left.filter(|(_, kept)| kept.single().is_some());
        let settled = singles.find(|&(cell, _)| self.scope != Scope::Outside && is_settled(cell));
        drop(singles);
        self.settles = settled.map(|(cell, _)| cell);
        Some(self)
    }

    pub fn placement(&self, view: &SumView) -> Option<Candidate> {
        let cell = self.settles?;
        let slot = self.remainder.cells().position(|it| it == cell)?;
        Some(Candidate::new(cell, self.kept(view)[slot].single()?))
    }

    /// The digits that it leaves to each of the sum's cells.
    fn kept(&self, view: &SumView) -> Choices {
        if self.requirements.is_empty() {
            return self.remainder.supported(&self.remainder.choices(view)).0;
        }
        let mut kept = Choices::default();
        let survivors = self.survivors(view).into_iter();
        survivors.for_each(|it| add_to(&mut kept, &it.choices));
        kept
    }

    /// Nothing if the sum cannot be made at all, where everything would follow.
    pub fn removals(&self, view: &SumView) -> Vec<Candidate> {
        let (remainder, mut removals) = (&self.remainder, Vec::new());
        let (kept, held) = match self.requirements.is_empty() {
            true => remainder.supported(&remainder.choices(view)),
            false => (self.kept(view), view.table.size.digits()),
        };
        if kept[0].is_empty() {
            return removals;
        }
        if self.scope != Scope::Outside {
            for (cell, kept) in remainder.cells().zip(kept) {
                let lost = (view.marks[cell] - kept).iter();
                removals.extend(lost.map(|digit| Candidate::new(cell, digit)));
            }
        }
        if matches!(self.scope, Scope::Outside | Scope::Both) && !held.is_empty() {
            let survivors = self.survivors(view);
            for digit in survivors.iter().fold(held, |held, it| held & it.digits) {
                let elsewhere = view.places(digit) - remainder.area;
                let barred = survivors.iter().map(|it| it.barred(digit));
                let targets = barred.fold(elsewhere, |all, barred| all & barred);
                removals.extend(targets.iter().map(|cell| Candidate::new(cell, digit)));
            }
        }
        removals
    }

    /// The combinations that fit and that leave every requirement a way to be met.
    pub(super) fn survivors(&self, view: &SumView) -> Vec<Combination> {
        let mut combinations = Combination::all(&self.remainder, self.scope, view);
        for requirement in &self.requirements {
            requirement.strike_from(&mut combinations, view);
        }
        combinations
    }

    pub(super) fn removes(&self, targets: &[Candidate], view: &SumView) -> bool {
        let removals = self.removals(view);
        targets.iter().all(|target| removals.contains(target))
    }

    /// Those of the candidates in `gone` that would spoil its placement, or the removal of the
    /// targets, if they came back. The earlier ones are the first to be found harmless.
    pub fn needs(
        &self,
        targets: &[Candidate],
        gone: &[Candidate],
        view: &SumView,
    ) -> Vec<Candidate> {
        let (mut view, mut needed) = (view.clone(), Vec::new());
        // Most are harmless, so they come back together, and in halves only if that fails.
        let mut groups = vec![gone];
        while let Some(group) = groups.pop() {
            group.iter().for_each(|&it| view.set(it, true));
            let still_holds = match self.settles {
                Some(_) => self.placement(&view).is_some(),
                None => self.removes(targets, &view),
            };
            if !still_holds {
                group.iter().for_each(|&it| view.set(it, false));
                match group.split_at(group.len() / 2) {
                    ([], lone) => needed.extend(lone),
                    (earlier, later) => groups.extend([later, earlier]),
                }
            }
        }
        needed
    }

    /// How much a player has to add up and to keep in mind.
    pub fn effort(&self, view: &SumView) -> usize {
        let remainder = &self.remainder;
        let ways = match remainder.is_like_a_cage() {
            true => remainder.fitting(&remainder.choices(view)).count(),
            false => 2 * remainder.len(),
        };
        let of_requirement = |requirement: &Requirement| match requirement {
            Requirement::Sum(other) => 4 + other.sum.effort(),
            _ => 3,
        };
        let requirements = self.requirements.iter().map(of_requirement);
        remainder.sum.effort() + 2 * ways + requirements.sum::<usize>()
    }
}
