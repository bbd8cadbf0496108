//! One JSON object on one line for each record. Fields that do not apply are left out.

use std::fmt::Display;
use std::io;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::Report;
use crate::game::{Alphabet, Clues, Grid};
use crate::ladder::{Level, TechniqueId};

pub fn write(out: &mut Vec<u8>, value: &impl Serialize) {
    let mut serializer = serde_json::Serializer::with_formatter(&mut *out, Harmless);
    // Nothing here has a map with other keys than strings, and memory does not fail.
    let _ = Alphabet::Usual.using(|| value.serialize(&mut serializer));
    putln!(out);
}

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
        let steps = self.steps.as_deref();
        let (array, version) = steps.map(|steps| steps.json(self.has_drawings)).unzip();
        let profile = self.profile.as_deref();
        let (suspects, prospects) = (self.suspects.as_deref(), self.prospects.as_deref());
        fields! {
            "file": self.file,
            "line": Some(self.line),
            "label": self.label,
            "puzzle": self.clues.map(|clues| symbols(clues.filled())),
            "rules": self.clues.and_then(Clues::variant),
            "givens": self.givens().map(Shown),
            "candidates": self.candidates().map(names),
            "unread_rules": self.unread_rules,
            "status": Some(self.status.key()),
            "error": &self.error,
            "solution": self.solution.as_ref().map(symbols),
            "other": self.other.as_ref().map(Shown),
            "solutions": self.solutions.map(|count| count.found),
            "exhausted": self.solutions.map(|count| count.is_exhausted),
            "true_candidates": prospects.zip(self.clues).map(|(it, clues)| names(clues.size().cells().map(|cell| it.true_candidates[cell]))),
            "finishing_clues": prospects.map(|it| &it.finishing_clues),
            "undecided": prospects.map(|it| names(&it.undecided)).filter(|it| !it.is_empty()),
            "suspects": suspects.map(|it| names(it.digits)),
            "suspect_rules": suspects.map(|it| names(it.extras.iter().map(|(extra, _)| extra))).filter(|it| !it.is_empty()),
            "suspect_regions": suspects.map(|it| Vec::from_iter(it.swaps.iter().map(names))).filter(|it| !it.is_empty()),
            "mistakes": self.mistakes.map(names),
            "clashes": Some(self.clashes()).filter(|clashes| !clashes.is_empty()),
            "remaining": self.remaining().map(names),
            "techniques": self.score.as_ref().map(|score| Object(score.used())),
            "guesses": self.score.as_ref().map(|score| score.guesses()),
            "hardest": self.score.as_ref().map(|score| score.hardest()),
            "minimal": &self.minimal,
            "er": self.rating.map(|rating| rating.er),
            "ep": self.rating.map(|rating| rating.ep),
            "ed": self.rating.map(|rating| rating.ed),
            "minutes": self.minutes,
            "clues": self.clue_count,
            "level": self.level.map(Level::key),
            "columns": self.other_columns.map(|others| Object(others.names.iter().zip(&others.values))),
            "symmetry": profile.map(|profile| Shown(profile.symmetry)),
            "redundant": profile.and_then(|profile| profile.redundant).map(names),
            "spare": profile.and_then(|profile| profile.spare.as_ref()).map(|spare| names(&spare.extras)),
            "canonical": profile.and_then(|profile| profile.canonical.as_ref()).map(Shown),
            "depth": profile.and_then(|profile| profile.depth),
            "backdoor": profile.and_then(|profile| profile.backdoor).map(|cells| cells.len()),
            "backdoor_cells": profile.and_then(|profile| profile.backdoor).map(names),
            "unknown": profile.filter(|profile| !profile.unknown.is_empty()).map(|profile| Object(profile.unknown.iter().cloned())),
            "version": version,
            "kind": steps.map(|steps| <&str>::from(steps.kind())),
            "steps": array.map(Verbatim),
        }
        object.end()
    }
}

/// A grid needs no escapes, and is most of a short record.
fn symbols(grid: &Grid) -> Verbatim {
    let mut text = Vec::with_capacity(grid.size().cell_count() + 2);
    text.push(b'"');
    grid.write_line(&mut text);
    text.push(b'"');
    Verbatim(text)
}

fn names<T>(items: impl IntoIterator<Item = T>) -> Vec<Shown<T>> {
    items.into_iter().map(Shown).collect()
}

/// A value that is JSON already. It passes through `serde` as bytes, which nothing else here is.
struct Verbatim(Vec<u8>);

impl Serialize for Verbatim {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

/// Written as the string that it displays as.
#[derive(Clone, Copy)]
pub struct Shown<T>(pub T);

impl<T: Display> Serialize for Shown<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// JSON escapes the controls below the space. Terminals also act on those past the tilde.
struct Harmless;

impl serde_json::ser::Formatter for Harmless {
    fn write_byte_array<W: ?Sized + io::Write>(
        &mut self,
        out: &mut W,
        verbatim: &[u8],
    ) -> io::Result<()> {
        out.write_all(verbatim)
    }

    fn write_string_fragment<W: ?Sized + io::Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.is_ascii() {
            return out.write_all(text.as_bytes());
        }
        text.chars()
            .try_for_each(|symbol| match super::style::is_unsafe(symbol) {
                true => write!(out, "\\u{:04x}", u32::from(symbol)),
                false => write!(out, "{symbol}"),
            })
    }
}

/// Pairs written as an object, in their own order.
pub struct Object<I>(pub I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for Object<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}

impl Serialize for TechniqueId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}
