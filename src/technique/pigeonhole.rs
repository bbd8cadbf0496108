//! The one search behind naked subsets, hidden subsets and basic fish.
//!
//! Each key (a cell, a digit, a row) takes a different one of its values (a digit, a place, a
//! column). Where n keys have only n values between them, no other key can take those values.

use std::ops::ControlFlow;

use crate::grid::Slots;

/// Calls `visit(keys, values)` for each `size` keys that have just `size` values between them,
/// if another key has one of those values to lose.
#[inline]
pub fn search(
    values_of: &[Slots; 9],
    size: usize,
    mut visit: impl FnMut(Slots, Slots) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let eligible = (0..9)
        .filter(|&key| (1..=size).contains(&values_of[key].len()))
        .collect();
    extend(
        values_of,
        size,
        size,
        eligible,
        (Slots::EMPTY, Slots::EMPTY),
        &mut visit,
    )
}

fn extend(
    values_of: &[Slots; 9],
    size: usize,
    missing: usize,
    mut eligible: Slots,
    (keys, values): (Slots, Slots),
    visit: &mut impl FnMut(Slots, Slots) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if missing == 0 {
        let has_target = (0..9).any(|key| !keys.contains(key) && values_of[key].intersects(values));
        return if has_target && values.len() == size {
            visit(keys, values)
        } else {
            ControlFlow::Continue(())
        };
    }
    while let Some(key) = eligible.first().filter(|_| eligible.len() >= missing) {
        eligible = eligible.without_first();
        let values = values | values_of[key];
        if values.len() <= size {
            extend(
                values_of,
                size,
                missing - 1,
                eligible,
                (keys | key, values),
                visit,
            )?;
        }
    }
    ControlFlow::Continue(())
}
