//! A player's wrong entries and marks, with what each clashes with.

use itertools::Itertools;

use super::style::{BAD, wrap};
use super::width::grid::{Candidates, CellSet, Clues, Puzzle};
use super::width::step::{Area, Drawing, Mark, Role, Sketch, words};
use super::{Ink, picture};
use crate::output::Clash;

pub fn write(out: &mut Vec<u8>, clues: &Clues, cells: CellSet, ink: Ink) {
    let givens = CellSet::from(clues.givens().unwrap_or_default());
    let mut clashing = CellSet::EMPTY;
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
        clashes
            .iter()
            .for_each(|clash| clashing |= CellSet::from(clash.with));
        putln!(
            out,
            "{}",
            ink.paint(BAD, wrap(&format!("{cell} is wrong: {cause}."), 0, 0))
        );
    }
    let position = Puzzle::new(clues);
    let (open, digits) = (position.open(), clues.size().digits());
    let sketch = Sketch::default()
        .mark(
            Candidates::of(clashing, digits),
            Role::new(Mark::Key, "clash", "what a wrong entry clashes with"),
        )
        .mark(
            Candidates::of(cells - open - givens, digits),
            Role::new(Mark::Contradiction, "wrong", "a wrong entry"),
        )
        .mark(
            Candidates::of(cells & givens, digits),
            Role::new(Mark::Body, "miscopied", "a given that your grid has wrong"),
        )
        .area(
            cells & open,
            Role::new(
                Area::Cover,
                "wrong-marks",
                "marks that lack the right digit",
            ),
        );
    picture::draw_unmarked(out, &Drawing::new(sketch, &position), &position, ink);
}
