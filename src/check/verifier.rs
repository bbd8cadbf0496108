//! Holds a step against its proof.

use super::Flaw;
use super::bits::CandidateSet;
use super::facts::{Fact, Facts};
use super::geometry::Geometry;
use super::record::Step;
use super::start::{Start, Statement};
use crate::game::Candidate;

/// The nodes that the forms which search may visit for one record, in all: a few seconds' worth.
const NODE_LIMIT: u64 = 50_000_000;

/// What the proofs of one record share.
pub struct Verifier<'a> {
    pub start: &'a Start<'a>,
    pub geometry: &'a Geometry,
    pub nodes_left: u64,
    /// Room for one counting argument after another.
    pub weights: Vec<i32>,
    /// The puzzles that were found to have exactly one solution.
    premises: Vec<Statement>,
}

impl<'a> Verifier<'a> {
    pub fn new(start: &'a Start) -> Self {
        Self {
            start,
            geometry: &start.geometry,
            nodes_left: NODE_LIMIT,
            weights: Vec::new(),
            premises: Vec::new(),
        }
    }

    /// Adds what a step changes to the facts, if its proof justifies it.
    pub fn take(&mut self, step: &Step, facts: &mut Facts) -> Result<(), Flaw> {
        let [placed, removed] = [&step.placements, &step.eliminations].map(|list| {
            list.iter()
                .flatten()
                .map(|&located| Candidate::from(located))
        });
        let is_open =
            |candidate| facts.possible.contains(candidate) && !facts.on.contains(candidate);
        let mut named = placed.clone().chain(removed.clone()).peekable();
        named.peek().ok_or(Flaw::NoEffect)?;
        if let Some(known) = named.find(|&candidate| !is_open(candidate)) {
            return Err(Flaw::NotOpen(known));
        }
        let mut cleared = CandidateSet::default();
        placed
            .clone()
            .for_each(|candidate| self.geometry.add_rivals(candidate, &mut cleared));
        let listed: CandidateSet = removed.clone().collect();
        let unlisted = |digit| {
            (cleared.cells(digit) & facts.possible.cells(digit))
                - (facts.on.cells(digit) | listed.cells(digit))
        };
        for digit in self.geometry.digits() {
            if let Some(cell) = unlisted(digit).first() {
                return Err(Flaw::Unlisted(Candidate::new(cell, digit)));
            }
        }
        let own_removals = removed
            .clone()
            .filter(|&candidate| !cleared.contains(candidate));
        let claimed = placed
            .clone()
            .map(Fact::on)
            .chain(own_removals.map(Fact::off));
        let proof = step.proof.as_ref().ok_or(Flaw::NoProof)?;
        let shown = proof.conclude(self, facts, &claimed.clone().collect())?;
        if let Some(fact) = claimed.clone().find(|&fact| !shown.has(fact)) {
            return Err(Flaw::NotShown(fact));
        }
        placed.for_each(|candidate| facts.on.insert(candidate));
        removed.for_each(|candidate| facts.possible.remove(candidate));
        Ok(())
    }

    /// Every form that searches pays for its nodes, so that no record can hang the checker.
    pub fn spend(&mut self, nodes: usize) -> Result<(), Flaw> {
        self.nodes_left = self
            .nodes_left
            .checked_sub(nodes as u64)
            .ok_or(Flaw::TooMuchWork)?;
        Ok(())
    }

    /// Confirms the premise that this puzzle has exactly one solution.
    pub fn require_unique(&mut self, puzzle: Statement) -> Result<(), Flaw> {
        if !self.premises.contains(&puzzle) {
            match self.start.solutions(&puzzle) {
                Some(1) => self.premises.push(puzzle),
                Some(_) => return Err(Flaw::NotUnique),
                None => return Err(Flaw::TooMuchWork),
            }
        }
        Ok(())
    }
}
