//! The arithmetic in words, as a player would do it. Conclusions are left to the caller.

mod combinations;
mod conflicts;
mod derivation;
mod totals;

use itertools::Itertools;

use super::{CageView, Deduction, Scope};
use crate::game::{Candidate, Digit, DigitSet};

impl Deduction {
    /// Where the sum comes from, and why it rules the targets out.
    pub fn reasoning(&self, targets: &[Candidate], view: &CageView) -> String {
        let equation = self.sum.equation(view);
        let fitting = match equation.combinations {
            _ if equation.cells().len() < 2 => Vec::new(),
            _ if self.reach == Scope::EachFilling => self.about_fillings(&equation, targets, view),
            Some(_) => self.about_combinations(&equation, targets, view),
            None => equation.about_totals(targets, view),
        };
        let derivation = self.sum.derivation(view);
        derivation.into_iter().chain(fitting).join(" ")
    }

    /// The combinations that it leaves, if they are few enough to list: `5+9 or 6+8`.
    pub fn combinations_left(&self, view: &CageView) -> Option<String> {
        let left = self.survivors(&self.sum.equation(view), view);
        let is_listed = self.reach != Scope::EachFilling
            && (1..=combinations::MOST_LISTED).contains(&left.len());
        (is_listed && left[0].digits.len() > 1).then(|| combinations::listed(&left))
    }
}

/// `1+3+4`: in numbers whatever the alphabet, since they are to be added.
fn spelled(digits: impl IntoIterator<Item = Digit>) -> String {
    digits.into_iter().map(Digit::value).join("+")
}

fn values(digits: DigitSet) -> impl Iterator<Item = u8> {
    digits.iter().map(Digit::value)
}

/// With a true minus sign.
fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}
