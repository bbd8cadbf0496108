//! A lesson with its example worked out.

use itertools::Itertools;
use serde::Serialize;

use super::style::{FAINT, STRONG, TECHNIQUE, WIDTH, wrap};
use super::trace::{INDENT, Printer};
use super::walkthrough::article;
use super::{Ink, Report, Status, json, picture};
use crate::game::{Clues, words};
use crate::ladder::TechniqueId;
use crate::ladder::lesson::Lesson;
use crate::logic::{Explanation, Steps};

pub struct Taught<'a> {
    pub technique: TechniqueId,
    pub lesson: &'a Lesson,
    pub clues: &'a Clues,
}

impl Taught<'_> {
    pub fn text(&self, out: &mut Vec<u8>, step: &Explanation, ink: Ink) {
        let lesson = self.lesson;
        let heading = format!("{} ", self.technique.name());
        putln!(
            out,
            "{}",
            ink.paint(TECHNIQUE, format_args!("{heading:=<WIDTH$}"))
        );
        putln!(out, "{}", ink.paint(FAINT, wrap(&self.names(), 0, 0)));
        for (title, paragraphs) in self.sections() {
            putln!(out, "\n{}", ink.paint(STRONG, title));
            paragraphs
                .iter()
                .for_each(|text| putln!(out, "{}", wrap(text, INDENT, INDENT)));
        }
        putln!(out, "\n{}", ink.paint(STRONG, example_title(step)));
        Printer {
            ink,
            has_grids: true,
            is_brief: false,
        }
        .reasoning(out, step);
        let draw = if self.technique.is_single() {
            picture::draw_unmarked
        } else {
            picture::draw
        };
        draw(out, &step.drawing(), &step.before(), ink);
        putln!(out, "\n{}", ink.paint(STRONG, "Try it"));
        putln!(
            out,
            "{:INDENT$}sudoku steps --only {} --grids '{}'",
            "",
            lesson.id,
            lesson.example
        );
        putln!(out, "\n{}", ink.paint(STRONG, "See it in your own puzzles"));
        putln!(
            out,
            "{:INDENT$}sudoku batch FILE --using {} -f line | sudoku trace --grids",
            "",
            lesson.id
        );
    }

    /// The line of `techniques --format json`, with the lesson, and the example as `steps` has it.
    pub fn json(&self, out: &mut Vec<u8>, steps: Steps) {
        #[derive(Serialize)]
        struct Fields<'a> {
            id: &'a str,
            name: &'a str,
            group: &'a str,
            summary: &'a str,
            other_names: Vec<&'a str>,
            look_for: &'a str,
            why: &'a str,
            example: Report<'a>,
        }
        let technique = self.technique;
        let fields = Fields {
            id: technique.key(),
            name: technique.name(),
            group: technique.group().key(),
            summary: technique.summary(),
            other_names: technique.other_names().collect(),
            look_for: self.lesson.look_for,
            why: self.lesson.why,
            example: Report {
                line: 1,
                clues: Some(self.clues),
                status: Status::Solved,
                steps: Some(Box::new(steps)),
                has_drawings: true,
                ..Report::default()
            },
        };
        json::write(out, &fields);
    }

    pub fn html(&self, out: &mut Vec<u8>, step: &Explanation) {
        article::lesson(out, &self.sections().collect_vec(), step);
    }

    fn names(&self) -> String {
        let technique = self.technique;
        let mut text = format!("Id {technique}, in the group {}.", technique.group());
        if technique.other_names().next().is_some() {
            text += &format!(" Other names: {}.", technique.other_names().format(", "));
        }
        text
    }

    /// Each title with its paragraphs.
    fn sections(&self) -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
        let terms = self
            .lesson
            .terms()
            .iter()
            .map(|term| term.meaning)
            .collect();
        let sections = [
            ("What to look for", vec![self.lesson.look_for]),
            ("Why it holds", vec![self.lesson.why]),
            ("Terms", terms),
        ];
        sections
            .into_iter()
            .filter(|(_, paragraphs)| !paragraphs.is_empty())
    }
}

fn example_title(step: &Explanation) -> String {
    match step.title() {
        title if title == step.technique().name() => "Example".into(),
        title => format!("Example: {}", words::capitalized(title)),
    }
}
