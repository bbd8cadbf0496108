use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::{Args, ValueEnum};
use itertools::Itertools;

use super::Exit;
use super::case::Case;
use super::console::Console;
use super::inputs::InputArgs;
use super::options::{Jobs, Keys, Solving};
use super::records::Run;
use crate::human::HumanSolver;
use crate::output::csv::Sheet;
use crate::output::summary::Summary;
use crate::output::table::{self, Columns};
use crate::output::{Report, json};
use crate::rate::rate;
use crate::step::TechniqueId;
use crate::technique::{Ladder, UnknownTechnique};

/// Report the techniques that each puzzle needed, then a summary
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku batch collection.txt
  sudoku batch collection.txt --using x-wing
  sudoku batch collection.txt --rate --minimal --format csv > grades.csv")]
pub struct Batch {
    #[command(flatten)]
    input: InputArgs,

    /// How to print the results
    #[arg(short, long, default_value = "table")]
    format: Format,

    /// Keep only the puzzles that used this id, one of this group, or a `guess`
    #[arg(long, value_name = "ID", value_parser = Keys(named_or_guess), hide_possible_values = true)]
    using: Option<Ladder>,

    /// Print only the summary
    #[arg(long)]
    summary: bool,

    /// Add the Sudoku Explainer ratings ER, EP and ED
    #[arg(long)]
    rate: bool,

    /// Add a set of techniques that solves the puzzle, and from which none can be dropped
    #[arg(long)]
    minimal: bool,

    #[command(flatten)]
    jobs: Jobs,

    #[command(flatten)]
    solving: Solving,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

fn named_or_guess(key: &str) -> Result<Ladder, UnknownTechnique> {
    let guess = TechniqueId::GUESS;
    if key == guess.key() {
        Ok(Ladder::from_iter([guess]))
    } else {
        Ladder::named(key)
    }
}

impl Batch {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let run = Run::new(&self.input, console)?;
        let ladder = self.solving.choice.ladder();
        let solver = self.solving.solver(&ladder);
        let columns = Columns {
            has_files: run.has_several_inputs(),
            has_rating: self.rate,
            has_minimal: self.minimal,
        };
        let sheet = Sheet {
            columns,
            techniques: ladder.iter().sorted().collect(),
        };
        let rows = (!self.summary).then_some(self.format);
        let mut header = Vec::new();
        match rows {
            Some(Format::Table) => table::header(&mut header, columns, console.ink),
            Some(Format::Csv) => sheet.header(&mut header),
            Some(Format::Json) | None => {}
        }
        let totals = run.each(self.jobs.plan(), &header, |case, desk| {
            let report = self.report(case, solver);
            if self.keeps(&report) {
                desk.page.summary.get_or_insert_default().count(&report);
                match rows {
                    Some(Format::Table) => {
                        table::row(&mut desk.page.out, &report, columns, console.ink)
                    }
                    Some(Format::Csv) => sheet.row(&mut desk.page.out, &report),
                    Some(Format::Json) => json::write(&mut desk.page.out, &report),
                    None => {}
                }
            }
            report.status.into()
        })?;
        if totals.records > 0 {
            self.summarize(&totals.summary, console)?;
        }
        Ok(totals.exit)
    }

    #[inline]
    fn report<'a>(&self, case: Case<'a>, solver: HumanSolver) -> Report<'a> {
        let mut report = case.report_with_solution();
        if let Some(problem) = case.problem() {
            let outcome = solver.solve(&problem);
            if self.minimal {
                report.minimal = solver.minimal_set(&problem, &outcome);
            }
            report.record(outcome);
            report.stuck_at = None;
            if self.rate && !self.summary && self.keeps(&report) {
                report.rating = rate(problem.start(), problem.solution()).ok();
            }
        }
        report
    }

    fn keeps(&self, report: &Report) -> bool {
        let was_used = |technique| {
            report
                .score
                .as_ref()
                .is_some_and(|score| score.steps(technique) > 0)
        };
        self.using
            .as_ref()
            .is_none_or(|wanted| wanted.iter().any(was_used))
    }

    fn summarize(&self, summary: &Summary, console: &Console) -> Result<()> {
        let mut out = Vec::new();
        match (self.format, self.summary) {
            (Format::Table, is_alone) => {
                out.extend((!is_alone).then_some(b'\n'));
                summary.text(
                    &mut out,
                    self.minimal,
                    io::stdout().is_terminal(),
                    console.ink,
                );
            }
            (Format::Csv, true) => summary.csv(&mut out, self.minimal),
            (Format::Json, true) => summary.json(&mut out, self.minimal),
            (Format::Csv | Format::Json, false) => {
                summary.text(
                    &mut out,
                    self.minimal,
                    io::stderr().is_terminal(),
                    console.message_ink,
                );
                console.remark(&out);
                return Ok(());
            }
        }
        console.write(&out)
    }
}
