//! Shell completions and the manual page, both made from the definition of the command line.

use std::io;

use anyhow::Result;
use clap::{Args, Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::roff::{Roff, roman};

use super::console::Console;
use super::{Cli, Exit};

/// Print a completion script, which knows the technique ids
#[derive(Args)]
#[command(after_help = "\
Examples:
  source <(sudoku completions bash)
  sudoku completions fish > ~/.config/fish/completions/sudoku.fish")]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub fn run(self, console: &Console) -> Result<Exit> {
        console
            .print(|out| clap_complete::generate(self.shell, &mut Cli::command(), "sudoku", out))?;
        Ok(Exit::Success)
    }
}

/// Print the manual page
#[derive(Args)]
#[command(after_help = "Examples:\n  sudoku man | man -l -")]
pub struct Man {}

impl Man {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let mut command = Cli::command().disable_help_subcommand(true);
        command.build();
        let mut out = Vec::new();
        let page = clap_mangen::Man::new(command.clone());
        page.render_title(&mut out)?;
        page.render_name_section(&mut out)?;
        page.render_synopsis_section(&mut out)?;
        page.render_options_section(&mut out)?;
        notes(&command, &mut out)?;
        command
            .get_subcommands()
            .try_for_each(|subcommand| section(subcommand, &mut out))?;
        console.write(&out)?;
        Ok(Exit::Success)
    }
}

/// A command as a section of the one page, where clap_mangen would give it a page of its own.
fn section(command: &Command, out: &mut Vec<u8>) -> io::Result<()> {
    let about = command
        .get_about()
        .map(|about| format!("{about}."))
        .unwrap_or_default();
    let title = format!("sudoku {}", command.get_name());
    out.extend(
        Roff::new()
            .control("SH", [title.to_uppercase().as_str()])
            .text([roman(about)])
            .to_roff()
            .bytes(),
    );
    let (page, mut parts) = (clap_mangen::Man::new(command.clone()), Vec::new());
    page.render_synopsis_section(&mut parts)?;
    page.render_options_section(&mut parts)?;
    out.extend(
        String::from_utf8_lossy(&parts)
            .replace("\n.SH ", "\n.SS ")
            .bytes(),
    );
    notes(command, out)
}

/// The examples, with their lines kept as they are.
fn notes(command: &Command, out: &mut Vec<u8>) -> io::Result<()> {
    let Some(notes) = command.get_after_help() else {
        return Ok(());
    };
    let mut roff = Roff::new();
    roff.control("PP", [])
        .control("nf", [])
        .text([roman(notes.to_string())])
        .control("fi", [])
        .to_writer(out)
}
