//! The ways to lay one digit out, one by one, under any rules.

use std::ops::ControlFlow::{self, Break, Continue};

use super::prelude::*;

/// The nodes that one question may take. An empty classic 9×9 has 46,656 layouts.
const NODE_LIMIT: usize = 150_000;

/// A layout has one cell in every component, and no two that see each other.
pub struct Layouts<'a> {
    shape: &'a Shape,
    places: CellSet,
    /// The components that do not hold the digit yet.
    lacking: Vec<CellSet>,
}

/// Why a search broke off.
pub enum Stop {
    /// The empty cells of a layout.
    Found(CellSet),
    OutOfNodes,
}

impl<'a> Layouts<'a> {
    pub fn of(digit: Digit, puzzle: &'a Puzzle) -> Self {
        let (shape, placed) = (puzzle.shape(), puzzle.placed().cells(digit));
        let houses = shape.components().map(|component| component.cells());
        Self {
            shape,
            places: puzzle.candidates().cells(digit),
            lacking: houses.filter(|house| !house.intersects(placed)).collect(),
        }
    }

    /// Runs to its end only if no layout uses the cell.
    pub fn find_through(&self, cell: Cell) -> ControlFlow<Stop> {
        let free = self.places - self.shape.peers(cell);
        let mut found = |layout| Break(Stop::Found(layout));
        self.extend(cell.into(), free, &mut { NODE_LIMIT }, &mut found)
    }

    /// The places for which no layout is found.
    pub fn doubtful(&self) -> CellSet {
        let mut doubtful = self.places;
        for cell in self.places {
            if doubtful.contains(cell)
                && let Break(Stop::Found(layout)) = self.find_through(cell)
            {
                doubtful -= layout;
            }
        }
        doubtful
    }

    /// `None` if there are too many to count.
    pub fn count(&self) -> Option<usize> {
        let mut count = 0;
        let mut tally = |_| {
            count += 1;
            Continue(())
        };
        let end = self.extend(CellSet::EMPTY, self.places, &mut { NODE_LIMIT }, &mut tally);
        end.is_continue().then_some(count)
    }

    /// Serves the component with the fewest `free` places next, in each way that it can be.
    fn extend(
        &self,
        chosen: CellSet,
        free: CellSet,
        nodes: &mut usize,
        visit: &mut dyn FnMut(CellSet) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        match nodes.checked_sub(1) {
            Some(left) => *nodes = left,
            None => return Break(Stop::OutOfNodes),
        }
        let unserved = self
            .lacking
            .iter()
            .filter(|house| !house.intersects(chosen));
        let Some(choices) = unserved
            .map(|&house| house & free)
            .min_by_key(|it| it.len())
        else {
            return visit(chosen);
        };
        choices.iter().try_for_each(|cell| {
            self.extend(chosen | cell, free - self.shape.peers(cell), nodes, visit)
        })
    }
}
