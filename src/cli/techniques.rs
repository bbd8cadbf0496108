use anyhow::Result;
use clap::{Args, ValueEnum};

use super::Exit;
use super::console::Console;
use super::options::Keys;
use crate::ladder::Ladder;
use crate::output::lesson::Lesson;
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
enum Format {
    #[value(alias = "text")]
    Table,
    Json,
    Html,
}

impl Techniques {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let (named, ink) = (self.names.iter().flat_map(Ladder::iter), console.ink);
        console.print(|out| match (self.names.is_empty(), self.format) {
            (true, Format::Table) => techniques::table(out, ink),
            (true, Format::Json) => techniques::json(out),
            (true, Format::Html) => self.teach(out, &Ladder::full(), ink),
            (false, _) => self.teach(out, &named.collect(), ink),
        })?;
        Ok(Exit::Success)
    }

    fn teach(&self, out: &mut Vec<u8>, ladder: &Ladder, ink: Ink) {
        if self.format == Format::Html {
            walkthrough::opening(out, "Sudoku techniques");
        }
        for (index, lesson) in ladder.iter().map(Lesson::of).enumerate() {
            match self.format {
                Format::Table => {
                    out.extend((index > 0).then_some(b'\n'));
                    lesson.text(out, ink);
                }
                Format::Json => lesson.json(out),
                Format::Html => lesson.html(out),
            }
        }
        if self.format == Format::Html {
            walkthrough::closing(out);
        }
    }
}
