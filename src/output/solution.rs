//! A puzzle's answer for a person: the grid, or how the puzzle is wrong.

use super::style::{BAD, DOUBTFUL, STRONG, harmless, wrap};
use super::{Ink, Report, Status, board, diagnosis};
use crate::game::{Size, words};
use crate::ladder::Score;

/// Names the record, where it has a label or is one of many.
pub fn title(out: &mut Vec<u8>, report: &Report, is_alone: bool, ink: Ink) {
    let place = (!is_alone).then(|| match report.file {
        Some(file) => format!("{}, line {}", harmless(file), report.line),
        None => format!("line {}", report.line),
    });
    let title = match (report.label.map(harmless), place) {
        (Some(label), Some(place)) => format!("{label} ({place})"),
        (Some(title), None) | (None, Some(title)) => title,
        (None, None) => return,
    };
    putln!(out, "{}", ink.paint(STRONG, format_args!("# {title}")));
}

/// An empty line after a record that is one of many.
pub fn gap(out: &mut Vec<u8>, is_alone: bool) {
    out.extend((!is_alone).then_some(b'\n'));
}

/// The solution, two of them, the marks where it stuck, or the puzzle with its suspects.
pub fn grids(out: &mut Vec<u8>, report: &Report, ink: Ink) {
    let Some(clues) = report.clues else { return };
    let flagged = report.flagged();
    let draw = |grid| board::digits(grid, clues.rules(), clues.filled().filled(), flagged, ink);
    match (&report.stuck_at, &report.solution, &report.other) {
        (Some(puzzle), ..) => board::write(out, board::marks(puzzle, ink)),
        (_, Some(one), Some(other)) => {
            let (one, other) = (draw(one), draw(other));
            let lines = match clues.variant().is_none() && clues.size() <= Size::NINE {
                true => one
                    .iter()
                    .zip(other)
                    .map(|(left, right)| format!("{left}   {right}"))
                    .collect(),
                false => [one, vec![String::new()], other].concat(),
            };
            board::write(out, lines);
        }
        (_, Some(solution), _) => board::write(out, draw(solution)),
        _ => board::write(out, board::as_given(clues, flagged, ink)),
    }
}

/// Why the record has no one solution; nothing if it has.
pub fn flaw(out: &mut Vec<u8>, report: &Report, ink: Ink) {
    let style = if report.status == Status::Multiple {
        DOUBTFUL
    } else {
        BAD
    };
    if let Some(text) = diagnosis::text(report) {
        putln!(out, "{}", ink.paint(style, wrap(&harmless(&text), 0, 0)));
    }
}

pub fn count(out: &mut Vec<u8>, report: &Report) {
    if let Some(count) = report.solutions {
        let bound = if count.is_exhausted {
            "Exactly"
        } else {
            "At least"
        };
        putln!(out, "{bound} {}.", words::count(count.found, "solution"));
    }
}

/// One line with the techniques that it took.
pub fn techniques(out: &mut Vec<u8>, report: &Report, ink: Ink) {
    let Some(score) = &report.score else { return };
    let used = tally(score);
    match (&report.stuck_at, used.is_empty()) {
        (None, true) => putln!(out, "The grid was already full."),
        (None, false) => putln!(out, "Solved with {used}."),
        (Some(_), true) => putln!(
            out,
            "{}: no chosen technique applies.",
            ink.paint(DOUBTFUL, "Stuck")
        ),
        (Some(_), false) => putln!(out, "{} after {used}.", ink.paint(DOUBTFUL, "Stuck")),
    }
}

fn tally(score: &Score) -> String {
    let used = score
        .used()
        .map(|(technique, steps)| format!("{technique} ({steps})"));
    let guesses = (score.guesses() > 0).then(|| words::count(score.guesses(), "guess"));
    words::and(used.chain(guesses))
}
