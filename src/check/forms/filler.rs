//! The search behind the form `sum`: for one way to fill some cells and sets that passes some tests.

use std::collections::HashSet;

use crate::check::Flaw;
use crate::check::bits::LARGEST_SIZE;
use crate::check::clues::Test;
use crate::check::geometry::Geometry;
use crate::check::verifier::Verifier;
use crate::game::{Candidate, Cell};

/// Bounds the memory for dead ends, in words; past it they are found anew.
const DEAD_END_ROOM: usize = 1 << 21;

/// A cell or a set, of whose members one is true.
pub struct Unknown {
    pub cell: Option<Cell>,
    pub members: Vec<Candidate>,
}

/// All that matters of a filling that is begun.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Partial {
    /// For each of the last unknowns, which are yet to be filled, a bit for each member that it may take.
    left: Vec<u32>,
    /// What they must make in each sum.
    totals: Vec<i64>,
}

pub struct Filler<'a> {
    unknowns: &'a [Unknown],
    geometry: &'a Geometry,
    /// For each sum, how many times each unknown counts.
    weights: Vec<Vec<i64>>,
    /// Each with the places of its two unknowns.
    pairs: Vec<([usize; 2], &'a [u16; LARGEST_SIZE])>,
    start: Partial,
    dead_ends: HashSet<Partial>,
}

impl<'a> Filler<'a> {
    /// Each cell of a test is one of the unknowns.
    pub fn new<'v: 'a>(
        unknowns: &'a [Unknown],
        tests: impl Iterator<Item = &'a Test>,
        verifier: &mut Verifier<'v>,
    ) -> Result<Self, Flaw> {
        let place = |cell| {
            let place = unknowns
                .iter()
                .position(|unknown| unknown.cell == Some(cell));
            place.ok_or_else(|| Flaw::OffGrid(cell.to_string()))
        };
        let (mut weights, mut totals, mut pairs) = (Vec::new(), Vec::new(), Vec::new());
        for test in tests {
            verifier.spend(unknowns.len())?;
            match test {
                Test::Pair([one, other], partners) => {
                    pairs.push(([place(*one)?, place(*other)?], partners))
                }
                Test::Equation(equation) => {
                    let mut of_sum = vec![0; unknowns.len()];
                    for &(cell, weight) in &equation.terms {
                        of_sum[place(cell)?] = weight;
                    }
                    weights.push(of_sum);
                    totals.push(equation.total);
                }
            }
        }
        let left = unknowns
            .iter()
            .map(|it| (1 << it.members.len()) - 1)
            .collect();
        Ok(Self {
            unknowns,
            geometry: verifier.geometry,
            weights,
            pairs,
            start: Partial { left, totals },
            dead_ends: HashSet::new(),
        })
    }

    /// Whether some filling has no rival of the candidate.
    pub fn can_fill_beside(
        &mut self,
        candidate: Candidate,
        verifier: &mut Verifier,
    ) -> Result<bool, Flaw> {
        let left = self.beside(candidate, &self.start.left, verifier)?;
        let totals = self.start.totals.clone();
        self.can_finish(Partial { left, totals }, verifier)
    }

    fn can_finish(&mut self, partial: Partial, verifier: &mut Verifier) -> Result<bool, Flaw> {
        verifier.spend(1 + partial.left.len() * (1 + self.weights.len() / 4))?;
        let next = self.unknowns.len() - partial.left.len();
        let is_in_reach = |(weights, &total): (&Vec<i64>, &i64)| {
            let (mut least, mut most) = (0, 0);
            for (place, &bits) in (next..)
                .zip(&partial.left)
                .filter(|&(place, _)| weights[place] != 0)
            {
                let terms = self
                    .taking(place, bits)
                    .map(|(_, it)| weights[place] * value(it));
                least += terms.clone().min().unwrap_or(0);
                most += terms.max().unwrap_or(0);
            }
            (least..=most).contains(&total)
        };
        if partial.left.contains(&0)
            || !self.weights.iter().zip(&partial.totals).all(is_in_reach)
            || self.dead_ends.contains(&partial)
        {
            return Ok(false);
        }
        let Some(&bits) = partial.left.first() else {
            return Ok(true);
        };
        for (bit, member) in self.taking(next, bits) {
            let chosen = [&[bit], &partial.left[1..]].concat();
            let mut left = self.beside(member, &chosen, verifier)?;
            let totals = self.weights.iter().zip(&partial.totals);
            let totals = totals
                .map(|(weights, total)| total - weights[next] * value(member))
                .collect();
            if left.remove(0) != 0 && self.can_finish(Partial { left, totals }, verifier)? {
                return Ok(true);
            }
        }
        if self.dead_ends.len() * (self.unknowns.len() + self.weights.len() + 8) < DEAD_END_ROOM {
            self.dead_ends.insert(partial);
        }
        Ok(false)
    }

    /// What is left without the rivals of a true candidate, and then without the members that
    /// have no partner in some pair.
    fn beside(
        &self,
        held: Candidate,
        left: &[u32],
        verifier: &mut Verifier,
    ) -> Result<Vec<u32>, Flaw> {
        let next = self.unknowns.len() - left.len();
        let keeping = |place, bits, test: &dyn Fn(Candidate) -> bool| -> u32 {
            self.taking(place, bits)
                .filter(|&(_, it)| test(it))
                .map(|(bit, _)| bit)
                .sum()
        };
        let spared =
            |(place, &bits)| keeping(place, bits, &|it| !self.geometry.are_rivals(held, it));
        let mut left: Vec<u32> = (next..).zip(left).map(spared).collect();
        let mut has_changed = !self.pairs.is_empty();
        while std::mem::take(&mut has_changed) && !left.contains(&0) {
            verifier.spend(self.pairs.len())?;
            for &(places, partners) in self
                .pairs
                .iter()
                .filter(|(places, _)| places[0].min(places[1]) >= next)
            {
                let fit = |pair: [Candidate; 2]| {
                    partners[pair[0].digit.index()] >> pair[1].digit.index() & 1 == 1
                        && !self.geometry.are_rivals(pair[0], pair[1])
                };
                for side in [0, 1] {
                    let (own, other) = (places[side], places[1 - side]);
                    let others = self.taking(other, left[other - next]).map(|(_, it)| it);
                    let has_partner = |it| {
                        others
                            .clone()
                            .any(|other| fit(if side == 0 { [it, other] } else { [other, it] }))
                    };
                    let kept = keeping(own, left[own - next], &has_partner);
                    has_changed |= std::mem::replace(&mut left[own - next], kept) != kept;
                }
            }
        }
        Ok(left)
    }

    /// The members of an unknown that have these bits, each with its own.
    fn taking(
        &self,
        place: usize,
        bits: u32,
    ) -> impl Iterator<Item = (u32, Candidate)> + Clone + use<'a> {
        let members = self.unknowns[place].members.iter().enumerate();
        members
            .map(|(index, &member)| (1 << index, member))
            .filter(move |(bit, _)| bits & bit != 0)
    }
}

fn value(candidate: Candidate) -> i64 {
    candidate.digit.value().into()
}
