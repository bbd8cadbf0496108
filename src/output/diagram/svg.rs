//! A position as SVG, black on white and complete without a style sheet. The page recolors it,
//! and its scripts take their measures from it.

use std::fmt;

use itertools::Itertools;

use super::layers::Layers;
use super::notes;
use crate::game::{Candidate, Cell, Cells, Clues, DigitSet, Grid, Marks};

pub const FONT: &str = "system-ui, Helvetica, Arial, sans-serif";

pub struct Diagram<'a> {
    pub clues: &'a Clues,
    /// The clues' own digits, or a solution.
    pub digits: &'a Grid,
    pub candidates: Option<Marks>,
    /// Whether rows, columns and other houses bear the numbers that sentences give them.
    pub has_names: bool,
    /// The likely typos of a wrong puzzle, or where its solutions differ.
    pub flagged: Cells,
    /// Where it breaks a rule.
    pub broken: Cells,
}

impl<'a> Diagram<'a> {
    /// The puzzle as it was given.
    pub fn new(clues: &'a Clues) -> Self {
        Self {
            clues,
            digits: clues.filled(),
            candidates: restrictive_marks(clues),
            has_names: false,
            flagged: Cells::EMPTY,
            broken: Cells::EMPTY,
        }
    }

    pub fn solved(clues: &'a Clues, solution: &'a Grid) -> Self {
        Self {
            digits: solution,
            candidates: None,
            ..Self::new(clues)
        }
    }

    /// The digits row by row, for a screen reader.
    pub(super) fn spoken(&self) -> String {
        let lines = 0..self.clues.size().get();
        let digit = |row, column| {
            let digit = self.digits.get(Cell::at(row, column));
            digit.map_or("blank", |it| self.clues.alphabet().symbol(it))
        };
        let row = |row| lines.clone().map(|column| digit(row, column)).join(" ");
        let told = |number| format!("Row {}: {}.", number + 1, row(number));
        lines.clone().map(told).join(" ")
    }
}

/// As an element of a page.
impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let layers = Layers::of(self);
        let measures = &layers.measures;
        let (margin, extent) = (measures.margin, measures.extent);
        let (cell, slots) = (measures.cell, &measures.slots);
        let symbols = notes::symbols(self.clues).join(" ");
        write!(
            f,
            "<svg class=\"board\" role=\"img\" aria-label=\"{}\" font-family=\"{FONT}\" \
             viewBox=\"-{margin} -{margin} {extent} {extent}\" text-anchor=\"middle\" \
             data-cell=\"{cell}\" data-slots=\"{slots:?}\" data-symbols=\"{symbols}\">\n\
             {layers}\n</svg>",
            self.spoken()
        )
    }
}

/// The pencil marks, but for those of cells that may hold any digit.
fn restrictive_marks(clues: &Clues) -> Option<Marks> {
    let (mut marks, size) = (clues.marks()?.clone(), clues.size());
    for cell in size.cells() {
        if marks[cell] == size.digits() {
            marks[cell] = DigitSet::EMPTY;
        }
    }
    Some(marks)
}

/// As the scripts know a cell: 102 for r1c2.
pub fn cell_code(cell: Cell) -> usize {
    (cell.row() + 1) * 100 + cell.column() + 1
}

/// As the scripts know a candidate: 10205 for the 5 of r1c2.
pub fn code(candidate: &Candidate) -> usize {
    cell_code(candidate.cell) * 100 + usize::from(candidate.digit.value())
}
