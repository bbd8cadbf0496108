//! Indexers: cells that say where a digit is. One may point at itself.

use super::prelude::*;

pub const COLUMN: Definition = Definition {
    key: "column-indexer",
    noun: "column indexer",
    family: "indexing",
    layout: Layout::Cell,
    iss: Iss::named("Indexing~C"),
    fpuzzles: Some(Fpuzzles::Cells("columnindexer")),
    statement: |_, _| {
        "A red cell in column N gives the column in which its row has the digit N.".into()
    },
    gist: |clue, _| {
        let cell = clue.cells[0];
        format!(
            "{clue} gives the column of the {} in its row",
            Digit::from_index(cell.column())
        )
    },
    figures: |clue, _| vec![Figure::Shade(clue.cells[0], Color::Red)],
    restrictions: |clue, rules| {
        let cell = clue.cells[0];
        pointing(
            cell,
            cell.column(),
            |column| Cell::at(cell.row(), column),
            rules.size,
        )
    },
    ..PLAIN
};

pub const ROW: Definition = Definition {
    key: "row-indexer",
    noun: "row indexer",
    iss: Iss::named("Indexing~R"),
    fpuzzles: Some(Fpuzzles::Cells("rowindexer")),
    statement: |_, _| {
        "A blue cell in row N gives the row in which its column has the digit N.".into()
    },
    gist: |clue, _| {
        let cell = clue.cells[0];
        format!(
            "{clue} gives the row of the {} in its column",
            Digit::from_index(cell.row())
        )
    },
    figures: |clue, _| vec![Figure::Shade(clue.cells[0], Color::Blue)],
    restrictions: |clue, rules| {
        let cell = clue.cells[0];
        pointing(
            cell,
            cell.row(),
            |row| Cell::at(row, cell.column()),
            rules.size,
        )
    },
    ..COLUMN
};

/// The line has the digit only once, so a cell holds it exactly if the indexer points there.
fn pointing(indexer: Cell, own: usize, at: impl Fn(usize) -> Cell, size: Size) -> Vec<Restriction> {
    let link = |place: usize| {
        let test = |pointer, held| (pointer == place as u16 + 1) == (held == own as u16 + 1);
        Restriction::pair([indexer, at(place)], Relation::new(size, test))
    };
    (0..size.get())
        .filter(|&place| place != own)
        .map(link)
        .collect()
}
