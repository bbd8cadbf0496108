use anyhow::Result;
use clap::Args;

use super::Exit;
use super::console::Console;
use super::entries::EntriesArgs;
use super::inputs::InputArgs;
use super::options::{Jobs, TechniqueOptions, TextOrJson};
use super::records::{JudgedRecord, PageWriter, Run};
use super::reporting;
use crate::brute::Verdict;
use crate::ladder::Ladder;
use crate::logic;
use crate::output::trace::Printer;
use crate::output::{Ink, Report, json, solution};

/// Steps of one technique that the text shows.
const SHOWN: usize = 3;

/// List every step available in one position, easiest first
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku steps marks.txt --upto wings
  sudoku steps marks.txt --only x-wing --grids")]
pub struct Steps {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    entries: EntriesArgs,

    /// How to print the results
    #[arg(short, long, default_value = "text")]
    format: TextOrJson,

    /// Draw the candidates at each step beyond singles; JSON gets the drawing as data
    #[arg(long)]
    grids: bool,

    /// As text, show every step, and not just the first few of each technique
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    jobs: Jobs,

    #[command(flatten)]
    choice: TechniqueOptions,
}

impl Steps {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let ladder = self.choice.ladder();
        let entries = self.entries.read(self.input.size, console)?;
        let run = Run::new(&self.input, console)?.playing(entries);
        let totals = run.each(self.jobs.plan(), &[], |item, writer| {
            self.write(&ladder, console.ink, item, writer)
        })?;
        Ok(totals.exit)
    }

    fn write(
        &self,
        ladder: &Ladder,
        ink: Ink,
        item: JudgedRecord,
        writer: &mut PageWriter,
    ) -> Exit {
        let printer = Printer {
            ink,
            has_grids: self.grids,
            is_brief: false,
        };
        let (report, out) = (
            Report {
                steps: available(item, ladder).map(Box::new),
                has_drawings: self.grids,
                ..reporting::report(item)
            },
            &mut writer.page.out,
        );
        match self.format {
            TextOrJson::Json => json::write(out, &report),
            TextOrJson::Text => {
                solution::title(out, &report, item.is_alone, printer.ink);
                printer.available(out, &report, if self.all { usize::MAX } else { SHOWN });
                solution::gap(out, item.is_alone);
            }
        }
        report.status.into()
    }
}

/// Without a solution, every candidate is false and no list would mean anything.
fn available(item: JudgedRecord, ladder: &Ladder) -> Option<logic::Steps> {
    let (clues, Verdict::Unique(_) | Verdict::Multiple) = item.judged? else {
        return None;
    };
    let problem = reporting::problem(item);
    Some(logic::Steps::available(clues, problem.as_ref(), ladder))
}
