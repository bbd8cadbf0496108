//! The border of a set of cells, as closed loops.

use itertools::{Itertools, iproduct};

use crate::game::{Cell, Cells, Size};

/// Up, right, down and left, as steps across and down. Each is a right turn from the one before.
const SIDES: [(isize, isize); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Across and down.
pub type Point = [f32; 2];

/// SVG path data for the border, for cells of side `pitch`.
pub fn path(cells: Cells, pitch: usize) -> String {
    let loops = loops(cells, pitch, 0.0).into_iter();
    loops.map(|corners| through(corners) + "z").collect()
}

/// SVG path data for straight lines through these points.
pub fn through(points: impl IntoIterator<Item = Point>) -> String {
    let round = |value: f32| (value * 10.0).round() / 10.0;
    let point = |[x, y]: Point| format!("{} {}", round(x), round(y));
    format!("M{}", points.into_iter().map(point).join("L"))
}

/// The corners of the loops that run `inset` inside the border. The loop round a piece ends at the
/// top left corner of its first cell.
pub fn loops(cells: Cells, pitch: usize, inset: f32) -> Vec<Vec<Point>> {
    let next_to = |cell, side| neighbor(cell, side).filter(|&it| cells.contains(it));
    let is_edge = |&(cell, side): &(Cell, usize)| next_to(cell, side).is_none();
    // By side, the cells whose edge there has been drawn.
    let (mut loops, mut drawn) = (Vec::new(), [Cells::EMPTY; SIDES.len()]);
    for (mut cell, mut side) in iproduct!(cells, 0..SIDES.len()).filter(is_edge) {
        let mut corners = Vec::new();
        // Clockwise, with the cells on the right hand.
        while !drawn[side].contains(cell) {
            drawn[side] |= cell;
            let onward = (side + 1) % SIDES.len();
            let ahead = next_to(cell, onward);
            let (next, overshoot) = match (ahead, ahead.and_then(|it| next_to(it, side))) {
                (None, _) => ((cell, onward), Some(-inset)),
                (Some(ahead), None) => ((ahead, side), None),
                (_, Some(beyond)) => ((beyond, (side + 3) % SIDES.len()), Some(inset)),
            };
            if let Some(overshoot) = overshoot {
                let half = pitch as f32 / 2.0;
                let at = |line: usize, outwards: isize, along: isize| {
                    let middle = (line * pitch) as f32 + half;
                    middle + outwards as f32 * (half - inset) + along as f32 * (half + overshoot)
                };
                let x = at(cell.column(), SIDES[side].0, SIDES[onward].0);
                let y = at(cell.row(), SIDES[side].1, SIDES[onward].1);
                corners.push([x, y]);
            }
            (cell, side) = next;
        }
        loops.extend((!corners.is_empty()).then_some(corners));
    }
    loops
}

fn neighbor(cell: Cell, side: usize) -> Option<Cell> {
    let (across, down) = SIDES[side];
    cell.shifted(down, across, Size::SIXTEEN)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(names: &str) -> Cells {
        let cell = |name: &str| name.parse::<Cell>().unwrap();
        names.split(' ').map(cell).collect()
    }

    #[test]
    fn an_outline_keeps_its_distance_round_inner_and_outer_corners() {
        let bent = loops(cells("r1c1 r1c2 r2c1"), 10, 1.0);
        assert_eq!(through(bent.concat()), "M19 1L19 9L9 9L9 19L1 19L1 1");
    }

    #[test]
    fn a_hole_and_a_piece_that_touches_by_a_corner_get_loops_of_their_own() {
        let ring = cells("r1c1 r1c2 r1c3 r2c1 r2c3 r3c1 r3c2 r3c3");
        let both = ring | cells("r4c4");
        assert_eq!(path(both, 10).matches('z').count(), 3);
    }
}
