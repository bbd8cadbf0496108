//! Templates: the ways to lay one digit out over the whole grid.

use std::ops::ControlFlow;

use super::registry::entry;
use super::{Entry, Position, Sink, Technique};
use crate::grid::{Candidates, Cell, CellSet, Component, Digit, Puzzle, Shape, Slots};
use crate::step::{Effect, Mark, Pattern, Proof, Scene, Sketch, words};

#[rustfmt::skip]
pub const ENTRIES: &[Entry] = &[
    entry("template", "Template", &Template, "No way to lay a digit out over the whole grid uses this cell."),
];

struct Template;

impl Technique for Template {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let unused = unused(position);
        unused.digits_used().iter().try_for_each(|digit| {
            let targets = Candidates::of(unused.cells(digit), digit);
            sink.offer(Effect::removing(targets, position.puzzle()), || {
                Exhausted(digit)
            })
        })
    }
}

/// The candidates that no layout of their digit uses. No argument about a single digit can
/// remove any others, so the searches for fish try only these.
pub fn unused(position: &Position) -> Candidates {
    let puzzle = position.puzzle();
    Candidates::by_digit(|digit| Layouts::of(digit, puzzle).unused())
}

/// The ways to give each of `rows` one of `places`, with no two in sight of each other.
#[derive(Clone, Copy)]
struct Layouts {
    shape: Shape,
    rows: Slots,
    places: CellSet,
}

impl Layouts {
    fn of(digit: Digit, puzzle: &Puzzle) -> Self {
        let (shape, placed) = (puzzle.shape(), puzzle.placed().cells(digit));
        let is_open = |&row: &usize| !placed.intersects(Component::row(shape, row).cells());
        Self {
            shape,
            rows: (0..shape.size()).filter(is_open).collect(),
            places: puzzle.candidates().cells(digit),
        }
    }

    fn unused(self) -> CellSet {
        let (mut doubtful, mut unused) = (self.places, CellSet::EMPTY);
        while let Some(cell) = doubtful.first() {
            match self.through(cell).any(doubtful) {
                Some(layout) => doubtful -= layout,
                None => unused |= cell,
            }
            doubtful -= cell;
        }
        unused
    }

    /// What is left to lay out once the digit is in this cell.
    #[inline]
    fn through(self, cell: Cell) -> Self {
        Self {
            rows: self.rows - cell.row(),
            places: self.places - self.shape.peers(cell),
            ..self
        }
    }

    /// The places in the next row, unless the layout is complete.
    #[inline]
    fn choices(self) -> Option<CellSet> {
        Some(self.places & Component::row(self.shape, self.rows.first()?).cells())
    }

    /// One layout. It tries `preferred` cells first, so that a few layouts vouch for them all.
    fn any(self, preferred: CellSet) -> Option<CellSet> {
        let Some(choices) = self.choices() else {
            return Some(CellSet::EMPTY);
        };
        let mut in_order = (choices & preferred).iter().chain(choices - preferred);
        in_order.find_map(|cell| Some(self.through(cell).any(preferred)? | cell))
    }

    fn count(self) -> usize {
        self.choices().map_or(1, |choices| {
            choices.iter().map(|cell| self.through(cell).count()).sum()
        })
    }
}

#[derive(Debug)]
struct Exhausted(Digit);

impl Pattern for Exhausted {
    fn sentence(&self, scene: Scene) -> String {
        let (digit, cells) = (self.0, words::or(scene.effect.eliminations.occupied()));
        let task = format!("to put {digit} once in every row, column and box");
        match Layouts::of(digit, scene.before).count() {
            0 => format!("There is no way {task}, so it cannot go in {cells}."),
            1 => format!("There is only one way {task}, and it does not use {cells}."),
            ways => format!("There are {ways} ways {task}, and none of them uses {cells}."),
        }
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        Some(Proof::Exhaustion(self.0))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let places = Candidates::of(scene.before.candidates().cells(self.0), self.0);
        Sketch::default().mark(places - scene.effect.eliminations, Mark::Body)
    }
}
