use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::ops::ControlFlow::{self, Continue};

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::Exit;
use super::console::Console;
use super::inputs::InputArgs;
use super::options::{Jobs, Solving};
use super::records::{JudgedRecord, PageWriter, Run};
use super::reporting;
use crate::brute::{Count, Solver, Verdict};
use crate::cli::pipeline::Plan;
use crate::game::Grid;
use crate::ladder::Ladder;
use crate::output::{Ink, Report, json, line, solution};

/// The solutions that `--all` lists, unless `--count` says otherwise.
const MOST_LISTED: u64 = 1_000_000;
/// So many bytes of them are sent on at a time.
const LIST_BYTES: usize = 1 << 16;

/// Print the solution, or why there is not exactly one
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku solve 089005140300817006710604380043900000970000014000008730096402071400159002021700490
  sudoku solve puzzles.txt > solutions.txt
  sudoku solve draft.txt --count 100
  sudoku solve draft.txt --all --format line")]
pub struct Solve {
    #[command(flatten)]
    input: InputArgs,

    /// How to print the results [default: grid for a typed puzzle, or a file's only one on a terminal; else line]
    #[arg(short, long)]
    format: Option<Format>,

    /// Count the solutions, up to N
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,

    /// List every solution, up to --count or a million
    #[arg(long, conflicts_with = "no_guess")]
    all: bool,

    #[command(flatten)]
    jobs: Jobs,

    #[command(flatten)]
    solving: Solving,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Grid,
    Line,
    Json,
}

impl Solve {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let run = Run::new(&self.input, console)?;
        let is_for_a_person = run.is_typed() || run.is_alone() && io::stdout().is_terminal();
        let format = self.format.unwrap_or(match is_for_a_person {
            true => Format::Grid,
            false => Format::Line,
        });
        if self.all {
            // With one thread nothing has to wait its turn in memory.
            let plan = Plan {
                jobs: NonZero::<usize>::MIN,
                is_quick: false,
            };
            let list = |item: JudgedRecord, writer: &mut PageWriter| {
                self.list(format, console, item, writer)
            };
            return Ok(run.each(plan, &[], list)?.exit);
        }
        let ladder = self.solving.choice.ladder();
        let is_quick = format == Format::Line && !self.solving.no_guess && self.count.is_none();
        let totals = run.each(
            Plan {
                is_quick,
                ..self.jobs.plan()
            },
            &[],
            |item, writer| match item.judged {
                Some((_, Verdict::Unique(solution))) if is_quick => {
                    solution.write_line(&mut writer.page.out);
                    putln!(&mut writer.page.out);
                    Exit::Success
                }
                _ => self.write(format, &ladder, console.ink, item, writer),
            },
        )?;
        Ok(totals.exit)
    }

    fn write(
        &self,
        format: Format,
        ladder: &Ladder,
        ink: Ink,
        item: JudgedRecord,
        writer: &mut PageWriter,
    ) -> Exit {
        let mut report = match (format, item.judged) {
            (Format::Line, Some((_, Verdict::Multiple | Verdict::Unsolvable))) => {
                reporting::bare_report(item)
            }
            (Format::Grid, _) => reporting::advised(reporting::full_report(item)),
            _ => reporting::full_report(item),
        };
        report.solutions = (self.count).and_then(|limit| count(item, limit, |_| Continue(())));
        let take_steps = |report: &mut Report| {
            if let Some(problem) = reporting::problem(item) {
                let outcome = problem.solve(self.solving.strategy(ladder));
                report.record(&outcome);
                report.stuck_at = (!outcome.is_solved()).then(|| outcome.end().into());
            }
        };
        if self.solving.no_guess {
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
                if !self.solving.no_guess {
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

    /// Each solution as if it were the only one, and then how many there were.
    fn list(
        &self,
        format: Format,
        console: &Console,
        item: JudgedRecord,
        writer: &mut PageWriter,
    ) -> Exit {
        let (mut report, ink) = (reporting::bare_report(item), console.ink);
        let Some((_, Verdict::Unique(_) | Verdict::Multiple)) = item.judged else {
            return self.write(format, &Ladder::full(), ink, item, writer);
        };
        if format == Format::Grid {
            solution::title(&mut writer.page.out, &report, item.is_alone, ink);
        }
        let count = count(item, self.count.unwrap_or(MOST_LISTED), |found| {
            let (out, found) = (&mut writer.page.out, report.solution.insert(found));
            match format {
                Format::Line => putln!(out, "{found}"),
                Format::Json => json::write(out, &report),
                Format::Grid => {
                    solution::grids(out, &report, ink);
                    putln!(out);
                }
            }
            match out.len() < LIST_BYTES || writer.flush() {
                true => Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        (report.solution, report.solutions) = (None, count);
        match format {
            Format::Json => json::write(&mut writer.page.out, &report),
            Format::Grid => {
                solution::count(&mut writer.page.out, &report);
                solution::gap(&mut writer.page.out, item.is_alone);
            }
            Format::Line if self.count.is_none() && count.is_some_and(is_cut_short) => {
                writer.flush();
                let note = format!(
                    "line {}: there are more than these {MOST_LISTED} solutions; --count sets the limit\n",
                    report.line
                );
                console.remark(note.as_bytes());
            }
            Format::Line => {}
        }
        report.status.into()
    }
}

fn is_cut_short(count: Count) -> bool {
    count.found == MOST_LISTED && !count.is_exhausted
}

/// `None` for a record that is invalid or undecided.
fn count(
    item: JudgedRecord,
    limit: u64,
    mut visitor: impl FnMut(Grid) -> ControlFlow<()>,
) -> Option<Count> {
    let (clues, verdict) = item.judged?;
    match verdict {
        Verdict::Multiple => {
            return Some(Solver::new(clues).count_each(limit, &mut { u64::MAX }, visitor));
        }
        Verdict::Unique(solution) => _ = visitor(solution.clone()),
        Verdict::Unsolvable | Verdict::Undecided => {}
    }
    verdict.count()
}
