//! Whether nine keys have a pigeonhole of some size, in one test without a branch.
//!
//! There are at most 126 ways to choose so many of nine values, so one vector has a bit for each
//! choice, and the test tries them all at once.

use super::Slots;

/// False only if no `size` values confine as many keys and take a value from another.
#[inline]
pub fn may_have(values_of: &[Slots; 9], size: usize) -> bool {
    match size {
        2 => has_useful_choice::<2>(values_of),
        3 => has_useful_choice::<3>(values_of),
        4 => has_useful_choice::<4>(values_of),
        _ => true,
    }
}

/// A set of choices. In this form the compiler keeps it in a vector register, unlike a `u128`.
type Chosen = [u32; 4];
const NONE: Chosen = [0; 4];

fn both(a: Chosen, b: Chosen) -> Chosen {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
}

fn either(a: Chosen, b: Chosen) -> Chosen {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]]
}

#[inline(never)]
fn has_useful_choice<const SIZE: usize>(values_of: &[Slots; 9]) -> bool {
    // `confining[n]` gathers the choices that confine more than n keys so far.
    let (mut confining, mut taking) = ([NONE; SIZE], NONE);
    for values in values_of {
        let key = &KEYS[SIZE - 2][usize::from(values.bits()) % 512];
        taking = either(
            taking,
            either(key.cut_by, both(confining[SIZE - 1], key.confined_by)),
        );
        for n in (1..SIZE).rev() {
            confining[n] = either(confining[n], both(confining[n - 1], key.confined_by));
        }
        confining[0] = either(confining[0], key.confined_by);
    }
    both(confining[SIZE - 1], taking) != NONE
}

/// By size from 2, and by a key's set of values.
static KEYS: [[Key; 512]; 3] = [keys(2), keys(3), keys(4)];

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Key {
    /// The choices that hold all its values.
    confined_by: Chosen,
    /// The choices that hold some of its values, but not all.
    cut_by: Chosen,
}

const fn keys(size: u32) -> [Key; 512] {
    let mut keys = [Key {
        confined_by: NONE,
        cut_by: NONE,
    }; 512];
    let (mut choice, mut count) = (0_usize, 0);
    while choice < 512 {
        let mut values = 1;
        while values < 512 && choice.count_ones() == size {
            let (word, bit) = (count / 32, 1 << (count % 32));
            if values & !choice == 0 {
                keys[values].confined_by[word] |= bit;
            } else if values & choice != 0 {
                keys[values].cut_by[word] |= bit;
            }
            values += 1;
        }
        count += (choice.count_ones() == size) as usize;
        choice += 1;
    }
    keys
}
