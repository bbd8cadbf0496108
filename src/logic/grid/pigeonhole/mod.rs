//! The one search behind naked subsets, hidden subsets and basic fish.
//!
//! Each key (a cell, a digit, a row) takes a different one of its values (a digit, a place, a
//! column). Where n keys have only n values between them, no other key can take those values.

mod nine;

use std::ops::ControlFlow;

use super::{Matrix, Slots};

/// Calls `visit(keys, values)` for each `size` keys that have just `size` values between them,
/// if another key has one of those values to lose. Lower keys come first. `size` is 2 or more.
#[inline]
pub fn search(
    values_of: &Matrix,
    size: usize,
    mut visit: impl FnMut(Slots, Slots) -> ControlFlow<()>,
) -> ControlFlow<()> {
    match values_of[..].try_into() {
        Ok(values_of) if !nine::may_have(values_of, size) => ControlFlow::Continue(()),
        _ => grow(values_of, size, (Slots::EMPTY, Slots::EMPTY), 0, &mut visit),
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

/// Whether some `size` of these keys have fewer values than that between them.
pub fn overflows(values_of: &Matrix, keys: Slots, size: usize) -> bool {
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

#[cfg(test)]
mod tests {
    use itertools::Itertools;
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
            prop_assert!(found.into_iter().eq(expected));
        }
    }
}
