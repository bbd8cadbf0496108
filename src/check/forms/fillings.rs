//! Search within a few sets. A solution has one true candidate in each, and no two that are rivals.
//! So a fact holds if its opposite leaves no such filling of the sets.

use serde::Deserialize;

use crate::check::Flaw;
use crate::check::bits::CandidateSet;
use crate::check::facts::{Fact, Facts, Wanted};
use crate::check::record::Text;
use crate::check::set::Set;
use crate::check::verifier::Verifier;
use crate::game::Candidate;

/// Enough for any pattern, and too few to stand for the whole puzzle.
const MOST_SETS: usize = 32;

#[derive(Deserialize)]
pub struct Fillings {
    sets: Box<[Text<Set>]>,
}

impl Fillings {
    pub fn conclude(
        &self,
        verifier: &mut Verifier,
        facts: &Facts,
        wanted: &Wanted,
    ) -> Result<Facts, Flaw> {
        if self.sets.len() > MOST_SETS {
            return Err(Flaw::Unsound(format!(
                "it fills more than {MOST_SETS} sets"
            )));
        }
        let geometry = verifier.geometry;
        let free = facts
            .on
            .iter()
            .fold(facts.possible, |free, held| free - geometry.rivals(held));
        let members = |Text(set): &Text<Set>| {
            Ok((CandidateSet::from(set.at_least_one(geometry)?) & free)
                .iter()
                .collect())
        };
        let sets = self
            .sets
            .iter()
            .map(members)
            .collect::<Result<Vec<_>, Flaw>>()?;
        let mut shown = *facts;
        for fact in wanted
            .on
            .iter()
            .map(Fact::on)
            .chain(wanted.off.iter().map(Fact::off))
        {
            let barred = match fact.holds {
                true => CandidateSet::from_iter([fact.candidate]),
                false => geometry.rivals(fact.candidate),
            };
            if !can_be_filled(verifier, &sets, &barred)? {
                shown.add(fact);
            }
        }
        Ok(shown)
    }
}

/// Whether each set has a member to give, with none barred and no two rivals.
fn can_be_filled(
    verifier: &mut Verifier,
    sets: &[Vec<Candidate>],
    barred: &CandidateSet,
) -> Result<bool, Flaw> {
    verifier.spend(1 + sets.len())?;
    let unbarred = |set: &Vec<Candidate>| {
        set.iter()
            .copied()
            .filter(|&member| !barred.contains(member))
            .collect()
    };
    let mut sets: Vec<Vec<_>> = sets.iter().map(unbarred).collect();
    let Some(smallest) = (0..sets.len()).min_by_key(|&index| sets[index].len()) else {
        return Ok(true);
    };
    for member in sets.remove(smallest) {
        if can_be_filled(verifier, &sets, &verifier.geometry.rivals(member))? {
            return Ok(true);
        }
    }
    Ok(false)
}
