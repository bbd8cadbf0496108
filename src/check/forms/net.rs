//! Case analysis. One of the assumptions is true, so whatever holds in all the cases that survive
//! is true.

use serde::Deserialize;

use super::Proof;
use crate::check::Flaw;
use crate::check::bits::{CandidateSet, Cells};
use crate::check::facts::{Fact, Facts};
use crate::check::geometry::Geometry;
use crate::check::record::Text;
use crate::check::set::Set;
use crate::check::verifier::Verifier;

#[derive(Deserialize)]
pub struct Net(Box<[Case]>);

#[derive(Deserialize)]
struct Case {
    assume: Text<Fact>,
    then: Box<[Inference]>,
}

#[derive(Deserialize)]
struct Inference {
    fact: Text<Fact>,
    rival: Option<Text<Fact>>,
    last: Option<Text<Set>>,
    proof: Option<Box<Proof>>,
}

impl Net {
    pub fn conclude(&self, verifier: &mut Verifier, facts: &Facts) -> Result<Facts, Flaw> {
        let mut common = match &self.0[..] {
            // A lone assumption has its opposite as the other case, with nothing drawn from it.
            [lone] => facts.with(lone.assume.0.opposite()),
            _ if self.is_exhaustive(verifier.geometry, facts) => {
                Facts::impossible(verifier.geometry.candidates())
            }
            _ => {
                return Err(Flaw::Unsound(
                    "its cases leave out a possibility".to_owned(),
                ));
            }
        };
        for case in &self.0 {
            let mut known = facts.with(case.assume.0);
            for inference in &case.then {
                if !inference.follows(verifier, &known)? {
                    return Err(Flaw::DoesNotFollow(inference.fact.0));
                }
                known.add(inference.fact.0);
            }
            if !known.is_contradictory() {
                common = common.or(&known);
            }
        }
        Ok(common)
    }

    /// Whether there is a fact with its opposite, or all that a cell or a digit in a house has left.
    fn is_exhaustive(&self, geometry: &Geometry, facts: &Facts) -> bool {
        let [on, off] = [true, false].map(|holds| {
            let assumed = self
                .0
                .iter()
                .map(|case| case.assume.0)
                .filter(|fact| fact.holds == holds);
            assumed.map(|fact| fact.candidate).collect::<CandidateSet>()
        });
        let (on_grid, left_out) = (on & geometry.candidates(), facts.possible - on);
        let is_covered = |cells: Cells, digit| {
            !(cells & on_grid.cells(digit)).is_empty() && (cells & left_out.cells(digit)).is_empty()
        };
        !(on & off).is_empty()
            || !(on_grid.occupied() - left_out.occupied()).is_empty()
            || geometry.digits().any(|digit| {
                geometry
                    .houses
                    .iter()
                    .any(|house| is_covered(house.cells, digit))
            })
    }
}

impl Inference {
    fn follows(&self, verifier: &mut Verifier, known: &Facts) -> Result<bool, Flaw> {
        let (fact, geometry) = (self.fact.0, verifier.geometry);
        Ok(match (self.rival, &self.last, &self.proof) {
            (Some(Text(rival)), None, None) => {
                !fact.holds
                    && rival.holds
                    && known.has(rival)
                    && geometry.are_rivals(rival.candidate, fact.candidate)
            }
            (None, Some(Text(set)), None) => {
                let mut others = CandidateSet::from(set.at_least_one(geometry)?);
                let is_member = others.contains(fact.candidate);
                others.remove(fact.candidate);
                fact.holds && is_member && (others & known.possible).is_empty()
            }
            (None, None, Some(proof)) => proof
                .conclude(verifier, known, &[fact].into_iter().collect())?
                .has(fact),
            _ => false,
        })
    }
}
