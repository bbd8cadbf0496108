//! Reports and lessons as articles of the walkthrough page.

use super::{Article, Overlay, ToldStep, excerpt};
use crate::game::{Candidate, Cells, Clues};
use crate::input::Fault;
use crate::logic::{self, Drawing, Explanation, Look};
use crate::output::diagram::{self, Diagram};
use crate::output::{Report, Status, solution};

pub fn record(out: &mut Vec<u8>, report: &Report, fault: Option<&Fault>) {
    let flagged = report.flagged();
    let steps = report.steps.iter().flat_map(|steps| steps.iter());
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
        steps: steps.map(|step| told(&step)).collect(),
        lesson: &[],
    };
    putln!(out, "{article}");
}

/// Paragraphs under their headings, and a step for an example.
pub fn lesson(out: &mut Vec<u8>, sections: &[(&str, Vec<&str>)], step: &Explanation) {
    let clues = step.before();
    let article = Article {
        label: Some(step.technique().name()),
        start: Some(with_candidates(&clues)),
        steps: vec![told(step)],
        lesson: sections,
        ..Article::default()
    };
    putln!(out, "{article}");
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

/// The cells of the rule that a wrong puzzle breaks where its steps end.
fn broken(report: &Report) -> Option<Cells> {
    let steps = report.steps.as_deref();
    steps
        .filter(|_| report.status == Status::Unsolvable)?
        .broken_cells()
}

fn told(step: &Explanation) -> ToldStep {
    let (whole, of_lines) = (step.drawing(), step.line_drawings());
    let drawings = of_lines.iter().chain(std::iter::repeat(&whole));
    let lines = step.argument().into_iter().zip(drawings);
    let argument = lines.map(|(line, it)| (line.depth, line.text, overlay(it)));
    ToldStep {
        technique: step.technique(),
        title: step.title(),
        effect: step.notation(),
        sentence: step.sentence(),
        eureka: step.eureka(),
        argument: argument.collect(),
        removals: step.cleared_from(whole.size.cells().collect()),
        overlay: overlay(&whole),
    }
}

fn overlay(drawing: &Drawing) -> Overlay {
    let codes = |candidates: &[Candidate]| candidates.iter().map(diagram::code).collect();
    let letter = |look| drawing.letter(look);
    let marks = drawing.marks.iter();
    let marks = marks.map(|(members, role)| (Look::Mark(role.look).name(), codes(members)));
    let areas = drawing.areas.iter().map(|(cells, role)| {
        let cells = cells.iter().map(diagram::cell_code).collect();
        (Look::Area(role.look).name(), cells, letter(role.look))
    });
    let links = drawing.links.iter();
    let links = links.map(|it| {
        (
            Look::Connector(it.role.look).name(),
            codes(&it.from),
            codes(&it.to),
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
