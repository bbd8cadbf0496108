use anyhow::Result;
use clap::{Args, ValueEnum};

use super::Exit;
use super::console::Console;
use super::inputs::InputArgs;
use super::options::{Jobs, Solving};
use super::records::{JudgedRecord, PageWriter, Run};
use super::reporting;
use crate::brute::{Solver, Verdict};
use crate::cli::pipeline::Plan;
use crate::ladder::Ladder;
use crate::output::{Ink, Report, json, line, solution};

/// Print the solution, or why there is not exactly one
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku solve 089005140300817006710604380043900000970000014000008730096402071400159002021700490
  sudoku solve puzzles.txt > solutions.txt
  sudoku solve draft.txt --count 100")]
pub struct Solve {
    #[command(flatten)]
    input: InputArgs,

    /// How to print the results [default: grid for a typed puzzle, line for a file or stdin]
    #[arg(short, long)]
    format: Option<Format>,

    /// Count the solutions, up to N
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,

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
        let format = self.format.unwrap_or(if run.is_typed() {
            Format::Grid
        } else {
            Format::Line
        });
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
            _ => reporting::full_report(item),
        };
        report.solutions = self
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
                report.record(&problem.solve(self.solving.strategy(ladder)));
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
}
