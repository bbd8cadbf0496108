//! Killer's techniques. They choose which sums to look at; `crate::game::arithmetic` works each one out.

mod cage_subset;
mod pattern;

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::ops::ControlFlow;

use itertools::Itertools;

pub use cage_subset::CageSubset;

use super::width;
use super::{Goal, OnlyOne, Position, Sink, Technique};
use crate::game::arithmetic::{CageView, Deduction, DerivedSum, DerivedSums, Scope, Sum};
use pattern::SumPattern;
use width::implication::SumTable;
use width::step::Effect;

/// Innies or outies up to this number are everyday fare.
const FEW_CELLS: usize = 4;
const MANY_CELLS: usize = 6;

/// The sums of a position, each kind worked out when first asked for.
pub struct PositionSums {
    view: CageView,
    by_rule_of_45: OnceCell<DerivedSums>,
    splits: OnceCell<DerivedSums>,
    for_chains: OnceCell<SumTable>,
}

impl PositionSums {
    pub fn new(view: CageView) -> Self {
        Self {
            view,
            by_rule_of_45: OnceCell::new(),
            splits: OnceCell::new(),
            for_chains: OnceCell::new(),
        }
    }

    fn by_rule_of_45(&self) -> &DerivedSums {
        self.by_rule_of_45
            .get_or_init(|| DerivedSums::by_rule_of_45(usize::MAX, &self.view))
    }

    fn splits(&self) -> &DerivedSums {
        self.splits
            .get_or_init(|| self.by_rule_of_45().splits(&self.view))
    }

    /// The cages, and the derived sums that are short enough to say much.
    pub fn for_chains(&self) -> &SumTable {
        self.for_chains.get_or_init(|| {
            let derived = self.by_rule_of_45();
            let others = derived
                .of_length(1, FEW_CELLS)
                .chain(derived.differences(FEW_CELLS));
            let others = others.chain(derived.of_length(FEW_CELLS + 1, MANY_CELLS));
            let all = self.cages(1, usize::MAX).chain(sums(others));
            SumTable::new(all.map(|sum| (sum.clone(), sum.equation(&self.view))))
        })
    }

    fn conflicts(&self, reach: Scope) -> Vec<Deduction> {
        let differences = sums(self.by_rule_of_45().differences(FEW_CELLS));
        let all = self
            .cages(2, usize::MAX)
            .chain(self.derived(2, FEW_CELLS))
            .chain(differences);
        Deduction::by_conflicts(all, reach, &self.view)
    }

    /// The cages with so many empty cells.
    fn cages(&self, least: usize, most: usize) -> impl Iterator<Item = Sum> {
        let is_wanted =
            move |sum: &Sum| (least..=most).contains(&(sum.cells() & self.view.open()).len());
        self.view.table.cage_sums().filter(is_wanted)
    }

    fn derived(&self, least: usize, most: usize) -> impl Iterator<Item = Sum> {
        sums(self.by_rule_of_45().of_length(least, most))
    }
}

fn sums<'a>(derived: impl Iterator<Item = &'a DerivedSum>) -> impl Iterator<Item = Sum> {
    derived.map(|derived| derived.sum.clone())
}

#[derive(Clone, Copy, PartialEq)]
pub enum Killer {
    Remainder,
    SingleInnieOutie,
    Combinations,
    CageDigit,
    InniesOuties,
    SplitCage,
    Conflict,
    Difference,
    LargeInniesOuties,
}

impl Technique for Killer {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let (puzzle, sums) = (position.puzzle(), position.sums());
        let with_effects = |deductions: Vec<Deduction>| {
            let all = deductions
                .into_iter()
                .map(|it| (pattern::effect(&it, &sums.view, puzzle), it));
            all.filter(|(effect, _)| !effect.is_empty())
        };
        let mut found = with_effects(self.deductions(sums)).collect_vec();
        if *self == Self::Conflict && (found.is_empty() || sink.goal() == Goal::All) {
            found.extend(with_effects(sums.conflicts(Scope::EachFilling)));
        }
        if sink.goal() == Goal::First {
            // A player takes what gives a digit, and else what is little to add up and to remember.
            found.sort_by_key(|(effect, deduction)| {
                let gives_a_digit = effect.placement.is_some() || gives_a_single(effect, position);
                (
                    !gives_a_digit,
                    deduction.effort(&sums.view),
                    Reverse(effect.eliminations.len()),
                )
            });
        }
        found.into_iter().try_for_each(|(effect, deduction)| {
            sink.offer(effect, || SumPattern::new(deduction, &sums.view))
        })
    }
}

fn gives_a_single(effect: &Effect, position: &Position) -> bool {
    let after = position.puzzle().apply(effect);
    [OnlyOne::Value, OnlyOne::Place]
        .into_iter()
        .any(|kind| !kind.wave(&after).is_empty())
}

impl Killer {
    fn deductions(self, all: &PositionSums) -> Vec<Deduction> {
        let each = |sums: &mut dyn Iterator<Item = Sum>, reach| {
            sums.map(|sum| Deduction::new(sum, reach)).collect_vec()
        };
        let mut cages = all.cages(2, usize::MAX);
        match self {
            Self::Remainder => each(&mut all.cages(1, 1), Scope::Inside),
            Self::SingleInnieOutie => {
                // This is asked at nearly every step, and the longer sums far less often.
                let singles = DerivedSums::by_rule_of_45(1, &all.view);
                each(&mut sums(singles.of_length(1, 1)), Scope::Inside)
            }
            Self::Combinations => each(&mut cages, Scope::Inside),
            Self::CageDigit => {
                let mut found = each(&mut all.cages(2, usize::MAX), Scope::Outside);
                found.extend(cages.flat_map(|sum| Deduction::by_claims(sum, &all.view)));
                found
            }
            Self::InniesOuties => each(&mut all.derived(2, FEW_CELLS), Scope::Both),
            Self::SplitCage => each(
                &mut sums(all.splits().of_length(1, usize::MAX)),
                Scope::Both,
            ),
            Self::Conflict => all.conflicts(Scope::Both),
            Self::Difference => each(
                &mut sums(all.by_rule_of_45().differences(usize::MAX)),
                Scope::Inside,
            ),
            Self::LargeInniesOuties => {
                each(&mut all.derived(FEW_CELLS + 1, MANY_CELLS), Scope::Both)
            }
        }
    }
}
