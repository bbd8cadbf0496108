//! The rows of `batch` as CSV.

use itertools::Itertools;

use super::style::harmless;
use super::{Columns, Report, json};
use crate::game::{Alphabet, Clues};
use crate::ladder::{Level, TechniqueId};

/// In the order of `Columns::csv_names`, and in the symbols of JSON.
pub fn row(out: &mut Vec<u8>, report: &Report, columns: &Columns) {
    Alphabet::Usual.using(|| fields(out, report, columns));
    out.pop();
    putln!(out);
}

/// With a comma after each.
fn fields(out: &mut Vec<u8>, report: &Report, columns: &Columns) {
    let (mut row, score) = (Row(out), report.score.as_ref());
    if columns.has_files {
        row.field(report.file, text);
    }
    row.field(Some(report.line), number);
    row.field(report.label, text);
    row.field(report.clues, |out, clues| clues.filled().write_line(out));
    row.field(Some(report.status.key()), word);
    row.field(report.solution.as_ref(), |out, solution| {
        solution.write_line(out)
    });
    row.field(
        score
            .and_then(|score| score.hardest())
            .map(TechniqueId::key),
        word,
    );
    row.field(score.map(|score| score.guesses()), number);
    if columns.has_rating {
        match report.rating {
            Some(rating) => put!(row.0, "{},{},{},", rating.er, rating.ep, rating.ed),
            None => put!(row.0, ",,,"),
        }
    }
    if columns.has_minimal {
        row.field(report.minimal.as_ref(), |out, minimal| {
            put!(out, "{}", minimal.iter().format(" "))
        });
    }
    row.field(report.givens(), |out, givens| givens.write_line(out));
    row.field(report.candidates(), |out, cells| {
        put!(out, "{}", cells.format(" "))
    });
    row.field(report.error.as_deref(), text);
    row.field(report.clues.and_then(Clues::variant), |out, rules| {
        let mut line = Vec::new();
        json::write(&mut line, &rules);
        text(out, String::from_utf8_lossy(&line).trim_end());
    });
    row.field(report.clue_count.map(|count| count as u64), number);
    if columns.has_level {
        row.field(report.level.map(Level::key), word);
    }
    if columns.has_minutes {
        row.field(report.minutes, |out, minutes| put!(out, "{minutes}"));
    }
    for &technique in &columns.techniques {
        match score.map(|score| score.steps(technique)) {
            Some(steps @ 0..=9) => row.0.extend_from_slice(&[b'0' + steps as u8, b',']),
            steps => row.field(steps, number),
        }
    }
}

/// Our own words and numbers never need quoting, so they skip the CSV writer.
struct Row<'a>(&'a mut Vec<u8>);

impl Row<'_> {
    fn field<T>(&mut self, value: Option<T>, write: impl FnOnce(&mut Vec<u8>, T)) {
        if let Some(value) = value {
            write(self.0, value);
        }
        self.0.push(b',');
    }
}

fn word(out: &mut Vec<u8>, word: &str) {
    out.extend_from_slice(word.as_bytes());
}

fn number(out: &mut Vec<u8>, number: impl Into<u64>) {
    word(out, itoa::Buffer::new().format(number.into()));
}

/// A user's text as a field. An apostrophe keeps a spreadsheet from taking the text for a formula.
pub fn text(out: &mut Vec<u8>, text: &str) {
    let text = harmless(text);
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) {
        "'"
    } else {
        ""
    };
    // Some spreadsheets split at semicolons, which would expose a formula behind one.
    match text.contains([',', '"', ';']) {
        true => put!(out, "\"{guard}{}\"", text.replace('"', "\"\"")),
        false => put!(out, "{guard}{text}"),
    }
}
