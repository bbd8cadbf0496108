//! The proof checker: verifies a trace from its proofs and the rules of the game alone.
//!
//! It takes nothing from the rest of the program but the grid's geometry and bit sets. It knows
//! no technique, never searches for a solution, and trusts no name. docs/proofs.md is its
//! specification.

mod board;
mod format;
mod proofs;
#[cfg(test)]
mod tests;
mod traces;

use std::fmt;

use board::Board;
use format::{Fact, Kind, Record, Step};
use proofs::Prover;
pub use traces::Traces;

use crate::grid::{Candidate, Candidates, Clues, Grid};

const VERSION: u32 = 1;

pub enum Judgement {
    /// Every step holds, provided that the premises do.
    Proved {
        steps: usize,
        premises: Vec<Premise>,
    },
    Rejected(Rejection),
    NoSteps,
}

/// A step rests on this puzzle having exactly one solution.
pub struct Premise {
    pub unique: Clues,
    step: Place,
}

#[derive(Debug)]
pub struct Rejection {
    /// Absent where the fault lies with the trace as a whole.
    step: Option<Place>,
    flaw: Flaw,
}

/// A step's number, from 1, and the technique that it claims.
#[derive(Clone, Debug)]
struct Place(usize, String);

#[derive(Debug, thiserror::Error)]
enum Flaw {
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
    #[error("its cases leave out a possibility")]
    NotExhaustive,
    #[error("its pairs could not be swapped: {0}")]
    NotDeadly(String),
    #[error("it rests on the puzzle having exactly one solution, and that is not so")]
    NotUnique,
    #[error("it takes more work to check than the limit allows")]
    TooMuchWork,
    #[error("the trace says `solved`, but {0}")]
    NotSolved(String),
}

#[derive(Debug, thiserror::Error)]
pub enum NotATrace {
    #[error("not a trace: {0}")]
    Json(#[from] serde_json::Error),
    #[error("not a trace: {0}")]
    Content(&'static str),
    #[error("the trace has format version {0}, and this program reads version {VERSION}")]
    Version(u32),
}

impl Rejection {
    pub fn of_premise(premise: &Premise) -> Self {
        Self {
            step: Some(premise.step.clone()),
            flaw: Flaw::NotUnique,
        }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.step {
            Some(Place(number, technique)) => write!(
                f,
                "step {number} ({technique}) is not proved: {}",
                self.flaw
            ),
            None => self.flaw.fmt(f),
        }
    }
}

/// Judges one JSON record, up to its first step that is not proved.
pub fn judge(text: &[u8]) -> Result<Judgement, NotATrace> {
    if text.trim_ascii_start().starts_with(b"[") {
        return Err(NotATrace::Content(
            "it is a list, and each trace needs a line of its own",
        ));
    }
    let record: Record = serde_json::from_slice(text)?;
    if let Some(version) = record.version.filter(|&version| version != VERSION) {
        return Err(NotATrace::Version(version));
    }
    let Some(steps) = &record.steps else {
        let is_ours = record.status.is_some() || record.puzzle.is_some();
        return if is_ours {
            Ok(Judgement::NoSteps)
        } else {
            Err(NotATrace::Content("it has no puzzle"))
        };
    };
    let clues = record.clues().map_err(NotATrace::Content)?;
    let start = Board::new(&clues);
    let (mut board, mut prover, mut premises) = (start, Prover::new(&clues), Vec::new());
    for (text, number) in steps.iter().zip(1..) {
        let step = serde_json::from_str::<Step>(text.get());
        let place = Place(
            number,
            step.as_ref()
                .map_or("unreadable", |step| &step.technique)
                .to_owned(),
        );
        let step = step.map_err(|error| Flaw::Malformed(error.to_string()));
        match step.and_then(|step| take(&step, board, &mut prover)) {
            Ok(after) => {
                board = if record.kind == Some(Kind::Steps) {
                    start
                } else {
                    after
                }
            }
            Err(flaw) => {
                return Ok(Judgement::Rejected(Rejection {
                    step: Some(place),
                    flaw,
                }));
            }
        }
        let new = prover.premises()[premises.len()..].iter();
        premises.extend(new.map(|unique| Premise {
            unique: unique.clone(),
            step: place.clone(),
        }));
    }
    let claims_the_end = record.status.as_deref() == Some("solved")
        && matches!(record.kind, None | Some(Kind::Trace));
    Ok(
        match claims_the_end
            .then(|| unfinished(&board, record.solution.map(|text| text.0)))
            .flatten()
        {
            Some(cause) => Judgement::Rejected(Rejection {
                step: None,
                flaw: Flaw::NotSolved(cause),
            }),
            None if steps.is_empty() && !claims_the_end => Judgement::NoSteps,
            None => Judgement::Proved {
                steps: steps.len(),
                premises,
            },
        },
    )
}

/// The board after a step that its proof justifies.
fn take(step: &Step, board: Board, prover: &mut Prover) -> Result<Board, Flaw> {
    let [placed, removed] = [&step.placements, &step.eliminations].map(|list| {
        list.iter()
            .flatten()
            .map(Candidate::from)
            .collect::<Candidates>()
    });
    let cleared = board.open() & board.rivals(placed);
    let first = |candidates: Candidates| candidates.in_reading_order().next();
    if (placed | removed).is_empty() {
        return Err(Flaw::NoEffect);
    }
    first((placed | removed) - board.open())
        .map(Flaw::NotOpen)
        .map_or(Ok(()), Err)?;
    first(cleared - removed)
        .map(Flaw::Unlisted)
        .map_or(Ok(()), Err)?;
    let shown = prover.conclude(step.proof.as_ref().ok_or(Flaw::NoProof)?, board)?;
    let unproved = first(placed - shown.on)
        .map(Fact::on)
        .or(first(removed - cleared - shown.off).map(Fact::off));
    unproved.map(Flaw::NotShown).map_or(Ok(()), Err)?;
    Ok(Board {
        on: board.on | placed,
        off: board.off | removed,
        ..board
    })
}

/// Why the board is not the solution claimed, if it is not.
fn unfinished(board: &Board, claimed: Option<Grid>) -> Option<String> {
    if let Some(cell) = (board.shape.cells() - board.on.occupied()).first() {
        return Some(format!("{cell} is still empty"));
    }
    if board.is_contradictory() {
        return Some("its grid breaks a rule".to_owned());
    }
    claimed
        .filter(|claimed| claimed.entries() != board.on)
        .map(|_| "its steps do not lead to its `solution`".to_owned())
}
