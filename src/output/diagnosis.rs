//! Why a puzzle has no single solution, and what to check.

use itertools::Itertools;

use super::{Report, Status};
use crate::brute::{Extra, Omissions, Suspects};
use crate::game::{Clue, Clues, Variant, words};

/// Nothing for a puzzle with one solution.
pub fn text(report: &Report) -> Option<String> {
    let error = report.error.as_deref().unwrap_or_default();
    let mut sentences = vec![match report.status {
        Status::Solved | Status::Stuck => return None,
        Status::Invalid if report.clues.is_some() => format!("No answer: {error}."),
        Status::Invalid => format!("Not a puzzle: {error}."),
        Status::Unsolvable => format!("No solution: {error}."),
        Status::Multiple => "More than one solution.".to_owned(),
    }];
    let differences = report.differences().map(words::and);
    sentences.extend(differences.map(|cells| format!("These two differ in {cells}.")));
    if let Some((suspects, clues)) = report.suspects.as_deref().zip(report.clues) {
        sentences.extend(what_to_check(suspects, clues));
    }
    if let Some(omissions) = &report.omissions {
        let guess = "A clue or a rule may have been missed, or a digit mistyped.";
        sentences.extend(report.other.is_none().then(|| guess.to_owned()));
        sentences.extend(what_is_missing(omissions));
    }
    Some(sentences.join(" "))
}

fn what_to_check(suspects: &Suspects, clues: &Clues) -> Vec<String> {
    let mut sentences = Vec::new();
    if !suspects.swaps.is_empty() {
        let pairs = suspects
            .swaps
            .iter()
            .map(|[one, other]| format!("{one} with {other}"));
        sentences.push(format!(
            "Check the map of regions: there is a solution if you swap {}.",
            words::or(pairs)
        ));
    }
    let (mut removals, mut changes) = (
        suspects
            .digits
            .iter()
            .map(|it| it.to_string())
            .collect_vec(),
        Vec::new(),
    );
    for (extra, instead) in &suspects.extras {
        match instead {
            None => removals.push(extra.to_string()),
            Some(clue) => changes.push(change(extra, clue)),
        }
    }
    if !changes.is_empty() {
        sentences.push(format!(
            "Check for a typo: there is a solution if {}.",
            words::or(changes)
        ));
    }
    let them = match removals.len() {
        1 => "it",
        _ => "any one of them",
    };
    if !removals.is_empty() {
        let which = words::or(removals);
        sentences.push(format!(
            "Check {which} for a typo: without {them} there is a solution."
        ));
    }
    if sentences.is_empty() {
        let (thing, cause) = match (clues.variant(), clues.marks()) {
            (None, None) => ("digit", "more than one thing is wrong"),
            (None, Some(_)) => ("digit", "a pencil mark may be missing"),
            (Some(_), None) => ("digit or clue", "more than one thing may be wrong"),
            (Some(_), Some(_)) => ("digit or clue", "a pencil mark may be missing"),
        };
        sentences.push(format!(
            "Taking out any one {thing} does not help, so {cause}."
        ));
    }
    sentences
}

fn change(extra: &Extra, instead: &Clue) -> String {
    match instead.sum() {
        Some(sum) => format!("{extra} is {sum}"),
        None => format!("{extra} is the other kind"),
    }
}

fn what_is_missing(omissions: &Omissions) -> Vec<String> {
    let mut sentences = Vec::new();
    if !omissions.variants.is_empty() {
        let option = |variant: &Variant| format!("--rules {}", variant.key());
        let options = words::or(omissions.variants.iter().map(option));
        sentences.push(format!("With {options} there is exactly one solution."));
    }
    if !omissions.gaps.is_empty() {
        let cells = words::or(omissions.gaps);
        sentences.push(format!(
            "With a clue in {cells}, the givens would be symmetric."
        ));
    }
    sentences
}
