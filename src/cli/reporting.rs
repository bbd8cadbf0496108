//! The parts of a report that all commands share.

use super::records::{JudgedRecord, PageWriter};
use crate::brute::{self, Omissions, Solver, Suspects, Verdict};
use crate::logic::{self, Problem};
use crate::output::{Report, Status};

/// The puzzle, if it has exactly one solution.
pub fn problem(item: JudgedRecord) -> Option<Problem> {
    match item.judged? {
        (clues, Verdict::Unique(solution)) => Some(Problem::new(clues, solution.clone())),
        _ => None,
    }
}

/// Where the record stands, and its status by its number of solutions.
pub fn bare_report(item: JudgedRecord) -> Report {
    Report {
        file: item.file,
        line: item.record.line,
        label: item.record.label.as_deref(),
        unread_rules: item.record.unread_rules(),
        clues: item.judged.map(|(clues, _)| clues),
        status: match item.judged {
            Some((_, Verdict::Unique(_))) => Status::Solved,
            Some((_, Verdict::Multiple)) => Status::Multiple,
            Some((_, Verdict::Unsolvable)) => Status::Unsolvable,
            Some((_, Verdict::Undecided)) | None => Status::Invalid,
        },
        ..Report::default()
    }
}

/// Also the cause of an error.
pub fn report(item: JudgedRecord) -> Report {
    let error = match (&item.record.content, item.judged) {
        (Err(fault), _) => Some(fault.to_string()),
        (_, Some((_, Verdict::Undecided))) => Some(brute::why_undecided()),
        (_, Some((clues, Verdict::Unsolvable))) => {
            brute::wrong_total(clues.rules()).or_else(|| Some(logic::why_unsolvable(clues)))
        }
        _ => None,
    };
    Report {
        error,
        ..bare_report(item)
    }
}

/// Also a solution.
pub fn report_with_solution(item: JudgedRecord) -> Report {
    let solution = match item.judged {
        Some((_, Verdict::Unique(solution))) => Some(solution.clone()),
        Some((clues, Verdict::Multiple)) => Solver::new(clues).solutions(1).pop(),
        _ => None,
    };
    Report {
        solution,
        ..report(item)
    }
}

/// Also what shows how the puzzle is wrong: a second solution, or the likely typos.
pub fn full_report(item: JudgedRecord) -> Report {
    match item.judged {
        Some((clues, Verdict::Multiple)) => {
            let mut solutions = Solver::new(clues).solutions(2).into_iter();
            Report {
                solution: solutions.next(),
                other: solutions.next(),
                ..report(item)
            }
        }
        Some((clues, Verdict::Unsolvable)) => Report {
            suspects: Suspects::of(clues).map(Box::new),
            ..report(item)
        },
        _ => report_with_solution(item),
    }
}

/// Also, for a person to read, what a puzzle with several solutions may lack.
pub fn advised(mut report: Report) -> Report {
    let loose = report.clues.filter(|_| report.status == Status::Multiple);
    report.omissions = loose.map(|clues| Omissions::of(clues).into());
    report
}

/// Makes the report one of an invalid record, and says so on stderr too.
pub fn reject(report: &mut Report, cause: String, writer: &mut PageWriter) {
    writer.complain(report.line, &cause);
    (report.status, report.error) = (Status::Invalid, Some(cause));
}
