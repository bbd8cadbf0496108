//! What `solve` does with one record.

use super::reporting;
use super::width::human::HumanSolver;
use super::width::output::{Ink, Report, json, line, solution};
use crate::brute::{Solver, Verdict};
use crate::cli::Exit;
use crate::cli::records::{JudgedRecord, PageWriter};
use crate::cli::solve::{Format, Solve};
use crate::ladder::Ladder;

pub fn write(
    options: &Solve,
    format: Format,
    ladder: &Ladder,
    ink: Ink,
    item: JudgedRecord,
    writer: &mut PageWriter,
) -> Exit {
    let solver = HumanSolver::new(ladder).guessing(!options.solving.no_guess);
    let mut report = match (format, item.judged) {
        (Format::Line, Some((_, Verdict::Multiple | Verdict::Unsolvable))) => {
            reporting::bare_report(item)
        }
        _ => reporting::full_report(item),
    };
    report.solutions = options
        .count
        .zip(item.judged)
        .and_then(|(limit, (clues, verdict))| match verdict {
            Verdict::Unsolvable => Some((0, limit)),
            Verdict::Unique(_) => Some((1, limit)),
            Verdict::Multiple => Some((Solver::new(clues).count(limit), limit)),
            Verdict::Undecided => None,
        });
    let take_steps = |report: &mut Report| {
        if let Some(problem) = reporting::problem(item) {
            report.record(solver.solve(&problem));
        }
    };
    if options.solving.no_guess {
        take_steps(&mut report);
    }
    match format {
        Format::Line => line::write(&mut writer.page.out, &report),
        Format::Json => json::write(&mut writer.page.out, &report),
        Format::Grid => {
            solution::title(&mut writer.page.out, &report, item.is_alone, ink);
            solution::grids(&mut writer.page.out, &report, ink);
            solution::flaw(&mut writer.page.out, &report, ink);
            solution::count(&mut writer.page.out, &report);
            if !options.solving.no_guess {
                // The techniques may take seconds, and the grid need not wait for them.
                writer.flush();
                take_steps(&mut report);
            }
            solution::techniques(&mut writer.page.out, &report, ink);
            solution::gap(&mut writer.page.out, item.is_alone);
        }
    }
    report.status.into()
}
