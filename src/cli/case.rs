//! One record with its verdict, and the parts of a report that all commands share.

use crate::brute::{self, Solver, Verdict};
use crate::grid::{Clues, Puzzle};
use crate::human::{self, Problem};
use crate::input::Record;
use crate::output::{Report, Status};

#[derive(Clone, Copy)]
pub struct Case<'a> {
    /// The input's name, where there are several.
    pub file: Option<&'a str>,
    /// Whether it is the one puzzle typed as the argument.
    pub is_alone: bool,
    pub record: &'a Record,
    /// Absent for an invalid record.
    pub judged: Option<(&'a Clues, &'a Verdict)>,
}

impl<'a> Case<'a> {
    /// The puzzle, if it has exactly one solution.
    #[inline]
    pub fn problem(&self) -> Option<Problem> {
        match self.judged? {
            (clues, Verdict::Unique(solution)) => Some(Problem::new(clues, *solution)),
            _ => None,
        }
    }

    /// Where the record stands, and its status by its number of solutions.
    #[inline]
    pub fn bare_report(&self) -> Report<'a> {
        Report {
            file: self.file,
            line: self.record.line,
            label: self.record.label.as_deref(),
            clues: self.judged.map(|(clues, _)| clues),
            status: match self.judged {
                Some((_, Verdict::Unique(_))) => Status::Solved,
                Some((_, Verdict::Multiple)) => Status::Multiple,
                Some((_, Verdict::Unsolvable)) => Status::Unsolvable,
                None => Status::Invalid,
            },
            ..Report::default()
        }
    }

    /// Also the cause of an error.
    #[inline]
    pub fn report(&self) -> Report<'a> {
        let error = match (&self.record.content, self.judged) {
            (Err(fault), _) => Some(fault.to_string()),
            (_, Some((clues, Verdict::Unsolvable))) => {
                Some(human::why_unsolvable(&Puzzle::new(clues)))
            }
            _ => None,
        };
        Report {
            error,
            ..self.bare_report()
        }
    }

    /// Also a solution.
    #[inline]
    pub fn report_with_solution(&self) -> Report<'a> {
        let solution = match self.judged {
            Some((_, Verdict::Unique(solution))) => Some(*solution),
            Some((clues, Verdict::Multiple)) => Solver::new(&Puzzle::new(clues)).solutions(1).pop(),
            _ => None,
        };
        Report {
            solution,
            ..self.report()
        }
    }

    /// Also what shows how the puzzle is wrong: a second solution, or the likely typos.
    pub fn full_report(&self) -> Report<'a> {
        match self.judged {
            Some((clues, Verdict::Multiple)) => {
                let mut solutions = Solver::new(&Puzzle::new(clues)).solutions(2).into_iter();
                Report {
                    solution: solutions.next(),
                    other: solutions.next(),
                    ..self.report()
                }
            }
            Some((clues, Verdict::Unsolvable)) => Report {
                suspects: Some(brute::suspects(clues)),
                ..self.report()
            },
            _ => self.report_with_solution(),
        }
    }
}
