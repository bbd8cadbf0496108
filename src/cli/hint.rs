use std::ffi::{OsStr, OsString};

use anyhow::{Context, Result, anyhow};
use clap::{Args, ValueHint};

use super::Exit;
use super::console::Console;
use super::entries::Entries;
use super::inputs::{self, InputArgs, Stream};
use super::options::{Jobs, TechniqueOptions, TextOrJson};
use super::records::Run;
use crate::game::Size;
use crate::output::style::harmless;

/// Bytes enough for every mark of a 16×16, many times over.
const LONGEST_LIST: u64 = 1 << 20;

/// Point out a wrong entry, or else the next thing to look for
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku hint puzzle.txt --entries so-far.txt
  sudoku hint puzzle.txt --entries r1c1=6,r4c5=7,r4c6=2/8
  sudoku hint saved-game.sdk --reveal")]
pub struct Hint {
    #[command(flatten)]
    pub input: InputArgs,

    /// Your work so far, typed or as a file: a grid, or cells such as r1c1=6; pencil marks count too
    #[arg(long, value_name = "GRID", allow_hyphen_values = true, value_hint = ValueHint::FilePath)]
    pub entries: Option<OsString>,

    /// Spell the steps out
    #[arg(long)]
    pub reveal: bool,

    /// Offer a cell if no way to a digit is found within this many search nodes
    #[arg(long, value_name = "N", default_value_t = 100_000_000)]
    pub nodes: usize,

    /// How to print the results
    #[arg(short, long, default_value = "text")]
    pub format: TextOrJson,

    #[command(flatten)]
    pub jobs: Jobs,

    #[command(flatten)]
    pub choice: TechniqueOptions,
}

impl Hint {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let run = Run::new(&self.input, console)?;
        let entries = self
            .entries
            .as_deref()
            .map(|argument| entries(argument, self.input.size, console));
        let entries = entries.transpose().context("--entries")?;
        let ladder = self.choice.ladder();
        let totals = run.each(self.jobs.plan(), &[], |item, writer| {
            with_width!(item.size(), |width| width::work::hint::write(
                &self,
                entries.as_ref(),
                &ladder,
                console.ink,
                item,
                writer
            ))
        })?;
        Ok(totals.exit)
    }
}

fn entries(argument: &OsStr, size: Option<Size>, console: &Console) -> Result<Entries> {
    let text = match Stream::named(argument) {
        None => argument.to_string_lossy().into_owned(),
        // A pipe can be read only once, and the reader of grids needs it whole.
        Some(Stream::File(path))
            if path
                .metadata()
                .is_ok_and(|file| file.is_file() && file.len() < LONGEST_LIST) =>
        {
            std::fs::read_to_string(path).unwrap_or_default()
        }
        Some(_) => String::new(),
    };
    match Entries::list(&text) {
        Some(list) => list.map_err(|cause| anyhow!(harmless(&cause))),
        None => inputs::read_entries(argument, size, console).map(Entries::Grid),
    }
}
