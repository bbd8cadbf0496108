//! X-wing, swordfish, jellyfish and beyond: lines against the lines that cross them.

use super::Fish;
use super::prelude::*;

/// The fish with this many base lines.
pub struct Basic(pub usize);

impl Technique for Basic {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let shape = position.shape();
        for digit in position.digits_with_targets(sink.changes()) {
            let (mut columns_of, mut rows_of) =
                ([Slots::EMPTY; MAX_SIZE], [Slots::EMPTY; MAX_SIZE]);
            for cell in position.cells(digit) {
                columns_of[cell.row()] |= cell.column();
                rows_of[cell.column()] |= cell.row();
            }
            let sides = [
                (Kind::Row, Kind::Column, &columns_of),
                (Kind::Column, Kind::Row, &rows_of),
            ];
            for (base, cover, covers_of) in sides {
                let lines = |kind, chosen: Slots| {
                    let all = shape.components_of_kind(kind);
                    all.filter(|line| chosen.contains(line.number())).collect()
                };
                pigeonhole::search(covers_of, self.0, |bases, covers| {
                    let fish = Fish {
                        digit,
                        bases: lines(base, bases),
                        covers: lines(cover, covers),
                        variant: None,
                    };
                    sink.offer(fish.effect(position.puzzle()), || fish)
                })?;
            }
        }
        ControlFlow::Continue(())
    }
}
