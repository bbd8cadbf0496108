//! Cells that hang together, as those of a region or a cage do.

use crate::game::{Cell, Cells, Size};

/// The cells that share an edge with this one.
pub fn neighbors(cell: Cell, size: Size) -> impl Iterator<Item = Cell> + Clone {
    let step = move |(down, across)| {
        size.cell(
            cell.row().checked_add_signed(down)?,
            cell.column().checked_add_signed(across)?,
        )
    };
    [(-1, 0), (0, -1), (0, 1), (1, 0)]
        .into_iter()
        .filter_map(step)
}

/// The other cells that share an edge with one of these.
pub fn border(cells: Cells, size: Size) -> Cells {
    let around = cells.iter().flat_map(|cell| neighbors(cell, size));
    around.collect::<Cells>() - cells
}

pub fn is_connected(cells: Cells, size: Size) -> bool {
    let mut newest = cells - cells.without_first();
    let mut rest = cells - newest;
    while !newest.is_empty() {
        newest = border(newest, size) & rest;
        rest -= newest;
    }
    rest.is_empty()
}
