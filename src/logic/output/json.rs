//! One JSON object on one line for each record. Fields that do not apply are left out.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::step::StepsJson;
use super::width::grid::Clues;
use super::{Report, Steps};
use crate::ladder::Level;
pub use crate::output::json::{Object, Shown, write};

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        macro_rules! fields {
            ($($name:literal: $value:expr),* $(,)?) => {
                $(if let Some(value) = $value {
                    object.serialize_entry($name, &value)?;
                })*
            };
        }
        let tenths = |tenths: crate::rate::Difficulty| f64::from(tenths.0) / 10.0;
        let steps = self
            .steps
            .as_deref()
            .map(|steps| StepsJson::new(steps, self.has_drawings));
        let profile = self.profile.as_deref();
        fields! {
            "file": self.file,
            "line": Some(self.line),
            "label": self.label,
            "puzzle": self.clues.map(|clues| Shown(clues.filled())),
            "rules": self.clues.and_then(Clues::variant),
            "givens": self.givens().map(Shown),
            "candidates": self.candidates().map(names),
            "status": Some(self.status.key()),
            "error": &self.error,
            "solution": self.solution.as_ref().map(Shown),
            "other": self.other.as_ref().map(Shown),
            "solutions": self.solutions.map(|(solutions, _)| solutions),
            "suspects": self.suspects.map(names),
            "mistakes": self.mistakes.map(names),
            "clashes": Some(self.clashes()).filter(|clashes| !clashes.is_empty()),
            "remaining": self.remaining().map(names),
            "techniques": self.score.as_ref().map(|score| Object(score.used())),
            "guesses": self.score.as_ref().map(|score| score.guesses()),
            "hardest": self.score.as_ref().map(|score| score.hardest()),
            "minimal": &self.minimal,
            "er": self.rating.map(|rating| tenths(rating.er)),
            "ep": self.rating.map(|rating| tenths(rating.ep)),
            "ed": self.rating.map(|rating| tenths(rating.ed)),
            "minutes": self.minutes,
            "clues": self.clue_count,
            "level": self.level.map(Level::key),
            "columns": self.other_columns.map(|others| Object(others.names.iter().zip(&others.values))),
            "symmetry": profile.map(|profile| profile.symmetry.key()),
            "redundant": profile.and_then(|profile| profile.redundant).map(names),
            "canonical": profile.and_then(|profile| profile.canonical.as_ref()).map(Shown),
            "depth": profile.and_then(|profile| profile.depth),
            "backdoor": profile.and_then(|profile| profile.backdoor).map(|cells| cells.len()),
            "backdoor_cells": profile.and_then(|profile| profile.backdoor).map(names),
            "unknown": profile.filter(|profile| !profile.unknown.is_empty()).map(|profile| Object(profile.unknown.iter().cloned())),
            "version": steps.as_ref().map(|steps| steps.version),
            "kind": self.steps.as_deref().map(kind),
            "steps": steps.as_ref().map(|steps| &steps.array),
        }
        object.end()
    }
}

fn names<T>(items: impl IntoIterator<Item = T>) -> Vec<Shown<T>> {
    items.into_iter().map(Shown).collect()
}

fn kind(steps: &Steps) -> &'static str {
    match steps {
        Steps::Trace(_) => "trace",
        Steps::Hint(_) => "hint",
        Steps::Available(..) => "steps",
    }
}
