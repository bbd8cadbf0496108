//! The counting argument. Each base holds at least one true candidate and each cover at most one,
//! so the weights (covers less bases) of the true candidates add up to the rank at most.

use std::ops::BitAnd;

use serde::Deserialize;

use crate::check::Flaw;
use crate::check::bits::{CandidateSet, Cells};
use crate::check::facts::Facts;
use crate::check::geometry::Geometry;
use crate::check::record::Text;
use crate::check::set::{Members, Set};
use crate::check::verifier::Verifier;
use crate::game::{Candidate, Digit};

#[derive(Deserialize)]
pub struct Cover {
    bases: Box<[Text<Set>]>,
    covers: Box<[Text<Set>]>,
}

impl Cover {
    pub fn conclude(&self, verifier: &mut Verifier, facts: &Facts) -> Result<Facts, Flaw> {
        Ok(Weights::new(&self.bases, None, &self.covers, verifier, facts)?.conclude())
    }
}

pub struct Weights<'a> {
    geometry: &'a Geometry,
    facts: &'a Facts,
    /// Of the possible candidates, by digit, row and column.
    weights: &'a mut [i32],
    rank: i32,
    /// The possible candidates of the bases, each once.
    in_bases: Vec<Candidate>,
}

impl<'a> Weights<'a> {
    /// `guardians` are one more base: any candidates of which one must be true.
    pub fn new(
        bases: &[Text<Set>],
        guardians: Option<&CandidateSet>,
        covers: &[Text<Set>],
        verifier: &'a mut Verifier,
        facts: &'a Facts,
    ) -> Result<Self, Flaw> {
        let geometry = verifier.geometry;
        verifier.weights.clear();
        verifier.weights.resize(geometry.size.pow(3), 0);
        let mut weights = Self {
            geometry,
            facts,
            weights: &mut verifier.weights,
            rank: 0,
            in_bases: Vec::with_capacity(32),
        };
        for Text(base) in bases {
            let Members(cells, digits) = base.at_least_one(geometry)?;
            weights.add(digits.iter().map(|digit| (cells, digit)), -1);
        }
        if let Some(guardians) = guardians {
            weights.add(
                geometry
                    .digits()
                    .map(|digit| (guardians.cells(digit), digit)),
                -1,
            );
        }
        for Text(cover) in covers {
            let Members(cells, digits) = cover.at_most_one(geometry)?;
            weights.add(digits.iter().map(|digit| (cells, digit)), 1);
        }
        Ok(weights)
    }

    fn add(&mut self, members: impl Iterator<Item = (Cells, Digit)>, sign: i32) {
        self.rank += sign;
        for (cells, digit) in members {
            for cell in (cells & self.facts.possible.cells(digit)).iter() {
                let member = Candidate::new(cell, digit);
                let weight = &mut self.weights[index(member, self.geometry)];
                *weight += sign;
                // The bases come first, so this is the first one that holds it.
                if (*weight, sign) == (-1, -1) {
                    self.in_bases.push(member);
                }
            }
        }
    }

    pub fn conclude(mut self) -> Facts {
        let weight = |candidate| self.weights[index(candidate, self.geometry)];
        let mut fins = std::mem::take(&mut self.in_bases);
        fins.retain(|&member| weight(member) < 0);
        let mut shown = *self.facts;
        // A negative rank needs a true fin.
        match fins[..] {
            [] if self.rank < 0 => return Facts::impossible(self.geometry.candidates()),
            [lone] if self.rank < 0 => shown.on.insert(lone),
            _ => {}
        }
        // Were a rival of all the fins true, no true weight would be negative, and its own too much.
        for digit in self.geometry.digits() {
            let possible = self.facts.possible.cells(digit);
            let rivals = fins
                .iter()
                .map(|&fin| self.geometry.rivals_with(digit, fin));
            let targets = rivals.fold(possible, BitAnd::bitand);
            for cell in targets.iter() {
                if weight(Candidate::new(cell, digit)) > self.rank {
                    shown.possible.remove(Candidate::new(cell, digit));
                }
            }
        }
        shown
    }
}

fn index(Candidate { cell, digit }: Candidate, geometry: &Geometry) -> usize {
    (digit.index() * geometry.size + cell.row()) * geometry.size + cell.column()
}
