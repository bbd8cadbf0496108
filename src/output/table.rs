//! The rows of `batch` for a person. Widths are fixed, so that rows can stream.

use itertools::Itertools;

use super::style::{BAD, DOUBTFUL, FAINT, PLAIN, STRONG, harmless};
use super::{Columns, Ink, Report, Status};

pub fn header(out: &mut Vec<u8>, columns: &Columns, ink: Ink) {
    let parts = [
        (true, "  Line  Status      Clues  "),
        (columns.has_level, "Level     "),
        (true, "Hardest              Guesses  "),
        (columns.has_rating, "  ER   EP   ED  "),
        (columns.has_minutes, "Minutes  "),
        (true, "Techniques"),
    ];
    let header: String = parts
        .into_iter()
        .filter_map(|(is_present, names)| is_present.then_some(names))
        .collect();
    putln!(out, "{}", ink.paint(STRONG, header));
}

pub fn row(out: &mut Vec<u8>, report: &Report, columns: &Columns, ink: Ink) {
    let style = match report.status {
        Status::Solved => PLAIN,
        Status::Stuck | Status::Multiple => DOUBTFUL,
        Status::Unsolvable | Status::Invalid => BAD,
    };
    put!(
        out,
        "{:>6}  {:<10}  ",
        report.line,
        ink.paint(style, report.status)
    );
    report
        .clue_count
        .into_iter()
        .for_each(|count| put!(out, "{count:>5}  "));
    if let Some(score) = &report.score {
        report
            .level
            .into_iter()
            .for_each(|level| put!(out, "{level:<8}  "));
        put!(
            out,
            "{:<19}  {:>7}  ",
            score.hardest().map_or("-", |hardest| hardest.key()),
            score.guesses()
        );
        match report.rating {
            Some(rating) => put!(out, "{:>4} {:>4} {:>4}  ", rating.er, rating.ep, rating.ed),
            None if columns.has_rating => put!(out, "   -    -    -  "),
            None => {}
        }
        match report.minutes {
            Some(minutes) => put!(out, "{minutes:>7}  "),
            None if columns.has_minutes => put!(out, "      -  "),
            None => {}
        }
        put!(
            out,
            "{}",
            score
                .used()
                .format_with(", ", |(technique, steps), f| f(&format_args!(
                    "{technique} {steps}"
                )))
        );
    }
    if let Some(minimal) = &report.minimal {
        let needed = if minimal.is_empty() {
            "singles".to_owned()
        } else {
            minimal.iter().join(", ")
        };
        put!(out, "; minimal: {needed}");
    }
    if let Some(error) = &report.error {
        put!(out, "{}", harmless(error));
    }
    out.truncate(out.trim_ascii_end().len());
    let names = [report.label, report.file]
        .into_iter()
        .flatten()
        .map(harmless)
        .join(", in ");
    if !names.is_empty() {
        put!(out, "  {}", ink.paint(FAINT, format_args!("# {names}")));
    }
    putln!(out);
}
