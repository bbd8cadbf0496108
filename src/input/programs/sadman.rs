//! SadMan's saved game. After `[Puzzle]` come `[State]` and other sections that look like grids too.

use super::Passage;
use crate::game::{Marks, Size};
use crate::input::cells::{line, symbol};
use crate::input::fault::Defect;
use crate::input::record::Game;
use crate::input::text::count;
use crate::input::text::fold::Folded;
use crate::input::text::window::Lookahead;

/// Any other name in brackets is a title. The program itself spells in British.
const SECTIONS: [&str; 6] = [
    "[state]",
    "[colors]",
    "[colours]",
    "[pencilmarks]",
    "[pencil marks]",
    "[solution]",
];

pub fn passage(first: &str, ahead: &mut Lookahead, size: Size) -> Option<Passage> {
    let is_state = SECTIONS
        .iter()
        .position(|name| name.eq_ignore_ascii_case(first.trim()))?
        == 0;
    let is_whole = |line: &str| line::puzzle(&Folded::new(line), Some(size)).is_some();
    let is_row = |line: &str| {
        !is_whole(line) && (count(line, symbol::is_cell) >= size.get() / 2 || line.contains(','))
    };
    // A section has all its cells on one line, or a line for each row, perhaps with a gap between bands.
    let whole = ahead.next_if(|line| is_whole(line) && (is_state || !line.contains('.')));
    let band = size.usual_boxes().map_or(1, |(high, _)| high);
    let next_row = |row: usize| {
        ahead.attempt(|ahead| {
            ahead.next_if(|line| {
                line.trim().is_empty() && row.is_multiple_of(band) || line.contains("---")
            });
            ahead.next_if(|line| {
                is_row(line) && count(line, symbol::is_letter) < 2 && !line.contains('[')
            })
        })
    };
    let text = whole.unwrap_or_else(|| {
        (0..size.get())
            .map_while(next_row)
            .collect::<Vec<_>>()
            .join(" ")
    });
    Some(Passage::Sequel(Box::new(move |game| {
        if !is_state {
            return Ok(game);
        }
        let state = line::puzzle(&Folded::new(&text), Some(size)).and_then(|found| found.game.ok());
        let state =
            state.filter(|state| state.clues.is_plain() && state.clues.size() == game.clues.size());
        let state = state.ok_or(Defect::mismatch("State"))?;
        Game::played(
            game.clues.filled().clone(),
            state.clues.filled(),
            Marks::NONE,
        )
        .with_rules(game.clues.rules().clone())
    })))
}
