//! The ways to cover some cells with a few components.

use super::prelude::*;

/// Each way to cover the cells with at most `most` components, none of them chosen in vain.
pub fn covers(cells: CellSet, most: usize, shape: &Shape) -> Vec<Vec<Component>> {
    let Some(cell) = cells.first() else {
        return vec![Vec::new()];
    };
    if lower_bound(cells, shape) > most {
        return Vec::new();
    }
    let starting_with = |home: Component| {
        let rests = covers(cells - home.cells(), most - 1, shape).into_iter();
        rests.map(move |rest| [vec![home], rest].concat())
    };
    shape.components_of(cell).flat_map(starting_with).collect()
}

/// No cover is smaller: so many of the cells are out of each other's sight.
pub fn lower_bound(mut cells: CellSet, shape: &Shape) -> usize {
    let mut count = 0;
    while let Some(cell) = cells.first() {
        cells = cells.without_first() - shape.peers(cell);
        count += 1;
    }
    count
}
