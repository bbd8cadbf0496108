//! What `trace` does with one record.

use super::reporting;
use super::width::grid::Puzzle;
use super::width::human::HumanSolver;
use super::width::output::trace::Printer;
use super::width::output::{Ink, Report, Steps, html, json, solution};
use crate::cli::Exit;
use crate::cli::records::{JudgedRecord, PageWriter};
use crate::cli::trace::{Format, Trace};
use crate::ladder::Ladder;

pub fn write(
    options: &Trace,
    ladder: &Ladder,
    ink: Ink,
    item: JudgedRecord,
    writer: &mut PageWriter,
) -> Exit {
    let solver = HumanSolver::new(ladder).guessing(!options.solving.no_guess);
    let printer = Printer {
        ink,
        has_grids: options.grids,
        is_brief: options.brief,
    };
    let (report, out) = (report(options, item, solver), &mut writer.page.out);
    match options.format {
        Format::Json => json::write(out, &report),
        Format::Html => html::record(
            out,
            &report,
            item.record.content.as_ref().err().map(Box::as_ref),
        ),
        Format::Text => {
            solution::title(out, &report, item.is_alone, printer.ink);
            printer.trace(out, &report);
            solution::gap(out, item.is_alone);
        }
    }
    report.status.into()
}

fn report<'a>(options: &Trace, item: JudgedRecord<'a>, solver: HumanSolver) -> Report<'a> {
    let mut report = reporting::full_report(item);
    let path = match (reporting::problem(item), report.clues) {
        (Some(problem), _) => {
            let path = if options.short {
                solver.short_trace(&problem)
            } else {
                solver.trace(&problem)
            };
            if !path.fills_the_grid() {
                report.stick_at(path.end());
            }
            path
        }
        (None, Some(clues)) => solver.explore(&Puzzle::new(clues)),
        (None, None) => return report,
    };
    Report {
        score: Some(path.score()),
        steps: Some(Box::new(Steps::Trace(path))),
        has_drawings: options.grids,
        ..report
    }
}
