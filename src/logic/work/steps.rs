//! What `steps` does with one record.

use super::reporting;
use super::width::grid::Puzzle;
use super::width::output::trace::Printer;
use super::width::output::{self, Ink, Report, json, solution};
use super::width::technique::Position;
use crate::brute::Verdict;
use crate::cli::Exit;
use crate::cli::options::TextOrJson;
use crate::cli::records::{JudgedRecord, PageWriter};
use crate::cli::steps::Steps;
use crate::ladder::Ladder;

pub fn write(
    options: &Steps,
    ladder: &Ladder,
    ink: Ink,
    item: JudgedRecord,
    writer: &mut PageWriter,
) -> Exit {
    let printer = Printer {
        ink,
        has_grids: options.grids,
        is_brief: false,
    };
    let (report, out) = (
        Report {
            steps: available(item, ladder).map(Box::new),
            has_drawings: options.grids,
            ..reporting::report(item)
        },
        &mut writer.page.out,
    );
    match options.format {
        TextOrJson::Json => json::write(out, &report),
        TextOrJson::Text => {
            solution::title(out, &report, item.is_alone, printer.ink);
            printer.available(out, &report);
            solution::gap(out, item.is_alone);
        }
    }
    report.status.into()
}

fn available(item: JudgedRecord, ladder: &Ladder) -> Option<output::Steps> {
    let (clues, verdict) = item.judged?;
    let puzzle = Puzzle::new(clues);
    let steps = match (reporting::problem(item), verdict) {
        (Some(problem), _) => problem.position(&puzzle).all_steps(ladder),
        (None, Verdict::Multiple) => Position::new(&puzzle).all_steps(ladder),
        // Without a solution, every candidate is false and no list would mean anything.
        (None, _) => return None,
    };
    Some(output::Steps::Available(puzzle, steps))
}
