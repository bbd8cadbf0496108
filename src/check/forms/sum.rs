//! Arithmetic, and clues. Every house adds up to the same total and a cage to its sum, so any of
//! them added and subtracted give an equation over the cells. A solution fills those cells so that
//! each equation and each clue holds, with no two rivals and with a member of each set to spare. A
//! candidate that goes with no such filling is false.

use std::str::FromStr;

use itertools::Itertools;
use serde::Deserialize;

use super::filler::{Filler, Unknown};
use crate::check::Flaw;
use crate::check::bits::{CandidateSet, Cells};
use crate::check::clues::{Equation, Test};
use crate::check::facts::{Fact, Facts, Wanted};
use crate::check::geometry::Geometry;
use crate::check::record::Text;
use crate::check::set::{HouseName, Set, on_grid};
use crate::check::verifier::Verifier;
use crate::game::{Candidate, Cell};

/// Enough for any pattern, and too few to stand for the whole puzzle.
const MOST_PARTS: usize = 16;

#[derive(Deserialize)]
pub struct Sums {
    #[serde(default)]
    sums: Box<[StatedSum]>,
    #[serde(default)]
    sets: Box<[Text<Set>]>,
    /// The clues' conditions count if they lie within these.
    #[serde(default)]
    cells: Box<[Text<Cell>]>,
}

#[derive(Deserialize)]
struct StatedSum {
    plus: Box<[Text<Addend>]>,
    minus: Box<[Text<Addend>]>,
    total: i64,
}

enum Addend {
    House(HouseName),
    /// By any of its cells.
    Cage(Cell),
    /// One that a clue states: `r1c2+r1c3-10r1c1=0`.
    Equation(Equation),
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
        let sums: Vec<Test> = self
            .sums
            .iter()
            .map(|sum| sum.equation(verifier).map(Test::Equation))
            .try_collect()?;
        let cells = on_grid(self.cells.iter().map(|cell| cell.0).collect(), geometry)?;
        let unknowns = self.unknowns(&sums, geometry, facts)?;
        // A candidate is true if all the others of its cell are false.
        let others = CandidateSet::of(wanted.on.occupied(), geometry.digits()) - wanted.on;
        let mut without_filling = (wanted.off | others) & facts.possible;
        verifier.spend(geometry.conditions.len() / 8)?;
        let conditions = geometry
            .conditions
            .iter()
            .filter(|it| !cells.is_empty() && (it.cells - cells).is_empty());
        let may_pass = |case: &&Vec<Test>| case.iter().all(|test| test.may_pass(&facts.possible));
        let choices = conditions.map(|it| it.cases.iter().filter(may_pass).collect_vec());
        for cases in choices.multi_cartesian_product() {
            verifier.spend(1 + cases.len())?;
            let tests = sums.iter().chain(cases.into_iter().flatten());
            let mut filler = Filler::new(&unknowns, tests, verifier)?;
            for target in without_filling.iter().collect_vec() {
                if filler.can_fill_beside(target, verifier)? {
                    without_filling.remove(target);
                }
            }
        }
        let mut shown = facts.without(without_filling);
        for placed in (wanted.on & geometry.candidates()).iter() {
            let mut in_cell = geometry
                .digits()
                .map(|digit| Candidate::new(placed.cell, digit));
            if in_cell.all(|other| other == placed || shown.has(Fact::off(other))) {
                shown.add(Fact::on(placed));
            }
        }
        Ok(shown)
    }

    /// The cells of the sums and the listed ones, those with one digit first, and then the sets.
    fn unknowns(
        &self,
        sums: &[Test],
        geometry: &Geometry,
        facts: &Facts,
    ) -> Result<Vec<Unknown>, Flaw> {
        let possible = |set: CandidateSet| (set & facts.possible).iter().collect();
        let cells = sums
            .iter()
            .flat_map(Test::cells)
            .chain(self.cells.iter().map(|cell| cell.0));
        let of_cell = |cell| Unknown {
            cell: Some(cell),
            members: possible(CandidateSet::of(
                Cells::default().with(cell),
                geometry.digits(),
            )),
        };
        let mut unknowns = cells.unique().map(of_cell).collect_vec();
        unknowns.sort_by_key(|unknown| unknown.members.len() > 1);
        for Text(set) in &self.sets {
            let members = possible(set.at_least_one(geometry)?.into());
            unknowns.push(Unknown {
                cell: None,
                members,
            });
        }
        Ok(unknowns)
    }
}

impl StatedSum {
    /// What its addends come to, if the total is the one that the rules give.
    fn equation(&self, verifier: &mut Verifier) -> Result<Equation, Flaw> {
        let (mut terms, mut total) = (Vec::new(), 0);
        for (sign, addends) in [(1, &self.plus), (-1, &self.minus)] {
            for Text(addend) in addends {
                verifier.spend(1 + verifier.geometry.conditions.len() / 8)?;
                let equation = addend.equation(verifier.geometry)?.times(sign);
                terms = Equation::new(terms.into_iter().chain(equation.terms), 0).terms;
                total += equation.total;
            }
        }
        match total == self.total {
            true => Ok(Equation { terms, total }),
            false => Err(Flaw::Unsound(format!(
                "its houses and cages come to {total}, not {}",
                self.total
            ))),
        }
    }
}

impl Addend {
    fn equation(&self, geometry: &Geometry) -> Result<Equation, Flaw> {
        let of_all_digits = (geometry.size * (geometry.size + 1) / 2) as i64;
        let adding = |cells: Cells, total| Equation::new(cells.iter().map(|cell| (cell, 1)), total);
        match self {
            Self::House(house) => Ok(adding(house.cells(geometry)?, of_all_digits)),
            Self::Cage(cell) => {
                let mut cages = geometry
                    .cages
                    .iter()
                    .filter(|cage| cage.cells.contains(*cell));
                let known = cages.find_map(|cage| {
                    let if_full = (cage.cells.len() == geometry.size).then_some(of_all_digits);
                    Some(adding(cage.cells, cage.sum.map(i64::from).or(if_full)?))
                });
                known.ok_or_else(|| Flaw::Unsound(format!("{cell} is in no cage with a sum")))
            }
            Self::Equation(equation)
                if geometry.conditions.iter().any(|it| it.states(equation)) =>
            {
                Ok(equation.clone())
            }
            Self::Equation(_) => Err(Flaw::Unsound(
                "it adds an equation that no clue states".to_owned(),
            )),
        }
    }
}

impl FromStr for Addend {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let Some((left, total)) = text.split_once('=') else {
            return (text.parse().map(Self::Cage)).or_else(|_| text.parse().map(Self::House));
        };
        let term = |term: &str| {
            let (weight, cell) = term.split_at(term.find('r')?);
            let weight: i16 = match weight {
                "" => 1,
                "-" => -1,
                _ => weight.parse().ok()?,
            };
            Some((cell.parse().ok()?, weight.into()))
        };
        let left = left.replace('-', "+-");
        let terms: Option<Vec<_>> = left
            .split('+')
            .filter(|it| !it.is_empty())
            .map(term)
            .collect();
        let equation = terms
            .zip(total.parse::<i32>().ok())
            .ok_or("expected an equation such as r1c2+r1c3-r1c1=0")?;
        Ok(Self::Equation(Equation::new(equation.0, equation.1.into())))
    }
}
