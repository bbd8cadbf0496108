//! Grids of digits and of pencil marks. Under the classic rules, both read back as input.

use anstyle::Style;

use super::Ink;
use super::style::{BAD, FAINT, GOOD, PLAIN, STRONG};
use super::width::grid::{Cell, CellSet, Clues, Grid, Puzzle, Shape, SharedShape};
use crate::output::diagram::table::{Span, TextGrid};

/// The grid's lines, with `clues` in bold, other digits in green and `flagged` cells in red.
pub fn digits(
    grid: &Grid,
    shape: &Shape,
    clues: CellSet,
    flagged: CellSet,
    ink: Ink,
) -> Vec<String> {
    let longest = shape.digits().iter().map(|digit| digit.to_string().len());
    let room = longest.fold(1, usize::max);
    lines(shape, ink, &|cell| match grid.get(cell) {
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
pub fn marks(puzzle: &Puzzle, ink: Ink) -> Vec<String> {
    let shown = puzzle.possible();
    lines(puzzle.shape(), ink, &|cell| {
        let style = if puzzle.open().contains(cell) {
            PLAIN
        } else {
            STRONG
        };
        (shown.digits(cell).to_string(), style)
    })
}

fn lines(shape: &Shape, ink: Ink, content: &dyn Fn(Cell) -> (String, Style)) -> Vec<String> {
    let spans = &|cell| {
        let (text, style) = content(cell);
        vec![Span {
            symbol: "",
            text,
            style,
        }]
    };
    let rules = shape.rules();
    TextGrid { rules, spans, ink }.lines()
}

/// The puzzle as it was given: with its marks if it had any.
pub fn as_given(clues: &Clues, flagged: CellSet, ink: Ink) -> Vec<String> {
    match clues.marks() {
        Some(_) => marks(&Puzzle::new(clues), ink),
        None => digits(
            clues.filled(),
            &SharedShape::of(clues),
            clues
                .givens()
                .unwrap_or(clues.size().cells().collect())
                .into(),
            flagged,
            ink,
        ),
    }
}

pub fn write(out: &mut Vec<u8>, lines: Vec<String>) {
    putln!(out, "{}", lines.join("\n"));
}
