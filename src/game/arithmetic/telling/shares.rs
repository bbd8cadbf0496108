//! Why a combination does not fit its cells, or fits them only in some orders.
//!
//! By Hall's theorem the reason is always a naked or a hidden subset within the combination, and
//! mostly a single. Those are what a player can see.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{grouped, listed, values};
use crate::game::arithmetic::{Remainder, SumView};
use crate::game::words::{and, or};
use crate::game::{Candidate, Cells, DigitSet};

/// Some cells of a sum with all the digits that they can take, or some digits with all their places.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Share {
    cells: Cells,
    digits: DigitSet,
    is_hidden: bool,
}

impl Remainder {
    /// Those of so many cells or digits within a combination.
    fn shares(&self, combination: DigitSet, size: usize, view: &SumView) -> Vec<Share> {
        let hidden = combination.iter().combinations(size).map(|digits| Share {
            cells: self.area & Cells::from_iter(digits.iter().map(|&it| view.places(it))),
            digits: digits.into_iter().collect(),
            is_hidden: true,
        });
        let naked = self.cells().combinations(size).map(|cells| Share {
            digits: combination & DigitSet::from_iter(cells.iter().map(|&it| view.marks[it])),
            cells: cells.into_iter().collect(),
            is_hidden: false,
        });
        hidden.chain(naked).collect()
    }

    /// Few and small reasons that between them cover all the cases, each with those that it covers.
    fn fewest<Case: Copy>(
        &self,
        mut cases: Vec<Case>,
        reasons: impl Fn(Case, usize) -> Vec<Share>,
    ) -> Vec<(Share, Vec<Case>)> {
        let mut chosen = Vec::new();
        for size in 1..self.len() {
            let with_reasons = |case| (case, reasons(case, size));
            let mut left = cases.into_iter().map(with_reasons).collect_vec();
            loop {
                let all = left.iter().flat_map(|(_, reasons)| reasons).copied();
                let counts = all.clone().counts();
                let Some(best) = all.min_by_key(|share| Reverse(counts[share])) else {
                    break;
                };
                let covered = left.extract_if(.., |(_, reasons)| reasons.contains(&best));
                chosen.push((best, covered.map(|(case, _)| case).collect()));
            }
            cases = left.into_iter().map(|(case, _)| case).collect();
        }
        chosen
    }

    /// Facts about the candidates that rule out all these combinations.
    pub(super) fn obstacles(&self, failed: Vec<DigitSet>, view: &SumView) -> String {
        let reasons = |combination, size| {
            let mut shares = self.shares(combination, size, view);
            shares.retain(|it| match it.is_hidden {
                true => it.cells.len() < size,
                false => it.digits.len() < size,
            });
            // All its candidates speak for a cell against any combination.
            for share in shares.iter_mut().filter(|it| !it.is_hidden) {
                share.digits = share.cells.iter().map(|cell| view.marks[cell]).collect();
            }
            shares
        };
        let clause = |(share, _): (Share, _)| {
            let (cells, digits) = (and(share.cells), values(share.digits));
            match (share.is_hidden, share.cells.len()) {
                (true, _) => format!("only {cells} can be {}", or(digits)),
                (false, 1) => format!("{cells} is {}", or(digits)),
                (false, _) => format!("{cells} have only {} between them", and(digits)),
            }
        };
        let clauses = self.fewest(failed, reasons).into_iter().map(clause);
        { clauses }.join(", and ")
    }

    /// Why the targets go, although some of the combinations that are `left` have their digits.
    pub(super) fn misfits(
        &self,
        left: &[DigitSet],
        targets: &[Candidate],
        view: &SumView,
    ) -> Vec<String> {
        let cases = left.iter().copied().cartesian_product(targets);
        let cases = cases.filter(|(digits, target)| digits.contains(target.digit));
        let reasons = |(combination, target): (DigitSet, &Candidate), size| {
            let mut shares = self.shares(combination, size, view);
            shares.retain(|it| {
                it.cells.len() == it.digits.len()
                    && it.cells.contains(target.cell) == it.is_hidden
                    && it.digits.contains(target.digit) != it.is_hidden
            });
            shares
        };
        let chosen = self.fewest(cases.collect(), reasons).into_iter();
        let with_words = |(share, cases): (Share, Vec<(DigitSet, _)>)| {
            let digits = and(values(share.digits));
            let is_needed = left.iter().all(|it| share.digits.is_subset(*it));
            let words = match is_needed {
                true if left.len() == 1 => format!("the {digits}"),
                true => format!("the {digits} that each combination has"),
                false => format!("the {digits} of {}", listed(cases.iter().map(|it| it.0))),
            };
            ((share.cells, share.is_hidden), words)
        };
        let sentence = |((cells, is_hidden), taken): ((Cells, bool), Vec<String>)| {
            let (cells, taken) = (and(cells), taken.join(", and "));
            match is_hidden {
                true => format!("Only {cells} can take {taken}."),
                false => format!("Then {cells} must take {taken}."),
            }
        };
        let by_cells = grouped(chosen.map(with_words));
        by_cells.into_iter().map(sentence).collect()
    }
}
