//! Steps as text. An easy one takes a quiet line or two, so that the others stand out.

use itertools::Itertools;

use super::style::{BAD, DOUBTFUL, FAINT, GOOD, STRONG, TECHNIQUE, WIDTH, wrap};
use super::{Ink, Report, Status, board, picture, solution};
use crate::game::words;
use crate::ladder::{Level, Score, TechniqueId};
use crate::logic::{Explanation, Line, Steps};

/// Where a step's text starts, after its number.
pub const INDENT: usize = 6;
/// Where the removals of singles line up.
const REMOVALS: usize = 55;
const STEPS_HEADING: &str = "Technique                   Steps";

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
            board::write(out, board::as_given(clues, report.flagged(), self.ink));
            self.numbered(out, steps.iter().zip(1..));
            putln!(out);
            self.ending(out, report, steps);
        }
        solution::flaw(out, report, self.ink);
        if let (Some(score), Some(steps)) = (&report.score, &report.steps) {
            self.score(out, score, steps);
        }
    }

    /// The steps open to a player in one position: so many of each technique, and a count of all.
    pub fn available(self, out: &mut Vec<u8>, report: &Report, most: usize) {
        solution::flaw(out, report, self.ink);
        let Some(steps) = report.steps.as_deref() else {
            return;
        };
        let techniques = steps.techniques();
        match techniques.len() {
            0 if steps.fills_the_grid() => return putln!(out, "The grid is full."),
            0 => return putln!(out, "No chosen technique applies."),
            count => putln!(out, "{} available.", words::count(count, "step")),
        }
        let counts = techniques.into_iter().dedup_with_count().collect_vec();
        let mut numbered = steps.iter().zip(1..);
        for &(count, technique) in &counts {
            self.numbered(out, numbered.by_ref().take(count.min(most)));
            if count > most {
                numbered.nth(count - most - 1);
                let more = format!("{} more: --only {technique} --all", count - most);
                putln!(out, "{:INDENT$}{}", "", self.ink.paint(FAINT, more));
            }
        }
        if counts.len() > 1 {
            putln!(out, "\n{}", self.ink.paint(STRONG, STEPS_HEADING));
            for (count, technique) in counts {
                putln!(out, "{:<27} {count:>5}", technique.name());
            }
        }
    }

    fn numbered<'a>(
        self,
        out: &mut Vec<u8>,
        steps: impl Iterator<Item = (Explanation<'a>, usize)>,
    ) {
        let is_quiet = |technique: TechniqueId| match self.has_grids || self.is_brief {
            true => technique.is_single(),
            false => Level::of(technique) == Level::Easy,
        };
        for (are_quiet, run) in &steps.chunk_by(|(step, _)| is_quiet(step.technique())) {
            if are_quiet {
                putln!(out);
            }
            match (are_quiet, self.is_brief) {
                (true, true) => self.folded(out, run.map(|(step, _)| step.notation()).collect()),
                (true, false) => run.for_each(|(step, number)| self.quietly(out, number, &step)),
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

    /// One line if it can, which ends with what a placed digit removes.
    fn quietly(self, out: &mut Vec<u8>, number: usize, step: &Explanation) {
        let (technique, sentence) = (step.technique(), step.sentence());
        let title = (!technique.is_single()).then(|| step.title());
        let name = title.as_deref().unwrap_or(technique.name());
        let mut text = format!("{number:>4}. {name:<13}  {sentence}");
        if text.len() > WIDTH {
            text = wrap(&text, 0, INDENT);
        }
        out.extend_from_slice(text.as_bytes());
        let removed = step.placement().map(|_| step.short_removals());
        if let Some(removed) = removed.filter(|removed| !removed.is_empty()) {
            let last_line = text.rsplit_once('\n').map_or(&*text, |(_, last)| last);
            let length = last_line.chars().count();
            let gap = match removed.len() {
                more if length + more >= WIDTH => {
                    putln!(out);
                    WIDTH.saturating_sub(more).clamp(INDENT, REMOVALS + 1)
                }
                more if REMOVALS + more >= WIDTH => 1,
                _ => REMOVALS.saturating_sub(length) + 1,
            };
            out.resize(out.len() + gap, b' ');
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
            self.ink.paint(STRONG, format_args!("{STEPS_HEADING}  At"))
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

/// What a puzzle needs of the techniques that its trace used, and how much shorter its path can be.
pub fn needs(out: &mut Vec<u8>, minimal: &[TechniqueId], plain: &Score, short: Option<&Score>) {
    let names = minimal.iter().sorted().rev().map(|it| it.name());
    let mut text = match minimal {
        [] => "It needs only singles.".to_owned(),
        _ => format!("Beyond singles, it needs only {}.", words::and(names)),
    };
    let beyond_singles = |score: &Score| -> u16 {
        let harder = score.used().filter(|(technique, _)| !technique.is_single());
        harder.map(|(_, steps)| steps).sum()
    };
    let (plain, short) = (beyond_singles(plain), short.map(beyond_singles));
    if let Some(short) = short.filter(|&short| 3 * short <= 2 * plain && short + 2 <= plain) {
        let short = words::count(short, "step");
        text += &format!(" With --short it takes {short} beyond singles, not {plain}.");
    }
    putln!(out, "{}", wrap(&text, 0, 0));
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
