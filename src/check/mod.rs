//! The proof checker: verifies a record from its proofs and its rules alone.
//!
//! It knows no technique, trusts no name, and has geometry and sets of its own. It asks the solver
//! only how many solutions a puzzle has. docs/proofs.md is its specification.

mod bits;
mod claims;
mod clues;
mod facts;
mod forms;
mod geometry;
mod record;
mod set;
mod start;
#[cfg(test)]
mod tests;
mod traces;
mod verifier;

use std::ops::RangeInclusive;

use serde_json::value::RawValue;

use facts::Fact;
use record::{Kind, Record};
use start::{CountSolutions, Start};
pub use traces::Traces;
use verifier::Verifier;

use crate::game::Candidate;

const VERSIONS: RangeInclusive<u32> = 1..=3;

#[derive(Clone, Debug)]
pub enum Judgment {
    /// Every step and every claim holds.
    Proved {
        steps: usize,
    },
    Rejected(Rejection),
    /// There are only claims, and they hold.
    NoSteps,
    /// The record says that its input was no puzzle, which claims nothing.
    Skipped,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Rejection {
    #[error("step {number} ({technique}) is not proved: {flaw}")]
    Step {
        number: usize,
        technique: String,
        flaw: Flaw,
    },
    #[error("the trace says `solved`, but {0}")]
    NotSolved(String),
    #[error("`{0}` is not a status")]
    UnknownStatus(String),
    #[error("the record says `{status}`, but the puzzle has {truth}")]
    FalseStatus { status: String, truth: &'static str },
    #[error("the record says `{0}`, but the search gave up before it could tell")]
    Undecided(String),
    #[error("its `{field}` is wrong: {cause}")]
    FalseSolution { field: &'static str, cause: String },
}

/// Why a step is not proved.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Flaw {
    #[error("it is malformed: {0}")]
    Malformed(String),
    #[error("it has no proof")]
    NoProof,
    #[error("it changes nothing")]
    NoEffect,
    #[error("{0} is not a candidate at this point")]
    NotOpen(Candidate),
    #[error("its placement clears {0}, which it does not list")]
    Unlisted(Candidate),
    #[error("its proof does not show that {0}")]
    NotShown(Fact),
    #[error("{0} does not follow from the reason given")]
    DoesNotFollow(Fact),
    #[error("its proof names {0}, which is not on this grid")]
    OffGrid(String),
    /// A condition of the proof's form is not met; the text says which.
    #[error("{0}")]
    Unsound(String),
    #[error("it rests on the puzzle having exactly one solution, and that is not so")]
    NotUnique,
    #[error("it takes more work to check than the limit allows")]
    TooMuchWork,
}

#[derive(Debug, thiserror::Error)]
pub enum NotATrace {
    #[error("not a trace: {0}")]
    Json(#[from] serde_json::Error),
    #[error("not a trace: {0}")]
    Content(&'static str),
    #[error("its `rules` cannot be used: {0}")]
    Rules(String),
    #[error("the trace has format version {0}, and this program reads up to version {last}", last = VERSIONS.end())]
    Version(u32),
}

/// Judges one JSON record, up to the first step or claim that does not hold.
pub fn judge(text: &[u8], count_solutions: CountSolutions) -> Result<Judgment, NotATrace> {
    if text.trim_ascii_start().starts_with(b"[") {
        return Err(NotATrace::Content(
            "it is a list, and each trace needs a line of its own",
        ));
    }
    if let Some(proved) = proved_in_one_pass(text, count_solutions) {
        return Ok(proved);
    }
    let record: Record = serde_json::from_slice(text)?;
    let steps = record.steps.map(RawValue::get);
    judge_parts(&record, steps, count_solutions)
}

/// To pass over the steps in search of later fields takes a quarter of all the time, and our own
/// records have none. If the text is an object up to `"steps"`, and then just a list, it is such a
/// record. Any other, and any fault, is left to the reading in full.
fn proved_in_one_pass(text: &[u8], count_solutions: CountSolutions) -> Option<Judgment> {
    let (fields, rest) = str::from_utf8(text).ok()?.split_once(r#","steps":"#)?;
    let (fields, steps) = (
        [fields, "}"].concat(),
        rest.trim_ascii_end().strip_suffix('}')?,
    );
    let record: Record = serde_json::from_str(&fields).ok()?;
    let judgment = judge_parts(&record, Some(steps), count_solutions).ok()?;
    (record.steps.is_none() && matches!(judgment, Judgment::Proved { .. })).then_some(judgment)
}

fn judge_parts(
    record: &Record,
    steps: Option<&str>,
    count_solutions: CountSolutions,
) -> Result<Judgment, NotATrace> {
    if let Some(version) = record.version.filter(|version| !VERSIONS.contains(version)) {
        return Err(NotATrace::Version(version));
    }
    if record.status.as_deref() == Some("invalid") {
        return Ok(Judgment::Skipped);
    }
    if steps.is_some_and(|steps| !steps.starts_with('[')) {
        return Err(NotATrace::Content("its `steps` are not a list"));
    }
    Ok(
        match verify(record, steps, &Start::new(record, count_solutions)?) {
            Ok(0) => Judgment::NoSteps,
            Ok(steps) => Judgment::Proved { steps },
            Err(rejection) => Judgment::Rejected(rejection),
        },
    )
}

/// The number of steps.
fn verify(record: &Record, steps: Option<&str>, start: &Start) -> Result<usize, Rejection> {
    let Some(steps) = steps else {
        return claims::judge(record, start, None).map(|()| 0);
    };
    let (mut verifier, mut facts) = (Verifier::new(start), start.facts());
    let count = record::each_step(steps, |step| match record.kind {
        Some(Kind::Steps) => verifier.take(step, &mut facts.clone()),
        _ => verifier.take(step, &mut facts),
    })?;
    claims::judge(record, start, Some(&facts)).map(|()| count)
}
