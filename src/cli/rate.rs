use anyhow::Result;
use clap::{Args, ValueEnum};

use super::Exit;
use super::console::Console;
use super::inputs::InputArgs;
use super::options::Jobs;
use super::records::Run;
use crate::output::{Status, json, line};
use crate::rate::{Unrated, rate};

/// Rate difficulty on the scale of Sudoku Explainer 1.2.1
#[derive(Args)]
#[command(after_help = "\
Prints ED=ER/EP/ED: the hardest step, the hardest up to the first placement, and the first step.

Examples:
  sudoku rate collection.txt
  sudoku rate collection.txt --format json")]
pub struct Rate {
    #[command(flatten)]
    input: InputArgs,

    /// How to print the results
    #[arg(short, long, default_value = "line")]
    format: Format,

    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Line,
    Json,
}

impl Rate {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let totals =
            Run::new(&self.input, console)?.each(self.jobs.plan(), &[], |case, desk| {
                let mut report = case.report();
                if let Some(problem) = case.problem() {
                    match rate(problem.start(), problem.solution()) {
                        Ok(rating) => report.rating = Some(rating),
                        Err(why @ Unrated::Shape(_)) => desk.reject(&mut report, why.to_string()),
                        Err(why @ Unrated::TooHard) => {
                            (report.status, report.error) = (Status::Stuck, Some(why.to_string()))
                        }
                    }
                }
                match self.format {
                    Format::Line => line::write(&mut desk.page.out, &report),
                    Format::Json => json::write(&mut desk.page.out, &report),
                }
                report.status.into()
            })?;
        Ok(totals.exit)
    }
}
