use std::num::NonZero;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};

use super::Exit;
use super::console::Console;
use super::inputs::InputArgs;
use super::records::{JudgedRecord, Run};
use crate::brute::Verdict;
use crate::cli::pipeline::Plan;
use crate::game::Clues;
use crate::logic::Problem;
use crate::output::diagram::book::{self, Book, GradedPuzzle, Paper};

/// Make a book to print: numbered puzzles with their levels, and the answers at the back
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku generate --level hard --count 60 | sudoku print --per-page 4 > book.html
  sudoku print puzzles.txt --title 'Holiday Sudoku' --paper letter > book.html
  sudoku print puzzle.txt --format svg > grid.svg")]
pub struct Print {
    #[command(flatten)]
    input: InputArgs,

    /// A book as one HTML file, or one grid as SVG
    #[arg(short, long, default_value = "html")]
    format: Format,

    /// Puzzles on a page [default: 4, or 2 if there are cages or large grids]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=24))]
    per_page: Option<u8>,

    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,

    /// A title, which gets a page of its own and stands at the foot of the others
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Html,
    Svg,
}

impl Print {
    pub fn run(self, console: &Console) -> Result<Exit> {
        match self.format {
            Format::Html => self.book(console),
            Format::Svg => self.grid(console),
        }
    }

    fn book(&self, console: &Console) -> Result<Exit> {
        let (puzzles, exit) = self.gather(console, |item, clues, verdict| match verdict {
            Verdict::Unique(solution) => Ok(GradedPuzzle {
                label: item.record.label.as_deref().map(String::from),
                level: Problem::new(clues, solution.clone()).level(),
                clues: clues.clone(),
                solution: solution.clone(),
            }),
            Verdict::Multiple => Err("left out of the book: it has more than one solution"),
            Verdict::Unsolvable => Err("left out of the book: it has no solution"),
            Verdict::Undecided => {
                Err("left out of the book: the search for its solutions reached its limit")
            }
        })?;
        if !puzzles.is_empty() {
            let book = Book {
                puzzles: &puzzles,
                title: self.title.as_deref(),
                paper: self.paper,
                per_page: self.per_page.map(usize::from),
                has_answers: !self.no_answers,
            };
            console.print(|out| putln!(out, "{book}"))?;
        }
        Ok(exit)
    }

    /// Any grid can be drawn, an empty one or a draft too.
    fn grid(&self, console: &Console) -> Result<Exit> {
        let (grids, exit) = self.gather(console, |_, clues, _| Ok(clues.clone()))?;
        match &grids[..] {
            [] => {}
            [clues] => console.print(|out| book::grid(out, clues, self.title.as_deref()))?,
            _ => bail!(
                "--format svg draws one grid, but the input holds {}",
                grids.len()
            ),
        }
        Ok(exit)
    }

    /// What `take` makes of each puzzle, in order. Its refusals go to stderr.
    fn gather<T: Send>(
        &self,
        console: &Console,
        take: impl Fn(JudgedRecord, &Clues, &Verdict) -> Result<T, &'static str> + Sync,
    ) -> Result<(Vec<T>, Exit)> {
        // One thread keeps the order, and is quick enough for any book that can be bound.
        let plan = Plan {
            jobs: NonZero::<usize>::MIN,
            is_quick: false,
        };
        let taken = Mutex::new(Vec::new());
        let totals = Run::new(&self.input, console)?.each(plan, &[], |item, writer| {
            let Some((clues, verdict)) = item.judged else {
                return Exit::Trouble;
            };
            match take(item, clues, verdict) {
                Ok(item) => taken
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .push(item),
                Err(cause) => writer.complain(item.record.line, cause),
            }
            Exit::Success
        })?;
        Ok((
            taken.into_inner().unwrap_or_else(PoisonError::into_inner),
            totals.exit,
        ))
    }
}
