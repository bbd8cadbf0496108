//! A hint as text: the mistakes, a nudge, or the steps in full.

use itertools::Itertools;

use super::style::{FAINT, wrap};
use super::trace::{INDENT, Printer};
use super::width::grid::{Candidates, CellSet, Clues, Puzzle};
use super::width::step::{Area, Drawing, Sketch, Step, TechniqueId, words};
use super::{Ink, Report, Status, board, mistakes, picture, solution};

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
    match (&steps.walk().collect_vec()[..], is_revealed) {
        ([], _) => putln!(out, "The grid is full and right: nothing is left to do."),
        (steps, true) => reveal(out, steps, marked_cells(clues), ink),
        ([(before, first), later @ ..], false) => nudge(out, first, before, later, ink),
    }
}

/// The empty cells in which the player keeps marks.
fn marked_cells(clues: &Clues) -> CellSet {
    let (size, filled) = (clues.size(), clues.filled());
    let is_marked = |&cell: &_| {
        filled.get(cell).is_none()
            && clues
                .marks()
                .is_some_and(|marks| marks[cell] != size.digits())
    };
    size.cells().filter(is_marked).collect()
}

fn reveal(out: &mut Vec<u8>, steps: &[(Puzzle, &Step)], marked: CellSet, ink: Ink) {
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
    for ((before, step), number) in steps.iter().zip(1..) {
        printer.told(out, number, step, before);
        let mut own = step.effect;
        own.eliminations &= Candidates::of(marked, before.shape().digits());
        if let Some(cleared) = own.placement.and_then(|_| own.removals()) {
            putln!(out, "{}", ink.paint(FAINT, wrap(&cleared, INDENT, INDENT)));
        }
        let drawing = Drawing::of(step, before);
        let keeps_marks = 2 * marked.len() > before.open().len();
        match keeps_marks || shows_candidates(step, before) {
            true => picture::draw(out, &drawing, before, ink),
            false => picture::draw_unmarked(out, &drawing, before, ink),
        }
    }
}

/// Whether the step's picture needs candidates, beyond the digit that it places.
fn shows_candidates(step: &Step, before: &Puzzle) -> bool {
    step.effect.placement.is_none_or(|placed| {
        (marked(&step.pattern.sketch(step.scene(before))) - placed).intersects(before.candidates())
    })
}

fn marked(sketch: &Sketch) -> Candidates {
    sketch.marks.iter().map(|&(members, _)| members).collect()
}

/// The technique and where to look, without what is found there.
fn nudge(out: &mut Vec<u8>, first: &Step, before: &Puzzle, later: &[(Puzzle, &Step)], ink: Ink) {
    let names = later.iter().map(|(before, step)| name(step, before));
    let names = names.dedup_with_count().map(|(count, name)| match count {
        1 => name,
        _ => format!("{name} ({} steps)", words::number(count)),
    });
    let then = match later.len() {
        0 => String::new(),
        1..=MOST_NAMED => format!(" Then the next digit follows by {}.", words::and(names)),
        count => format!(" The next digit then takes {count} more steps."),
    };
    let scene = first.scene(before);
    let advice = first.pattern.nudge(scene).unwrap_or_else(|| {
        format!(
            "Try {}{}.",
            name(first, before),
            place(&first.pattern.sketch(scene), before)
        )
    });
    putln!(
        out,
        "{}",
        wrap(&format!("Nothing is wrong so far. {advice}{then}"), 0, 0)
    );
    let more = match first.technique {
        TechniqueId::GUESS => "Add --reveal to see its digit.".to_owned(),
        taught => format!("Add --reveal to see how. `sudoku techniques {taught}` teaches it."),
    };
    putln!(out, "{}", ink.paint(FAINT, wrap(&more, 0, 0)));
}

fn name(step: &Step, before: &Puzzle) -> String {
    let usual = step.pattern.name(step.scene(before));
    usual.unwrap_or_else(|| step.technique.name().to_owned())
}

/// With a space before it: the one house or cage that the pattern is about, its one digit, or where
/// it starts.
fn place(sketch: &Sketch, before: &Puzzle) -> String {
    let (shape, marked) = (before.shape(), marked(sketch) & *before.candidates());
    let bases = sketch
        .areas
        .iter()
        .filter(|(_, role)| role.look == Area::Base);
    let bases = bases.map(|&(cells, _)| cells).collect_vec();
    let house = |cells| {
        shape
            .components_holding(cells)
            .find(|house| house.cells() == cells)
    };
    let cage = |cells| {
        shape
            .rules()
            .cages()
            .iter()
            .find(|cage| CellSet::from(cage.area()) == cells)
    };
    let houses: Option<Vec<_>> = bases.iter().map(|&cells| house(cells)).collect();
    match (&bases[..], houses, marked.digits_used().single()) {
        (&[only], ..) if let Some(cage) = cage(only) => format!(" in {cage}"),
        ([_, _, ..], _, Some(digit)) | (_, None, Some(digit)) | ([], _, Some(digit)) => {
            format!(" on the digit {digit}")
        }
        ([_, ..], Some(houses), _) => format!(" in {}", words::houses(houses)),
        _ => {
            let cells = marked.occupied();
            let whole = shape
                .components_holding(cells)
                .last()
                .filter(|_| !cells.is_empty());
            let link = sketch.links.first().map(|link| link.from.occupied());
            let start = bases.first().copied().or(link).unwrap_or(cells).first();
            match (whole, start) {
                (Some(house), _) => format!(" in {house}"),
                (None, Some(cell)) => format!(", starting from {cell}"),
                (None, None) => String::new(),
            }
        }
    }
}
