//! Grids of digits and of pencil marks. Under the classic rules, both read back as input.

use anstyle::Style;

use super::Ink;
use super::style::{BAD, FAINT, GOOD, PLAIN, STRONG};
use crate::game::{Cell, Cells, Clues, Grid, Rules};
use crate::logic;
use crate::output::diagram::table::{Span, TextGrid};

/// The grid's lines, with `clues` in bold, other digits in green and `flagged` cells in red.
pub fn digits(grid: &Grid, rules: &Rules, clues: Cells, flagged: Cells, ink: Ink) -> Vec<String> {
    let longest = rules
        .size
        .digits()
        .iter()
        .map(|digit| digit.to_string().len());
    let room = longest.fold(1, usize::max);
    lines(rules, ink, &|cell| match grid.get(cell) {
        None => (format!("{:>room$}", '.'), FAINT),
        Some(digit) if flagged.contains(cell) => {
            (format!("{digit:>room$}"), BAD.bold().underline())
        }
        Some(digit) => (
            format!("{digit:>room$}"),
            if clues.contains(cell) { STRONG } else { GOOD },
        ),
    })
}

/// The lines of a pencil-mark grid as the forums write it, each column as wide as it needs.
pub fn marks(position: &Clues, ink: Ink) -> Vec<String> {
    let shown = logic::candidates(position);
    lines(position.rules(), ink, &|cell| {
        let style = position.filled().get(cell).map_or(PLAIN, |_| STRONG);
        (shown[cell].to_string(), style)
    })
}

fn lines(rules: &Rules, ink: Ink, content: &dyn Fn(Cell) -> (String, Style)) -> Vec<String> {
    let spans = &|cell| {
        let (text, style) = content(cell);
        vec![Span {
            symbol: "",
            text,
            style,
        }]
    };
    TextGrid { rules, spans, ink }.lines()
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
