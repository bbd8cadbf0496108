//! The ways to give each of some cells a different digit of a combination.

use super::Choices;
use crate::game::{Digit, DigitSet};

/// For each cell, the digits that it has in some arrangement. There are as many digits as cells.
pub fn arrangements(digits: DigitSet, choices: &[DigitSet]) -> Option<Choices> {
    let mut allowed = Choices::default();
    let slots = allowed.iter_mut().zip(choices);
    slots.for_each(|(allowed, &choice)| *allowed = choice & digits);
    let cells = &mut allowed[..choices.len()];
    let open = cells.len() - take_singles(digits, cells)?.len();
    // Whatever else could rule a digit out is a naked subset, of two cells or more.
    let tight = cells
        .iter()
        .filter(|it| (2..open.max(1) - 1).contains(&it.len()));
    match tight.count() {
        0 | 1 => Some(allowed),
        _ => by_matching(digits, allowed, choices.len()),
    }
}

/// Follows the naked and hidden singles, and returns their digits.
fn take_singles(digits: DigitSet, cells: &mut [DigitSet]) -> Option<DigitSet> {
    loop {
        let [mut once, mut twice, mut taken, mut clashes] = [DigitSet::EMPTY; 4];
        for &cell in &*cells {
            let single = DigitSet::from_iter(cell.single());
            (once, twice) = (once | cell, twice | (once & cell));
            (taken, clashes) = (taken | single, clashes | (taken & single));
        }
        if once != digits || !clashes.is_empty() || cells.contains(&DigitSet::EMPTY) {
            return None;
        }
        // Each digit with one place has it to itself, and each single is in one place.
        if once - twice == taken {
            return Some(taken);
        }
        for cell in cells.iter_mut().filter(|cell| cell.single().is_none()) {
            *cell = match (*cell - twice).first() {
                Some(hidden) => hidden.into(),
                None => *cell - taken,
            };
        }
    }
}

fn by_matching(digits: DigitSet, mut allowed: Choices, count: usize) -> Option<Choices> {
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
