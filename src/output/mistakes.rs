//! A player's wrong entries and marks, with what each clashes with.

use itertools::Itertools;

use super::style::{BAD, wrap};
use super::{Clash, Ink, picture};
use crate::game::{Cells, Clues, words};
use crate::logic::{Area, Drawing, Mark, Role};

pub fn write(out: &mut Vec<u8>, clues: &Clues, cells: Cells, ink: Ink) {
    let givens = clues.givens().unwrap_or_default();
    let mut clashing = Cells::EMPTY;
    for cell in cells {
        let clashes = Clash::all(clues, cell);
        let cause = match clues.filled().get(cell) {
            None => "its marks lack the right digit".to_owned(),
            Some(digit) if givens.contains(cell) => format!("the puzzle gives {digit} there"),
            Some(digit) if clashes.is_empty() => {
                format!("it is not {digit}, though nothing clashes with it yet")
            }
            Some(digit) => {
                let causes = clashes.iter().map(|clash| &clash.cause).collect_vec();
                format!(
                    "it is not {digit}. {}",
                    words::capitalized(words::and(causes))
                )
            }
        };
        clashes.iter().for_each(|clash| clashing |= clash.with);
        putln!(
            out,
            "{}",
            ink.paint(BAD, wrap(&format!("{cell} is wrong: {cause}."), 0, 0))
        );
    }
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
    picture::draw_unmarked(out, &drawing, clues, ink);
}
