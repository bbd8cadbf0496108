//! What one clue rules out by itself.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::pairs::Spread;
use super::telling::{clue_area, grounds, nudge, states};
use super::width::grid::{Candidate, Candidates, CellSet, Part, Puzzle, Shape};
use super::width::step::{Effect, Mark, Pattern, Proof, Role, Scene, Sketch, SumProof, words};
use super::{Position, Sink, Technique};
use crate::game::rule::{Condition, narrow_all};
use crate::game::{Clue, DigitSet, Marks, Size};

pub struct SingleClue;

enum Find {
    Outset(Box<Outset>),
    Spread(Spread),
    Filtered(Filtered),
}

impl Technique for SingleClue {
    /// A player starts where there is most to gain, and that saves steps too.
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let (puzzle, changed) = (position.puzzle(), sink.changes().cells);
        let (marks, parts) = (Marks::from(puzzle.possible()), position.shape().parts());
        let mut finds = Vec::new();
        for parts in parts.chunk_by(|one, next| one.clue == next.clue) {
            let narrowing = parts.iter().filter(|part| part.cells.intersects(changed));
            let mut narrowing = narrowing
                .filter(|part| !part.is_sum() && !part.removals(&marks).is_empty())
                .peekable();
            if narrowing.peek().is_none() {
                continue;
            }
            let outset = Outset::of(parts, position.shape())
                .filter(|it| it.barred.intersects(puzzle.candidates()));
            for part in narrowing {
                if let Condition::Own(_) = part.restriction.condition {
                    let filtered = Filtered {
                        part: part.clone(),
                        digits: part.digits(&marks),
                    };
                    finds.push((part.removals(&marks), Find::Filtered(filtered)));
                }
                let spreads = Spread::through(part, &marks, position.shape());
                // What the clue says by itself comes first, unless a digit is known.
                let spreads =
                    spreads.filter(|(_, it)| outset.is_none() || marks[it.source()].len() == 1);
                finds.extend(spreads.map(|(lost, spread)| (lost, Find::Spread(spread))));
            }
            finds.extend(outset.map(|it| (it.barred, Find::Outset(it.into()))));
        }
        finds.sort_by_cached_key(|(lost, _)| Reverse((*lost & *puzzle.candidates()).len()));
        finds.into_iter().try_for_each(|(lost, find)| match find {
            Find::Outset(outset) => sink.offer(Effect::removing(lost, puzzle), || *outset),
            Find::Spread(spread) => sink.offer(effect(lost, puzzle), || spread),
            Find::Filtered(filtered) => sink.offer(effect(lost, puzzle), || filtered),
        })
    }
}

/// A placement, if all that goes is the rest of one cell.
pub fn effect(lost: Candidates, puzzle: &Puzzle) -> Effect {
    let lost = lost & *puzzle.candidates();
    let placement = || {
        let cell = lost.occupied().single()?;
        let digit = (*puzzle.candidates() - lost).digits(cell).single()?;
        Some(Effect::placing(Candidate::new(cell, digit), puzzle))
    };
    placement().unwrap_or_else(|| Effect::removing(lost, puzzle))
}

/// What a clue rules out even on an empty grid.
#[derive(Debug)]
struct Outset {
    clue: Clue,
    words: fn(&Clue, Size) -> String,
    barred: Candidates,
}

impl Outset {
    fn of(parts: &[Part], shape: &Shape) -> Option<Self> {
        let (clue, size) = (&shape.rules().clues[parts[0].clue], shape.rules().size);
        let (words, mut marks) = (clue.rule.outset?, Marks::all(size));
        let restrictions = parts
            .iter()
            .filter(|part| !part.is_sum())
            .map(|part| part.restriction.clone());
        narrow_all(&restrictions.collect_vec(), &mut marks)?;
        let barred = Candidates::all(shape) - Candidates::marked(&marks, size);
        Some(Self {
            clue: clue.clone(),
            words,
            barred,
        })
    }
}

impl Pattern for Outset {
    fn variant(&self) -> Option<&'static str> {
        Some(self.clue.rule.key)
    }

    fn sentence(&self, scene: Scene) -> String {
        let reason = (self.words)(&self.clue, scene.before.shape().rules().size);
        format!("{}. So {}.", words::capitalized(reason), outcome(scene))
    }

    fn nudge(&self, _: Scene) -> Option<String> {
        Some(nudge(&self.clue, CellSet::EMPTY))
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        Some(Proof::Sum(SumProof::within(
            self.clue.cells.iter().copied(),
        )))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        sketch(&self.clue, self.clue.area().into(), scene)
    }

    fn relies_on(&self, _: Scene) -> Option<Candidates> {
        Some(Candidates::EMPTY)
    }

    fn effect_in(&self, puzzle: &Puzzle) -> Option<Effect> {
        Some(Effect::removing(self.barred, puzzle))
    }
}

/// What a rule's own filter rules out.
#[derive(Debug)]
struct Filtered {
    part: Part,
    /// Those that its cells had.
    digits: Vec<DigitSet>,
}

impl Pattern for Filtered {
    fn variant(&self) -> Option<&'static str> {
        Some(self.part.rule.key)
    }

    fn sentence(&self, scene: Scene) -> String {
        let grounds = grounds(&self.part, &self.digits, scene.before.shape());
        format!("{grounds} So {}.", outcome(scene))
    }

    fn nudge(&self, scene: Scene) -> Option<String> {
        Some(nudge(self.part.clue(scene.before.shape()), self.part.cells))
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        Some(Proof::Sum(SumProof::within(self.part.cells)))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        sketch(self.part.clue(scene.before.shape()), self.part.cells, scene)
    }
}

/// What goes, or what is left if that is said sooner.
fn outcome(scene: Scene) -> String {
    let (gone, cells) = (
        scene.effect.conclusion(),
        scene.effect.eliminations.occupied(),
    );
    let left = scene.before.candidates().within(cells) - scene.effect.eliminations;
    let digits = |cell| match left.digits(cell).single() {
        Some(digit) => (cell, digit.to_string()),
        None => (cell, words::braces(left.digits(cell))),
    };
    let kept = states(cells.iter().map(digits));
    if scene.effect.placement.is_none() && kept.len() < gone.len() {
        kept
    } else {
        gone
    }
}

fn sketch(clue: &Clue, cells: CellSet, scene: Scene) -> Sketch {
    let left = scene.before.possible().within(cells) - scene.effect.eliminations;
    Sketch::default()
        .area(cells, clue_area(clue))
        .mark(
            left,
            Role::new(Mark::Body, "left", "what its cells can still hold"),
        )
        .because("the clue allows nothing else")
}
