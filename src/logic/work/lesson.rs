//! What `techniques` does with one lesson.

use super::width::grid::{Clues, Puzzle};
use super::width::human::Problem;
use super::width::output::Ink;
use super::width::output::lesson::Taught;
use crate::brute::{Solver, Verdict};
use crate::cli::techniques::Format;
use crate::ladder::lesson::Lesson;
use crate::ladder::{Ladder, TechniqueId};

/// `None` if the technique finds nothing in the lesson's example.
pub fn write(
    out: &mut Vec<u8>,
    technique: TechniqueId,
    lesson: &Lesson,
    clues: &Clues,
    format: Format,
    ink: Ink,
) -> Option<()> {
    let before = &Puzzle::new(clues);
    // A Killer's example has just the cages that its step needs, and so many solutions.
    let problem = match Solver::new(clues).verdict() {
        Verdict::Unique(solution) => Some(Problem::new(clues, solution)),
        _ => None,
    };
    let position = Problem::position_of(problem.as_ref(), before);
    let step = &position.first_step(&Ladder::from_iter([technique]))?;
    let taught = Taught {
        lesson,
        clues,
        before,
        step,
    };
    match format {
        Format::Table => taught.text(out, ink),
        Format::Json => taught.json(out),
        Format::Html => taught.html(out),
    }
    Some(())
}
