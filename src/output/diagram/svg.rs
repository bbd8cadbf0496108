//! A position as SVG, black on white and complete without a style sheet. The page recolors it,
//! and its scripts take their measures from it.

use std::fmt;

use askama::Template;
use itertools::{Itertools, iproduct};

use super::cages::{self, Piece};
use super::figures::{self, Figures};
use super::layout::{Layout, Room};
use super::{notes, outline};
use crate::game::{
    Alphabet, Candidate, Cell, Cells, Clues, Digit, DigitSet, Grid, Kind, Marks, Size, Variant,
};

pub const FONT: &str = "system-ui, Helvetica, Arial, sans-serif";
/// For houses that no wall outlines. Neighbors in a box are far apart in hue.
const TINTS: [&str; Digit::COUNT] = [
    "#e53", "#3b5", "#57f", "#2cd", "#d4c", "#ec0", "#9c1", "#888", "#f91", "#85e", "#a63", "#f8a",
    "#08a", "#c03", "#6ea", "#550",
];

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
            candidates: clues
                .marks()
                .cloned()
                .map(|marks| restrictive(marks, clues.size())),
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

    pub(super) fn layers(&self) -> Layers<'_> {
        let rules = self.clues.rules();
        let (figures, cages) = (
            self.clues.alphabet().using(|| Figures::of(rules)),
            Piece::all(rules),
        );
        let heads = Cells::from_iter(cages.iter().filter_map(Piece::head));
        let mut tags = notes::tags(rules);
        let headed = |tags: &[(Cell, _)]| heads | Cells::from_iter(tags.iter().map(|it| it.0));
        if self.has_names {
            tags.extend(notes::house_numbers(
                rules,
                self.digits.filled(),
                headed(&tags),
            ));
        }
        let room = Room {
            has_candidates: self.candidates.is_some(),
            has_headings: !headed(&tags).is_subset(self.digits.filled()),
            has_edges: figures.is_near_edges,
            has_names: self.has_names,
            outside: figures.reach.map(|it| it / figures::CELL),
        };
        Layers {
            diagram: self,
            layout: Layout::new(rules.size, room),
            figures,
            cages,
            tags,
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
        let layers = self.layers();
        let Layout {
            cell,
            margin,
            extent,
            slots,
            ..
        } = &layers.layout;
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

/// A diagram laid out, as the content of an `svg` element.
#[derive(Template)]
#[template(path = "layers.svg", config = "src/output/diagram/askama.toml")]
pub struct Layers<'a> {
    diagram: &'a Diagram<'a>,
    pub layout: Layout,
    figures: Figures,
    cages: Vec<Piece>,
    /// What stands in the top right corners of cells.
    tags: Vec<(Cell, String)>,
}

impl Layers<'_> {
    /// Where the input does not tell, every filled cell counts as given.
    fn givens(&self) -> Cells {
        let clues = self.diagram.clues;
        clues.givens().unwrap_or(clues.filled().filled())
    }

    /// Each with its class.
    fn faults(&self) -> [(&'static str, Cells); 2] {
        [
            ("broken", self.diagram.broken),
            ("flagged", self.diagram.flagged),
        ]
    }

    /// The path of each house of these kinds.
    fn outlines(&self, kinds: &[Kind]) -> Vec<String> {
        let houses = self.diagram.clues.rules().houses().into_iter();
        let wanted = houses.filter(|house| kinds.contains(&house.name.kind));
        wanted
            .map(|it| outline::path(it.cells, self.layout.cell))
            .collect()
    }

    /// The kinds of house that are shaded alike, and those of which each house has its own tint.
    fn shaded_and_tinted(&self) -> (&'static [Kind], &'static [Kind]) {
        let rules = self.diagram.clues.rules();
        match rules.extra_houses.len() > 1 && !rules.has(Variant::Disjoint) {
            true => (&[Kind::Window], &[Kind::Extra]),
            false => (&[Kind::Window, Kind::Extra], &[Kind::DisjointGroup]),
        }
    }

    /// What takes the figures to this diagram's units.
    fn scale(&self) -> String {
        format!("scale({})", self.layout.cell as f32 / figures::CELL)
    }

    fn cages(&self) -> (String, Vec<(outline::Point, &str)>) {
        cages::draw(&self.cages, self.diagram.clues.rules(), self.layout.cell)
    }

    fn diagonals(&self) -> String {
        let (rules, side) = (self.diagram.clues.rules(), self.layout.side);
        let both = [
            (Variant::DiagonalUp, format!("M0 {side} {side} 0")),
            (Variant::DiagonalDown, format!("M0 0 {side} {side}")),
        ];
        let drawn = both.into_iter().filter(|it| rules.has(it.0));
        drawn.map(|(_, line)| line).collect()
    }

    fn candidates(&self) -> Vec<Candidate> {
        let cells = self.diagram.clues.size().cells();
        let marked = iproduct!(&self.diagram.candidates, cells).flat_map(|(marks, cell)| {
            let digits = marks[cell].iter();
            digits.map(move |digit| Candidate::new(cell, digit))
        });
        marked.collect()
    }

    /// Those of a digit and of a candidate. Two figures must fit where one does, and a digit must
    /// keep clear of a sum.
    fn font_sizes(&self) -> (usize, usize) {
        match self.diagram.clues.alphabet() {
            Alphabet::Numbers => (self.layout.cell / 2, 15),
            _ if !self.cages.is_empty() => (self.layout.cell / 2, 18),
            _ => (self.layout.cell * 5 / 9, 18),
        }
    }

    fn symbol(&self, entry: &Candidate) -> &'static str {
        self.diagram.clues.alphabet().symbol(entry.digit)
    }
}

/// The marks, but for those of cells that may hold any digit.
fn restrictive(mut marks: Marks, size: Size) -> Marks {
    for cell in size.cells() {
        if marks[cell] == size.digits() {
            marks[cell] = DigitSet::EMPTY;
        }
    }
    marks
}

/// As the scripts know a cell: 102 for r1c2.
pub fn cell_code(cell: Cell) -> usize {
    (cell.row() + 1) * 100 + cell.column() + 1
}

/// As the scripts know a candidate: 10205 for the 5 of r1c2.
pub fn code(candidate: &Candidate) -> usize {
    cell_code(candidate.cell) * 100 + usize::from(candidate.digit.value())
}
