//! The ways to give each of some cells a different digit of a combination.

use super::Choices;
use crate::game::{Digit, DigitSet};

/// For each cell, the digits that it has in some arrangement. There are as many digits as cells.
#[inline]
pub fn arrangements(digits: DigitSet, choices: &[DigitSet]) -> Option<Choices> {
    let (mut allowed, mut used) = (Choices::default(), DigitSet::EMPTY);
    for (allowed, &choice) in allowed.iter_mut().zip(choices) {
        *allowed = choice & digits;
        used |= *allowed;
        if allowed.is_empty() {
            return None;
        }
    }
    if used != digits {
        return None;
    }
    let count = choices.len();
    let mut matching = Matching {
        allowed: &allowed,
        holders: [0; _],
        held: Choices::default(),
        free: digits,
    };
    for slot in 0..count {
        matching.assign(slot, &mut DigitSet::default())?;
    }
    // A cell can take another's digit if that cell can move on, and so on until one takes its own.
    let (held, mut reach) = (matching.held, allowed);
    for via in 0..count {
        for slot in 0..count {
            if reach[slot].intersects(held[via]) {
                reach[slot] |= reach[via];
            }
        }
    }
    for slot in 0..count {
        let returns = (0..count).filter(|&other| reach[other].intersects(held[slot]));
        allowed[slot] &= returns.map(|other| held[other]).collect::<DigitSet>();
    }
    Some(allowed)
}

/// One arrangement, as far as it is built.
struct Matching<'a> {
    allowed: &'a Choices,
    /// By digit, the slot that holds it.
    holders: [usize; Digit::COUNT],
    held: Choices,
    free: DigitSet,
}

impl Matching<'_> {
    /// Finds the slot a digit, moving the others along if need be.
    fn assign(&mut self, slot: usize, tried: &mut DigitSet) -> Option<()> {
        let allowed = self.allowed[slot];
        let digit = (allowed & self.free).first().or_else(|| {
            allowed.iter().find(|&digit| {
                let is_new = !tried.contains(digit);
                *tried |= digit;
                is_new && self.assign(self.holders[digit.index()], tried).is_some()
            })
        })?;
        self.free -= digit;
        (self.holders[digit.index()], self.held[slot]) = (slot, digit.into());
        Some(())
    }
}
