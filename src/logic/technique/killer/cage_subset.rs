//! Naked subsets within a cage. A cage without a sum has no combinations to find them by.

use std::ops::ControlFlow;

use super::width::grid::{Candidates, CellSet, Constraint, DigitSet, Slots, pigeonhole};
use super::width::step::{
    Area, Claim, Cover, Effect, Mark, Pattern, Proof, Role, Scene, Sketch, words,
};
use super::{Position, Sink, Technique};
use crate::game::Clue;

const LARGEST: usize = 7;

pub struct CageSubset;

impl Technique for CageSubset {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let puzzle = position.puzzle();
        for cage in position
            .shape()
            .rules()
            .cages()
            .iter()
            .filter(|cage| cage.sum().is_none())
        {
            let area = CellSet::from(cage.area());
            let contents = std::array::from_fn(|slot| {
                let digits = cage.cells.get(slot).map(|&cell| position.digits(cell));
                Slots::from_bits(digits.unwrap_or_default().bits())
            });
            for size in 2..(area & puzzle.open()).len().min(LARGEST + 1) {
                pigeonhole::search(&contents, size, |slots, digits| {
                    let cells: CellSet = slots.iter().map(|slot| cage.cells[slot]).collect();
                    let digits = DigitSet::from_bits(digits.bits());
                    let effect = Effect::removing(Candidates::of(area - cells, digits), puzzle);
                    sink.offer(effect, || CagedDigits {
                        cage: cage.clone(),
                        cells,
                        digits,
                    })
                })?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// As many cells as digits use those digits up, and the cage holds none twice.
#[derive(Debug)]
struct CagedDigits {
    cage: Clue,
    cells: CellSet,
    digits: DigitSet,
}

impl Pattern for CagedDigits {
    fn sentence(&self, scene: Scene) -> String {
        format!(
            "In {}, {} hold only {} between them, and a cage has no digit twice. So {}.",
            self.cage,
            words::and(self.cells),
            words::and(self.digits),
            scene.effect.conclusion()
        )
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let in_cage = |digit| Constraint::Peers(self.cage.area().into(), digit);
        let bases = self.cells.iter().map(Constraint::Cell);
        Some(Proof::Cover(Cover::new(
            bases,
            self.digits.iter().map(in_cage),
        )))
    }

    fn sketch(&self, _: Scene) -> Sketch {
        let subset = Role::new(Mark::Body, "subset", "as many digits as cells");
        Sketch::default()
            .area(
                self.cage.area(),
                Role::new(Area::Base, "cage", "no digit comes twice"),
            )
            .mark(
                Candidates::of(self.cells, self.digits),
                subset.claiming(Claim::Exactly(self.cells.len())),
            )
            .because("those cells use the digit up")
    }
}
