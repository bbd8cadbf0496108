//! Uniqueness. If a solution filled some cells from their listed digits, another filling with the
//! same digits in each house would give a second solution. So one of their other candidates is true.

use itertools::Itertools;
use serde::Deserialize;

use super::cover::Weights;
use crate::check::Flaw;
use crate::check::bits::{CandidateSet, Cells};
use crate::check::facts::Facts;
use crate::check::geometry::Geometry;
use crate::check::record::{Number, Text};
use crate::check::set::Set;
use crate::check::start::{Start, Statement};
use crate::check::verifier::Verifier;
use crate::game::{Candidate, Cell, Digit, DigitSet};

/// They are all in memory at once. An extended rectangle has a few dozen.
const MOST_FILLINGS: usize = 1 << 16;

#[derive(Deserialize)]
pub struct Deadly {
    pairs: Box<[Pair]>,
    bases: Box<[Text<Set>]>,
    covers: Box<[Text<Set>]>,
}

#[derive(Deserialize)]
struct Pair {
    cell: Text<Cell>,
    digits: Box<[Number]>,
}

impl Deadly {
    pub fn conclude(&self, verifier: &mut Verifier, facts: &Facts) -> Result<Facts, Flaw> {
        let geometry = verifier.geometry;
        let unswappable = |cause| Flaw::Unsound(format!("its pairs could not be swapped: {cause}"));
        let pattern = self.pattern(geometry).map_err(unswappable)?;
        if let Some(cell) = (pattern.occupied() & geometry.clued).first() {
            return Err(unswappable(format!("a clue bears on {cell}")));
        }
        if self.pairs.iter().all(|pair| pair.digits.len() == 2) {
            swap_keeps_the_groups(&pattern, geometry).map_err(unswappable)?;
        } else if !every_filling_has_a_twin(&pattern, verifier)? {
            return Err(unswappable("some filling of them has no twin".to_owned()));
        }
        no_chess_move_forbids(&pattern, geometry, facts).map_err(unswappable)?;
        verifier
            .require_unique(solved_both_ways(&pattern, verifier.start).map_err(unswappable)?)?;
        let guardians = CandidateSet::of(pattern.occupied(), geometry.digits()) - pattern;
        Ok(Weights::new(&self.bases, Some(&guardians), &self.covers, verifier, facts)?.conclude())
    }

    fn pattern(&self, geometry: &Geometry) -> Result<CandidateSet, String> {
        let listed = self.pairs.iter().flat_map(|Pair { cell, digits }| {
            digits.iter().map(|digit| Candidate::new(cell.0, digit.0))
        });
        let pattern = geometry.candidates() & listed.clone().collect();
        let cells = pattern.occupied().len();
        match cells > 0 && cells == self.pairs.len() && pattern.iter().count() == listed.count() {
            true => Ok(pattern),
            false => {
                Err("each must be a cell of its own with different digits of this grid".to_owned())
            }
        }
    }
}

/// The houses and the cages. One that keeps its digits keeps its sum too.
fn groups(geometry: &Geometry) -> impl Iterator<Item = Cells> + Clone {
    let houses = geometry.houses.iter().map(|house| house.cells);
    houses.chain(geometry.cages.iter().map(|cage| cage.cells))
}

/// With each digit in two pairs or none, a group has as many of the pattern's digits as of its
/// cells, and holds the same ones once every cell has changed to its other digit.
fn swap_keeps_the_groups(pattern: &CandidateSet, geometry: &Geometry) -> Result<(), String> {
    for Candidate { cell, digit } in pattern.iter() {
        let mut around = groups(geometry).filter(|group| group.contains(cell));
        if around.any(|group| (pattern.cells(digit) & group).len() != 2) {
            return Err(format!(
                "a house or cage of {cell} does not have {} in exactly two of them",
                digit.value()
            ));
        }
    }
    Ok(())
}

/// Twins put the same digits into each group.
fn every_filling_has_a_twin(pattern: &CandidateSet, verifier: &mut Verifier) -> Result<bool, Flaw> {
    let (geometry, cells) = (verifier.geometry, pattern.occupied());
    let met = groups(geometry)
        .filter(|&group| !(group & cells).is_empty())
        .collect_vec();
    // Each filling so far, as the digits that it gives each group.
    let mut fillings = vec![vec![DigitSet::EMPTY; met.len()]];
    for cell in cells.iter() {
        let digits = geometry
            .digits()
            .filter(|&digit| pattern.cells(digit).contains(cell));
        verifier.spend(fillings.len() * digits.clone().count() * met.len())?;
        let extended = |(given, digit): (&Vec<DigitSet>, Digit)| {
            let add = |(&held, group): (&DigitSet, &Cells)| match group.contains(cell) {
                true => (!held.contains(digit)).then(|| held | digit),
                false => Some(held),
            };
            given.iter().zip(&met).map(add).collect()
        };
        fillings = fillings
            .iter()
            .cartesian_product(digits)
            .filter_map(extended)
            .take(MOST_FILLINGS + 1)
            .collect();
        if fillings.len() > MOST_FILLINGS {
            return Err(Flaw::TooMuchWork);
        }
    }
    Ok(fillings
        .iter()
        .counts()
        .into_values()
        .all(|count| count > 1))
}

/// A peer that shares no group with a cell must not be able to take one of its digits.
fn no_chess_move_forbids(
    pattern: &CandidateSet,
    geometry: &Geometry,
    facts: &Facts,
) -> Result<(), String> {
    let outside = geometry.cells - pattern.occupied();
    for Candidate { cell, digit } in pattern.iter() {
        let around = groups(geometry).filter(|group| group.contains(cell));
        let grouped = around.fold(Cells::default(), |all, group| all | group);
        let holders = pattern.cells(digit) | (facts.possible.cells(digit) & outside);
        if let Some(peer) = ((geometry.peers(cell) - grouped) & holders).iter().next() {
            return Err(format!(
                "{} could end up in both {cell} and {peer}",
                digit.value()
            ));
        }
    }
    Ok(())
}

/// The closest statement of the puzzle that both fillings would solve.
fn solved_both_ways(pattern: &CandidateSet, start: &Start) -> Result<Statement, String> {
    let is_clear_of = |digits: &CandidateSet| (digits.occupied() & pattern.occupied()).is_empty();
    if !is_clear_of(&start.stated.filled) {
        let givens = start.givens.filter(is_clear_of);
        givens
            .map(|givens| start.unmarked(givens))
            .ok_or_else(|| "one of them may be a given".to_owned())
    } else if (*pattern - start.stated.allowed).is_empty() {
        Ok(start.stated)
    } else {
        Ok(start.unmarked(start.stated.filled))
    }
}
