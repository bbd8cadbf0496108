//! What `info` tells of a puzzle.

use itertools::Itertools;

use super::Ink;
use super::style::{STRONG, WIDTH};
use crate::brute::Spare;
use crate::game::equivalence::ClueSymmetry;
use crate::game::words;
use crate::game::{Cells, Clues, Grid};
use crate::logic::Unmeasured;

/// All but the symmetry and the canonical form need exactly one solution.
#[derive(Default)]
pub struct Profile {
    pub symmetry: ClueSymmetry,
    pub canonical: Option<Grid>,
    /// The givens that can each go.
    pub redundant: Option<Cells>,
    /// Absent too if the puzzle has nothing but givens.
    pub spare: Option<Spare>,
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

    /// What does not apply to the puzzle gets no line.
    pub fn text(&self, out: &mut Vec<u8>, clues: &Clues, ink: Ink) {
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
            ("clues", Some(inventory(clues))),
            ("symmetry", Some(self.symmetry.to_string())),
            (
                "redundant",
                self.redundant.and_then(|it| self.redundant_text(it)),
            ),
            ("spare", self.spare.as_ref().and_then(spare_text)),
            ("canonical", self.canonical.as_ref().map(Grid::to_string)),
            ("depth", self.depth.map(depth)),
            ("backdoor", self.backdoor.map(backdoor)),
        ];
        for (name, value) in fields {
            let too_deep = (name, Unmeasured::TooDeep.to_string());
            let unknown = self
                .unknown
                .contains(&too_deep)
                .then(|| format!("unknown: {}", too_deep.1));
            if let Some(value) = value.or(unknown) {
                write_field(out, name, &value, ink);
            }
        }
    }

    fn redundant_text(&self, cells: Cells) -> Option<String> {
        let needs_the_rest = |spare: &Spare| spare.extras.is_empty() && spare.is_maximal;
        if cells.is_empty() {
            let is_minimal = self.spare.as_ref().is_none_or(needs_the_rest);
            return is_minimal.then(|| "none: the puzzle is minimal".to_owned());
        }
        let count = words::count(
            cells.len(),
            if self.spare.is_some() {
                "given"
            } else {
                "clue"
            },
        );
        Some(format!(
            "{count}, one at a time: {}",
            cells.iter().format(" ")
        ))
    }
}

/// `26`, or `3 givens, 12 cages and 1 arrow`.
fn inventory(clues: &Clues) -> String {
    let drawn = clues.rules().clues.iter().filter(|it| !it.cells.is_empty());
    let mut kinds = drawn
        .map(|clue| clue.rule.noun)
        .sorted()
        .dedup_with_count()
        .collect_vec();
    match (clues.count(), kinds.is_empty()) {
        (count, true) => return count.to_string(),
        (0, false) => {}
        (count, false) => kinds.insert(0, (count, "given")),
    }
    words::and(
        kinds
            .into_iter()
            .map(|(count, noun)| words::count(count, noun)),
    )
}

fn spare_text(spare: &Spare) -> Option<String> {
    let (count, list) = (spare.extras.len(), words::and(&spare.extras));
    match (count, spare.is_maximal) {
        (0, true) => None,
        (0, false) => Some(format!("unknown: {}", Unmeasured::TooDeep)),
        (1, _) => Some(format!("it can do without {list}")),
        _ => Some(format!("these {count} can go together: {list}")),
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
