//! Traces as one self-contained page: the opening, an article for each record, the closing.
//!
//! The markup holds each puzzle's first grid and the text of every step, so it reads without
//! scripts. The scripts draw the other positions from the data on each step. Records are written
//! apart from each other, so their addresses and their index are left to the scripts too.

pub mod article;

use std::fmt;
use std::ops::Range;

use askama::Template;
use serde::Serialize;

use itertools::Itertools;

use crate::game::Size;
use crate::game::words;
use crate::ladder::TechniqueId;
use crate::output::Status;
use crate::output::diagram::{Diagram, notes};
use crate::output::style::harmless;

pub const TITLE: &str = "Sudoku walkthrough";

#[derive(Template)]
#[template(path = "opening.html", config = "src/output/walkthrough/askama.toml")]
struct Opening<'a> {
    title: &'a str,
}

pub fn opening(out: &mut Vec<u8>, title: &str) {
    putln!(out, "{}", Opening { title });
}

pub fn closing(out: &mut Vec<u8>) {
    putln!(out, "</main>\n</body>\n</html>");
}

/// A whole page for input that gave no record. As on a terminal, the message may go on to quote a
/// line, with carets under its fault.
pub fn refusal(out: &mut Vec<u8>, message: &str) {
    let mut lines = message.lines();
    let [cause, quoted, carets] = [(); 3].map(|()| lines.next().unwrap_or_default());
    let indent = quoted.len() - quoted.trim_start().len();
    let start = carets.find('^').unwrap_or(0).saturating_sub(indent);
    let spot = start..start + carets.trim().len();
    let article = Article {
        status: Status::Invalid,
        flaw: Some(format!("{cause}.")),
        excerpt: excerpt(quoted.trim_start(), spot),
        ..Article::default()
    };
    opening(out, TITLE);
    putln!(out, "{article}");
    closing(out);
}

/// A line's text before, at and after these characters, unless it is empty.
pub fn excerpt(line: &str, spot: Range<usize>) -> Option<[String; 3]> {
    let mut symbols = line.chars();
    let part = |length| harmless(&String::from_iter(symbols.by_ref().take(length)));
    (!line.is_empty()).then_some([spot.start, spot.len(), usize::MAX].map(part))
}

#[derive(Default, Template)]
#[template(path = "article.html", config = "src/output/walkthrough/askama.toml")]
pub struct Article<'a> {
    pub label: Option<&'a str>,
    /// Its file and line.
    pub place: String,
    pub status: Status,
    /// Why it has not exactly one solution.
    pub flaw: Option<String>,
    /// A bad line before, at and after its fault.
    pub excerpt: Option<[String; 3]>,
    /// Absent for an invalid record.
    pub start: Option<Diagram<'a>>,
    /// Two solutions of a puzzle that has several.
    pub rivals: Vec<Diagram<'a>>,
    pub steps: Vec<ToldStep>,
    /// Headings and paragraphs, if the article is a lesson with its one step for an example.
    pub lesson: &'a [(&'a str, Vec<&'a str>)],
}

impl Article<'_> {
    fn verdict(&self) -> &'static str {
        match self.status {
            _ if !self.lesson.is_empty() => "Result",
            Status::Solved => "Solved",
            Status::Stuck => "Stuck",
            Status::Multiple => "Several solutions",
            Status::Unsolvable => "No solution",
            Status::Invalid => "Not a puzzle",
        }
    }

    fn ending(&self) -> &str {
        match (self.status, &self.flaw) {
            _ if !self.lesson.is_empty() => "The grid after the step.",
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
        self.steps.iter().map(|step| step.technique).max()
    }

    /// The numbers of each technique's steps, in ladder order.
    fn score(&self) -> Vec<(TechniqueId, Vec<usize>)> {
        let techniques = self.steps.iter().map(|step| step.technique);
        let numbers = techniques.zip(1..).into_group_map();
        numbers.into_iter().sorted().collect()
    }
}

/// A step in the list.
pub struct ToldStep {
    pub technique: TechniqueId,
    pub title: String,
    /// In forum notation.
    pub effect: String,
    pub sentence: String,
    pub eureka: Option<String>,
    /// Each line with its depth and its own picture.
    pub argument: Vec<(usize, String, Overlay)>,
    /// What a placed digit clears.
    pub removals: Option<String>,
    pub overlay: Overlay,
}

/// A drawing as the scripts read it. Each entry starts with the name of its look, and cells and
/// candidates are the numbers of `diagram::cell_code` and `diagram::code`.
#[derive(Serialize)]
pub struct Overlay {
    pub marks: Vec<(&'static str, Vec<usize>)>,
    /// The cells, and a set's letter.
    pub areas: Vec<(&'static str, Vec<usize>, Option<char>)>,
    /// The candidates at the tail and at the head.
    pub links: Vec<(&'static str, Vec<usize>, Vec<usize>)>,
    /// The words, and the letters of the sets that they are about.
    pub legend: Vec<(&'static str, String, String)>,
}

/// As JSON for an attribute in single quotes, where its many double quotes need no escape.
impl fmt::Display for Overlay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let json = serde_json::to_string(self).map_err(|_| fmt::Error)?;
        let escaped = json.replace('&', "&amp;").replace('<', "&lt;");
        f.write_str(&escaped.replace('\'', "&#39;"))
    }
}
