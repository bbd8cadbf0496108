//! A summary for a person.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::{ByTechnique, Overview, Summary, nonzero};
use crate::game::words;
use crate::ladder::TechniqueId;
use crate::output::Ink;
use crate::output::style::{FAINT, STRONG, TECHNIQUE, harmless};

const BAR_WIDTH: u64 = 28;
const NAME_WIDTH: usize = 22;
/// More files than this go on in a table of their own.
const FILES_ABREAST: usize = 4;

/// A title, and the rows under it.
type Section = (&'static str, fn(&Summary) -> Vec<(String, u64)>);

const STATUSES: Section = ("Status", |summary| rows(summary.statuses()));
const LEVELS: Section = ("Level", |summary| rows(summary.levels()));
const RATINGS: Section = ("Rating", |summary| rows(summary.ratings()));
const HARDEST: Section = ("Hardest", |summary| rows(summary.hardest.counts()));
const USED: Section = ("Used", |summary| rows(summary.used.counts()));
const NEEDED: Section = ("Needed", |summary| rows(summary.minimal.counts()));
const LEFT_OUT: Section = ("Left out", |summary| rows(summary.left_out()));

fn rows(counts: impl Iterator<Item = (impl ToString, u64)>) -> Vec<(String, u64)> {
    counts
        .map(|(name, puzzles)| (name.to_string(), puzzles))
        .collect()
}

impl Overview<'_> {
    pub fn text(&self, out: &mut Vec<u8>, has_bars: bool, ink: Ink) {
        self.all.headline(out);
        if self.files.is_empty() {
            self.all.spreads(out, has_bars, ink);
            return self
                .all
                .techniques(out, self.columns.has_minimal, has_bars, ink);
        }
        let all: Vec<_> = self
            .files
            .iter()
            .copied()
            .chain([("All", &self.all)])
            .collect();
        // The whole never stands alone.
        let (full, rest) = all.split_at((all.len().max(2) - 2) / FILES_ABREAST * FILES_ABREAST);
        full.chunks(FILES_ABREAST)
            .chain([rest])
            .for_each(|files| self.side_by_side(out, files, ink));
    }

    /// What the CSV of the techniques has no place for.
    pub fn beside_csv(&self, out: &mut Vec<u8>, ink: Ink) {
        if self.columns.has_rating || self.all.duplicates > 0 {
            self.all.headline(out);
            self.all.spreads(out, false, ink);
        }
    }

    fn side_by_side(&self, out: &mut Vec<u8>, files: &[(&str, &Summary)], ink: Ink) {
        let names = files
            .iter()
            .map(|(name, _)| harmless(self.without_common_folder(name)))
            .collect_vec();
        let line = |title: &str, cells: Vec<String>| {
            let padded = cells.iter().zip(&names).map(|(cell, name)| {
                format!(
                    "{}{cell}",
                    " ".repeat((name.width().max(12) + 2).saturating_sub(cell.width()))
                )
            });
            format!("{title:<NAME_WIDTH$}{}", padded.format(""))
        };
        putln!(out, "\n{}", ink.paint(STRONG, line("File", names.clone())));
        let totals = files
            .iter()
            .map(|(_, summary)| format!("{}     ", summary.puzzles()));
        putln!(out, "{}", line("puzzles", totals.collect()).trim_end());
        for (title, rows) in [STATUSES, LEFT_OUT, LEVELS, RATINGS, HARDEST, NEEDED, USED] {
            let by_file = files
                .iter()
                .map(|(_, summary)| (rows(summary), summary))
                .collect_vec();
            for (number, (name, _)) in rows(&self.all).iter().enumerate() {
                if number == 0 {
                    putln!(out, "\n{}", ink.paint(STRONG, title));
                }
                let cells = by_file.iter().map(|(rows, summary)| {
                    match rows.iter().find(|(other, _)| other == name) {
                        None => "-     ".to_owned(),
                        Some((_, puzzles)) if title == LEFT_OUT.0 => format!("{puzzles}     "),
                        Some((_, puzzles)) => format!("{puzzles} {:>4}", summary.share(*puzzles)),
                    }
                });
                putln!(out, "{}", line(name, cells.collect()).trim_end());
            }
        }
    }

    fn without_common_folder<'a>(&self, name: &'a str) -> &'a str {
        let mut folders = name
            .rmatch_indices(std::path::is_separator)
            .map(|(at, _)| name.split_at(at + 1));
        let common = folders.find(|(folder, _)| {
            self.files
                .iter()
                .all(|(other, _)| other.starts_with(folder))
        });
        common.map_or(name, |(_, rest)| rest)
    }
}

impl Summary {
    fn left_out(&self) -> impl Iterator<Item = (&'static str, u64)> {
        nonzero(
            [
                ("by a filter", self.filtered),
                ("as a duplicate", self.duplicates),
            ]
            .into_iter(),
        )
    }

    fn share(&self, puzzles: u64) -> String {
        match (200 * puzzles / self.puzzles()).div_ceil(2) {
            0 => "<1%".to_owned(),
            percent => format!("{percent}%"),
        }
    }

    fn headline(&self, out: &mut Vec<u8>) {
        let list = |rows: Vec<(String, u64)>| {
            rows.iter()
                .map(|(name, puzzles)| format!("{puzzles} {name}"))
                .join(", ")
        };
        put!(out, "{}", words::count(self.puzzles(), "puzzle"));
        match self.puzzles() {
            0 => putln!(out),
            _ => putln!(out, ": {}", list(rows(self.statuses()))),
        }
        if self.filtered + self.duplicates > 0 {
            putln!(out, "Left out: {}", list(rows(self.left_out())));
        }
        if self.unrated > 0 {
            putln!(
                out,
                "Without a rating: {}; the scale is for classic 9×9 puzzles, within a search limit",
                self.unrated
            );
        }
    }

    fn spreads(&self, out: &mut Vec<u8>, has_bars: bool, ink: Ink) {
        for (title, rows) in [LEVELS, RATINGS] {
            let rows = rows(self);
            let Some(most) = rows.iter().map(|&(_, puzzles)| puzzles).max() else {
                continue;
            };
            putln!(
                out,
                "\n{}",
                ink.paint(
                    STRONG,
                    format_args!("{title:<NAME_WIDTH$} {:>8}", "Puzzles")
                )
            );
            for (name, puzzles) in rows {
                put!(
                    out,
                    "{name:<NAME_WIDTH$} {puzzles:>8} {:>8}",
                    self.share(puzzles)
                );
                if has_bars {
                    put!(
                        out,
                        "  {}",
                        ink.paint(TECHNIQUE, "█".repeat(bar_length(puzzles, most)))
                    );
                }
                putln!(out);
            }
        }
    }

    fn techniques(&self, out: &mut Vec<u8>, has_minimal: bool, has_bars: bool, ink: Ink) {
        if self.used.counts().next().is_none() {
            return;
        }
        let minimal = if has_minimal { "   Needed" } else { "" };
        let header = format!("{:<NAME_WIDTH$}{minimal}     Used  Hardest", "Technique");
        let key = if has_bars {
            "  █ hardest  ░ needed"
        } else {
            ""
        };
        putln!(
            out,
            "\n{}{}",
            ink.paint(STRONG, header),
            ink.paint(FAINT, key)
        );
        for (technique, used) in self.used.counts() {
            put!(out, "{technique:<NAME_WIDTH$}");
            match technique {
                _ if !has_minimal => {}
                // Singles are taken for granted, and a path that guesses has no minimal set.
                _ if technique.is_single() => put!(out, " {:>8}", "-"),
                TechniqueId::GUESS => put!(out, " {used:>8}"),
                _ => put!(out, " {:>8}", self.minimal.of(technique)),
            }
            put!(out, " {used:>8} {:>8}", self.hardest.of(technique));
            if has_bars {
                let length =
                    |counts: &ByTechnique| bar_length(counts.of(technique), self.puzzles());
                let [used, hardest] = [&self.used, &self.hardest].map(length);
                put!(
                    out,
                    "  {}{}",
                    ink.paint(TECHNIQUE, "█".repeat(hardest)),
                    "░".repeat(used - hardest)
                );
            }
            putln!(out);
        }
    }
}

fn bar_length(puzzles: u64, most: u64) -> usize {
    (puzzles * BAR_WIDTH).div_ceil(most) as usize
}
