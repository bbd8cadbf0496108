//! X-wing, swordfish and jellyfish: lines against the lines that cross them.

use std::ops::ControlFlow;

use super::Fish;
use crate::grid::{Component, Shape, Slots};
use crate::technique::{Position, Sink, Technique, pigeonhole};

/// The fish with this many base lines.
pub struct Basic(pub usize);

impl Technique for Basic {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        basic(position, self.0, |fish| {
            sink.offer(fish.effect(position.puzzle()), || fish)
        })
    }
}

/// Visits each fish of `size` lines that removes something.
pub fn basic(
    position: &Position,
    size: usize,
    mut visit: impl FnMut(Fish) -> ControlFlow<()>,
) -> ControlFlow<()> {
    search(
        position,
        size,
        Component::row,
        Component::column,
        &mut visit,
    )?;
    search(
        position,
        size,
        Component::column,
        Component::row,
        &mut visit,
    )
}

fn search(
    position: &Position,
    size: usize,
    base: impl Fn(Shape, usize) -> Component,
    cover: impl Fn(Shape, usize) -> Component,
    visit: &mut impl FnMut(Fish) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let shape = position.shape();
    for digit in position.candidates().digits_used() {
        let mut covers_of = [Slots::EMPTY; 9];
        for (line, covers) in covers_of[..shape.size()].iter_mut().enumerate() {
            *covers = position.places(base(shape, line))[digit.index()];
        }
        pigeonhole::search(&covers_of, size, |bases, covers| {
            visit(Fish {
                digit,
                bases: bases.iter().map(|line| base(shape, line)).collect(),
                covers: covers.iter().map(|line| cover(shape, line)).collect(),
                variant: None,
            })
        })?;
    }
    ControlFlow::Continue(())
}
