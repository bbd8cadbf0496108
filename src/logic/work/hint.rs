//! What `hint` does with one record.

use super::reporting;
use super::width::grid::CellSet;
use super::width::human::{Game, Hinter, Review};
use super::width::output::{Ink, Report, Status, Steps, hint, json, solution};
use crate::brute::Verdict;
use crate::cli::Exit;
use crate::cli::entries::Entries;
use crate::cli::hint::Hint;
use crate::cli::options::TextOrJson;
use crate::cli::records::{JudgedRecord, PageWriter};
use crate::ladder::Ladder;

pub fn write(
    options: &Hint,
    entries: Option<&Entries>,
    ladder: &Ladder,
    ink: Ink,
    item: JudgedRecord,
    writer: &mut PageWriter,
) -> Exit {
    let show = |report: &Report, writer: &mut PageWriter| show(options, report, item, writer, ink);
    let Some((puzzle, verdict)) = item.judged else {
        return show(&reporting::report(item), writer);
    };
    let entries = match entries.map(|entries| entries.for_puzzle(puzzle)) {
        None => item.record.entries.as_deref().cloned(),
        Some(Ok(entries)) => Some(entries),
        Some(Err(cause)) => {
            let mut report = reporting::bare_report(item);
            reporting::reject(&mut report, cause, writer);
            return show(&report, writer);
        }
    };
    let game = Game::new(puzzle, entries.as_ref());
    let mut report = Report {
        clues: Some(&game.position),
        status: Status::Solved,
        mistakes: Some(CellSet::EMPTY),
        ..reporting::bare_report(item)
    };
    match game.review(verdict) {
        Review::NotUnique => show(&reporting::report(item), writer),
        Review::Unsolvable(clues) => {
            let judged = Some((&clues, &Verdict::Unsolvable));
            show(
                &reporting::full_report(JudgedRecord { judged, ..item }),
                writer,
            )
        }
        Review::Mistakes(cells) => {
            report.mistakes = Some(cells);
            show(&report, writer).max(Exit::Negative)
        }
        Review::Sound(problem) => {
            let hinter = Hinter {
                ladder,
                orders_singles: options.choice.orders_singles(),
                node_limit: options.nodes,
            };
            report.steps = Some(Box::new(Steps::Hint(hinter.hint(&problem))));
            show(&report, writer)
        }
    }
}

fn show(
    options: &Hint,
    report: &Report,
    item: JudgedRecord,
    writer: &mut PageWriter,
    ink: Ink,
) -> Exit {
    let out = &mut writer.page.out;
    match options.format {
        TextOrJson::Json => json::write(out, report),
        TextOrJson::Text => {
            solution::title(out, report, item.is_alone, ink);
            hint::write(out, report, options.reveal, ink);
            solution::gap(out, item.is_alone);
        }
    }
    report.status.into()
}
