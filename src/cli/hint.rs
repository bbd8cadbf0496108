use std::ffi::{OsStr, OsString};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueHint};

use super::Exit;
use super::case::Case;
use super::console::Console;
use super::inputs::{self, InputArgs, Stream};
use super::options::{Choice, Jobs, TextOrJson};
use super::records::{Desk, Run};
use crate::grid::{CellSet, Clues, Shape};
use crate::human::{Game, HumanSolver, Review};
use crate::input::Reader;
use crate::output::style::harmless;
use crate::output::{Ink, Report, Status, Steps, fault, hint, json, solution};

/// Point out a wrong entry, or else the next thing to look for
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku hint puzzle.txt --entries so-far.txt
  sudoku hint saved-game.sdk --reveal")]
pub struct Hint {
    #[command(flatten)]
    input: InputArgs,

    /// Your grid so far, typed or as a file; pencil marks count too
    #[arg(long, value_name = "GRID", allow_hyphen_values = true, value_hint = ValueHint::FilePath)]
    entries: Option<OsString>,

    /// Spell the steps out
    #[arg(long)]
    reveal: bool,

    /// How to print the results
    #[arg(short, long, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    jobs: Jobs,

    #[command(flatten)]
    choice: Choice,
}

impl Hint {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let run = Run::new(&self.input, console)?;
        let entries = self
            .entries
            .as_deref()
            .map(|argument| read_entries(argument, self.input.size, console));
        let entries = entries.transpose().context("--entries")?;
        let ladder = self.choice.ladder();
        let totals = run.each(self.jobs.plan(), &[], |case, desk| {
            let show =
                |report: &Report, desk: &mut Desk| self.show(report, case, desk, console.ink);
            let Some((puzzle, _)) = case.judged else {
                return show(&case.report(), desk);
            };
            let saved = case
                .record
                .entries
                .as_deref()
                .map(|&grid| Clues::from(grid));
            let entries = entries.as_ref().or(saved.as_ref());
            if let Some(entries) = entries.filter(|entries| entries.shape() != puzzle.shape()) {
                let mut report = case.bare_report();
                desk.reject(
                    &mut report,
                    format!(
                        "the entries are {}, but the puzzle is {}",
                        entries.shape(),
                        puzzle.shape()
                    ),
                );
                return show(&report, desk);
            }
            let game = Game::new(puzzle, entries);
            let sound = Report {
                clues: Some(&game.position),
                status: Status::Solved,
                mistakes: Some(CellSet::EMPTY),
                ..case.bare_report()
            };
            match game.review() {
                Review::Flawed(clues, verdict) => {
                    let report = Case {
                        judged: Some((&clues, &verdict)),
                        ..case
                    }
                    .full_report();
                    show(
                        &Report {
                            solution: None,
                            other: None,
                            ..report
                        },
                        desk,
                    )
                }
                Review::Mistakes(cells) => show(
                    &Report {
                        mistakes: Some(cells),
                        ..sound
                    },
                    desk,
                )
                .max(Exit::Negative),
                Review::Sound(problem) => {
                    let steps = Steps::Hint(HumanSolver::new(&ladder).hint(&problem));
                    show(
                        &Report {
                            steps: Some(Box::new(steps)),
                            ..sound
                        },
                        desk,
                    )
                }
            }
        })?;
        Ok(totals.exit)
    }

    fn show(&self, report: &Report, case: Case, desk: &mut Desk, ink: Ink) -> Exit {
        let out = &mut desk.page.out;
        match self.format {
            TextOrJson::Json => json::write(out, report),
            TextOrJson::Text => {
                solution::title(out, report, case.is_alone, ink);
                hint::write(out, report, self.reveal, ink);
                solution::gap(out, case.is_alone);
            }
        }
        report.status.into()
    }
}

fn read_entries(argument: &OsStr, size: Option<Shape>, console: &Console) -> Result<Clues> {
    let name = argument.to_string_lossy();
    let mut records = Vec::new();
    match Stream::named(argument) {
        None => records = inputs::read_typed(&name, size, console)?,
        Some(stream) => {
            let mut reader = Reader::new(stream.open()?, size.unwrap_or(Shape::Nine));
            (0..2)
                .try_for_each(|_| reader.read(&mut records, 2))
                .with_context(|| harmless(&name))?;
        }
    }
    let [record] = &records[..] else {
        bail!("expected exactly one grid in {}", harmless(&name))
    };
    match (&record.content, &record.entries) {
        (Err(fault), _) => bail!(fault::message(&name, fault, console.message_ink)),
        (Ok(_), Some(saved)) => Ok((**saved).into()),
        (Ok(clues), None) => Ok(clues.clone()),
    }
}
