//! Fish: some components need a digit, and as many others hold all their places for it.

mod basic;
mod finned;
mod pattern;

pub use basic::basic;
pub use pattern::Fish;

use super::Entry;
use super::registry::entry;
use basic::Basic;
use finned::{Complex, Finned};

#[rustfmt::skip]
pub const BASIC: &[Entry] = &[
    entry("x-wing", "X-Wing", &Basic(2), "A digit's places in two rows lie in two columns, or the other way round."),
    entry("swordfish", "Swordfish", &Basic(3), "A digit's places in three rows lie in three columns, or the other way round."),
    entry("jellyfish", "Jellyfish", &Basic(4), "A digit's places in four rows lie in four columns, or the other way round."),
];

#[rustfmt::skip]
pub const FINNED: &[Entry] = &[
    entry("finned-x-wing", "Finned X-Wing", &Finned(2), "An X-wing with extra places in one box, which acts only within that box."),
    entry("finned-swordfish", "Finned Swordfish", &Finned(3), "A swordfish with extra places in one box, which acts only within that box."),
    entry("finned-jellyfish", "Finned Jellyfish", &Finned(4), "A jellyfish with extra places in one box, which acts only within that box."),
];

#[rustfmt::skip]
pub const COMPLEX: &[Entry] = &[
    entry("franken-fish", "Franken Fish", &Complex::FRANKEN, "A fish in which boxes stand in for some of the rows or columns."),
    entry("mutant-fish", "Mutant Fish", &Complex::MUTANT, "A fish made of any mix of rows, columns and boxes."),
];
