//! Steps that rest on the puzzle having just one solution.
//!
//! `rectangles`, `loops` and `bug` find cells that would allow two solutions but for a few
//! candidates, their guardians. `escapes` works out what follows from one guardian being true.

mod bug;
mod deadly;
mod escapes;
mod loops;
mod pattern;
mod rectangles;

use std::ops::ControlFlow;

pub use bug::bug;
pub use deadly::Deadly;
pub use escapes::{Escape, Rule};
pub use loops::loops;

use super::registry::entry;
use super::{Entry, Position, Sink, Technique};
use crate::step::Effect;
use Rule::{Conjugate, Cross, Hidden, OneCell, OneDigit, Subset};
use pattern::Avoidance;

#[rustfmt::skip]
pub const ENTRIES: &[Entry] = &[
    entry("unique-rectangle", "Unique Rectangle", &Uniqueness(rectangles::open, &[OneCell, OneDigit, Conjugate, Subset, Cross]), "Four cells in two rows, columns and boxes cannot all hold the same two digits, which could be swapped."),
    entry("hidden-rectangle", "Hidden Rectangle", &Uniqueness(rectangles::open, &[Hidden]), "A unique rectangle in which one digit has no other place in a corner's row and column."),
    entry("avoidable-rectangle", "Avoidable Rectangle", &Uniqueness(rectangles::partly_filled, &[OneCell, OneDigit, Subset]), "A unique rectangle with some corners already solved, though none was given."),
    entry("unique-loop", "Unique Loop", &Uniqueness(loops::long, &[OneCell, OneDigit, Conjugate, Subset]), "A ring of six or more cells cannot all hold the same two digits, which could be swapped."),
    entry("bug", "Bivalue Universal Grave", &Uniqueness(|position| bug(position).into_iter().collect(), &[OneCell, OneDigit, Conjugate, Subset]), "The grid cannot come down to two candidates in every cell and two places for every digit."),
];

/// A search for deadly patterns, and the rules to try on them, simplest first.
struct Uniqueness(fn(&Position) -> Vec<Deadly>, &'static [Rule]);

impl Technique for Uniqueness {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let Self(search, rules) = self;
        let patterns = search(position);
        for &rule in *rules {
            for deadly in &patterns {
                deadly.escapes(rule, position, |escape, targets| {
                    sink.offer(Effect::removing(targets, position.puzzle()), || Avoidance {
                        deadly: deadly.clone(),
                        escape,
                    })
                })?;
            }
        }
        ControlFlow::Continue(())
    }
}
