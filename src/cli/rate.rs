use anyhow::Result;
use clap::{Args, ValueEnum};

use super::Exit;
use super::console::Console;
use super::inputs::InputArgs;
use super::options::Jobs;
use super::records::Run;
use crate::grid::Shape;
use crate::output::{json, line};
use crate::rate::rate;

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
                if let Some(shape) = report
                    .clues
                    .map(|clues| clues.shape())
                    .filter(|&shape| shape != Shape::Nine)
                {
                    desk.reject(
                        &mut report,
                        format!("the scale is for 9×9 puzzles, and this one is {shape}"),
                    );
                } else if let Some(problem) = case.problem() {
                    report.rating = rate(problem.start(), problem.solution());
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
