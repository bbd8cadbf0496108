//! Arithmetic. Every house adds up to the same total and a cage to its sum, so any of them added
//! and subtracted give an equation over the cells. A solution fills those cells so that each
//! equation holds, with no two rivals and with a member of each set to spare. A candidate that goes
//! with no such filling is false.

use std::collections::{BTreeMap, HashSet};
use std::str::FromStr;

use serde::Deserialize;

use crate::check::Flaw;
use crate::check::bits::{CandidateSet, Cells};
use crate::check::facts::{Fact, Facts, Wanted};
use crate::check::geometry::Geometry;
use crate::check::record::Text;
use crate::check::set::{HouseName, Set};
use crate::check::verifier::Verifier;
use crate::game::{Candidate, Cell};

/// Enough for any pattern, and too few to stand for the whole puzzle.
const MOST_PARTS: usize = 16;
/// Bounds the memory for dead ends; past it they are found anew.
const MOST_DEAD_ENDS: usize = 1 << 17;

#[derive(Deserialize)]
pub struct Sums {
    sums: Box<[StatedSum]>,
    #[serde(default)]
    sets: Box<[Text<Set>]>,
}

#[derive(Deserialize)]
struct StatedSum {
    plus: Box<[Text<StatedAddend>]>,
    minus: Box<[Text<StatedAddend>]>,
    total: i64,
}

impl StatedSum {
    /// How many times each cell is counted, if the total is the one that the rules give.
    fn weights(&self, verifier: &mut Verifier) -> Result<BTreeMap<Cell, i64>, Flaw> {
        let (mut weights, mut total) = (BTreeMap::new(), 0);
        for (sign, names) in [(1, &self.plus), (-1, &self.minus)] {
            for &Text(name) in names {
                verifier.spend(1)?;
                let (cells, sum) = addend(name, verifier.geometry)?;
                total += sign * sum;
                cells
                    .iter()
                    .for_each(|cell| *weights.entry(cell).or_insert(0) += sign);
            }
        }
        weights.retain(|_, weight| *weight != 0);
        match total == self.total {
            true => Ok(weights),
            false => Err(Flaw::Unsound(format!(
                "its houses and cages come to {total}, not {}",
                self.total
            ))),
        }
    }
}

#[derive(Clone, Copy)]
enum StatedAddend {
    House(HouseName),
    /// By any of its cells.
    Cage(Cell),
}

impl FromStr for StatedAddend {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse()
            .map(Self::Cage)
            .or_else(|_| text.parse().map(Self::House))
    }
}

/// Its cells and their sum.
fn addend(name: StatedAddend, geometry: &Geometry) -> Result<(Cells, i64), Flaw> {
    let of_all_digits = (geometry.size * (geometry.size + 1) / 2) as i64;
    let cell = match name {
        StatedAddend::House(house) => return Ok((house.cells(geometry)?, of_all_digits)),
        StatedAddend::Cage(cell) => cell,
    };
    let mut cages = geometry
        .cages
        .iter()
        .filter(|cage| cage.cells.contains(cell));
    let known = cages.find_map(|cage| match cage.sum {
        Some(sum) => Some((cage.cells, sum.into())),
        None => (cage.cells.len() == geometry.size).then_some((cage.cells, of_all_digits)),
    });
    known.ok_or_else(|| Flaw::Unsound(format!("{cell} is in no cage with a sum")))
}

impl Sums {
    pub fn conclude(
        &self,
        verifier: &mut Verifier,
        facts: &Facts,
        wanted: &Wanted,
    ) -> Result<Facts, Flaw> {
        if self.sums.len() + self.sets.len() > MOST_PARTS {
            return Err(Flaw::Unsound(format!(
                "it has more than {MOST_PARTS} sums and sets"
            )));
        }
        let geometry = verifier.geometry;
        let weights = self
            .sums
            .iter()
            .map(|sum| sum.weights(verifier))
            .collect::<Result<Vec<_>, _>>()?;
        let digits_of = |cell| {
            let all = geometry
                .digits()
                .map(move |digit| Candidate::new(cell, digit));
            all.filter(|&candidate| facts.possible.contains(candidate))
        };
        let (mut unknowns, mut listed) = (Vec::new(), Cells::default());
        for &cell in weights.iter().flat_map(BTreeMap::keys) {
            if !listed.contains(cell) {
                listed = listed.with(cell);
                let weights = weights
                    .iter()
                    .map(|of_sum| of_sum.get(&cell).copied().unwrap_or(0));
                unknowns.push(Unknown {
                    members: digits_of(cell).collect(),
                    weights: weights.collect(),
                });
            }
        }
        unknowns.sort_by_key(|unknown| unknown.members.len() > 1);
        for Text(set) in &self.sets {
            let members = (CandidateSet::from(set.at_least_one(geometry)?) & facts.possible)
                .iter()
                .collect();
            unknowns.push(Unknown {
                members,
                weights: vec![0; weights.len()],
            });
        }
        let mut filler = Filler {
            unknowns: &unknowns,
            geometry,
            dead_ends: HashSet::new(),
        };
        let start = Partial {
            left: unknowns
                .iter()
                .map(|unknown| (1 << unknown.members.len()) - 1)
                .collect(),
            totals: self.sums.iter().map(|sum| sum.total).collect(),
        };
        let mut shown = *facts;
        // A candidate is true if all the others of its cell are false.
        let others = CandidateSet::of(wanted.on.occupied(), geometry.digits()) - wanted.on;
        for target in ((wanted.off | others) & facts.possible).iter() {
            let left = filler.beside(target, &start.left);
            if !filler.can_finish(
                Partial {
                    left,
                    ..start.clone()
                },
                verifier,
            )? {
                shown.add(Fact::off(target));
            }
        }
        for placed in (wanted.on & geometry.candidates()).iter() {
            if digits_of(placed.cell).all(|other| other == placed || shown.has(Fact::off(other))) {
                shown.add(Fact::on(placed));
            }
        }
        Ok(shown)
    }
}

/// A cell or a set, of whose members one is true.
struct Unknown {
    members: Vec<Candidate>,
    /// How many times its digit counts in each sum.
    weights: Vec<i64>,
}

/// All that matters of a filling that is begun.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Partial {
    /// For each of the last unknowns, which are yet to be filled, a bit for each member that it may take.
    left: Vec<u32>,
    /// What they must make in each sum.
    totals: Vec<i64>,
}

struct Filler<'a> {
    unknowns: &'a [Unknown],
    geometry: &'a Geometry,
    dead_ends: HashSet<Partial>,
}

impl<'a> Filler<'a> {
    fn last(&self, count: usize) -> &'a [Unknown] {
        &self.unknowns[self.unknowns.len() - count..]
    }

    /// What is left without the rivals of a true candidate.
    fn beside(&self, held: Candidate, left: &[u32]) -> Vec<u32> {
        let peers = self.geometry.peers(held.cell);
        let is_rival = |other: Candidate| match other.digit == held.digit {
            true => peers.contains(other.cell),
            false => other.cell == held.cell,
        };
        let kept = |(unknown, &bits): (&Unknown, &u32)| {
            let spared = unknown
                .taking(bits)
                .filter(|&(_, member)| !is_rival(member));
            spared.map(|(bit, _)| bit).sum()
        };
        self.last(left.len()).iter().zip(left).map(kept).collect()
    }

    fn can_finish(&mut self, partial: Partial, verifier: &mut Verifier) -> Result<bool, Flaw> {
        verifier.spend(1 + partial.left.len())?;
        let unknowns = self.last(partial.left.len());
        let is_in_reach = |(sum, &total): (usize, &i64)| {
            let (mut least, mut most) = (0, 0);
            for (unknown, &bits) in unknowns.iter().zip(&partial.left) {
                let terms = unknown
                    .taking(bits)
                    .map(|(_, member)| unknown.term(sum, member));
                least += terms.clone().min().unwrap_or(0);
                most += terms.max().unwrap_or(0);
            }
            (least..=most).contains(&total)
        };
        if partial.left.contains(&0)
            || !partial.totals.iter().enumerate().all(is_in_reach)
            || self.dead_ends.contains(&partial)
        {
            return Ok(false);
        }
        let Some((&bits, later)) = partial.left.split_first() else {
            return Ok(true);
        };
        for (_, member) in unknowns[0].taking(bits) {
            let totals = partial.totals.iter().enumerate();
            let next = Partial {
                left: self.beside(member, later),
                totals: totals
                    .map(|(sum, total)| total - unknowns[0].term(sum, member))
                    .collect(),
            };
            if self.can_finish(next, verifier)? {
                return Ok(true);
            }
        }
        if self.dead_ends.len() < MOST_DEAD_ENDS {
            self.dead_ends.insert(partial);
        }
        Ok(false)
    }
}

impl Unknown {
    /// The members that have these bits, each with its own.
    fn taking(&self, bits: u32) -> impl Iterator<Item = (u32, Candidate)> + Clone {
        let all = self
            .members
            .iter()
            .enumerate()
            .map(|(index, &member)| (1 << index, member));
        all.filter(move |(bit, _)| bits & bit != 0)
    }

    fn term(&self, sum: usize, member: Candidate) -> i64 {
        self.weights[sum] * i64::from(member.digit.value())
    }
}
