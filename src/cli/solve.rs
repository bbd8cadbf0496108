use anyhow::Result;
use clap::{Args, ValueEnum};

use super::Exit;
use super::case::Case;
use super::console::Console;
use super::inputs::InputArgs;
use super::options::{Jobs, Solving};
use super::records::{Desk, Run};
use crate::brute::{Solver, Verdict};
use crate::grid::Puzzle;
use crate::human::HumanSolver;
use crate::output::{Ink, Report, json, line, solution};
use crate::pipeline::Plan;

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
        let solver = self.solving.solver(&ladder);
        let is_quick = format == Format::Line && !self.solving.no_guess && self.count.is_none();
        let totals = run.each(
            Plan {
                is_quick,
                ..self.jobs.plan()
            },
            &[],
            |case, desk| match case.judged {
                Some((_, Verdict::Unique(solution))) if is_quick => {
                    line::grid(&mut desk.page.out, solution);
                    Exit::Success
                }
                _ => self.render(case, format, solver, desk, console.ink),
            },
        )?;
        Ok(totals.exit)
    }

    fn render(
        &self,
        case: Case,
        format: Format,
        solver: HumanSolver,
        desk: &mut Desk,
        ink: Ink,
    ) -> Exit {
        let mut report = match (format, case.judged) {
            (Format::Line, Some((_, Verdict::Multiple | Verdict::Unsolvable))) => {
                case.bare_report()
            }
            _ => case.full_report(),
        };
        report.solutions =
            self.count
                .zip(case.judged)
                .map(|(limit, (clues, verdict))| match verdict {
                    Verdict::Unsolvable => (0, limit),
                    Verdict::Unique(_) => (1, limit),
                    Verdict::Multiple => (Solver::new(&Puzzle::new(clues)).count(limit), limit),
                });
        let take_steps = |report: &mut Report| {
            if let Some(problem) = case.problem() {
                report.record(solver.solve(&problem));
            }
        };
        if self.solving.no_guess {
            take_steps(&mut report);
        }
        match format {
            Format::Line => line::write(&mut desk.page.out, &report),
            Format::Json => json::write(&mut desk.page.out, &report),
            Format::Grid => {
                solution::title(&mut desk.page.out, &report, case.is_alone, ink);
                solution::grids(&mut desk.page.out, &report, ink);
                solution::flaw(&mut desk.page.out, &report, ink);
                solution::count(&mut desk.page.out, &report);
                if !self.solving.no_guess {
                    // The techniques may take seconds, and the grid need not wait for them.
                    desk.flush();
                    take_steps(&mut report);
                }
                solution::techniques(&mut desk.page.out, &report, ink);
                solution::gap(&mut desk.page.out, case.is_alone);
            }
        }
        report.status.into()
    }
}
