//! A technique's lesson, with its examples worked out.

use itertools::Itertools;
use serde::Serialize;

use super::style::{FAINT, STRONG, TECHNIQUE, WIDTH, wrap};
use super::trace::{INDENT, Printer};
use super::walkthrough::article;
use super::{Ink, Report, json, picture};
use crate::brute::{Solver, Verdict};
use crate::game::{Clues, words};
use crate::input;
use crate::ladder::{Entry, Ladder, TechniqueId, Term};
use crate::logic::{Explanation, Problem, Steps};

pub struct Lesson {
    technique: TechniqueId,
    entry: &'static Entry,
    /// Each position, with the one step that it shows.
    examples: Vec<(Clues, Steps)>,
}

impl Lesson {
    pub fn of(technique: TechniqueId) -> Self {
        let (entry, ladder) = (technique.entry(), Ladder::from_iter([technique]));
        let worked = |text: &&str| {
            let clues = input::read_typed(text, None).pop()?.content.ok()?;
            // An example may have just the clues that its step needs, and so many solutions.
            let problem = match Solver::new(&clues).verdict() {
                Verdict::Unique(solution) => Some(Problem::new(&clues, solution)),
                _ => None,
            };
            let steps = Steps::first(&clues, problem.as_ref(), &ladder);
            Some((clues, steps))
        };
        let examples = entry.examples.iter().filter_map(worked).collect();
        Self {
            technique,
            entry,
            examples,
        }
    }

    pub fn steps(&self) -> impl Iterator<Item = Explanation<'_>> {
        self.examples.iter().flat_map(|(_, steps)| steps.iter())
    }

    pub fn text(&self, out: &mut Vec<u8>, ink: Ink) {
        let Entry { id, name, .. } = self.entry;
        let heading = format!("{name} ");
        putln!(
            out,
            "{}",
            ink.paint(TECHNIQUE, format_args!("{heading:=<WIDTH$}"))
        );
        putln!(out, "{}", ink.paint(FAINT, wrap(&self.names(), 0, 0)));
        for (title, paragraphs) in self.sections() {
            putln!(out, "\n{}", ink.paint(STRONG, title));
            for text in paragraphs {
                putln!(out, "{}", wrap(text, INDENT, INDENT));
            }
        }
        let printer = Printer {
            ink,
            has_grids: true,
            is_brief: false,
        };
        for step in self.steps() {
            putln!(out, "\n{}", ink.paint(STRONG, example_title(&step)));
            printer.reasoning(out, &step);
            let draw = match self.technique.is_single() {
                true => picture::draw_unmarked,
                false => picture::draw,
            };
            draw(out, &step.drawing(), &step.before(), ink);
        }
        putln!(out, "\n{}", ink.paint(STRONG, "Try it"));
        for example in self.entry.examples {
            putln!(
                out,
                "{:INDENT$}sudoku steps --only {id} --grids '{example}'",
                ""
            );
        }
        putln!(out, "\n{}", ink.paint(STRONG, "See it in your own puzzles"));
        let command = format!("sudoku batch FILE --using {id} -f line | sudoku trace --grids");
        putln!(out, "{:INDENT$}{command}", "");
    }

    /// The line of `techniques --format json`, with the lesson, and its first example as `steps` has it.
    pub fn json(self, out: &mut Vec<u8>) {
        #[derive(Serialize)]
        struct Fields<'a> {
            id: &'a str,
            name: &'a str,
            group: &'a str,
            summary: &'a str,
            other_names: &'a [&'a str],
            look_for: &'a str,
            why: &'a str,
            example: Report<'a>,
        }
        let (entry, (clues, steps)) = (self.entry, self.examples.into_iter().next().unzip());
        let fields = Fields {
            id: entry.id,
            name: entry.name,
            group: self.technique.group().key(),
            summary: entry.summary,
            other_names: entry.other_names,
            look_for: entry.look_for,
            why: entry.why,
            example: Report {
                line: 1,
                clues: clues.as_ref(),
                steps: steps.map(Box::new),
                has_drawings: true,
                ..Report::default()
            },
        };
        json::write(out, &fields);
    }

    pub fn html(&self, out: &mut Vec<u8>) {
        let mut sections = self.sections();
        for step in self.steps() {
            article::lesson(out, &std::mem::take(&mut sections), step);
        }
    }

    fn names(&self) -> String {
        let mut text = format!(
            "Id {}, in the group {}.",
            self.entry.id,
            self.technique.group()
        );
        if !self.entry.other_names.is_empty() {
            text += &format!(" Other names: {}.", self.entry.other_names.join(", "));
        }
        text
    }

    /// Each title with its paragraphs.
    pub fn sections(&self) -> Vec<(&'static str, Vec<&'static str>)> {
        let &Entry { look_for, why, .. } = self.entry;
        let terms = Term::used_in(&[look_for, why].join(" "));
        let mut sections = vec![
            ("What to look for", look_for.lines().collect()),
            ("Why it holds", why.lines().collect()),
            ("Terms", terms.iter().map(|term| term.meaning).collect_vec()),
        ];
        sections.retain(|(_, paragraphs)| !paragraphs.is_empty());
        sections
    }
}

fn example_title(step: &Explanation) -> String {
    match step.title() {
        title if title == step.technique().name() => "Example".into(),
        title => format!("Example: {}", words::capitalized(title)),
    }
}
