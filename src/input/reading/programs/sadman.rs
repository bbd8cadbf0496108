//! SadMan's saved game. After `[Puzzle]` come `[State]` and other sections that look like grids too.

use super::form::{Passage, Passed};
use crate::game::{Marks, Size};
use crate::input::fault::Cause;
use crate::input::reading::cells::symbol::{self, count};
use crate::input::reading::cells::{grid, line};
use crate::input::record::GameState;

/// Any other name in brackets is a title.
const SECTIONS: [&str; 6] = [
    "[state]",
    "[colors]",
    "[colors]",
    "[pencilmarks]",
    "[pencil marks]",
    "[solution]",
];

pub const SECTION: Passage = Passage {
    starts,
    goes_on,
    read,
};

fn starts(line: &str) -> bool {
    SECTIONS
        .iter()
        .any(|name| name.eq_ignore_ascii_case(line.trim()))
}

fn is_state(lines: &[String]) -> bool {
    lines[0].trim().eq_ignore_ascii_case(SECTIONS[0])
}

/// A section has a line for each row, or all its cells on one. Only between bands may one be empty.
fn goes_on(lines: &[String], next: &str, size: Size) -> bool {
    let is_row = |line: &&String| !line.trim().is_empty() && !line.contains("---");
    let (rows, cells) = (lines[1..].iter().filter(is_row), |line: &str| {
        count(line.as_bytes(), |it| symbol::is_cell(it, size))
    });
    let is_whole = |line: &str| line::unbroken(line.as_bytes(), size).is_some();
    let band = size.usual_boxes().map_or(1, |(high, _)| high);
    match rows.clone().count() {
        _ if next.trim_start().starts_with('[') || rows.clone().any(|row| is_whole(row)) => false,
        so_far if so_far >= size.get() => next.contains("---"),
        so_far if next.trim().is_empty() => so_far % band == 0 && so_far > 0,
        0 if is_whole(next) => is_state(lines) || !next.contains('.'),
        _ => !is_whole(next) && (cells(next) >= size.get() / 2 || next.contains(',')),
    }
}

fn read(lines: &[String], size: Size) -> Option<Passed> {
    if !is_state(lines) {
        return Some(Passed::Sequel(Box::new(Ok), None));
    }
    let text = lines[1..].join(" ");
    let found =
        line::unbroken(text.as_bytes(), size).or_else(|| line::loose(text.as_bytes(), size));
    let state = found?
        .game
        .ok()
        .filter(|state| state.clues.is_plain() || grid::is_complete(&state.clues));
    let add = |game: GameState| {
        let state = state.filter(|state| state.clues.size() == game.clues.size());
        let state = state.ok_or(Cause::Mismatch("State"))?;
        Ok(GameState::played(
            game.clues.filled().clone(),
            state.clues.filled(),
            Marks::NONE,
        ))
    };
    Some(Passed::Sequel(Box::new(add), None))
}
