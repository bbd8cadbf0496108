//! The ways in which a person finds a step. A technique only finds: it never changes the puzzle,
//! and never sees the solution.

mod als;
mod chains;
mod coloring;
mod fish;
pub mod forcing;
mod intersections;
mod ladder;
mod only_one;
pub mod pigeonhole;
mod position;
mod projections;
mod registry;
mod single_digit;
mod sink;
mod subsets;
mod template;
mod uniqueness;
mod wings;

use std::ops::ControlFlow;

pub use ladder::{Ladder, UnknownTechnique};
pub use only_one::OnlyOne;
pub use position::Position;
pub use sink::{Goal, Sink};

pub trait Technique: Sync {
    /// Offers steps to the sink, a simple one first, until the sink breaks off the search.
    ///
    /// Run to its end, it offers at least one step for every candidate that it can remove.
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()>;
}
