//! Finds the Junior Exocets of a position.

use std::ops::RangeInclusive;

use itertools::iproduct;

use super::super::covering::covers;
use super::prelude::*;
use super::{Exocet, Target};

/// An Exocet starts with three or four, and is still of use when it is down to two.
const BASE_DIGITS: RangeInclusive<usize> = 2..=4;

pub fn exocets(position: &Position) -> Vec<Exocet> {
    let shape = position.shape();
    let mut found = Vec::new();
    for (along, across) in [(Kind::Row, Kind::Column), (Kind::Column, Kind::Row)] {
        for line in shape.components_of_kind(along) {
            let boxes = shape.components_of_kind(Kind::SubGrid);
            let boxes = boxes.filter(|home| home.cells().intersects(line.cells()));
            let Some([a, b, c]) = boxes.collect_array() else {
                continue;
            };
            for (home, far_boxes) in [(a, [b, c]), (b, [a, c]), (c, [a, b])] {
                let band = Band {
                    shape,
                    line,
                    across,
                    cells: a.cells() | b.cells() | c.cells(),
                    far_boxes,
                };
                let triple = home.cells() & line.cells();
                for beside in triple {
                    band.add_exocets(triple - beside, beside, position, &mut found);
                }
            }
        }
    }
    found
}

/// Three boxes in a row or in a column, as a base sees them.
struct Band<'a> {
    shape: &'a Shape,
    /// The base's line.
    line: Component,
    /// What kind the cross-lines are.
    across: Kind,
    cells: CellSet,
    far_boxes: [Component; 2],
}

impl Band<'_> {
    /// `beside` is the third cell of the base's line in its box.
    fn add_exocets(
        &self,
        base: CellSet,
        beside: Cell,
        position: &Position,
        found: &mut Vec<Exocet>,
    ) {
        let (puzzle, digits) = (position.puzzle(), position.candidates().digits(base));
        if !base.is_subset(puzzle.open()) || !BASE_DIGITS.contains(&digits.len()) {
            return;
        }
        // A digit that is placed counts as much as one that may be.
        let possible = puzzle.possible();
        let holders: CellSet = digits.iter().map(|digit| possible.cells(digit)).collect();
        let holders = (holders & self.cells) - self.line.cells();
        let [ones, others] = self.far_boxes.map(|home| {
            let cells = (holders & home.cells() & puzzle.open()).iter();
            cells.filter(|&cell| (holders & self.cross_line(cell).cells()).single().is_some())
        });
        for (one, other) in iproduct!(ones, others) {
            let cross_lines = [beside, one, other].map(|cell| self.cross_line(cell));
            let s_cells = cross_lines.iter().map(|line| line.cells() - self.cells);
            let s_cells: CellSet = s_cells.collect();
            let covered = digits.iter().map(|digit| {
                let ways = covers(possible.cells(digit) & s_cells, 2, self.shape).into_iter();
                let cells = ways.map(|homes| homes.iter().map(|home| home.cells()).collect());
                let gain = |&cells: &CellSet| (position.cells(digit) & (cells - s_cells)).len();
                Some(Candidates::of(cells.max_by_key(gain)?, digit))
            });
            found.extend(covered.collect::<Option<_>>().map(|covered| Exocet {
                base,
                digits,
                targets: [
                    self.target(one, other, self.far_boxes[1]),
                    self.target(other, one, self.far_boxes[0]),
                ],
                cross_lines,
                s_cells,
                covered,
            }));
        }
    }

    fn target(&self, cell: Cell, other: Cell, far_box: Component) -> Target {
        let own_line = self.line_through(cell, self.line.kind());
        let barred = self.line.cells() | own_line.cells() | self.cross_line(other).cells();
        Target {
            cell,
            far_box,
            mirror: far_box.cells() - barred,
        }
    }

    fn cross_line(&self, cell: Cell) -> Component {
        self.line_through(cell, self.across)
    }

    fn line_through(&self, cell: Cell, kind: Kind) -> Component {
        match kind {
            Kind::Row => Component::row(self.shape, cell),
            _ => Component::column(self.shape, cell),
        }
    }
}
