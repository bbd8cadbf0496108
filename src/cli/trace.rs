use anyhow::Result;
use clap::{Args, ValueEnum};

use super::Exit;
use super::console::Console;
use super::inputs::{InputArgs, NoInput};
use super::options::{Jobs, Solving};
use super::records::Run;
use crate::output::walkthrough;

/// Print every step in order, with the candidates it removes
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku trace puzzle.txt
  sudoku trace puzzle.txt --short --brief --grids
  sudoku trace puzzle.txt --format html > walkthrough.html")]
pub struct Trace {
    #[command(flatten)]
    pub input: InputArgs,

    /// How to print the results
    #[arg(short, long, default_value = "text")]
    pub format: Format,

    /// Find a path with few steps beyond singles, and none harder
    #[arg(long)]
    pub short: bool,

    /// Fold each run of singles into a list of its placements, and leave out long arguments
    #[arg(long)]
    pub brief: bool,

    /// Draw the candidates at each step beyond singles; JSON gets the drawing as data
    #[arg(long)]
    pub grids: bool,

    #[command(flatten)]
    pub jobs: Jobs,

    #[command(flatten)]
    pub solving: Solving,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Html,
}

impl Trace {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let ladder = self.solving.choice.ladder();
        let mut opening = Vec::new();
        if self.format == Format::Html {
            walkthrough::opening(&mut opening, walkthrough::TITLE);
        }
        let run = Run::new(&self.input, console).or_else(|error| {
            if !error.is::<NoInput>() {
                self.refuse(&format!("{error:#}"), console)?;
            }
            Err(error)
        })?;
        let totals = run.each(self.jobs.plan(), &opening, |item, writer| {
            with_width!(item.size(), |width| width::work::trace::write(
                &self,
                &ladder,
                console.ink,
                item,
                writer
            ))
        })?;
        match totals.records {
            0 => self.refuse("No puzzle could be read from the input", console)?,
            _ if self.format == Format::Html => console.print(walkthrough::closing)?,
            _ => {}
        }
        Ok(totals.exit)
    }

    /// Whoever opens the page may never see stderr, so the page says why it is empty.
    fn refuse(&self, message: &str, console: &Console) -> Result<()> {
        let plain = anstream::adapter::strip_str(message).to_string();
        match self.format {
            Format::Html => console.print(|out| walkthrough::refusal(out, &plain)),
            Format::Text | Format::Json => Ok(()),
        }
    }
}
