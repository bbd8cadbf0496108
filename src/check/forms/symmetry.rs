//! Gurth's argument. A flip with a relabeling that keeps the rules and the givens maps the only
//! solution onto itself, so a candidate that is a rival of its own image is false.

use itertools::Itertools;
use serde::Deserialize;

use crate::check::Flaw;
use crate::check::bits::{CandidateSet, Cells};
use crate::check::facts::Facts;
use crate::check::record::Number;
use crate::check::verifier::Verifier;
use crate::game::{Candidate, Cell};

#[derive(Deserialize)]
pub struct Symmetry {
    flip: Flip,
    /// The image of each digit in turn.
    digits: Box<[Number]>,
}

/// Each of them keeps the moves of a king and of a knight.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Flip {
    HalfTurn,
    FallingDiagonal,
    RisingDiagonal,
}

impl Symmetry {
    pub fn conclude(&self, verifier: &mut Verifier, facts: &Facts) -> Result<Facts, Flaw> {
        let (geometry, start) = (verifier.geometry, verifier.start);
        let unsound = |cause: &str| Err(Flaw::Unsound(format!("its symmetry {cause}")));
        if !self
            .digits
            .iter()
            .map(|digit| digit.0)
            .sorted()
            .eq(geometry.digits())
        {
            return unsound("does not list each digit once");
        }
        let last = geometry.size - 1;
        let flipped = |cell: Cell| match self.flip {
            Flip::HalfTurn => Cell::at(last - cell.row(), last - cell.column()),
            Flip::FallingDiagonal => Cell::at(cell.column(), cell.row()),
            Flip::RisingDiagonal => Cell::at(last - cell.column(), last - cell.row()),
        };
        let image =
            |Candidate { cell, digit }| Candidate::new(flipped(cell), self.digits[digit.index()].0);
        let mut houses = geometry.houses.iter().map(|house| house.cells);
        let is_house = |cells: Cells| geometry.houses.iter().any(|house| house.cells == cells);
        verifier.spend(geometry.houses.len().pow(2))?;
        let has_clues = !geometry.cages.is_empty() || !geometry.conditions.is_empty();
        if has_clues || !houses.all(|house| is_house(house.iter().map(flipped).collect())) {
            return unsound("does not keep the rules");
        }
        let givens = start.givens.unwrap_or(start.stated.filled);
        if givens.iter().map(image).collect::<CandidateSet>() != givens {
            return unsound("does not keep the givens");
        }
        verifier.require_unique(start.unmarked(givens))?;
        let clashing = facts
            .possible
            .iter()
            .filter(|&candidate| geometry.rivals(candidate).contains(image(candidate)));
        Ok(facts.without(clashing.collect()))
    }
}
