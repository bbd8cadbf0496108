//! A summary as JSON and CSV.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Overview, Summary, nonzero};
use crate::ladder::TechniqueId;
use crate::output::json::Object;
use crate::output::{Columns, csv, json};

impl Overview<'_> {
    /// A row for each technique. `needed` counts those that were used. Each file repeats the columns of the whole.
    pub fn csv(&self, out: &mut Vec<u8>) {
        let names = &["needed", "hardest", "minimal"][..2 + usize::from(self.columns.has_minimal)];
        put!(out, "technique,{}", names.join(","));
        for ((file, _), name) in itertools::iproduct!(&self.files, names) {
            out.push(b',');
            csv::text(out, &format!("{name} in {file}"));
        }
        putln!(out);
        for (technique, _) in self.all.used.counts() {
            put!(out, "{technique}");
            for summary in [&self.all]
                .into_iter()
                .chain(self.files.iter().map(|&(_, summary)| summary))
            {
                let columns = [&summary.used, &summary.hardest, &summary.minimal];
                columns[..names.len()]
                    .iter()
                    .for_each(|column| put!(out, ",{}", column.of(technique)));
            }
            putln!(out);
        }
    }

    pub fn json(&self, out: &mut Vec<u8>) {
        let columns = self.columns;
        let part = |&(file, summary)| Json {
            file: Some(file),
            summary,
            columns,
            files: Vec::new(),
        };
        let files = self.files.iter().map(part).collect();
        json::write(
            out,
            &Json {
                file: None,
                summary: &self.all,
                columns,
                files,
            },
        );
    }
}

struct Json<'a> {
    file: Option<&'a str>,
    summary: &'a Summary,
    columns: &'a Columns,
    files: Vec<Self>,
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            summary, columns, ..
        } = self;
        let mut object = serializer.serialize_map(None)?;
        if let Some(file) = self.file {
            object.serialize_entry("file", file)?;
        }
        object.serialize_entry("puzzles", &summary.puzzles())?;
        object.serialize_entry("status", &Object(summary.statuses()))?;
        // As in each record, a guess can be the hardest step but is not a technique.
        let used = summary
            .used
            .counts()
            .filter(|&(technique, _)| technique != TechniqueId::GUESS);
        object.serialize_entry("needed", &Object(used))?;
        object.serialize_entry("hardest", &Object(summary.hardest.counts()))?;
        if columns.has_minimal {
            object.serialize_entry("minimal", &Object(summary.minimal.counts()))?;
        }
        if columns.has_level {
            object.serialize_entry("levels", &Object(summary.levels()))?;
        }
        if columns.has_rating {
            object.serialize_entry("ratings", &Object(summary.ratings()))?;
        }
        let others = [
            ("unrated", summary.unrated),
            ("filtered", summary.filtered),
            ("duplicates", summary.duplicates),
        ];
        nonzero(others.into_iter())
            .try_for_each(|(name, puzzles)| object.serialize_entry(name, &puzzles))?;
        if !self.files.is_empty() {
            object.serialize_entry("files", &self.files)?;
        }
        object.end()
    }
}
