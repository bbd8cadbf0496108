//! The totals of a `batch`.

mod data;
mod text;

use std::collections::BTreeMap;
use std::ops::AddAssign;

use strum::VariantArray;

use super::{Columns, Status};
use crate::ladder::{Level, Score, TechniqueId};
use crate::rate::Tenths;

/// What a summary counts of one puzzle.
pub struct Counted {
    pub status: Status,
    pub score: Option<Score>,
    pub minimal: Option<Vec<TechniqueId>>,
    pub level: Option<Level>,
    pub rating: Option<Tenths>,
}

/// Numbers of puzzles.
#[derive(Clone, Default)]
pub struct Summary {
    by_status: [u64; Status::VARIANTS.len()],
    by_level: [u64; Level::VARIANTS.len()],
    by_rating: BTreeMap<Tenths, u64>,
    used: ByTechnique,
    hardest: ByTechnique,
    minimal: ByTechnique,
    /// Those that a filter left out.
    pub filtered: u64,
    /// Those that were left out as equivalent to an earlier one.
    pub duplicates: u64,
    /// Those with one solution that a rating was wanted for in vain, whether kept or not.
    pub unrated: u64,
}

#[derive(Clone)]
struct ByTechnique([u64; TechniqueId::LIMIT]);

/// The summary of a whole run, and of each of its files where there are several.
pub struct Overview<'a> {
    all: Summary,
    files: Vec<(&'a str, &'a Summary)>,
    columns: &'a Columns,
}

impl Default for ByTechnique {
    fn default() -> Self {
        Self([0; _])
    }
}

impl ByTechnique {
    fn of(&self, technique: TechniqueId) -> u64 {
        self.0[technique.index()]
    }

    fn count(&mut self, techniques: impl IntoIterator<Item = TechniqueId>) {
        techniques
            .into_iter()
            .for_each(|technique| self.0[technique.index()] += 1);
    }

    /// In ladder order and without zeros. The guess comes last.
    fn counts(&self) -> impl Iterator<Item = (TechniqueId, u64)> + Clone {
        let all = TechniqueId::all().chain([TechniqueId::GUESS]);
        nonzero(all.map(|technique| (technique, self.of(technique))))
    }
}

fn nonzero<K>(
    counts: impl Iterator<Item = (K, u64)> + Clone,
) -> impl Iterator<Item = (K, u64)> + Clone {
    counts.filter(|&(_, puzzles)| puzzles > 0)
}

impl AddAssign<&Self> for Summary {
    fn add_assign(&mut self, other: &Self) {
        let add = |sums: &mut [u64], more: &[u64]| {
            sums.iter_mut()
                .zip(more)
                .for_each(|(sum, more)| *sum += more)
        };
        add(&mut self.by_status, &other.by_status);
        add(&mut self.by_level, &other.by_level);
        add(&mut self.used.0, &other.used.0);
        add(&mut self.hardest.0, &other.hardest.0);
        add(&mut self.minimal.0, &other.minimal.0);
        for (&rating, more) in &other.by_rating {
            *self.by_rating.entry(rating).or_default() += more;
        }
        self.filtered += other.filtered;
        self.duplicates += other.duplicates;
        self.unrated += other.unrated;
    }
}

impl Summary {
    pub fn count(&mut self, findings: &Counted) {
        self.by_status[findings.status as usize] += 1;
        if let Some(level) = findings.level {
            self.by_level[level as usize] += 1;
        }
        if let Some(rating) = findings.rating {
            *self.by_rating.entry(rating).or_default() += 1;
        }
        if let Some(score) = &findings.score {
            self.used
                .count(score.used().map(|(technique, _)| technique));
            self.used
                .count((score.guesses() > 0).then_some(TechniqueId::GUESS));
            self.hardest.count(score.hardest());
        }
        self.minimal
            .count(findings.minimal.iter().flatten().copied());
    }

    fn puzzles(&self) -> u64 {
        self.by_status.iter().sum()
    }

    fn statuses(&self) -> impl Iterator<Item = (&'static str, u64)> + Clone {
        nonzero(
            Status::VARIANTS
                .iter()
                .copied()
                .map(Status::key)
                .zip(self.by_status),
        )
    }

    fn levels(&self) -> impl Iterator<Item = (&'static str, u64)> + Clone {
        nonzero(
            Level::VARIANTS
                .iter()
                .copied()
                .map(Level::key)
                .zip(self.by_level),
        )
    }

    fn ratings(&self) -> impl Iterator<Item = (String, u64)> + Clone {
        self.by_rating
            .iter()
            .map(|(rating, &puzzles)| (rating.to_string(), puzzles))
    }
}

impl<'a> Overview<'a> {
    pub fn new(mut files: Vec<(&'a str, &'a Summary)>, columns: &'a Columns) -> Self {
        let mut all = Summary::default();
        files.iter().for_each(|(_, summary)| all += summary);
        files.retain(|_| columns.has_files);
        Self {
            all,
            files,
            columns,
        }
    }
}
