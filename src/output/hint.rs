//! A hint as text: the mistakes, a nudge, or the steps in full.

use itertools::Itertools;

use super::style::{FAINT, wrap};
use super::trace::{INDENT, Printer};
use super::{Ink, Report, Status, board, mistakes, picture, solution};
use crate::game::{Cells, Clues, words};
use crate::ladder::TechniqueId;
use crate::logic::Explanation;

/// A nudge names the steps after the first if they are no more than these.
const MOST_NAMED: usize = 4;

pub fn write(out: &mut Vec<u8>, report: &Report, is_revealed: bool, ink: Ink) {
    solution::flaw(out, report, ink);
    let Some(clues) = report.clues else { return };
    if report.status == Status::Unsolvable {
        board::write(out, board::as_given(clues, report.flagged(), ink));
    }
    if let Some(cells) = report.mistakes.filter(|cells| !cells.is_empty()) {
        return mistakes::write(out, clues, cells, ink);
    }
    let Some(steps) = &report.steps else { return };
    match (&steps.iter().collect_vec()[..], is_revealed) {
        ([], _) => putln!(out, "The grid is full and right: nothing is left to do."),
        (steps, true) => reveal(out, steps, marked_cells(clues), ink),
        ([first, later @ ..], false) => nudge(out, first, later, ink),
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

fn nudge(out: &mut Vec<u8>, first: &Explanation, later: &[Explanation], ink: Ink) {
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
    let advice = first.nudge();
    putln!(
        out,
        "{}",
        wrap(&format!("Nothing is wrong so far. {advice}{then}"), 0, 0)
    );
    let more = match first.technique() {
        TechniqueId::GUESS => "Add --reveal to see its digit.".to_owned(),
        taught => format!("Add --reveal to see how. `sudoku techniques {taught}` teaches it."),
    };
    putln!(out, "{}", ink.paint(FAINT, wrap(&more, 0, 0)));
}
