//! What the scripts need to draw a step, as JSON.
//!
//! A cell is the number 12 for r1c2, and a candidate 125 for its digit 5.

use std::fmt;

use serde::Serialize;

use crate::grid::{Candidate, Candidates, Cell, Puzzle};
use crate::output::picture::Role;
use crate::step::words::set_letter;
use crate::step::{Area, Mark, Step};

#[derive(Serialize)]
pub struct Drawing {
    /// The role, what the legend calls it, and its candidates.
    marks: Vec<(&'static str, &'static str, Vec<usize>)>,
    /// The kind, a set's letter, and the cells.
    areas: Vec<(&'static str, Option<char>, Vec<usize>)>,
    /// The kind, and the candidates at the tail and at the head.
    links: Vec<(&'static str, Vec<usize>, Vec<usize>)>,
}

impl Drawing {
    pub fn new(step: &Step, before: &Puzzle) -> Self {
        let sketch = step.pattern.sketch(step.scene(before));
        let marks = Role::cast(step, &sketch, before).into_iter();
        let marks =
            marks.map(|(role, members)| (name(role), role.meaning(step.technique), codes(members)));
        let areas = sketch.areas.iter().map(|&(cells, area)| {
            let cells = cells.iter().map(cell_code).collect();
            match area {
                Area::Base => ("base", None, cells),
                Area::Cover => ("cover", None, cells),
                Area::Set(number) => ("set", Some(set_letter(number)), cells),
            }
        });
        let links = sketch.links.iter().map(|link| {
            let kind = if link.is_strong { "strong" } else { "weak" };
            (kind, codes(link.from), codes(link.to))
        });
        Self {
            marks: marks.collect(),
            areas: areas.collect(),
            links: links.collect(),
        }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

fn name(role: Role) -> &'static str {
    match role {
        Role::Marked(Mark::Body) => "body",
        Role::Marked(Mark::Fin) => "fin",
        Role::Marked(Mark::On) => "on",
        Role::Marked(Mark::Off) => "off",
        Role::Placed => "placed",
        Role::Removed => "removed",
    }
}

fn cell_code(cell: Cell) -> usize {
    (cell.row() + 1) * 10 + cell.column() + 1
}

pub fn code(candidate: &Candidate) -> usize {
    cell_code(candidate.cell) * 10 + usize::from(candidate.digit.value())
}

fn codes(candidates: Candidates) -> Vec<usize> {
    candidates.in_reading_order().map(|it| code(&it)).collect()
}
