//! The message for a record that is not a puzzle.

use unicode_width::UnicodeWidthStr;

use super::Ink;
use super::style::{BAD, harmless};
use crate::input::Fault;

/// The line at fault, and under it a mark at the offending spot.
pub fn excerpt(fault: &Fault, ink: Ink) -> String {
    let part = |skip, take| {
        harmless(
            &fault
                .excerpt
                .chars()
                .skip(skip)
                .take(take)
                .collect::<String>(),
        )
    };
    let line = format!("\n    {}", part(0, usize::MAX));
    match &fault.spot {
        _ if fault.excerpt.is_empty() => String::new(),
        None => line,
        Some(spot) => {
            let carets = "^".repeat(part(spot.start, spot.len()).width().max(1));
            format!(
                "{line}\n    {}{}",
                " ".repeat(part(0, spot.start).width()),
                ink.paint(BAD, carets)
            )
        }
    }
}

pub fn message(input: &str, fault: &Fault, ink: Ink) -> String {
    format!(
        "{}, line {}: {}{}",
        harmless(input),
        fault.line,
        harmless(&fault.cause),
        excerpt(fault, ink)
    )
}
