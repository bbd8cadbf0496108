//! Steps from cells that some digits cannot fill, however many solutions the puzzle has.

use std::fmt::Debug;

use super::prelude::*;
use super::width::technique::guardians::{Escape, EscapeKind, Guarded};

/// A tridagon, or a bivalue oddagon.
pub trait Impossible: Clone + Debug + 'static {
    fn guarded(&self) -> &Guarded;

    /// Why the body cannot fill the cells.
    fn threat(&self, puzzle: &Puzzle) -> String;

    fn outline(&self) -> Sketch;

    fn name(&self) -> Option<&'static str> {
        None
    }
}

/// Offers what their guardians yield, as in a unique rectangle's types 1 to 4.
pub fn offer(
    patterns: &[impl Impossible],
    position: &Position,
    sink: &mut Sink,
) -> ControlFlow<()> {
    for &kind in EscapeKind::USUAL {
        for pattern in patterns {
            pattern
                .guarded()
                .escapes(kind, position, |escape, targets| {
                    sink.remove(targets, || Escaped(pattern.clone(), escape))
                })?;
        }
    }
    ControlFlow::Continue(())
}

/// Each of the cells takes a digit, and each of the other constraints is met.
pub fn fillings(cells: CellSet, others: impl IntoIterator<Item = Constraint>) -> Proof {
    Proof::Fillings(cells.iter().map(Constraint::Cell).chain(others).collect())
}

#[derive(Debug)]
struct Escaped<P>(P, Escape);

impl<P: Impossible> Pattern for Escaped<P> {
    fn variant(&self) -> Option<&'static str> {
        self.1.variant()
    }

    fn name(&self, _: Scene) -> Option<String> {
        Some(format!("{} ({})", self.0.name()?, self.variant()?))
    }

    fn sentence(&self, scene: Scene) -> String {
        let way_out = self.1.way_out(&self.0.guarded().body, scene);
        let threat = self.0.threat(scene.before);
        format!("{threat} One of their other candidates, a guardian, is true. {way_out}")
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let cells = self.0.guarded().cells;
        Some(match self.1 {
            Escape::Subset { partners, .. } => fillings(cells | partners, []),
            Escape::Conjugate { home, digit } => fillings(cells, [Constraint::Place(home, digit)]),
            _ => fillings(cells, []),
        })
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        self.1
            .drawn_over(self.0.outline(), &self.0.guarded().body, scene)
    }
}
