//! Zipper lines.

use super::prelude::*;

pub const ZIPPER: Definition = Definition {
    key: "zipper",
    noun: "zipper line",
    family: "zipper",
    layout: Layout::Line,
    is_sum: true,
    iss: Iss::named("Zipper"),
    fpuzzles: Some(Fpuzzles::Entries("zipperline")),
    statement: |_, _| {
        "Two cells equally far from the middle of a zipper line always have the same sum, which is the digit in a middle cell.".into()
    },
    figures: |line, _| {
        let (cells, color) = (line.cells.clone(), Color::Purple);
        vec![Figure::Line {
            cells,
            color,
            is_thick: false,
        }]
    },
    restrictions: |line, _| {
        let middle = (line.cells.len() % 2 == 1).then(|| vec![line.cells[line.cells.len() / 2]]);
        Restriction::balances(
            &layout::mirrored(&line.cells)
                .map(Vec::from)
                .chain(middle)
                .collect_vec(),
        )
    },
    ..PLAIN
};
