use anyhow::Result;
use clap::{Args, ValueEnum};

use super::Exit;
use super::console::Console;
use super::inputs::InputArgs;
use super::options::Jobs;
use super::records::{JudgedRecord, PageWriter, Run};
use super::reporting;
use crate::brute::{self, Extra, Solver, Verdict};
use crate::game::Clues;
use crate::game::equivalence::{ClueSymmetry, canonical};
use crate::logic::{Problem, Unmeasured};
use crate::output::profile::{Profile, write_field};
use crate::output::style::harmless;
use crate::output::{Ink, Status, json, solution};

/// Describe puzzles: clues, symmetry, minimality, minlex form, trial-and-error depth, backdoor
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku info puzzle.txt
  sudoku info collection.txt --format json
  sudoku info collection.txt --format line | sort -u")]
pub struct Info {
    #[command(flatten)]
    input: InputArgs,

    /// How to print the results; `line` is the minlex form alone
    #[arg(short, long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    Line,
}

impl Info {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let totals =
            Run::new(&self.input, console)?.each(self.jobs.plan(), &[], |item, writer| {
                self.write(console.ink, item, writer)
            })?;
        Ok(totals.exit)
    }

    fn write(&self, ink: Ink, item: JudgedRecord, writer: &mut PageWriter) -> Exit {
        let original = item.judged.and_then(|(clues, _)| without_progress(clues));
        if let Format::Line = self.format {
            return write_canonical(original.as_ref(), item, writer);
        }
        let verdict = original.as_ref().map(|clues| Solver::new(clues).verdict());
        let item = JudgedRecord {
            judged: original.as_ref().zip(verdict.as_ref()).or(item.judged),
            ..item
        };
        let (mut report, out) = (reporting::report(item), &mut writer.page.out);
        report.clue_count = report.clues.map(Clues::count);
        report.profile = item
            .judged
            .map(|(clues, verdict)| profile(clues, verdict).into());
        if let Format::Json = self.format {
            json::write(out, &report);
            return report.status.into();
        }
        solution::title(out, &report, item.is_alone, ink);
        let error = harmless(report.error.as_deref().unwrap_or_default());
        match report.status {
            Status::Invalid => write_field(out, "invalid", &error, ink),
            Status::Unsolvable => write_field(out, "solutions", &format!("none: {error}"), ink),
            Status::Multiple => write_field(out, "solutions", "more than one", ink),
            Status::Solved | Status::Stuck => write_field(out, "solutions", "exactly one", ink),
        }
        if let Some((clues, profile)) = report.clues.zip(report.profile) {
            profile.text(out, clues, ink);
        }
        solution::gap(out, item.is_alone);
        report.status.into()
    }
}

/// The puzzle that a saved game began as.
fn without_progress(clues: &Clues) -> Option<Clues> {
    let givens = clues.givens_alone().filter(|_| !clues.is_plain())?;
    // Marks without a single given are a puzzle of their own.
    (!givens.filled().is_empty()).then(|| clues.restated(givens))
}

fn write_canonical(original: Option<&Clues>, item: JudgedRecord, writer: &mut PageWriter) -> Exit {
    match original
        .or(item.judged.map(|(clues, _)| clues))
        .map(canonical)
    {
        Some(Ok(form)) => {
            form.write_line(&mut writer.page.out);
            putln!(&mut writer.page.out);
            return Exit::Success;
        }
        Some(Err(why)) => writer.complain(item.record.line, &why.to_string()),
        None => {}
    }
    putln!(&mut writer.page.out, "{}", Status::Invalid);
    Status::Invalid.into()
}

fn profile(clues: &Clues, verdict: &Verdict) -> Profile {
    let mut profile = Profile {
        symmetry: ClueSymmetry::of(clues),
        ..Profile::default()
    };
    profile.canonical = profile.known("canonical", canonical(clues));
    if let Verdict::Unique(solution) = verdict {
        let problem = Problem::new(clues, solution.clone());
        profile.redundant = profile.known(
            "redundant",
            brute::redundant(clues).ok_or(Unmeasured::TooDeep),
        );
        let has_extras = Extra::all(clues.rules()).next().is_some();
        profile.spare = has_extras.then(|| brute::spare(clues, solution));
        profile.depth = profile.known("depth", problem.depth());
        profile.backdoor = profile.known("backdoor", problem.backdoor());
    }
    profile
}
