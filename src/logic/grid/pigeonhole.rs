//! The one search behind naked subsets, hidden subsets and basic fish.
//!
//! Each key (a cell, a digit, a row) takes a different one of its values (a digit, a place, a
//! column). Where n keys have only n values between them, no other key can take those values.
//!
//! There are at most 126 ways to choose n of nine values, so one vector has a bit for each choice,
//! and the search tries them all at once. Larger grids have too many, and grow sets of keys instead.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::{MAX_SIZE, Slots};

/// Calls `visit(keys, values)` for each `size` keys that have just `size` values between them,
/// if another key has one of those values to lose. Lower keys come first. `size` is 2 or more.
#[inline]
pub fn search(
    values_of: &[Slots; MAX_SIZE],
    size: usize,
    mut visit: impl FnMut(Slots, Slots) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let Ok(values_of) = values_of[..].try_into() else {
        return grow(values_of, size, (Slots::EMPTY, Slots::EMPTY), 0, &mut visit);
    };
    let choices = choices_of_size(values_of, size);
    if choices == NONE {
        return ControlFlow::Continue(());
    }
    with_keys(values_of, size, choices)
        .into_iter()
        .try_for_each(|(keys, values)| visit(keys, values))
}

/// Whether some `size` of these keys have fewer values than that between them.
pub fn overflows(values_of: &[Slots; MAX_SIZE], keys: Slots, size: usize) -> bool {
    fn fit(values_of: &[Slots], keys: Slots, values: Slots, (more, most): (usize, usize)) -> bool {
        let fits = |key: usize| u16::from((values | values_of[key]).len() <= most) << key;
        let mut left = Slots::from_bits(keys.iter().fold(0, |all, key| all | fits(key)));
        while let Some(key) = left.first().filter(|_| left.len() >= more) {
            left -= key;
            if more == 1 || fit(values_of, left, values | values_of[key], (more - 1, most)) {
                return true;
            }
        }
        false
    }
    fit(values_of, keys, Slots::EMPTY, (size, size - 1))
}

#[inline(always)]
fn choices_of_size(values_of: &[Slots; 9], size: usize) -> Chosen {
    match size {
        2 => useful_choices::<2>(values_of),
        3 => useful_choices::<3>(values_of),
        4 => useful_choices::<4>(values_of),
        5 => useful_choices::<5>(values_of),
        6 => useful_choices::<6>(values_of),
        7 => useful_choices::<7>(values_of),
        _ => NONE,
    }
}

/// Adds each key from `next` on to those chosen, while their values stay few enough.
fn grow(
    values_of: &[Slots],
    size: usize,
    (keys, values): (Slots, Slots),
    next: usize,
    visit: &mut dyn FnMut(Slots, Slots) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if keys.len() == size {
        let loses = |(key, own): (usize, &Slots)| !keys.contains(key) && own.intersects(values);
        return match values.len() == size && values_of.iter().enumerate().any(loses) {
            true => visit(keys, values),
            false => ControlFlow::Continue(()),
        };
    }
    for (key, &own) in values_of.iter().enumerate().skip(next) {
        if !own.is_empty() && (values | own).len() <= size {
            grow(values_of, size, (keys | key, values | own), key + 1, visit)?;
        }
    }
    ControlFlow::Continue(())
}

/// A set of choices. In this form the compiler keeps it in a vector register, unlike a `u128`.
type Chosen = [u32; 4];
const NONE: Chosen = [0; 4];

#[inline(always)]
fn both(a: Chosen, b: Chosen) -> Chosen {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
}

#[inline(always)]
fn either(a: Chosen, b: Chosen) -> Chosen {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]]
}

/// The choices that confine `SIZE` keys and take a value from another.
#[inline(never)]
fn useful_choices<const SIZE: usize>(values_of: &[Slots; 9]) -> Chosen {
    // `confining[n]` gathers the choices that confine more than n keys so far.
    let (mut confining, mut taking) = ([NONE; SIZE], NONE);
    for values in values_of {
        let key = &CHOICES[SIZE - 2].by_key[usize::from(values.bits()) % 512];
        taking = either(
            taking,
            either(key.cut_by, both(confining[SIZE - 1], key.confined_by)),
        );
        for n in (1..SIZE).rev() {
            confining[n] = either(confining[n], both(confining[n - 1], key.confined_by));
        }
        confining[0] = either(confining[0], key.confined_by);
    }
    both(confining[SIZE - 1], taking)
}

fn with_keys(values_of: &[Slots; 9], size: usize, choices: Chosen) -> Vec<(Slots, Slots)> {
    let mut choices = choices
        .iter()
        .rev()
        .fold(0, |bits, &word| bits << 32 | u128::from(word));
    let mut found = Vec::new();
    while choices != 0 {
        let values = CHOICES[size - 2].values[choices.trailing_zeros() as usize];
        choices &= choices - 1;
        let is_confined =
            |&key: &usize| !values_of[key].is_empty() && values_of[key].is_subset(values);
        let confined: Slots = (0..9).filter(is_confined).collect();
        if confined.len() == size {
            found.push((confined, values));
        } else {
            // Under a false assumption there can be more keys than values.
            found.extend(
                confined
                    .iter()
                    .combinations(size)
                    .map(|keys| (Slots::from_iter(keys), values)),
            );
        }
    }
    found.retain(|&(keys, values)| {
        keys.iter().map(|key| values_of[key]).collect::<Slots>() == values
    });
    found.sort_by(|(one, _), (other, _)| one.iter().cmp(*other));
    found
}

static CHOICES: [Choices; 6] = [
    Choices::of(2),
    Choices::of(3),
    Choices::of(4),
    Choices::of(5),
    Choices::of(6),
    Choices::of(7),
];

/// All the ways to choose so many values.
struct Choices {
    count: usize,
    values: [Slots; 128],
    /// By a key's set of values.
    by_key: [Key; 512],
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Key {
    /// The choices that hold all its values.
    confined_by: Chosen,
    /// The choices that hold some of its values, but not all.
    cut_by: Chosen,
}

impl Choices {
    const fn of(size: u32) -> Self {
        let key = Key {
            confined_by: NONE,
            cut_by: NONE,
        };
        let mut table = Self {
            count: 0,
            values: [Slots::EMPTY; 128],
            by_key: [key; 512],
        };
        let mut choice = 0_u16;
        while choice < 512 {
            if choice.count_ones() == size {
                table.add(choice);
            }
            choice += 1;
        }
        table
    }

    const fn add(&mut self, choice: u16) {
        let (word, bit) = (self.count / 32, 1 << (self.count % 32));
        self.values[self.count] = Slots::from_bits(choice);
        self.count += 1;
        let mut values = 1;
        while values < 512 {
            let key = &mut self.by_key[values as usize];
            if values & !choice == 0 {
                key.confined_by[word] |= bit;
            } else if values & choice != 0 {
                key.cut_by[word] |= bit;
            }
            values += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn finds_what_trying_each_set_of_keys_finds(noise: [(u16, u16, u16); 9], size in 2..=7_usize) {
            let values_of = noise.map(|(a, b, c)| Slots::from_bits(a & b & (c | c >> 7) & 511));
            let expected = (0..9).filter(|&key| !values_of[key].is_empty()).combinations(size).filter_map(|keys| {
                let values: Slots = keys.iter().map(|&key| values_of[key]).collect();
                let has_target = (0..9).any(|key| !keys.contains(&key) && values_of[key].intersects(values));
                (values.len() == size && has_target).then(|| (Slots::from_iter(keys), values))
            });
            let mut found = Vec::new();
            let _ = search(&values_of, size, |keys, values| {
                found.push((keys, values));
                ControlFlow::Continue(())
            });
            let mut grown = Vec::new();
            let _ = grow(&values_of, size, Default::default(), 0, &mut |keys, values| {
                grown.push((keys, values));
                ControlFlow::Continue(())
            });
            prop_assert_eq!(&grown, &found);
            prop_assert!(found.into_iter().eq(expected));
        }
    }
}
