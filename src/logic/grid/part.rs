//! The restrictions of a puzzle's clues, as the techniques read them.

use super::{Candidates, CellSet, DigitSet, Shape};
use crate::game::rule::{Condition, Restriction, Rule};
use crate::game::{Clue, Marks};

/// One restriction of a clue.
#[derive(Clone, Debug)]
pub struct Part {
    /// By its place in `Rules::clues`.
    pub clue: usize,
    pub rule: Rule,
    pub cells: CellSet,
    pub restriction: Restriction,
}

impl Part {
    /// In the order of their clues, and without those that say no more than the peers do.
    pub(super) fn all(shape: &Shape) -> Vec<Self> {
        let rules = shape.rules();
        let part = |(clue, mut restriction): (usize, Restriction)| {
            let cells = restriction.cells.iter().copied().collect();
            let rule = rules.clues[clue].rule;
            if let Some(relation) = restriction.relation(rules.size).filter(|_| !rule.is_sum) {
                restriction.condition = Condition::Pair(if shape.are_peers(cells) {
                    relation.unequal()
                } else {
                    relation
                });
            }
            Self {
                clue,
                rule,
                cells,
                restriction,
            }
        };
        rules
            .restrictions()
            .filter(|(_, it)| !it.is_all_different())
            .map(part)
            .collect()
    }

    pub fn clue<'a>(&self, shape: &'a Shape) -> &'a Clue {
        &shape.rules().clues[self.clue]
    }

    pub fn is_sum(&self) -> bool {
        matches!(self.restriction.condition, Condition::Equation(_))
    }

    pub fn digits(&self, marks: &Marks) -> Vec<DigitSet> {
        self.restriction
            .cells
            .iter()
            .map(|&cell| marks[cell])
            .collect()
    }

    /// What it rules out, or `None` if it cannot be met.
    pub fn narrow(&self, marks: &Marks) -> Option<Candidates> {
        let (mut digits, mut lost) = (self.digits(marks), Candidates::EMPTY);
        self.restriction.narrow(&mut digits)?;
        for (&cell, left) in self.restriction.cells.iter().zip(digits) {
            (marks[cell] - left)
                .iter()
                .for_each(|digit| *lost.cells_mut(digit) |= cell);
        }
        Some(lost)
    }

    pub fn removals(&self, marks: &Marks) -> Candidates {
        self.narrow(marks).unwrap_or_default()
    }
}
