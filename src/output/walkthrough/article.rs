//! Reports and lessons as articles of the walkthrough page.

use std::ops::Range;

use askama::Template;
use itertools::Itertools;

use super::overlay::Overlay;
use crate::game::{Cells, Clues, Size, words};
use crate::input::Fault;
use crate::ladder::TechniqueId;
use crate::logic::{self, Explanation, Line};
use crate::output::diagram::{Diagram, notes};
use crate::output::style::harmless;
use crate::output::{Report, Status, diagnosis};

#[derive(Default, Template)]
#[template(path = "article.html", config = "src/output/walkthrough/askama.toml")]
struct Article<'a> {
    label: Option<&'a str>,
    /// Its file and line.
    place: String,
    status: Status,
    /// Why it has not exactly one solution.
    flaw: Option<String>,
    /// A bad line before, at and after its fault.
    excerpt: Option<[String; 3]>,
    /// Absent for an invalid record.
    start: Option<Diagram<'a>>,
    /// Two solutions of a puzzle that has several.
    solutions: Vec<Diagram<'a>>,
    steps: Vec<Explanation<'a>>,
    /// Present if its one step is an example: the headings and paragraphs that come before it.
    lesson: Option<&'a [(&'a str, Vec<&'a str>)]>,
}

impl Article<'_> {
    fn verdict(&self) -> &'static str {
        match self.status {
            _ if self.lesson.is_some() => "Result",
            Status::Solved => "Solved",
            Status::Stuck => "Stuck",
            Status::Multiple => "Several solutions",
            Status::Unsolvable => "No solution",
            Status::Invalid => "Not a puzzle",
        }
    }

    fn ending(&self) -> &str {
        match (self.status, &self.flaw) {
            _ if self.lesson.is_some() => "The grid after the step.",
            (Status::Solved, _) => "Every cell is filled.",
            (Status::Stuck, _) => "No chosen technique applies.",
            (Status::Unsolvable, Some(flaw)) => flaw,
            _ => "The techniques stop here.",
        }
    }

    fn variant(&self) -> Option<String> {
        notes::names(self.start.as_ref()?.clues.rules())
    }

    fn hardest(&self) -> Option<TechniqueId> {
        self.steps.iter().map(Explanation::technique).max()
    }

    /// The numbers of each technique's steps, in ladder order.
    fn score(&self) -> Vec<(TechniqueId, Vec<usize>)> {
        let techniques = self.steps.iter().map(Explanation::technique);
        let numbers = techniques.zip(1..).into_group_map();
        numbers.into_iter().sorted().collect()
    }
}

pub fn record(out: &mut Vec<u8>, report: &Report, fault: Option<&Fault>) {
    let flagged = report.flagged();
    let steps = report.steps.iter().flat_map(|steps| steps.iter());
    let solutions = report
        .clues
        .zip(report.solution.as_ref().zip(report.other.as_ref()));
    let solutions = solutions.into_iter().flat_map(|(clues, (one, other))| {
        [one, other].map(|solution| Diagram {
            flagged,
            has_names: true,
            ..Diagram::solved(clues, solution)
        })
    });
    let article = Article {
        label: report.label,
        place: match report.file {
            Some(file) => format!("{file}, line {}", report.line),
            None => format!("line {}", report.line),
        },
        status: report.status,
        flaw: diagnosis::text(report),
        excerpt: fault.and_then(|it| excerpt(&it.excerpt, it.spot.clone().unwrap_or_default())),
        start: report.clues.map(|clues| Diagram {
            flagged,
            broken: broken(report).unwrap_or_default(),
            ..with_candidates(clues)
        }),
        solutions: solutions.collect(),
        steps: steps.collect(),
        lesson: None,
    };
    putln!(out, "{article}");
}

/// Paragraphs under their headings, and a step for an example. A later example has no paragraphs.
pub fn lesson(out: &mut Vec<u8>, sections: &[(&str, Vec<&str>)], step: Explanation) {
    let clues = step.before();
    let article = Article {
        label: Some(step.technique().name()),
        start: Some(with_candidates(&clues)),
        steps: vec![step],
        lesson: Some(sections),
        ..Article::default()
    };
    putln!(out, "{article}");
}

/// Input that gave no record, with the line that is at fault.
pub(super) fn refusal(out: &mut Vec<u8>, cause: &str, line: &str, spot: Range<usize>) {
    let article = Article {
        status: Status::Invalid,
        flaw: Some(format!("{cause}.")),
        excerpt: excerpt(line, spot),
        ..Article::default()
    };
    putln!(out, "{article}");
}

/// A line's text before, at and after these characters, unless it is empty.
fn excerpt(line: &str, spot: Range<usize>) -> Option<[String; 3]> {
    let mut symbols = line.chars();
    let part = |length| harmless(&String::from_iter(symbols.by_ref().take(length)));
    (!line.is_empty()).then_some([spot.start, spot.len(), usize::MAX].map(part))
}

fn with_candidates(clues: &Clues) -> Diagram<'_> {
    let mut candidates = logic::candidates(clues);
    for cell in clues.filled().filled() {
        candidates[cell] = Default::default();
    }
    Diagram {
        candidates: Some(candidates),
        has_names: true,
        ..Diagram::new(clues)
    }
}

/// Each line of a step's argument, with its own picture if it has one, or else the step's.
fn argument(step: &Explanation) -> Vec<(Line, Overlay)> {
    let drawings = step.line_drawings().into_iter();
    let drawings = drawings.chain(std::iter::repeat_with(|| step.drawing()));
    let overlays = drawings.map(|it| Overlay::of(&it));
    step.argument().into_iter().zip(overlays).collect()
}

/// The cells of the rule that a wrong puzzle breaks where its steps end.
fn broken(report: &Report) -> Option<Cells> {
    let steps = report.steps.as_deref();
    steps
        .filter(|_| report.status == Status::Unsolvable)?
        .broken_cells()
}
