//! Singles: a constraint with one candidate left.

use std::ops::ControlFlow;

use super::{Position, Sink, Technique};
use crate::grid::{Candidate, Candidates, CellSet, Component, Constraint, Puzzle, Shape};
use crate::step::{Area, Cover, Effect, Mark, Pattern, Proof, Scene, Sketch, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlyOne {
    /// Naked single: only one value fits the cell.
    Value,
    /// Hidden single: only one place for the value.
    Place,
}

impl OnlyOne {
    /// All the singles of this kind in the position.
    #[inline]
    pub fn wave(self, puzzle: &Puzzle) -> Candidates {
        let candidates = puzzle.candidates();
        match self {
            Self::Value => {
                let lone = candidates.cells_with::<1>();
                Candidates::by_digit(|digit| candidates.cells(digit) & lone)
            }
            Self::Place => {
                Candidates::by_digit(|digit| alone(candidates.cells(digit), puzzle.shape()))
            }
        }
    }

    /// The pattern behind one single of a wave.
    pub fn pattern(self, single: Candidate, puzzle: &Puzzle) -> Single {
        // People scan the boxes first.
        let around = puzzle.shape().components_of(single.cell);
        let mut around = around.clone().skip(2).chain(around.take(2));
        let mut alone_among =
            |cells: CellSet| around.find(|c| (c.cells() & cells).single().is_some());
        match self {
            Self::Value => Single {
                single,
                home: alone_among(puzzle.open()).map_or(Home::Cell, Home::FullHouse),
            },
            Self::Place => {
                let home = alone_among(puzzle.candidates().cells(single.digit));
                Single {
                    single,
                    home: home.map_or(Home::Cell, Home::Component),
                }
            }
        }
    }
}

impl Technique for OnlyOne {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let puzzle = position.puzzle();
        self.wave(puzzle).in_reading_order().try_for_each(|single| {
            sink.offer(Effect::placing(single, puzzle), || {
                self.pattern(single, puzzle)
            })
        })
    }
}

/// Those of `cells` that are the only one in some component.
#[inline]
fn alone(cells: CellSet, shape: Shape) -> CellSet {
    match shape {
        _ if cells.is_empty() => cells,
        Shape::Nine => CellSet::from_bits(alone_in_nine(cells.bits())),
        _ => shape
            .components()
            .filter_map(|component| (component.cells() & cells).single())
            .collect(),
    }
}

/// `alone` for all 27 components at once, by counting to two in each bit position.
#[inline]
fn alone_in_nine(cells: u128) -> u128 {
    const fn every(stride: u32, count: u32) -> u128 {
        ((1 << (stride * count)) - 1) / ((1 << stride) - 1)
    }
    /// From where cells occur once or more and twice or more, the same over three strides.
    #[inline(always)]
    fn fold((once, twice): (u128, u128), stride: u32) -> (u128, u128) {
        let (next, last) = (once >> stride, once >> (2 * stride));
        let repeated = twice | twice >> stride | twice >> (2 * stride);
        (
            once | next | last,
            repeated | (once & next) | ((once | next) & last),
        )
    }
    let just_once = |(once, twice): (u128, u128), corners: u128| once & !twice & corners;
    let triads = fold((cells, 0), 1);
    let rows = just_once(fold(triads, 3), every(9, 9));
    let boxes = just_once(fold(triads, 9), every(3, 3) * every(27, 3));
    let columns = just_once(fold(fold((cells, 0), 27), 9), every(1, 9));
    // Multiplying spreads the bit at each component's first cell over the whole component.
    cells & ((rows * every(1, 9)) | (columns * every(9, 9)) | (boxes * (every(1, 3) * every(9, 3))))
}

#[derive(Debug)]
pub struct Single {
    single: Candidate,
    home: Home,
}

/// What the single is the last candidate of.
#[derive(Clone, Copy, Debug)]
enum Home {
    Cell,
    /// Its cell, which is also the last empty one of this component.
    FullHouse(Component),
    Component(Component),
}

impl Pattern for Single {
    fn variant(&self) -> Option<&'static str> {
        matches!(self.home, Home::FullHouse(_)).then_some("full house")
    }

    fn sentence(&self, _: Scene) -> String {
        let Candidate { cell, digit } = self.single;
        match self.home {
            Home::Cell => format!("Only {digit} fits in {cell}."),
            Home::FullHouse(component) => {
                format!(
                    "{} lacks only {digit}, in {cell}.",
                    words::capitalized(component)
                )
            }
            Home::Component(component) => format!("In {component}, {digit} fits only in {cell}."),
        }
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let base = match self.home {
            Home::Cell | Home::FullHouse(_) => Constraint::Cell(self.single.cell),
            Home::Component(component) => Constraint::Place(component, self.single.digit),
        };
        Some(Proof::Cover(Cover::new([base], [])))
    }

    fn sketch(&self, _: Scene) -> Sketch {
        let cells = match self.home {
            Home::Cell => self.single.cell.into(),
            Home::FullHouse(component) | Home::Component(component) => component.cells(),
        };
        Sketch::default()
            .area(cells, Area::Base)
            .mark(self.single, Mark::Body)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { failure_persistence: None, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

        #[test]
        fn counting_in_parallel_agrees_with_looking_at_each_component(a: u128, b: u128) {
            let cells = CellSet::from_bits(a & b) & Shape::Nine.cells();
            let lone = Shape::Nine.components().filter_map(|component| (component.cells() & cells).single());
            prop_assert_eq!(alone(cells, Shape::Nine), lone.collect());
        }
    }
}
