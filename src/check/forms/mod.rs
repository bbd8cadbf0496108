//! The forms of proof, one file each. Every rule of inference that the checker trusts is here.

mod cover;
mod deadly;
mod exhaustion;
mod filler;
mod fillings;
mod net;
mod sum;
mod symmetry;

use serde::Deserialize;

use super::Flaw;
use super::facts::{Facts, Wanted};
use super::verifier::Verifier;

/// Boxed, since a record may hold millions.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Proof {
    Cover(Box<cover::Cover>),
    Deadly(Box<deadly::Deadly>),
    Exhaustion(exhaustion::Exhaustion),
    Fillings(fillings::Fillings),
    Net(net::Net),
    Several(Box<[Proof]>),
    Sum(Box<sum::Sums>),
    Symmetry(Box<symmetry::Symmetry>),
}

impl Proof {
    /// The facts, with what the proof shows added to them.
    pub fn conclude(
        &self,
        verifier: &mut Verifier,
        facts: &Facts,
        wanted: &Wanted,
    ) -> Result<Facts, Flaw> {
        match self {
            Self::Cover(form) => form.conclude(verifier, facts),
            Self::Deadly(form) => form.conclude(verifier, facts),
            Self::Exhaustion(form) => form.conclude(verifier, facts, wanted),
            Self::Fillings(form) => form.conclude(verifier, facts, wanted),
            Self::Symmetry(form) => form.conclude(verifier, facts),
            Self::Net(form) => form.conclude(verifier, facts),
            Self::Sum(form) => form.conclude(verifier, facts, wanted),
            Self::Several(parts) => parts.iter().try_fold(*facts, |shown, part| {
                Ok(shown.and(&part.conclude(verifier, facts, wanted)?))
            }),
        }
    }
}
