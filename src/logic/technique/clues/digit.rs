//! A digit that a clue must hold, and so no cell that sees all its places there.

use std::ops::ControlFlow;

use super::telling::{clue_area, grounds, nudge};
use super::width::grid::{Candidate, Candidates, CellSet, DigitSet, Part};
use super::width::step::{
    Claim, Effect, Mark, Pattern, Proof, Role, Scene, Sketch, SumProof, words,
};
use super::{Position, Sink, Technique};
use crate::game::Marks;
use crate::game::rule::{Condition, Layout};

pub struct ClueDigit;

impl Technique for ClueDigit {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let (puzzle, shape, changed) = (position.puzzle(), position.shape(), sink.changes().cells);
        let marks = Marks::from(puzzle.possible());
        let parts = shape.parts().iter().filter(|part| !part.is_sum());
        for part in parts.filter(|part| part.cells.intersects(changed)) {
            let mut digits = part.digits(&marks);
            let before = digits.clone();
            let Some(mut needed) = part.restriction.narrow(&mut digits) else {
                continue;
            };
            if let (Condition::Pair(relation), &[one, other]) =
                (&part.restriction.condition, &digits[..])
            {
                let can_go = |digit| relation.support(0, one - digit).intersects(other - digit);
                needed = (one & other)
                    .iter()
                    .filter(|&digit| !can_go(digit))
                    .collect();
                // A naked pair owes nothing to a rule about the whole grid.
                if part.rule.layout == Layout::Grid && (before[0] | before[1]).len() == 2 {
                    continue;
                }
            }
            let places = |digit| {
                let cells = part.restriction.cells.iter().zip(&digits);
                cells
                    .filter(|(_, it)| it.contains(digit))
                    .map(|(&cell, _)| cell)
                    .collect::<CellSet>()
            };
            let needed = needed - puzzle.placed().digits(part.cells);
            for digit in needed {
                let seeing = shape.common_peers(places(digit));
                let alike = needed.iter().filter(|&it| {
                    places(it) == places(digit) && position.cells(it).intersects(seeing)
                });
                let (effect, needed) = match (places(digit).single(), alike.collect::<DigitSet>()) {
                    (Some(cell), _) => (
                        Effect::placing(Candidate::new(cell, digit), puzzle),
                        digit.into(),
                    ),
                    (None, alike) => (
                        Effect::removing(Candidates::of(seeing, alike), puzzle),
                        alike,
                    ),
                };
                let (part, digits, places) = (part.clone(), before.clone(), places(digit));
                sink.offer(effect, || Needed {
                    part,
                    digits,
                    needed,
                    places,
                })?;
            }
        }
        ControlFlow::Continue(())
    }
}

#[derive(Debug)]
struct Needed {
    part: Part,
    /// Those that its cells had.
    digits: Vec<DigitSet>,
    /// Each has the same places.
    needed: DigitSet,
    places: CellSet,
}

impl Pattern for Needed {
    fn variant(&self) -> Option<&'static str> {
        Some(self.part.rule.key)
    }

    fn sentence(&self, scene: Scene) -> String {
        let grounds = grounds(&self.part, &self.digits, scene.before.shape());
        let (needed, places) = (words::and(self.needed), words::or(self.places));
        let go = if self.needed.len() == 1 {
            "goes"
        } else {
            "each go"
        };
        match scene.effect.placement {
            Some(_) => format!("{grounds} So it needs {needed}, and that can only go in {places}."),
            None => format!(
                "{grounds} So {needed} {go} in {places}. {}",
                scene.effect.seeing(words::all(self.places.len()))
            ),
        }
    }

    fn nudge(&self, scene: Scene) -> Option<String> {
        Some(nudge(self.part.clue(scene.before.shape()), self.part.cells))
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        Some(Proof::Sum(SumProof::within(self.part.cells)))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let places = self
            .needed
            .iter()
            .map(|digit| Candidates::of(self.places, digit));
        let role = Role::new(
            Mark::Key,
            "places",
            "the places there of a digit that it needs",
        );
        let sketch = Sketch::default()
            .area(
                self.part.cells,
                clue_area(self.part.clue(scene.before.shape())),
            )
            .marks(places, role.claiming(Claim::AtLeastOne));
        sketch.because(match scene.effect.placement {
            Some(_) => "the clue has no other place for it",
            None => "it sees each of those places",
        })
    }
}
