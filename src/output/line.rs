//! One line for each record.

use super::style::harmless;
use super::{Report, Status, json};

/// The solution or the rating; failing those, the puzzle and its status.
pub fn write(out: &mut Vec<u8>, report: &Report) {
    match (report.clues, report.rating, &report.solution) {
        (None, ..) => put!(out, "{}", report.status),
        (Some(clues), Some(rating), _) => put!(
            out,
            "{} ED={}/{}/{}",
            clues.filled(),
            rating.er,
            rating.ep,
            rating.ed
        ),
        (_, _, Some(solution)) if report.status == Status::Solved => solution.write_line(out),
        (Some(clues), ..) => {
            clues.write_line(out);
            put!(out, " {}", report.status);
        }
    }
    if let Some(count) = report.solutions {
        put!(out, " {}", count.found);
    }
    putln!(out);
}

/// The puzzle with its label, to be read again. Only JSON has room for a game in progress.
pub fn puzzle(out: &mut Vec<u8>, report: &Report) {
    let Some(clues) = report.clues else { return };
    if clues.marks().is_some() || report.givens().is_some() {
        let Report {
            line,
            label,
            clues,
            status,
            ..
        } = *report;
        return json::write(
            out,
            &Report {
                line,
                label,
                clues,
                status,
                ..Report::default()
            },
        );
    }
    clues.write_line_with_size(out);
    report
        .label
        .into_iter()
        .for_each(|label| put!(out, " # {}", harmless(label)));
    putln!(out);
}
