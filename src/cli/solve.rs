use anyhow::Result;
use clap::{Args, ValueEnum};

use super::Exit;
use super::console::Console;
use super::inputs::InputArgs;
use super::options::{Jobs, Solving};
use super::records::Run;
use crate::brute::Verdict;
use crate::cli::pipeline::Plan;

/// Print the solution, or why there is not exactly one
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku solve 089005140300817006710604380043900000970000014000008730096402071400159002021700490
  sudoku solve puzzles.txt > solutions.txt
  sudoku solve draft.txt --count 100")]
pub struct Solve {
    #[command(flatten)]
    pub input: InputArgs,

    /// How to print the results [default: grid for a typed puzzle, line for a file or stdin]
    #[arg(short, long)]
    pub format: Option<Format>,

    /// Count the solutions, up to N
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: Option<u64>,

    #[command(flatten)]
    pub jobs: Jobs,

    #[command(flatten)]
    pub solving: Solving,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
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
                _ => with_width!(item.size(), |width| width::work::solve::write(
                    &self,
                    format,
                    &ladder,
                    console.ink,
                    item,
                    writer
                )),
            },
        )?;
        Ok(totals.exit)
    }
}
