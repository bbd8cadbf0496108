//! The lines of a forcing argument that rest on a sum.

use itertools::Itertools;

use super::width::grid::{Candidates, Cell, CellSet};
use super::width::step::{Effect, Fact, Proof, Reason, words};
use super::{Known, Telling, Thought, ThoughtKind};
use crate::game::arithmetic::{Deduction, Scope, Sum};

pub fn sum_behind(reason: &Reason) -> Option<&Sum> {
    match reason {
        Reason::Nested(proof) if let Proof::Sum(proof) = &**proof => proof.sums.first(),
        _ => None,
    }
}

impl Thought<'_> {
    pub(super) fn sum(&self) -> Option<&Sum> {
        match self.kind {
            ThoughtKind::Inferred(reason) => sum_behind(reason),
            ThoughtKind::Contradiction(last) => sum_behind(&last.reason),
            ThoughtKind::Supposed | ThoughtKind::Concluded(_) => None,
        }
    }
}

impl Telling<'_> {
    pub(super) fn empty_cells(&self, sum: &Sum) -> CellSet {
        sum.remainder(&self.before.cage_view()).cells().into()
    }

    /// What is known of the sum's cells: the digit of each, or else what it has lost.
    pub(super) fn known_of(&self, sum: &Sum) -> Vec<Known> {
        let cells = self.empty_cells(sum);
        let known = self
            .known
            .iter()
            .filter(|known| cells.contains(known.fact.candidate.cell));
        let filled = known.clone().filter(|known| known.fact.holds);
        let filled: CellSet = filled.map(|known| known.fact.candidate.cell).collect();
        let is_told =
            |known: &&Known| known.fact.holds || !filled.contains(known.fact.candidate.cell);
        known.filter(is_told).copied().collect()
    }

    /// Adds a removal to the last line, if that rests on the same sum and still stands.
    pub(super) fn join_last_line(&mut self, fact: Fact, sum: &Sum, depth: usize) -> bool {
        let line = self.thoughts.len().wrapping_sub(1);
        let is_latest = self
            .known
            .last()
            .is_some_and(|known| known.line == line && known.rival.is_none());
        match self.thoughts.last_mut() {
            Some(last) if is_latest && last.depth == depth && last.sum() == Some(sum) => {
                last.further.insert(fact.candidate);
                self.known.push(Known {
                    fact,
                    line,
                    rival: None,
                });
                true
            }
            _ => false,
        }
    }

    /// `r1c1 + r1c2 = 9 (the 9 cage at r1c1). With r1c1 {2,4} (line 3), 8 cannot go in r1c2.`
    pub(super) fn sum_line(&self, index: usize, sum: &Sum) -> String {
        let (thought, view) = (&self.thoughts[index], self.before.cage_view());
        let earlier = self.thoughts[..index]
            .iter()
            .position(|it| it.sum() == Some(sum));
        let (source, equation) = (sum.name(&view), sum.spelled(&view));
        let opening = match (sum, earlier) {
            (Sum::Cage { .. }, _) => format!("In {source}, {equation}."),
            (_, Some(line)) => format!("Again {equation} (line {}).", line + 1),
            (_, None) => sum.derivation(&view).join(" "),
        };
        let stated = |holds| -> Candidates {
            let facts = thought.grounds.iter().map(|known| known.fact);
            facts
                .filter(|fact| fact.holds == holds)
                .map(|fact| fact.candidate)
                .collect()
        };
        let (on, left) = (stated(true), *self.before.candidates() - stated(false));
        let left = (left - Candidates::of(on.occupied(), self.shape.digits())) | on;
        let shown = |cell: Cell| match left.digits(cell).single() {
            Some(digit) => format!("{cell}={digit}"),
            None => format!("{cell} {}", words::braces(left.digits(cell))),
        };
        let (cells, targets) = (
            self.empty_cells(sum),
            thought.further | thought.fact.candidate,
        );
        let lines = thought
            .grounds
            .iter()
            .map(|known| known.line + 1)
            .sorted()
            .dedup()
            .collect_vec();
        let cited = match lines.len() {
            0 => String::new(),
            1 => format!(" (line {})", lines[0]),
            _ => format!(" (lines {})", words::and(lines)),
        };
        if matches!(thought.kind, ThoughtKind::Contradiction(_)) {
            let cells = words::and((cells | thought.fact.candidate.cell).iter().map(shown));
            return format!("{opening} But that cannot be done with {cells}{cited}.");
        }
        // A lone cell that loses digits is no reason for that, unless it had lost others before.
        let is_whole = |&cell: &Cell| !stated(false).occupied().contains(cell);
        let reasons = cells - CellSet::from_iter(targets.occupied().single().filter(is_whole));
        let outside = Candidates::of(self.shape.cells() - cells, self.shape.digits()) & targets;
        let supposed = self.before.without(*self.before.candidates() - left);
        let combinations =
            Deduction::new(sum.clone(), Scope::Both).combinations_left(&supposed.cage_view());
        let held = match (
            combinations.filter(|_| cells.len() > 2 || !outside.is_empty()),
            outside.is_empty(),
        ) {
            (Some(combinations), _) => format!("that can only be {combinations}, so "),
            (None, true) => String::new(),
            (None, false) => format!(
                "that must include {}, so ",
                words::and(outside.digits_used())
            ),
        };
        let effect = Effect {
            placement: None,
            eliminations: targets,
        };
        format!(
            "{opening} With {}{cited}, {held}{}.",
            words::and(reasons.iter().map(shown)),
            effect.conclusion()
        )
    }
}
