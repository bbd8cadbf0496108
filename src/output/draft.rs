//! What `draft` tells a setter.

use itertools::Itertools;
use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use super::style::{DOUBTFUL, STRONG, wrap};
use super::{Ink, Report, Status, board, solution};
use crate::game::{Candidate, Clues, Marks};
use crate::ladder::{Level, TechniqueId};

pub struct Prospects {
    pub true_candidates: Marks,
    pub finishing_clues: Vec<FinishingClue>,
    pub undecided: Vec<Candidate>,
}

/// A given that alone leaves one solution, and the puzzle that it makes.
pub struct FinishingClue {
    pub given: Candidate,
    pub level: Level,
    /// Absent if the given fills the grid, or if it was not looked for.
    pub hardest: Option<TechniqueId>,
}

pub fn write(out: &mut Vec<u8>, report: &Report, ink: Ink) {
    let Some((clues, prospects)) = report.clues.zip(report.prospects.as_deref()) else {
        if report.clues.is_some() {
            solution::grids(out, report, ink);
        }
        return solution::flaw(out, report, ink);
    };
    let marks = Some(prospects.true_candidates.clone());
    let position = clues.restated(Clues::new(clues.filled().clone(), None, marks));
    board::write(out, board::marks(&position, ink));
    solution::count(out, report);
    let mut say = |style, text: &str| putln!(out, "{}", ink.paint(style, wrap(text, 0, 0)));
    if !prospects.undecided.is_empty() {
        let undecided = givens(prospects.undecided.iter().copied());
        say(
            DOUBTFUL,
            &format!(
                "The search gave up on these, which may be in no solution, or finish the puzzle: {undecided}"
            ),
        );
    }
    match prospects.finishing_clues.len() {
        _ if report.status == Status::Solved => say(STRONG, "The puzzle is finished."),
        0 if prospects.undecided.is_empty() => say(STRONG, "No single given finishes it."),
        0 => {}
        1 => say(STRONG, "This given finishes it:"),
        count => say(
            STRONG,
            &format!("Any one of these {count} givens finishes it:"),
        ),
    }
    by_difficulty(out, &prospects.finishing_clues);
}

/// A line for each level and hardest technique, the easiest first.
fn by_difficulty(out: &mut Vec<u8>, clues: &[FinishingClue]) {
    let difficulty = |clue: &&FinishingClue| (clue.level, clue.hardest);
    let technique = |hardest: Option<TechniqueId>| hardest.map_or("", TechniqueId::key);
    let width = clues
        .iter()
        .map(|it| technique(it.hardest).len())
        .max()
        .unwrap_or(0);
    for ((level, hardest), alike) in &clues.iter().sorted_by_key(difficulty).chunk_by(difficulty) {
        let heading = format!("  {:<8}  {:<width$}  ", level.key(), technique(hardest));
        let list = wrap(
            &givens(alike.map(|it| it.given)),
            heading.len(),
            heading.len(),
        );
        putln!(out, "{heading}{}", list.trim_start());
    }
}

/// As `--entries` takes them.
fn givens(candidates: impl Iterator<Item = Candidate>) -> String {
    candidates
        .map(|it| format!("{}={}", it.cell, it.digit))
        .join(" ")
}

impl Serialize for FinishingClue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("cell", self.given.cell.name())?;
        object.serialize_entry("digit", &self.given.digit.value())?;
        object.serialize_entry("level", self.level.key())?;
        object.serialize_entry("hardest", &self.hardest)?;
        object.end()
    }
}
