//! Multi-sector locked sets, and the SK loop, which is one of them.
//!
//! Where n sets, each a digit in a component, cover all the candidates of n cells, the cells use
//! every set up.

mod crossings;
mod pattern;

use itertools::iproduct;

use super::covering::{covers, lower_bound};
use super::prelude::{self, *};
use pattern::MultiSector;

/// A filled cell costs the pattern a cell and seldom saves it a set, so the known ones have
/// hardly any. Each one more that is allowed makes the search some three times as long.
const MOST_FILLED: usize = 2;

/// The empty crossings of some rows with some columns.
pub struct Msls;

impl Technique for Msls {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        crossings::search(position, &mut |cells| offer(cells, None, position, sink))
    }
}

/// The cells beside four pivots, in their lines and within their boxes.
pub struct SkLoop;

impl Technique for SkLoop {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let (shape, open) = (position.shape(), position.puzzle().open());
        let box_of =
            |cell| Component::sub_grid(shape, cell).map_or(CellSet::EMPTY, Component::cells);
        let lines = |cell: Cell| {
            [Component::row(shape, cell), Component::column(shape, cell)].map(Component::cells)
        };
        let beside = |cell| ((lines(cell)[0] | lines(cell)[1]) & box_of(cell)) - cell;
        let filled = (shape.cells() - open).iter();
        let pivots: CellSet = filled
            .filter(|&cell| (beside(cell) - open).len() <= MOST_FILLED)
            .collect();
        for first in pivots {
            let later = |line: CellSet| {
                (pivots & (line - box_of(first)))
                    .iter()
                    .filter(move |&cell| cell > first)
            };
            for (right, below) in iproduct!(later(lines(first)[0]), later(lines(first)[1])) {
                let corners = [first, right, below, Cell::at(below.row(), right.column())];
                if pivots.contains(corners[3]) {
                    let cells: CellSet = corners.into_iter().map(beside).collect();
                    if (cells - open).len() <= MOST_FILLED {
                        offer(
                            cells & open,
                            Some(CellSet::from_iter(corners)),
                            position,
                            sink,
                        )?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// Offers enough ways of covering the cells to remove all that any way would.
fn offer(
    cells: CellSet,
    pivots: Option<CellSet>,
    position: &Position,
    sink: &mut Sink,
) -> ControlFlow<()> {
    let Some(choices) = tight_covers(cells, position) else {
        return ControlFlow::Continue(());
    };
    let mut left = *position.candidates();
    loop {
        let (mut sets, mut targets) = (Vec::new(), Candidates::EMPTY);
        for (digit, ways) in &choices {
            let gain = |way: &[Component]| cleared(cells, way) & left.cells(*digit);
            if let Some(way) = ways.iter().rev().max_by_key(|way| gain(way).len()) {
                sets.extend(way.iter().map(|&home| (home, *digit)));
                targets |= Candidates::of(cleared(cells, way), *digit);
            }
        }
        if !targets.intersects(&left) {
            return ControlFlow::Continue(());
        }
        left -= targets;
        sink.remove(targets, || MultiSector {
            cells,
            pivots,
            sets,
        })?;
    }
}

/// For each digit its smallest covers, if they come to as many components as there are cells.
fn tight_covers(cells: CellSet, position: &Position) -> Option<Vec<(Digit, Vec<Vec<Component>>)>> {
    let shape = position.shape();
    let places = |digit| position.cells(digit) & cells;
    let take = |spare: usize, digit| spare.checked_sub(lower_bound(places(digit), shape));
    let mut spare = shape.digits().iter().try_fold(cells.len(), take)?;
    let smallest = |digit| {
        let least = lower_bound(places(digit), shape);
        let mut tries = (0..=spare).map(|more| (more, covers(places(digit), least + more, shape)));
        let (more, ways) = tries.find(|(_, ways)| !ways.is_empty())?;
        spare -= more;
        Some((digit, ways))
    };
    let choices: Option<_> = shape.digits().iter().map(smallest).collect();
    choices.filter(|_| spare == 0)
}

/// Where a digit cannot go if the cells use these components up: elsewhere in them, or in two at once.
fn cleared(cells: CellSet, homes: &[Component]) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for home in homes {
        twice |= once & home.cells();
        once |= home.cells();
    }
    (once - cells) | twice
}
