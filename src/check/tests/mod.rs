//! What the checker must refuse. That honest proofs pass is tested for every technique in `testing`.

mod claims;
mod clues;
mod forgeries;
mod patterns;
mod random;
mod rules;
mod sums;

use serde_json::{Value, json};

use super::{Judgment, judge};
use crate::testing::count_solutions;

const EMPTY: &str = "................";

/// "proved", or the reason for a rejection.
fn verdict(record: &Value) -> String {
    match judge(record.to_string().as_bytes(), &count_solutions) {
        Ok(Judgment::Proved { .. }) => "proved".to_owned(),
        Ok(Judgment::Rejected(rejection)) => rejection.to_string(),
        Ok(Judgment::NoSteps) => "no steps".to_owned(),
        Ok(Judgment::Skipped) => "skipped".to_owned(),
        Err(error) => error.to_string(),
    }
}

fn removal(cell: &str, digit: u8, proof: Value) -> Value {
    json!({"technique": "t", "eliminations": [{"cell": cell, "digit": digit}], "proof": proof})
}

fn one_step(puzzle: &str, step: Value) -> String {
    verdict(&json!({"puzzle": puzzle, "steps": [step]}))
}
