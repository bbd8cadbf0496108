//! Reports and lessons as articles of the walkthrough page.

use super::width::grid::{Candidates, Clues, Puzzle};
use super::width::step::{Area, Drawing, Look, Step, words};
use super::{Report, Status, Steps, solution};
use crate::game::Cells;
use crate::input::Fault;
use crate::output::diagram::{self, Diagram};
use crate::output::walkthrough::{Article, Overlay, ToldStep, excerpt};

pub fn record(out: &mut Vec<u8>, report: &Report, fault: Option<&Fault>) {
    let flagged = Cells::from(report.flagged());
    let steps = report.steps.iter().flat_map(|steps| steps.walk());
    let rivals = report
        .clues
        .zip(report.solution.as_ref().zip(report.other.as_ref()));
    let rivals = rivals.into_iter().flat_map(|(clues, (one, other))| {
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
        flaw: solution::flaw_text(report),
        excerpt: fault.and_then(|it| excerpt(&it.excerpt, it.spot.clone().unwrap_or_default())),
        start: report.clues.map(|clues| Diagram {
            flagged,
            broken: broken(report).unwrap_or_default(),
            ..with_candidates(clues)
        }),
        rivals: rivals.collect(),
        steps: steps.map(|(before, step)| told(step, &before)).collect(),
        lesson: &[],
    };
    putln!(out, "{article}");
}

/// Paragraphs under their headings, and a step for an example.
pub fn lesson(out: &mut Vec<u8>, sections: &[(&str, Vec<&str>)], step: &Step, before: &Puzzle) {
    let clues = before.clues();
    let article = Article {
        label: Some(step.technique.name()),
        start: Some(with_candidates(&clues)),
        steps: vec![told(step, before)],
        lesson: sections,
        ..Article::default()
    };
    putln!(out, "{article}");
}

fn with_candidates(clues: &Clues) -> Diagram<'_> {
    Diagram {
        candidates: Some((*Puzzle::new(clues).candidates()).into()),
        has_names: true,
        ..Diagram::new(clues)
    }
}

/// The cells of the rule that a wrong puzzle breaks where its steps end.
fn broken(report: &Report) -> Option<Cells> {
    match (report.status, report.steps.as_deref()?) {
        (Status::Unsolvable, Steps::Trace(path)) => Some(path.end().contradiction()?.cells()),
        _ => None,
    }
}

fn told(step: &Step, before: &Puzzle) -> ToldStep {
    let scene = step.scene(before);
    let lines = step.pattern.argument(scene).into_iter();
    let whole = Drawing::of(step, before);
    let of_lines = Drawing::of_lines(step, before);
    let drawings = of_lines.iter().chain(std::iter::repeat(&whole));
    let argument = lines
        .zip(drawings)
        .map(|(line, it)| (line.depth, line.text, overlay(it)));
    ToldStep {
        technique: step.technique,
        title: step.title(before),
        effect: step.effect.notation(),
        sentence: step.sentence(before),
        // What follows the arrow is the conclusion over again.
        eureka: step
            .pattern
            .eureka(scene)
            .and_then(|it| Some(it.split(" => ").next()?.to_owned())),
        argument: argument.collect(),
        removals: step.effect.placement.and_then(|_| step.effect.removals()),
        overlay: overlay(&whole),
    }
}

fn overlay(drawing: &Drawing) -> Overlay {
    let codes = |it: Candidates| it.in_reading_order().map(|it| diagram::code(&it)).collect();
    let letter = |look| match look {
        Area::Set(number) => Some(words::set_letter(number)),
        _ => None,
    };
    let marks = drawing.marks.iter();
    let marks = marks.map(|(members, role)| (Look::Mark(role.look).name(), codes(*members)));
    let areas = drawing.areas.iter().map(|(cells, role)| {
        let cells = cells.iter().map(diagram::cell_code).collect();
        (Look::Area(role.look).name(), cells, letter(role.look))
    });
    let links = drawing.links.iter();
    let links = links.map(|it| {
        (
            Look::Connector(it.role.look).name(),
            codes(it.from),
            codes(it.to),
        )
    });
    let legend = drawing.legend().map(|(look, key, words)| {
        let sets = drawing.areas.iter().filter(|(_, role)| role.key == key);
        let letters = sets.filter_map(|(_, role)| letter(role.look));
        (look.name(), words.to_owned(), letters.collect())
    });
    Overlay {
        marks: marks.collect(),
        areas: areas.collect(),
        links: links.collect(),
        legend: legend.collect(),
    }
}
