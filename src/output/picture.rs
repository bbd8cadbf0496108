//! A step's drawing on the board, as lines of text.

use ratatui::text::Line;

use super::Ink;
use super::board::{BOLD, Board, Pen};
use super::style::WIDTH;
use crate::game::Clues;
use crate::logic::{self, Drawing};

/// The legend stands as far in as the grid.
const INDENT: &str = "   ";

/// The position with all its candidates, and the legend.
pub fn draw(out: &mut Vec<u8>, drawing: &Drawing, position: &Clues, ink: Ink) {
    write(out, lines(drawing, position, true), ink);
}

/// The same for a player who keeps no pencil marks.
pub fn draw_unmarked(out: &mut Vec<u8>, drawing: &Drawing, position: &Clues, ink: Ink) {
    write(out, lines(drawing, position, false), ink);
}

pub fn lines(drawing: &Drawing, position: &Clues, has_marks: bool) -> Vec<Line<'static>> {
    let mut board = Board::new(position.rules());
    board.fill(position.filled(), |_| Pen::plain(BOLD));
    if has_marks {
        board.pencil(&logic::candidates(position), |_| Pen::MARK);
    }
    let legend = board.overlay(drawing).into_iter().chain(board.key());
    let mut lines = board.lines(board.whole_scale());
    for mut line in legend.flat_map(|entry| entry.lines(WIDTH - INDENT.len())) {
        line.spans.insert(0, INDENT.into());
        lines.push(line);
    }
    lines
}

fn write(out: &mut Vec<u8>, lines: Vec<Line>, ink: Ink) {
    putln!(out);
    (lines.iter()).for_each(|line| putln!(out, "{}", ink.line(line)));
}
