//! A hint as text: the mistakes, a nudge, or the steps in full.

use itertools::Itertools;

use super::style::{FAINT, wrap};
use super::trace::{INDENT, Printer};
use super::{Ink, Report, Status, board, mistakes, picture, solution};
use crate::game::{Cells, Clues, DigitSet, words};
use crate::ladder::TechniqueId;
use crate::logic::Explanation;

/// A nudge names the steps after the first if they are no more than these.
const MOST_NAMED: usize = 4;

/// How much a hint gives away.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Nudge,
    Digit,
    Steps,
}

pub fn write(out: &mut Vec<u8>, report: &Report, depth: Depth, ink: Ink) {
    solution::flaw(out, report, ink);
    let Some(clues) = report.clues else { return };
    if matches!(report.status, Status::Unsolvable | Status::Multiple) {
        board::write(out, board::as_given(clues, report.flagged(), ink));
    }
    if let Some(cells) = report.mistakes.filter(|cells| !cells.is_empty()) {
        return mistakes::write(out, clues, cells, ink);
    }
    let Some(steps) = &report.steps else { return };
    match (&steps.iter().collect_vec()[..], depth) {
        ([], _) => putln!(out, "The grid is full and right: nothing is left to do."),
        (steps, Depth::Steps) => reveal(out, steps, marked_cells(clues), ink),
        (steps, _) => keep_back(out, steps, depth, ink),
    }
}

/// The empty cells in which the player keeps marks.
fn marked_cells(clues: &Clues) -> Cells {
    let (size, filled) = (clues.size(), clues.filled());
    let is_marked = |&cell: &_| {
        filled.get(cell).is_none()
            && clues
                .marks()
                .is_some_and(|marks| marks[cell] != size.digits())
    };
    size.cells().filter(is_marked).collect()
}

fn reveal(out: &mut Vec<u8>, steps: &[Explanation], marked: Cells, ink: Ink) {
    put!(out, "Nothing is wrong so far.");
    match steps.len() {
        1 => putln!(out),
        count => putln!(out, " The next digit takes {count} steps."),
    }
    let printer = Printer {
        ink,
        has_grids: false,
        is_brief: false,
    };
    for (step, number) in steps.iter().zip(1..) {
        printer.told(out, number, step);
        if let Some(cleared) = step.cleared_from(marked) {
            putln!(out, "{}", ink.paint(FAINT, wrap(&cleared, INDENT, INDENT)));
        }
        let (drawing, before) = (step.drawing(), step.before());
        let keeps_marks = 2 * marked.len() > before.size().cell_count() - before.filled().count();
        match keeps_marks || step.shows_candidates() {
            true => picture::draw(out, &drawing, &before, ink),
            false => picture::draw_unmarked(out, &drawing, &before, ink),
        }
    }
}

fn keep_back(out: &mut Vec<u8>, steps: &[Explanation], depth: Depth, ink: Ink) {
    let mut text = format!("Nothing is wrong so far. {}", nudge(steps));
    if depth == Depth::Digit {
        text += &format!(" {}", digits(steps));
    }
    putln!(out, "{}", wrap(&text, 0, 0));
    let options = match depth {
        Depth::Nudge => "Add --digit for the digit, or --reveal to see how.",
        _ => "Add --reveal to see how.",
    };
    let more = match steps[0].technique() {
        TechniqueId::GUESS => options.to_owned(),
        taught => format!("{options} `sudoku techniques {taught}` teaches it."),
    };
    putln!(out, "{}", ink.paint(FAINT, wrap(&more, 0, 0)));
}

/// Where to look first, and what follows from there.
pub fn nudge(steps: &[Explanation]) -> String {
    let Some((first, later)) = steps.split_first() else {
        return String::new();
    };
    let names = later.iter().map(Explanation::name);
    let names = names.dedup_with_count().map(|(count, name)| match count {
        1 => name,
        _ => format!("{name} ({} steps)", words::number(count)),
    });
    let then = match later.len() {
        0 => String::new(),
        1..=MOST_NAMED => format!(" Then the next digit follows by {}.", words::and(names)),
        count => format!(" The next digit then takes {count} more steps."),
    };
    first.nudge() + &then
}

/// The digits that the first step removes and the last one places, without their cells.
pub fn digits(steps: &[Explanation]) -> String {
    match steps {
        [] => String::new(),
        [only] => format!("The digit is {}.", digits_of(only)),
        [first, .., last] => format!(
            "The first step removes {}, and the digit to place is {}.",
            words::and(digits_of(first)),
            digits_of(last)
        ),
    }
}

/// The digit that a step places, or else those that it removes.
pub fn digits_of(step: &Explanation) -> DigitSet {
    let (removals, cells) = (step.eliminations(), step.before().size().cells());
    match step.placement() {
        Some(placement) => placement.digit.into(),
        None => cells.map(|cell| removals[cell]).collect(),
    }
}
