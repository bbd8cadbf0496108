//! What a command found out about one record.

use super::draft::Prospects;
use super::profile::Profile;
use super::{Clash, Status};
use crate::brute::{Count, Omissions, Suspects};
use crate::game::{Cells, Clues, DigitSet, Grid};
use crate::input::OtherColumns;
use crate::ladder::{Level, Score, TechniqueId};
use crate::logic::{self, Outcome, Steps};
use crate::rate::{Rating, Tenths};

/// Each command fills in what it knows, and each format prints what it finds.
#[derive(Default)]
pub struct Report<'a> {
    /// The input's name, where there are several.
    pub file: Option<&'a str>,
    pub line: u64,
    pub label: Option<&'a str>,
    /// Rules that the input has only in prose.
    pub unread_rules: Option<&'a str>,
    /// Absent for an invalid record.
    pub clues: Option<&'a Clues>,
    pub status: Status,
    pub error: Option<String>,
    pub solution: Option<Grid>,
    /// A second solution.
    pub other: Option<Grid>,
    pub suspects: Option<Box<Suspects>>,
    pub omissions: Option<Box<Omissions>>,
    pub solutions: Option<Count>,
    pub prospects: Option<Box<Prospects>>,
    pub score: Option<Score>,
    /// Where the techniques got stuck.
    pub stuck_at: Option<Box<Clues>>,
    pub minimal: Option<Vec<TechniqueId>>,
    pub other_columns: Option<&'a OtherColumns>,
    pub clue_count: Option<usize>,
    pub level: Option<Level>,
    pub rating: Option<Rating>,
    pub minutes: Option<Tenths>,
    pub profile: Option<Box<Profile>>,
    pub mistakes: Option<Cells>,
    pub steps: Option<Box<Steps>>,
    /// Whether JSON gives each step beyond singles its drawing.
    pub has_drawings: bool,
}

impl Report<'_> {
    /// Notes how the techniques fared on a puzzle with one solution.
    pub fn record(&mut self, outcome: &Outcome) {
        if !outcome.is_solved() {
            (self.status, self.solution) = (Status::Stuck, None);
        }
        self.score = Some(outcome.score().clone());
    }

    pub fn stick_at(&mut self, end: Clues) {
        (self.status, self.solution) = (Status::Stuck, None);
        self.stuck_at = Some(Box::new(end));
    }

    pub fn er(&self) -> Option<Tenths> {
        self.rating.map(|rating| rating.er)
    }

    /// The original clues, where they are known and differ from the filled cells.
    pub fn givens(&self) -> Option<Grid> {
        let clues = self.clues.filter(|clues| !clues.is_plain())?;
        clues
            .givens_alone()
            .filter(|givens| givens != clues.filled())
    }

    /// The digits of each cell, where the input had pencil marks.
    pub fn candidates(&self) -> Option<impl Iterator<Item = DigitSet> + use<>> {
        let clues = self.clues.filter(|clues| clues.marks().is_some())?;
        Some(cell_digits(clues))
    }

    /// The digits left in each cell, where the techniques got stuck.
    pub fn remaining(&self) -> Option<impl Iterator<Item = DigitSet> + use<>> {
        self.stuck_at.as_deref().map(cell_digits)
    }

    /// The rules that a player's wrong entries break.
    pub fn clashes(&self) -> Vec<Clash> {
        let Some((clues, cells)) = self.clues.zip(self.mistakes) else {
            return Vec::new();
        };
        cells
            .iter()
            .flat_map(|cell| Clash::all(clues, cell))
            .collect()
    }

    /// The cells that show what is wrong with the puzzle.
    pub fn flagged(&self) -> Cells {
        let suspects = self.suspects.as_deref().map(Suspects::cells);
        let gaps = self.omissions.as_ref().map(|omissions| omissions.gaps);
        self.differences().or(suspects).or(gaps).unwrap_or_default()
    }

    /// The cells in which the two solutions of a `multiple` puzzle differ.
    pub fn differences(&self) -> Option<Cells> {
        let (one, other) = (self.solution.as_ref()?, self.other.as_ref()?);
        Some(
            one.entries()
                .filter(|&entry| !other.holds(entry))
                .map(|entry| entry.cell)
                .collect(),
        )
    }
}

fn cell_digits(clues: &Clues) -> impl Iterator<Item = DigitSet> + use<> {
    let possible = logic::candidates(clues);
    clues.size().cells().map(move |cell| possible[cell])
}
