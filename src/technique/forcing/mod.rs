//! Forcing chains: assume a candidate, and see what must follow.
//!
//! `engine` follows an assumption, `flat` and `nested` choose the assumptions, and `argument` keeps
//! what a conclusion rests on.

mod argument;
pub mod engine;
mod flat;
mod merit;
mod nested;
mod prover;
mod telling;
#[cfg(test)]
mod tests;

use super::Entry;
use super::registry::entry;
use engine::Rules;
use flat::Flat;
use nested::Nested;

#[rustfmt::skip]
pub const ENTRIES: &[Entry] = &[
    entry("nishio", "Nishio", &Flat(Rules::NISHIO), "With a candidate placed, the rest of its digit cannot be laid out."),
    entry("forcing-chain", "Forcing Chain", &Flat(Rules::CHAINS), "Chains from every digit of a cell, or every place of a digit, reach the same conclusion."),
    entry("dynamic-chain", "Dynamic Chain", &Flat(Rules::DYNAMIC), "The singles that follow from a candidate break a rule, or those from every alternative agree."),
    entry("nested-chain", "Nested Chain", &Nested, "A candidate breaks a rule by way of intersections, subsets or further chains."),
];
