use anyhow::Result;
use clap::{Args, ValueEnum};

use super::Exit;
use super::console::Console;
use super::inputs::InputArgs;
use super::options::Jobs;
use super::records::{JudgedRecord, PageWriter, Run};
use super::reporting;
use crate::brute::Verdict;
use crate::output::{Status, json, line};
use crate::rate::minutes::minutes;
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
            Run::new(&self.input, console)?.each(self.jobs.plan(), &[], |item, writer| {
                self.write(item, writer)
            })?;
        Ok(totals.exit)
    }

    fn write(&self, item: JudgedRecord, writer: &mut PageWriter) -> Exit {
        let mut report = reporting::report(item);
        if let Some((clues, Verdict::Unique(solution))) = item.judged {
            match rate(clues, solution) {
                Ok(rating) => {
                    report.rating = Some(rating);
                    if let Format::Json = self.format {
                        report.minutes = minutes(clues, solution);
                    }
                }
                Err(why @ (Unrated::Size(_) | Unrated::Variant)) => {
                    reporting::reject(&mut report, why.to_string(), writer)
                }
                Err(why @ Unrated::TooHard) => {
                    (report.status, report.error) = (Status::Stuck, Some(why.to_string()))
                }
            }
        }
        match self.format {
            Format::Line => line::write(&mut writer.page.out, &report),
            Format::Json => json::write(&mut writer.page.out, &report),
        }
        report.status.into()
    }
}
