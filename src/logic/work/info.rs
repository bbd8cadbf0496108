//! What `info` does with one record.

use super::reporting;
use super::width::human::{Problem, Unmeasured};
use super::width::output::{Ink, Status, json, solution};
use crate::brute::{self, Solver, Verdict};
use crate::cli::Exit;
use crate::cli::info::{Format, Info};
use crate::cli::records::{JudgedRecord, PageWriter};
use crate::game::Clues;
use crate::game::equivalence::{ClueSymmetry, canonical};
use crate::output::profile::{Profile, write_field};
use crate::output::style::harmless;

pub fn write(options: &Info, ink: Ink, item: JudgedRecord, writer: &mut PageWriter) -> Exit {
    let original = item.judged.and_then(|(clues, _)| without_progress(clues));
    if let Format::Line = options.format {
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
    if let Format::Json = options.format {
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
    if let Some((count, profile)) = report.clue_count.zip(report.profile) {
        write_field(out, "clues", &count.to_string(), ink);
        profile.text(out, ink);
    }
    solution::gap(out, item.is_alone);
    report.status.into()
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
        symmetry: ClueSymmetry::of(clues.filled().filled(), clues.size()),
        ..Profile::default()
    };
    profile.canonical = profile.known("canonical", canonical(clues));
    if let Verdict::Unique(solution) = verdict {
        let problem = Problem::new(clues, solution.clone());
        profile.redundant = profile.known(
            "redundant",
            brute::redundant(clues).ok_or(Unmeasured::TooDeep),
        );
        profile.depth = profile.known("depth", problem.depth());
        profile.backdoor = profile
            .known("backdoor", problem.backdoor())
            .map(Into::into);
    }
    profile
}
