//! Locked candidates: where a sub-grid meets a line.

use std::ops::ControlFlow;

use super::{Position, Sink, Technique};
use crate::grid::{Candidates, CellSet, Component, Constraint, Digit, Kind};
use crate::step::{Area, Cover, Effect, Mark, Pattern, Proof, Scene, Sketch, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intersection {
    /// The base is a sub-grid, and the cover a line.
    Pointing,
    /// The base is a line, and the cover a sub-grid.
    Claiming,
}

/// `base` must hold the digit somewhere within `cover`, which has room for only one.
#[derive(Debug)]
pub struct Locked {
    pub digit: Digit,
    pub base: Component,
    pub cover: Component,
}

impl Technique for Intersection {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let shape = position.shape();
        let is_base =
            |base: &Component| (base.kind() == Kind::SubGrid) == (*self == Self::Pointing);
        for digit in position.candidates().digits_used() {
            let cells = position.cells(digit);
            for base in shape.components().filter(is_base) {
                for cover in shape.components_holding(cells & base.cells()) {
                    let targets = (cells & cover.cells()) - base.cells();
                    if !targets.is_empty() && !is_base(&cover) {
                        let effect =
                            Effect::removing(Candidates::of(targets, digit), position.puzzle());
                        sink.offer(effect, || Locked { digit, base, cover })?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

impl Locked {
    fn places(&self, scene: Scene) -> CellSet {
        scene.before.candidates().cells(self.digit) & self.base.cells()
    }
}

impl Pattern for Locked {
    fn sentence(&self, scene: Scene) -> String {
        let Self { digit, base, cover } = self;
        let places = words::or(self.places(scene));
        format!("In {base}, {digit} fits only in {places}, so it cannot go elsewhere in {cover}.")
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let [base, cover] =
            [self.base, self.cover].map(|component| Constraint::Place(component, self.digit));
        Some(Proof::Cover(Cover::new([base], [cover])))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        Sketch::default()
            .area(self.base.cells(), Area::Base)
            .area(self.cover.cells(), Area::Cover)
            .mark(Candidates::of(self.places(scene), self.digit), Mark::Body)
    }
}
