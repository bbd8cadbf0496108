//! A player's wrong entries and marks, with what each clashes with.

use super::style::{BAD, wrap};
use super::{Clash, Ink, picture};
use crate::game::{Cell, Cells, Clues, words};
use crate::logic::{Area, Drawing, Mark, Role};

pub fn write(out: &mut Vec<u8>, clues: &Clues, cells: Cells, ink: Ink) {
    for cell in cells {
        putln!(
            out,
            "{}",
            ink.paint(BAD, wrap(&sentence(clues, cell), 0, 0))
        );
    }
    picture::draw_unmarked(out, &drawing(clues, cells), clues, ink);
}

/// What is wrong in a cell, as far as can be seen without solving.
pub fn sentence(clues: &Clues, cell: Cell) -> String {
    let clashes = Clash::all(clues, cell);
    let is_given = clues.givens().is_some_and(|givens| givens.contains(cell));
    let cause = match clues.filled().get(cell) {
        None => "its marks lack the right digit".to_owned(),
        Some(digit) if is_given => format!("the puzzle gives {digit} there"),
        Some(digit) if clashes.is_empty() => {
            format!("it is not {digit}, though nothing clashes with it yet")
        }
        Some(digit) => {
            let causes = words::and(clashes.iter().map(|clash| &clash.cause));
            format!("it is not {digit}. {}", words::capitalized(causes))
        }
    };
    format!("{cell} is wrong: {cause}.")
}

pub fn drawing(clues: &Clues, cells: Cells) -> Drawing {
    let givens = clues.givens().unwrap_or_default();
    let clashes = cells.iter().flat_map(|cell| Clash::all(clues, cell));
    let clashing: Cells = clashes.map(|clash| clash.with).collect();
    let (filled, mut drawing) = (clues.filled(), Drawing::new(clues.size()));
    let roles = [
        (
            clashing - cells,
            Mark::Key,
            "clash",
            "what a wrong entry clashes with",
        ),
        (
            cells - givens,
            Mark::Contradiction,
            "wrong",
            "a wrong entry",
        ),
        (
            cells & givens,
            Mark::Body,
            "miscopied",
            "a given that your grid has wrong",
        ),
    ];
    for (cells, look, key, legend) in roles {
        let entries = filled.keeping(cells).entries().collect();
        drawing.mark(entries, Role::new(look, key, legend));
    }
    let role = Role::new(
        Area::Cover,
        "wrong-marks",
        "marks that lack the right digit",
    );
    drawing.shade(cells - filled.filled(), role);
    drawing
}
