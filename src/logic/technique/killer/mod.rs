//! Killer's techniques. They choose which sums to look at; `game::arithmetic` works each one out.

mod cage_subset;
mod pattern;

use std::cell::OnceCell;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use itertools::{Itertools, chain};

pub use cage_subset::CageSubset;
pub use pattern::ONE_COMBINATION;

use super::width;
use super::{Position, Sink, Technique};
use crate::game::arithmetic::{Deduction, Remainder, Scope, SumView};
use pattern::SumPattern;
use width::grid::Puzzle;
use width::implication::Restrictions;

/// Innies or outies up to this number are everyday fare.
const FEW_CELLS: usize = 4;
const MANY_CELLS: usize = 6;

/// A position as its sums and its other clues see it.
pub struct PositionSums {
    view: SumView,
    for_chains: OnceCell<Restrictions>,
}

impl PositionSums {
    pub fn new(view: SumView) -> Self {
        let for_chains = OnceCell::new();
        Self { view, for_chains }
    }

    /// The clues' restrictions, and the derived sums that are short enough to say much.
    pub fn for_chains(&self, puzzle: &Puzzle) -> &Restrictions {
        self.for_chains.get_or_init(|| {
            let is_short = |it: &&Arc<Remainder>| it.sum.is_cage() || it.len() <= MANY_CELLS;
            let sums = chain!(
                self.stated(1).filter(is_short),
                self.plain(1..=FEW_CELLS),
                self.differences(FEW_CELLS),
                self.plain(FEW_CELLS + 1..=MANY_CELLS),
            );
            Restrictions::new(puzzle, sums)
        })
    }

    /// The clues' own sums with at least so many empty cells.
    fn stated(&self, least: usize) -> impl Iterator<Item = &Arc<Remainder>> {
        let stated = self.view.stated().iter();
        stated.filter(move |it| it.len() >= least)
    }

    /// Innies, or outies.
    fn plain(&self, lengths: RangeInclusive<usize>) -> impl Iterator<Item = &Arc<Remainder>> {
        let derived = self.view.derived().iter();
        derived.filter(move |it| it.is_plain(lengths.clone()))
    }

    fn differences(&self, most: usize) -> impl Iterator<Item = &Arc<Remainder>> {
        let derived = self.view.derived().iter();
        derived.filter(move |it| it.len() <= most && !it.is_plain(1..=most))
    }

    fn conflicts(&self, scope: Scope) -> Vec<Deduction> {
        let (plain, differences) = (self.plain(2..=FEW_CELLS), self.differences(FEW_CELLS));
        let sums = chain!(self.stated(2), plain, differences).collect_vec();
        Deduction::by_conflicts(&sums, scope, &self.view)
    }
}

#[derive(Clone, Copy)]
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
        let (view, all) = (&sums.view, self.deductions(sums).into_iter());
        let found = all.filter_map(|it| it.if_effective(view));
        // A player takes what gives a digit, and else what is little to add up and to remember.
        let mut found = found.sorted_by_cached_key(|it| (it.settles.is_none(), it.effort(view)));
        found.try_for_each(|deduction| {
            let effect = pattern::effect(&deduction, view, puzzle);
            sink.offer(effect, || SumPattern(deduction))
        })
    }
}

impl Killer {
    fn deductions(self, sums: &PositionSums) -> Vec<Deduction> {
        fn each<'a>(
            remainders: impl IntoIterator<Item = &'a Arc<Remainder>>,
            scope: Scope,
        ) -> Vec<Deduction> {
            Vec::from_iter(remainders.into_iter().map(|it| Deduction::new(it, scope)))
        }
        let view = &sums.view;
        match self {
            Self::Remainder => each(sums.stated(1).filter(|it| it.len() == 1), Scope::Inside),
            Self::SingleInnieOutie => each(view.lone_leftovers(), Scope::Inside),
            Self::Combinations => each(sums.stated(2), Scope::Inside),
            Self::CageDigit => {
                let cages = || sums.stated(2).filter(|it| it.is_like_a_cage());
                let mut found = each(cages(), Scope::Outside);
                found.extend(cages().flat_map(|cage| Deduction::by_claims(cage, view)));
                found
            }
            Self::InniesOuties => each(sums.plain(2..=FEW_CELLS), Scope::Both),
            Self::SplitCage => each(view.splits(), Scope::Both),
            Self::Conflict => match sums.conflicts(Scope::Both) {
                none if none.is_empty() => sums.conflicts(Scope::EachFilling),
                found => found,
            },
            Self::Difference => each(sums.differences(MANY_CELLS), Scope::Inside),
            Self::LargeInniesOuties => each(sums.plain(FEW_CELLS + 1..=MANY_CELLS), Scope::Both),
        }
    }
}
