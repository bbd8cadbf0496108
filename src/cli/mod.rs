//! The command line: parse, dispatch, exit code.

mod batch;
mod check;
mod console;
mod convert;
mod draft;
pub mod entries;
mod feed;
mod generate;
mod hint;
mod info;
mod inputs;
mod meter;
mod options;
mod pipeline;
mod play;
mod print;
mod progress;
mod rate;
mod records;
mod reporting;
mod shell;
mod solve;
mod steps;
mod techniques;
mod trace;
mod usage;

use std::process::ExitCode;

use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

use console::{Console, WriteFailure};
use inputs::NoInput;

use crate::output::Status;

/// Solve Sudoku as a person would, see why each step holds, and grade whole collections.
#[derive(Parser)]
#[command(name = "sudoku", bin_name = "sudoku", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// When to use color; `auto` honors NO_COLOR and pipes
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value_t,
        display_order = 100
    )]
    color: ColorChoice,
}

const EXAMPLES: &str = "\
Examples:
  sudoku solve 089005140300817006710604380043900000970000014000008730096402071400159002021700490
  sudoku trace puzzle.txt
  sudoku batch collection.csv --summary

`sudoku help COMMAND` gives a command's options.
Exits 0 if every puzzle is solved, 2 for a wrong call or unreadable input, and otherwise 1.";

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Trace(trace::Trace),
    Batch(batch::Batch),
    Steps(steps::Steps),
    Hint(hint::Hint),
    Play(play::Play),
    Rate(rate::Rate),
    Info(info::Info),
    Draft(draft::Draft),
    Check(check::Check),
    Generate(generate::Generate),
    Print(print::Print),
    Convert(convert::Convert),
    Techniques(techniques::Techniques),
    Completions(shell::Completions),
    Man(shell::Man),
}

/// How a run ends, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Success = 0,
    /// The answer is no: not solved, not proved, not found.
    Negative = 1,
    /// The call or the input is at fault.
    Trouble = 2,
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Self::Success,
            Status::Stuck | Status::Multiple | Status::Unsolvable => Self::Negative,
            Status::Invalid => Self::Trouble,
        }
    }
}

pub fn run() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let mut definition =
        usage::with_audiences(Cli::command()).color(usage::color_choice(&arguments));
    let matches = definition.try_get_matches_from_mut(&arguments);
    let (cli, matches) =
        match matches.and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches))) {
            Ok(parsed) => parsed,
            Err(error) => return ExitCode::from(usage::show(error, &arguments) as u8),
        };
    let console = Console::new(cli.color);
    let exit = match cli.command.run(&console) {
        Ok(exit) => exit,
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(WriteFailure::is_closed_pipe) =>
        {
            Exit::Success
        }
        Err(error) if error.is::<NoInput>() => {
            let command = matches
                .subcommand_name()
                .and_then(|name| definition.find_subcommand_mut(name));
            command
                .into_iter()
                .for_each(|command| drop(command.print_help()));
            Exit::Trouble
        }
        Err(error) => {
            console.complain(&format!("{error:#}"));
            Exit::Trouble
        }
    };
    ExitCode::from(exit as u8)
}

impl Command {
    fn run(self, console: &Console) -> anyhow::Result<Exit> {
        match self {
            Self::Solve(command) => command.run(console),
            Self::Trace(command) => command.run(console),
            Self::Batch(command) => command.run(console),
            Self::Steps(command) => command.run(console),
            Self::Hint(command) => command.run(console),
            Self::Play(command) => command.run(console),
            Self::Rate(command) => command.run(console),
            Self::Info(command) => command.run(console),
            Self::Draft(command) => command.run(console),
            Self::Check(command) => command.run(console),
            Self::Generate(command) => command.run(console),
            Self::Print(command) => command.run(console),
            Self::Convert(command) => command.run(console),
            Self::Techniques(command) => command.run(console),
            Self::Completions(command) => command.run(console),
            Self::Man(command) => command.run(console),
        }
    }
}
