//! Steps as text. A single takes one quiet line, so that every other step stands out.

use itertools::Itertools;

use super::style::{BAD, DOUBTFUL, FAINT, GOOD, STRONG, TECHNIQUE, WIDTH, wrap};
use super::{Ink, Report, Status, board, picture, solution};
use crate::game::words;
use crate::ladder::{Score, TechniqueId};
use crate::logic::{Explanation, Line, Steps};

/// Where a step's text starts, after its number.
pub const INDENT: usize = 6;
/// Where the removals of singles line up.
const REMOVALS: usize = 55;

#[derive(Clone, Copy)]
pub struct Printer {
    pub ink: Ink,
    /// Whether to draw the candidates at each step beyond singles.
    pub has_grids: bool,
    /// Whether to fold each run of singles into a list of its placements, and each argument into
    /// its step's sentence.
    pub is_brief: bool,
}

impl Printer {
    /// The puzzle, its steps, where they end, and the score.
    pub fn trace(self, out: &mut Vec<u8>, report: &Report) {
        if let (Some(clues), Some(steps)) = (report.clues, report.steps.as_deref()) {
            board::write(
                out,
                board::as_given(clues, report.suspects.unwrap_or_default(), self.ink),
            );
            self.steps(out, steps);
            putln!(out);
            self.ending(out, report, steps);
        }
        solution::flaw(out, report, self.ink);
        if let (Some(score), Some(steps)) = (&report.score, &report.steps) {
            self.score(out, score, steps);
        }
    }

    /// The steps open to a player in one position.
    pub fn available(self, out: &mut Vec<u8>, report: &Report) {
        solution::flaw(out, report, self.ink);
        let Some(steps) = report.steps.as_deref() else {
            return;
        };
        match steps.techniques().len() {
            0 if steps.fills_the_grid() => putln!(out, "The grid is full."),
            0 => putln!(out, "No chosen technique applies."),
            count => putln!(out, "{} available.", words::count(count, "step")),
        }
        self.steps(out, steps);
    }

    pub fn steps(self, out: &mut Vec<u8>, steps: &Steps) {
        let numbered = steps.iter().zip(1..);
        for (are_singles, run) in &numbered.chunk_by(|(step, _)| step.technique().is_single()) {
            if are_singles {
                putln!(out);
            }
            match (are_singles, self.is_brief) {
                (true, true) => self.folded(out, run.map(|(step, _)| step.notation()).collect()),
                (true, false) => run.for_each(|(step, number)| self.single(out, number, &step)),
                (false, _) => run.for_each(|(step, number)| self.in_full(out, number, &step)),
            }
        }
    }

    fn folded(self, out: &mut Vec<u8>, placements: Vec<String>) {
        let count = words::count(placements.len(), "single");
        let text = format!("{count}: {}", placements.join(" "));
        putln!(
            out,
            "{}",
            self.ink.paint(FAINT, wrap(&text, INDENT, INDENT))
        );
    }

    fn single(self, out: &mut Vec<u8>, number: usize, step: &Explanation) {
        let (start, name) = (out.len(), step.technique().name());
        put!(out, "{number:>4}. {name:<13}  {}", step.sentence());
        let (length, removed) = (out.len() - start, step.short_removals());
        match removed.len() {
            0 => {}
            more if length + more >= WIDTH => put!(out, "\n{:21}", ""),
            more if REMOVALS + more >= WIDTH => out.push(b' '),
            _ => out.resize(start + length.max(REMOVALS) + 1, b' '),
        }
        if !removed.is_empty() {
            put!(out, "{}", self.ink.paint(FAINT, removed));
        }
        putln!(out);
    }

    /// A step under its heading, with all that it removes, and its picture if wanted.
    pub fn in_full(self, out: &mut Vec<u8>, number: usize, step: &Explanation) {
        self.told(out, number, step);
        let removed = step.placement().map(|_| step.short_removals());
        if let Some(removed) = removed.filter(|removed| !removed.is_empty()) {
            putln!(
                out,
                "{}",
                self.ink.paint(FAINT, wrap(&removed, INDENT, INDENT))
            );
        }
        if self.has_grids {
            picture::draw(out, &step.drawing(), &step.before(), self.ink);
        }
    }

    /// The heading, and the reasoning under it.
    pub fn told(self, out: &mut Vec<u8>, number: usize, step: &Explanation) {
        let heading = format!("{number:>4}. {} ", step.title());
        let style = match step.technique() {
            TechniqueId::GUESS => DOUBTFUL.bold(),
            _ => TECHNIQUE,
        };
        putln!(
            out,
            "\n{}",
            self.ink.paint(style, format_args!("{heading:=<WIDTH$}"))
        );
        self.reasoning(out, step);
    }

    /// The reasons, their conclusion, and a chain over again in the forums' notation.
    pub fn reasoning(self, out: &mut Vec<u8>, step: &Explanation) {
        let (sentence, ink) = (step.sentence(), self.ink);
        let (reason, conclusion) = words::split_conclusion(&sentence);
        if !reason.is_empty() {
            putln!(out, "{}", wrap(reason.trim_end(), INDENT, INDENT));
        }
        if !self.is_brief {
            argument(out, step.argument());
        }
        let style = step.placement().map_or(BAD, |_| GOOD);
        putln!(
            out,
            "{}",
            ink.paint(style, wrap(conclusion, INDENT, INDENT))
        );
        if let Some(chain) = step.eureka() {
            putln!(
                out,
                "{}",
                ink.paint(FAINT, wrap(&chain, INDENT + 2, INDENT + 4))
            );
        }
    }

    fn ending(self, out: &mut Vec<u8>, report: &Report, steps: &Steps) {
        if report.status != Status::Unsolvable
            && report.stuck_at.is_none()
            && !steps.fills_the_grid()
        {
            board::write(out, board::marks(&steps.end(), self.ink));
            putln!(out, "The techniques stop here.\n");
        }
        match (report.status, report.clues) {
            (Status::Unsolvable, _) if steps.techniques().is_empty() => {}
            (Status::Unsolvable, Some(clues)) => {
                let (end, filled) = (steps.end(), clues.filled().filled());
                let lines = board::digits(
                    end.filled(),
                    end.rules(),
                    filled,
                    report.flagged(),
                    self.ink,
                );
                board::write(out, lines);
            }
            _ => solution::grids(out, report, self.ink),
        }
        match report.status {
            Status::Solved => putln!(out, "{}", self.ink.paint(GOOD, "Solved.")),
            Status::Stuck => putln!(
                out,
                "{}: no chosen technique applies.",
                self.ink.paint(DOUBTFUL, "Stuck")
            ),
            _ => {}
        }
    }

    fn score(self, out: &mut Vec<u8>, score: &Score, steps: &Steps) {
        if score.hardest().is_none() {
            return;
        }
        let techniques = steps.techniques();
        putln!(
            out,
            "\n{}",
            self.ink
                .paint(STRONG, "Technique                   Steps  At")
        );
        let guesses = (score.guesses() > 0).then(|| (TechniqueId::GUESS, score.guesses()));
        for (technique, count) in score.used().chain(guesses) {
            put!(out, "{:<27} {count:>5}", technique.name());
            if !technique.is_single() {
                let numbers = techniques
                    .iter()
                    .positions(|&used| used == technique)
                    .map(|index| index + 1)
                    .join(", ");
                put!(out, "  {}", wrap(&numbers, 35, 35).trim_start());
            }
            putln!(out);
        }
    }
}

/// The numbers stand in a column of their own, and the text is indented by its depth.
fn argument(out: &mut Vec<u8>, lines: Vec<Line>) {
    let room = INDENT + format!("({})", lines.len()).len();
    for (number, Line { depth, text }) in (1..).zip(lines) {
        let indent = room + 1 + 2 * depth;
        let text = wrap(&text, indent, indent + 4);
        putln!(out, "{:>room$}{}", format!("({number})"), &text[room..]);
    }
}
