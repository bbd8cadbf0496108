//! Steps as text. A single takes one quiet line, so that every other step stands out.

use itertools::Itertools;

use super::style::{BAD, DOUBTFUL, FAINT, GOOD, STRONG, TECHNIQUE, WIDTH, wrap};
use super::width::grid::{CellSet, Puzzle};
use super::width::human::Score;
use super::width::step::{Drawing, Line, Step, TechniqueId, words};
use super::{Ink, Report, Status, Steps, board, picture, solution};

/// Where a step's text starts, after its number.
pub const INDENT: usize = 6;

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
            if let Steps::Trace(path) = steps {
                self.ending(out, report, &path.end());
            }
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
        match steps.walk().count() {
            0 if steps.start().is_full() => putln!(out, "The grid is full."),
            0 => putln!(out, "No chosen technique applies."),
            count => putln!(out, "{} available.", words::count(count, "step")),
        }
        self.steps(out, steps);
    }

    pub fn steps(self, out: &mut Vec<u8>, steps: &Steps) {
        let numbered = steps
            .walk()
            .zip(1..)
            .chunk_by(|((_, step), _)| step.technique.is_single());
        for (are_singles, run) in &numbered {
            if are_singles {
                putln!(out);
            }
            match (are_singles, self.is_brief) {
                (true, true) => self.folded(out, run.map(|((_, step), _)| step)),
                (true, false) => {
                    run.for_each(|((before, step), number)| self.single(out, number, step, &before))
                }
                (false, _) => run
                    .for_each(|((before, step), number)| self.in_full(out, number, step, &before)),
            }
        }
    }

    fn folded<'a>(self, out: &mut Vec<u8>, singles: impl Iterator<Item = &'a Step>) {
        let placements = singles.map(|step| step.effect.notation()).collect_vec();
        let text = format!(
            "{}: {}",
            words::count(placements.len(), "single"),
            placements.iter().format(" ")
        );
        putln!(
            out,
            "{}",
            self.ink.paint(FAINT, wrap(&text, INDENT, INDENT))
        );
    }

    fn single(self, out: &mut Vec<u8>, number: usize, step: &Step, before: &Puzzle) {
        let sentence = step.pattern.sentence(step.scene(before));
        let start = format!("{number:>4}. {:<13}  {sentence}", step.technique.name());
        let blocks = words::blocks(step.effect.eliminations);
        let removed = blocks
            .iter()
            .map(|&(digits, cells)| format!("{}<>{digits}", words::compact(cells)))
            .join(" ");
        let column = if start.len().max(55) + removed.len() < WIDTH {
            55
        } else {
            0
        };
        match removed.is_empty() {
            true => putln!(out, "{start}"),
            false if start.len() + removed.len() >= WIDTH => {
                putln!(out, "{start}\n{:21}{}", "", self.ink.paint(FAINT, removed))
            }
            false => putln!(out, "{start:column$} {}", self.ink.paint(FAINT, removed)),
        }
    }

    /// A step under its heading, with all that it removes, and its picture if wanted.
    pub fn in_full(self, out: &mut Vec<u8>, number: usize, step: &Step, before: &Puzzle) {
        self.told(out, number, step, before);
        if let Some(cleared) = step.effect.placement.and_then(|_| step.effect.removals()) {
            putln!(
                out,
                "{}",
                self.ink.paint(BAD, wrap(&cleared, INDENT, INDENT))
            );
        }
        if self.has_grids {
            picture::draw(out, &Drawing::of(step, before), before, self.ink);
        }
    }

    /// The heading, and the reasoning under it.
    pub fn told(self, out: &mut Vec<u8>, number: usize, step: &Step, before: &Puzzle) {
        let heading = format!("{number:>4}. {} ", step.title(before));
        let style = match step.technique {
            TechniqueId::GUESS => DOUBTFUL.bold(),
            _ => TECHNIQUE,
        };
        putln!(
            out,
            "\n{}",
            self.ink.paint(style, format_args!("{heading:=<WIDTH$}"))
        );
        self.reasoning(out, step, before);
    }

    /// The reasons, their conclusion, and a chain over again in the forums' notation.
    pub fn reasoning(self, out: &mut Vec<u8>, step: &Step, before: &Puzzle) {
        let (scene, ink) = (step.scene(before), self.ink);
        let sentence = step.sentence(before);
        let (reason, conclusion) = words::split_conclusion(&sentence);
        if !reason.is_empty() {
            putln!(out, "{}", wrap(reason.trim_end(), INDENT, INDENT));
        }
        if !self.is_brief {
            argument(out, step.pattern.argument(scene));
        }
        let style = if step.effect.placement.is_some() {
            GOOD
        } else {
            BAD
        };
        putln!(
            out,
            "{}",
            ink.paint(style, wrap(conclusion, INDENT, INDENT))
        );
        if let Some(eureka) = step.pattern.eureka(scene) {
            // What follows the arrow is the conclusion over again.
            let (chain, _) = eureka.split_once(" => ").unwrap_or((&eureka, ""));
            putln!(
                out,
                "{}",
                ink.paint(FAINT, wrap(chain, INDENT + 2, INDENT + 4))
            );
        }
    }

    fn ending(self, out: &mut Vec<u8>, report: &Report, end: &Puzzle) {
        if report.status != Status::Unsolvable && report.stuck_at.is_none() && !end.is_full() {
            board::write(out, board::marks(end, self.ink));
            putln!(out, "The techniques stop here.\n");
        }
        match report.status {
            Status::Unsolvable if report.score.as_ref().and_then(Score::hardest).is_none() => {}
            Status::Unsolvable => {
                let clues = report
                    .clues
                    .map_or(CellSet::EMPTY, |clues| clues.filled().filled().into());
                board::write(
                    out,
                    board::digits(
                        &end.grid(),
                        end.shape(),
                        clues,
                        report.suspects.unwrap_or_default(),
                        self.ink,
                    ),
                );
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
        let techniques = steps.walk().map(|(_, step)| step.technique).collect_vec();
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
