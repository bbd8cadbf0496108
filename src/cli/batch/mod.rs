mod collector;
mod held;
mod kept;
mod row;

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use itertools::Itertools;

use super::Exit;
use super::console::Console;
use super::inputs::InputArgs;
use super::options::{self, Jobs, Keys, Solving};
use super::records::Run;
use crate::ladder::{Ladder, Level, TechniqueId, UnknownTechnique};
use crate::output::summary::Overview;
use crate::output::{Columns, Ink, table};
use crate::rate::Tenths;
use collector::Collector;
use kept::KeptColumns;

/// Grade, filter and sort puzzles: the level and techniques of each, then a summary
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku batch collection.txt
  sudoku batch collection.txt --using x-wing
  sudoku batch collection.txt --rate --minimal --format csv > grades.csv
  sudoku batch old.txt new.txt --summary --rate
  sudoku batch old.txt new.txt --level hard --distinct --sort minutes --format line > hard.txt")]
pub struct Batch {
    #[command(flatten)]
    pub input: InputArgs,

    /// How to print the results
    #[arg(short, long, default_value = "table")]
    pub format: Format,

    /// Print only the summary
    #[arg(long)]
    pub summary: bool,

    /// Add the Sudoku Explainer ratings ER, EP and ED, and a typical player's minutes
    #[arg(long)]
    pub rate: bool,

    /// Add to CSV and JSON what the table shows: techniques that solve the puzzle, with none to spare
    #[arg(long)]
    pub minimal: bool,

    /// Carry a table's other columns into the CSV or JSON
    #[arg(long, conflicts_with = "summary")]
    pub keep_columns: bool,

    #[command(flatten)]
    pub jobs: Jobs,

    #[command(flatten)]
    pub selection: Selection,

    #[command(flatten)]
    pub solving: Solving,
}

#[derive(Args)]
#[command(next_help_heading = "Which puzzles, and in what order")]
pub struct Selection {
    /// Keep only the puzzles that used this id, one of this group, or a `guess`
    #[arg(long, value_name = "ID", value_parser = Keys(named_or_guess), hide_possible_values = true)]
    pub using: Option<Ladder>,

    /// Keep only these levels, comma-separated
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    pub level: Vec<Level>,

    /// Keep only these Explainer ratings (ER): 2.6-4.2, 9- or one number
    #[arg(long, value_name = "A-B", value_parser = options::ratings)]
    pub rating: Option<RangeInclusive<Tenths>>,

    /// Keep only the puzzles with so many clues: 22-26, 30- or one number
    #[arg(long, value_name = "A-B", value_parser = options::clue_counts)]
    pub clues: Option<RangeInclusive<usize>>,

    /// Keep the first of puzzles that are the same but for relabeling, turning and swapping
    #[arg(long)]
    pub distinct: bool,

    /// Rising; equal ones keep their order
    #[arg(long, value_name = "KEY")]
    pub sort: Option<SortKey>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Json,
    Line,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum SortKey {
    Rating,
    Minutes,
    Clues,
    Level,
}

fn named_or_guess(key: &str) -> Result<Ladder, UnknownTechnique> {
    let guess = TechniqueId::GUESS;
    if key.eq_ignore_ascii_case(guess.key()) {
        Ok(Ladder::from_iter([guess]))
    } else {
        Ladder::named(key)
    }
}

impl Batch {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let has_room = matches!(self.format, Format::Csv | Format::Json);
        ensure!(
            has_room || !self.keep_columns,
            "--keep-columns needs --format csv or --format json"
        );
        let run = Run::new(&self.input, console)?;
        let run = if self.keep_columns {
            run.keeping_columns()
        } else {
            run
        };
        let ladder = self.solving.choice.ladder();
        let columns = self.columns(&ladder, run.has_several_inputs());
        let mut header = Vec::new();
        match self.row_format() {
            Some(Format::Table) => table::header(&mut header, &columns, console.ink),
            Some(Format::Csv) => putln!(&mut header, "{}", columns.csv_names().format(",")),
            Some(Format::Json | Format::Line) | None => {}
        }
        let kept = self
            .adds_to_csv()
            .then(|| KeptColumns::new(columns.csv_names().collect()));
        let mut collector = Collector::new(
            header,
            run.names().len(),
            self.selection.sort.is_some(),
            kept,
        );
        let job = BatchJob {
            options: &self,
            is_whole_ladder: ladder == Ladder::full(),
            ladder,
            columns,
            ink: console.ink,
        };
        let totals = run.each_revised(
            self.jobs.plan(),
            &[],
            &|item, writer| row::write(&job, item, writer),
            &mut |input, rows, out| collector.revise(input, rows, out),
        )?;
        if totals.records > 0 {
            collector.finish(console)?;
            let files = run
                .names()
                .iter()
                .map(String::as_str)
                .zip(&collector.summaries);
            self.summarize(&Overview::new(files.collect(), &job.columns), console)?;
        }
        Ok(totals.exit)
    }

    pub fn adds_to_csv(&self) -> bool {
        self.keep_columns && self.format == Format::Csv
    }

    /// `None` where no rows are printed.
    pub fn row_format(&self) -> Option<Format> {
        (!self.summary).then_some(self.format)
    }

    /// Whatever picks or sorts the rows is shown too.
    fn columns(&self, ladder: &Ladder, has_files: bool) -> Columns {
        let Selection {
            level,
            rating,
            sort,
            ..
        } = &self.selection;
        let has_rating = self.rate || rating.is_some() || *sort == Some(SortKey::Rating);
        let has_fields = self
            .row_format()
            .is_some_and(|format| format != Format::Line);
        Columns {
            has_files,
            has_level: *ladder == Ladder::full()
                || !level.is_empty()
                || *sort == Some(SortKey::Level),
            has_rating,
            has_minutes: (has_rating && has_fields) || *sort == Some(SortKey::Minutes),
            has_minimal: self.minimal
                || self.format == Format::Table
                || (self.format == Format::Line && self.summary),
            techniques: ladder.iter().sorted().collect(),
        }
    }

    fn summarize(&self, overview: &Overview, console: &Console) -> Result<()> {
        let (mut out, mut remark) = (Vec::new(), Vec::new());
        match (self.format, self.summary) {
            (Format::Table, _) | (Format::Line, true) => {
                out.extend((!self.summary).then_some(b'\n'));
                overview.text(&mut out, io::stdout().is_terminal(), console.ink);
            }
            (Format::Csv, true) => {
                overview.csv(&mut out);
                overview.beside_csv(&mut remark, console.message_ink);
            }
            (Format::Json, true) => overview.json(&mut out),
            (_, false) => {
                overview.text(&mut remark, io::stderr().is_terminal(), console.message_ink)
            }
        }
        console.write(&out)?;
        console.remark(&remark);
        Ok(())
    }
}

/// What holds for every record of a run.
pub struct BatchJob<'a> {
    pub options: &'a Batch,
    pub ladder: Ladder,
    /// Then the path tells the level at no cost.
    pub is_whole_ladder: bool,
    pub columns: Columns,
    pub ink: Ink,
}
