use anyhow::{Context, Result};
use clap::{Args, ValueEnum};

use super::Exit;
use super::console::Console;
use super::options::Keys;
use crate::brute::{Solver, Verdict};
use crate::ladder::lesson::Lesson;
use crate::ladder::{Ladder, TechniqueId};
use crate::logic::{Problem, Steps};
use crate::output::lesson::Taught;
use crate::output::{Ink, techniques, walkthrough};

/// List the techniques, easiest first, or teach some of them
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku techniques
  sudoku techniques x-wing
  sudoku techniques wings --format html > wings.html")]
pub struct Techniques {
    /// Teach these ids, groups or other names: what to look for, why it holds, and an example
    #[arg(value_name = "ID", value_delimiter = ',', value_parser = Keys(Ladder::named), hide_possible_values = true)]
    names: Vec<Ladder>,

    /// How to print the results; `html` without an ID teaches them all
    #[arg(short, long, default_value = "table")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    #[value(alias = "text")]
    Table,
    Json,
    Html,
}

impl Techniques {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let mut text = Vec::new();
        match (self.names.as_slice(), self.format) {
            ([], Format::Table) => techniques::table(&mut text, console.ink),
            ([], Format::Json) => techniques::json(&mut text),
            ([], Format::Html) => self.teach(&mut text, &Ladder::full(), console)?,
            (names, _) => self.teach(
                &mut text,
                &names.iter().flat_map(Ladder::iter).collect(),
                console,
            )?,
        }
        console.print(|out| out.extend(text))?;
        Ok(Exit::Success)
    }

    fn teach(&self, out: &mut Vec<u8>, ladder: &Ladder, console: &Console) -> Result<()> {
        if self.format == Format::Html {
            walkthrough::opening(out, "Sudoku techniques");
        }
        for (index, technique) in ladder.iter().enumerate() {
            if index > 0 && self.format == Format::Table {
                putln!(out);
            }
            let taught = self.lesson(out, technique, console.ink);
            taught.with_context(|| format!("there is no lesson on {technique}"))?;
        }
        if self.format == Format::Html {
            walkthrough::closing(out);
        }
        Ok(())
    }

    /// `None` if the technique finds nothing in the lesson's example.
    fn lesson(&self, out: &mut Vec<u8>, technique: TechniqueId, ink: Ink) -> Option<()> {
        let lesson = Lesson::of(technique)?;
        let clues = &lesson.position()?;
        // An example may have just the clues that its step needs, and so many solutions.
        let problem = match Solver::new(clues).verdict() {
            Verdict::Unique(solution) => Some(Problem::new(clues, solution)),
            _ => None,
        };
        let steps = Steps::first(clues, problem.as_ref(), &Ladder::from_iter([technique]));
        let step = steps.iter().next()?;
        let taught = Taught {
            technique,
            lesson,
            clues,
        };
        match self.format {
            Format::Table => taught.text(out, &step, ink),
            Format::Json => taught.json(out, steps),
            Format::Html => taught.html(out, &step),
        }
        Some(())
    }
}
