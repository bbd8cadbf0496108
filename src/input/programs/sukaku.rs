//! Sukaku's 729 characters over nine lines, each of which is as long as a puzzle.

use super::Passage;
use crate::game::Size;
use crate::input::cells::grid::{self, CELLS};
use crate::input::cells::symbol::Token;
use crate::input::fault::Defect;
use crate::input::text::window::Lookahead;

const SIZE: Size = Size::NINE;

/// In a row every digit stands at its own place among nine, but for so many `slips`, and every cell has one.
fn is_row(line: &str, slips: usize) -> bool {
    let written = line.bytes().filter(|byte| !b" |".contains(byte));
    let fits = |&(byte, digit): &(u8, u8)| byte == digit || b".0".contains(&byte);
    let forwards = written
        .clone()
        .zip((b'1'..=b'9').cycle())
        .take_while(fits)
        .count();
    let backwards = || {
        written
            .clone()
            .rev()
            .zip((b'1'..=b'9').rev().cycle())
            .take_while(fits)
            .count()
    };
    (forwards == CELLS || slips > 0 && forwards + backwards() + 2 >= CELLS)
        && written.clone().count().abs_diff(CELLS) <= slips
        && written.filter(|byte| !b".0".contains(byte)).count() + slips >= SIZE.get()
}

pub fn passage(first: &str, ahead: &mut Lookahead, _: Size) -> Option<Passage> {
    is_row(first, 0).then_some(())?;
    // A damaged row goes along, so that the others are not taken for puzzles.
    let rest: Vec<_> = std::iter::from_fn(|| ahead.next_if(|line| is_row(line, 1)))
        .take(SIZE.get() - 1)
        .collect();
    let text = (first.to_owned() + &rest.concat()).replace([' ', '|'], "");
    let game = grid::counted(&Token::each(&text, &text).collect::<Vec<_>>(), SIZE)
        .ok()
        .filter(|_| text.len() > CELLS);
    let defect = Defect::broken(
        "Sukaku",
        "it lacks a row, or one has a mark out of place or the wrong length",
    );
    // One such line alone is a puzzle that happens to fit.
    (!rest.is_empty()).then(|| Passage::Game(game.ok_or(defect)))
}
