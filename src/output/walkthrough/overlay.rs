//! A drawing as the scripts read it.

use std::fmt;

use serde::Serialize;

use crate::game::Candidate;
use crate::logic::{Drawing, Look};
use crate::output::diagram;

/// Each entry starts with the name of its look, and cells and
/// candidates are the numbers of `diagram::cell_code` and `diagram::code`.
#[derive(Serialize)]
pub struct Overlay {
    marks: Vec<(&'static str, Vec<usize>)>,
    /// The cells, and a set's letter.
    areas: Vec<(&'static str, Vec<usize>, Option<char>)>,
    /// The candidates at the tail and at the head.
    links: Vec<(&'static str, Vec<usize>, Vec<usize>)>,
    /// The words, and the letters of the sets that they are about.
    legend: Vec<(&'static str, String, String)>,
}

impl Overlay {
    pub fn of(drawing: &Drawing) -> Self {
        let codes = |candidates: &[Candidate]| candidates.iter().map(diagram::code).collect();
        let letter = |look| drawing.letter(look);
        let marks = drawing.marks.iter();
        let marks = marks.map(|(members, role)| (Look::Mark(role.look).name(), codes(members)));
        let areas = drawing.areas.iter().map(|(cells, role)| {
            let cells = cells.iter().map(diagram::cell_code).collect();
            (Look::Area(role.look).name(), cells, letter(role.look))
        });
        let links = drawing.links.iter();
        let links = links.map(|it| {
            (
                Look::Connector(it.role.look).name(),
                codes(&it.from),
                codes(&it.to),
            )
        });
        let legend = drawing.legend().map(|(look, key, words)| {
            let sets = drawing.areas.iter().filter(|(_, role)| role.key == key);
            let letters = sets.filter_map(|(_, role)| letter(role.look));
            (look.name(), words.to_owned(), letters.collect())
        });
        Self {
            marks: marks.collect(),
            areas: areas.collect(),
            links: links.collect(),
            legend: legend.collect(),
        }
    }
}

/// As JSON for an attribute in single quotes, where its many double quotes need no escape.
impl fmt::Display for Overlay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let json = serde_json::to_string(self).map_err(|_| fmt::Error)?;
        let escaped = json.replace('&', "&amp;").replace('<', "&lt;");
        f.write_str(&escaped.replace('\'', "&#39;"))
    }
}
