//! A diagram laid out, as the content of an `svg` element.

use askama::Template;
use itertools::iproduct;

use super::cages::{self, Piece};
use super::figures::{self, Figures};
use super::measures::{Measures, Room};
use super::{Diagram, code, notes, outline};
use crate::game::{Alphabet, Candidate, Cell, Cells, Digit, Kind, Variant};

/// For houses that no wall outlines. Neighbors in a box are far apart in hue.
const TINTS: [&str; Digit::COUNT] = [
    "#e53", "#3b5", "#57f", "#2cd", "#d4c", "#ec0", "#9c1", "#888", "#f91", "#85e", "#a63", "#f8a",
    "#08a", "#c03", "#6ea", "#550",
];

#[derive(Template)]
#[template(path = "layers.svg", config = "src/output/diagram/askama.toml")]
pub struct Layers<'a> {
    diagram: &'a Diagram<'a>,
    pub measures: Measures,
    figures: Figures,
    cages: Vec<Piece>,
    /// What stands in the top right corners of cells.
    tags: Vec<(Cell, String)>,
}

impl<'a> Layers<'a> {
    pub fn of(diagram: &'a Diagram) -> Self {
        let (rules, filled) = (diagram.clues.rules(), diagram.digits.filled());
        let figures = diagram.clues.alphabet().using(|| Figures::of(rules));
        let (cages, mut tags) = (Piece::all(rules), notes::tags(rules));
        let heads = Cells::from_iter(cages.iter().filter_map(Piece::head));
        let headed = |tags: &[(Cell, _)]| heads | Cells::from_iter(tags.iter().map(|it| it.0));
        if diagram.has_names {
            tags.extend(notes::house_numbers(rules, filled, headed(&tags)));
        }
        let room = Room {
            has_candidates: diagram.candidates.is_some(),
            has_headings: !headed(&tags).is_subset(filled),
            has_edges: figures.is_near_edges || cages.iter().any(|it| it.is_text_low),
            has_names: diagram.has_names,
            outside: figures.reach.map(|it| it / figures::CELL),
        };
        Self {
            diagram,
            measures: Measures::new(rules.size, room),
            figures,
            cages,
            tags,
        }
    }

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
            .map(|it| outline::path(it.cells, self.measures.cell))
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
        format!("scale({})", self.measures.cell as f32 / figures::CELL)
    }

    fn cages(&self) -> (String, Vec<(outline::Point, &str)>) {
        cages::draw(&self.cages, self.measures.cell)
    }

    fn diagonals(&self) -> String {
        let (rules, side) = (self.diagram.clues.rules(), self.measures.side);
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

    /// Those of a digit and of a candidate. Two numerals must fit where one does, and a digit must
    /// keep clear of a sum.
    fn font_sizes(&self) -> (usize, usize) {
        match self.diagram.clues.alphabet() {
            Alphabet::Numbers => (self.measures.cell / 2, 15),
            _ if !self.cages.is_empty() => (self.measures.cell / 2, 18),
            _ => (self.measures.cell * 5 / 9, 18),
        }
    }

    fn symbol(&self, entry: &Candidate) -> &'static str {
        self.diagram.clues.alphabet().symbol(entry.digit)
    }
}
