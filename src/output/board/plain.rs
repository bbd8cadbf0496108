//! Grids of digits and of pencil marks. Under the classic rules they are written as the forums
//! write them, and read back as input. Any other rules need a board, which does not.

use std::iter::repeat_n;

use itertools::Itertools;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::Board;
use super::look::{BOLD, Pen};
use crate::game::{Cell, Cells, Clues, Grid, Rules, Size};
use crate::logic;
use crate::output::diagram::notes;
use crate::output::style::{Ink, WIDTH};

/// The grid's lines, with `clues` in bold, other digits in green and `flagged` cells in red.
pub fn digits(grid: &Grid, rules: &Rules, clues: Cells, flagged: Cells, ink: Ink) -> Vec<String> {
    let style = |cell| match (flagged.contains(cell), clues.contains(cell)) {
        (true, _) => BOLD.fg(Color::Red).underlined(),
        (false, true) => BOLD,
        (false, false) => Style::new().fg(Color::Green),
    };
    if !rules.is_classic() {
        let mut board = Board::new(rules);
        board.fill(grid, |entry| Pen::plain(style(entry.cell)));
        return variant(&board, ink);
    }
    let lengths = rules.size.digits().iter().map(|it| it.to_string().len());
    let room = lengths.fold(1, usize::max);
    classic(rules.size, ink, |cell| match grid.get(cell) {
        None => Span::styled(format!("{:>room$}", '.'), Style::new().dim()),
        Some(digit) => Span::styled(format!("{digit:>room$}"), style(cell)),
    })
}

/// The lines of a pencil-mark grid.
pub fn marks(position: &Clues, ink: Ink) -> Vec<String> {
    let (shown, filled) = (logic::candidates(position), position.filled());
    let Some(rules) = position.variant() else {
        return classic(position.size(), ink, |cell| {
            let style = filled.get(cell).map_or(Style::new(), |_| BOLD);
            Span::styled(shown[cell].to_string(), style)
        });
    };
    let mut board = Board::new(rules);
    board.fill(filled, |_| Pen::plain(BOLD));
    board.pencil(&shown, |_| Pen::MARK);
    variant(&board, ink)
}

/// The puzzle as it was given: with its marks if it had any.
pub fn as_given(clues: &Clues, flagged: Cells, ink: Ink) -> Vec<String> {
    let givens = clues.givens().unwrap_or(clues.filled().filled());
    match clues.marks() {
        Some(_) => marks(clues, ink),
        None => digits(clues.filled(), clues.rules(), givens, flagged, ink),
    }
}

pub fn write(out: &mut Vec<u8>, lines: Vec<String>) {
    putln!(out, "{}", lines.join("\n"));
}

/// Each column is as wide as it needs.
fn classic(size: Size, ink: Ink, content: impl Fn(Cell) -> Span<'static>) -> Vec<String> {
    let (high, wide) = size.usual_boxes().unwrap_or((size.get(), size.get()));
    let lines = (0..size.get()).collect_vec();
    let spans = size.cells().map(content).collect_vec();
    let width = |&column: &usize| {
        let cells = spans.iter().skip(column).step_by(size.get());
        cells.map(Span::width).fold(1, usize::max)
    };
    let widths = lines.iter().map(width).collect_vec();
    let dashes = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + wide + 1);
    let border = format!("+{}+", widths.chunks(wide).map(dashes).format("+"));
    let row = |&row: &usize| {
        let mut line = String::with_capacity(WIDTH);
        for (column, width) in widths.iter().enumerate() {
            let span = &spans[row * size.get() + column];
            line += if column % wide == 0 { "| " } else { "" };
            line += &ink.span(span);
            line.extend(repeat_n(' ', width + 1 - span.width()));
        }
        line + "|"
    };
    let bands = lines.chunks(high);
    let bands = bands.flat_map(|band| band.iter().map(row).chain([border.clone()]));
    [border.clone()].into_iter().chain(bands).collect()
}

/// The heading keeps the grid from being read as a classic one.
fn variant(board: &Board, ink: Ink) -> Vec<String> {
    let heading = notes::names(board.rules).map(|names| format!("Variant: {names}"));
    let key = board.key().into_iter().flat_map(|entry| entry.lines(WIDTH));
    let lines = board.lines(board.whole_scale()).into_iter().chain(key);
    let lines = lines.map(|line| ink.line(&line));
    heading.into_iter().chain(lines).collect()
}
