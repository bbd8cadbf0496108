//! A position as SVG, black on white and complete without a style sheet. The page recolors it,
//! and its scripts take their measures from it.

use askama::Template;
use itertools::{Itertools, iproduct};

use super::{notes, outline};
use crate::game::{
    Alphabet, Candidate, Cell, Cells, Clues, Digit, Grid, House, Kind, Marks, Variant,
};

/// A cell's side, unless its candidates need more.
const CELL: usize = 72;
/// From one candidate to the next.
const PITCH: usize = 22;
/// The room above the candidates for a cage's sum or a house's tag.
const HEADROOM: usize = 14;
/// From a cell's edge to its cage's outline, and to its candidates.
const INSET: usize = 6;
/// The room for the outer wall's thickness.
const RIM: usize = 5;
/// One for each disjoint group, with neighbors in a box far apart in hue.
const TINTS: [&str; Digit::COUNT] = [
    "#e53", "#3b5", "#57f", "#2cd", "#d4c", "#ec0", "#9c1", "#888", "#f91", "#85e", "#a63", "#f8a",
    "#08a", "#c03", "#6ea", "#550",
];

#[derive(Template)]
#[template(path = "diagram.svg", config = "src/output/diagram/askama.toml")]
pub struct Diagram<'a> {
    pub clues: &'a Clues,
    /// The clues' own digits, or a solution.
    pub digits: &'a Grid,
    pub candidates: Option<Marks>,
    /// Whether rows and columns are named in the margin.
    pub has_names: bool,
    /// The likely typos of a wrong puzzle, or where its solutions differ.
    pub flagged: Cells,
    /// Where it breaks a rule.
    pub broken: Cells,
    /// Lines of text under the grid.
    pub caption: Vec<String>,
}

impl<'a> Diagram<'a> {
    /// The puzzle as it was given.
    pub fn new(clues: &'a Clues) -> Self {
        Self {
            clues,
            digits: clues.filled(),
            candidates: clues.marks().cloned(),
            has_names: false,
            flagged: Cells::EMPTY,
            broken: Cells::EMPTY,
            caption: Vec::new(),
        }
    }

    pub fn solved(clues: &'a Clues, solution: &'a Grid) -> Self {
        Self {
            digits: solution,
            candidates: None,
            ..Self::new(clues)
        }
    }

    fn size(&self) -> usize {
        self.clues.size().get()
    }

    /// Where the input does not tell, every filled cell counts as given.
    fn givens(&self) -> Cells {
        self.clues.givens().unwrap_or(self.clues.filled().filled())
    }

    /// Each with its class.
    fn faults(&self) -> [(&'static str, Cells); 2] {
        [("broken", self.broken), ("flagged", self.flagged)]
    }

    fn measures(&self) -> Measures {
        let has_headroom = !(self.clues.rules().cages().is_empty() && self.tags().is_empty());
        let across = (self.size() - 1).isqrt() + 1;
        let down = self.size().div_ceil(across);
        let (headroom, inset) = match has_headroom {
            true => (HEADROOM, INSET),
            false => (0, (CELL - 3 * PITCH) / 2),
        };
        let needed = (across * PITCH).max(down * PITCH + headroom) + 2 * inset;
        let cell = if self.candidates.is_some() {
            needed.max(CELL)
        } else {
            CELL
        };
        Measures {
            cell,
            side: cell * self.size(),
            margin: if self.has_names { cell * 2 / 5 } else { RIM },
            slots: (0..self.size())
                .map(|index| {
                    let centered = |index, count| (cell - (count - 1) * PITCH) / 2 + index * PITCH;
                    let y = centered(index / across, down) + headroom / 2;
                    [centered(index % across, across), y]
                })
                .collect(),
        }
    }

    /// The outlines of the houses of these kinds, as one path.
    fn outlines(&self, kinds: &[Kind], cell: &usize) -> String {
        let houses = notes::houses(self.clues.rules(), kinds).into_iter();
        houses.map(|it| outline::path(it, *cell, 0.0)).collect()
    }

    fn tints(&self, cell: &usize) -> Vec<(String, &'static str)> {
        let groups = notes::houses(self.clues.rules(), &[Kind::DisjointGroup]).into_iter();
        let paths = groups.map(|it| outline::path(it, *cell, 0.0));
        paths.zip(TINTS).collect()
    }

    fn cages(&self, cell: &usize) -> String {
        let cages = self.clues.rules().cages().iter();
        let outlines = cages.map(|cage| outline::path(cage.area(), *cell, INSET as f32));
        outlines.collect()
    }

    fn diagonals(&self, side: &usize) -> String {
        let both = [
            (Variant::DiagonalUp, format!("M0 {side} {side} 0")),
            (Variant::DiagonalDown, format!("M0 0 {side} {side}")),
        ];
        let drawn = both.into_iter().filter(|it| self.clues.rules().has(it.0));
        drawn.map(|(_, line)| line).collect()
    }

    /// What stands in the top right corner of a cell: `h2`.
    fn tags(&self) -> Vec<(Cell, String)> {
        let tags = notes::tagged_houses(self.clues.rules()).flat_map(|House { name, cells }| {
            let tag = format!("{}{}", name.kind.letter(), name.number + 1);
            cells.iter().map(move |cell| (cell, tag.clone()))
        });
        let by_cell = tags
            .into_group_map()
            .into_iter()
            .sorted_by_key(|&(key, _)| key);
        by_cell.map(|(cell, tags)| (cell, tags.concat())).collect()
    }

    fn pencil_marks(&self) -> Vec<Candidate> {
        let all = iproduct!(self.clues.size().cells(), self.clues.size().digits());
        let is_marked = |it: &Candidate| {
            let marks = self.candidates.as_ref();
            marks.is_some_and(|marks| marks[it.cell].contains(it.digit))
        };
        let all = all.map(|(cell, digit)| Candidate::new(cell, digit));
        all.filter(is_marked).collect()
    }

    /// Two figures must fit where one does.
    fn candidate_height(&self) -> usize {
        match self.clues.alphabet() {
            Alphabet::Numbers => 15,
            _ => 18,
        }
    }

    fn symbol(&self, entry: &Candidate) -> &'static str {
        self.clues.alphabet().symbol(entry.digit)
    }

    fn symbols(&self) -> String {
        let digits = self.clues.size().digits().iter();
        digits.map(|it| self.clues.alphabet().symbol(it)).join(" ")
    }

    /// The digits row by row, for a screen reader.
    fn spoken(&self) -> String {
        let digit = |row, column| {
            let digit = self.digits.get(Cell::at(row, column));
            digit.map_or("blank", |it| self.clues.alphabet().symbol(it))
        };
        let row = |row| (0..self.size()).map(|column| digit(row, column)).join(" ");
        (0..self.size())
            .map(|number| format!("Row {}: {}.", number + 1, row(number)))
            .join(" ")
    }
}

struct Measures {
    cell: usize,
    /// Of the whole grid.
    side: usize,
    /// Above it and to its left.
    margin: usize,
    /// Where each digit stands in its cell as a candidate.
    slots: Vec<[usize; 2]>,
}

impl Measures {
    fn corner(&self, cell: &Cell) -> (usize, usize) {
        (cell.column() * self.cell, cell.row() * self.cell)
    }

    fn spot(&self, candidate: &Candidate) -> (usize, usize) {
        let (left, top) = self.corner(&candidate.cell);
        let [x, y] = self.slots[candidate.digit.index()];
        (left + x, top + y)
    }
}

/// As the scripts know a cell: 102 for r1c2.
pub fn cell_code(cell: Cell) -> usize {
    (cell.row() + 1) * 100 + cell.column() + 1
}

/// As the scripts know a candidate: 10205 for the 5 of r1c2.
pub fn code(candidate: &Candidate) -> usize {
    cell_code(candidate.cell) * 100 + usize::from(candidate.digit.value())
}
