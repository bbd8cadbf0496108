//! What `info` tells of a puzzle.

use itertools::Itertools;

use super::Ink;
use super::style::{STRONG, WIDTH};
use crate::game::equivalence::ClueSymmetry;
use crate::game::words;
use crate::game::{Cells, Grid};

/// All but the symmetry and the canonical form need exactly one solution.
#[derive(Default)]
pub struct Profile {
    pub symmetry: ClueSymmetry,
    pub canonical: Option<Grid>,
    /// The clues that can each go.
    pub redundant: Option<Cells>,
    pub depth: Option<u8>,
    /// One of the smallest.
    pub backdoor: Option<Cells>,
    /// Fields that have no value, with the reason.
    pub unknown: Vec<(&'static str, String)>,
}

impl Profile {
    /// The value, or else a note of why this field has none.
    pub fn known<T>(&mut self, field: &'static str, value: Result<T, impl ToString>) -> Option<T> {
        value
            .map_err(|why| self.unknown.push((field, why.to_string())))
            .ok()
    }

    pub fn text(&self, out: &mut Vec<u8>, ink: Ink) {
        let redundant = |cells: Cells| match cells.len() {
            0 => "none: the puzzle is minimal".to_owned(),
            count => format!(
                "{}, one at a time: {}",
                words::count(count, "clue"),
                cells.iter().format(" ")
            ),
        };
        let depth = |depth| match depth {
            0 => "0: singles solve it".to_owned(),
            1 => "1: trial and error with singles solves it".to_owned(),
            _ => format!("{depth}: trials must be nested {depth} deep"),
        };
        let backdoor = |cells: Cells| match cells.len() {
            0 => "0 cells".to_owned(),
            count => format!(
                "{}: singles finish after {}",
                words::count(count, "cell"),
                words::and(cells)
            ),
        };
        let fields = [
            ("symmetry", Some(self.symmetry.to_string())),
            ("redundant", self.redundant.map(redundant)),
            ("canonical", self.canonical.as_ref().map(Grid::to_string)),
            ("depth", self.depth.map(depth)),
            ("backdoor", self.backdoor.map(backdoor)),
        ];
        for (name, value) in fields {
            let reason = self.unknown.iter().find(|&&(field, _)| field == name);
            if let Some(value) = value.or(reason.map(|(_, why)| format!("unknown: {why}"))) {
                write_field(out, name, &value, ink);
            }
        }
    }
}

pub fn write_field(out: &mut Vec<u8>, name: &str, value: &str, ink: Ink) {
    const INDENT: usize = 11;
    let options = textwrap::Options::new(WIDTH - INDENT).break_words(false);
    let lines = textwrap::wrap(value, options).join(&format!("\n{:INDENT$}", ""));
    putln!(
        out,
        "{:<INDENT$}{lines}",
        ink.paint(STRONG, words::capitalized(name))
    );
}
