//! Help and usage errors, which come before any command runs.

use std::ffi::OsString;
use std::io;

use clap::ColorChoice;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use itertools::Itertools;

use super::Exit;

/// The `--color` of a call that may not parse.
pub fn color_choice(arguments: &[OsString]) -> ColorChoice {
    let words = arguments
        .iter()
        .filter_map(|argument| argument.to_str())
        .flat_map(|word| word.splitn(2, '='));
    let chosen = words
        .tuple_windows()
        .find(|&(option, _)| option == "--color");
    chosen
        .and_then(|(_, choice)| choice.parse().ok())
        .unwrap_or_default()
}

/// Prints the help, the version or the error.
pub fn show(mut error: clap::Error, arguments: &[OsString]) -> Exit {
    if let Some(tip) = tip(error.kind(), arguments) {
        error.insert(
            ContextKind::Suggested,
            ContextValue::StyledStrs(vec![tip.into()]),
        );
    }
    let is_lost = error
        .print()
        .is_err_and(|failure| failure.kind() != io::ErrorKind::BrokenPipe);
    if error.use_stderr() || is_lost {
        Exit::Trouble
    } else {
        Exit::Success
    }
}

/// For a puzzle that was taken for an option or a command.
fn tip(kind: ErrorKind, arguments: &[OsString]) -> Option<&'static str> {
    let words = arguments
        .iter()
        .skip(1)
        .filter_map(|argument| argument.to_str());
    let mut puzzles = words
        .filter(|word| word.len() >= 9 && !word.contains(char::is_alphabetic))
        .peekable();
    match kind {
        ErrorKind::InvalidSubcommand if puzzles.peek().is_some() => {
            Some("to solve a puzzle: sudoku solve PUZZLE")
        }
        ErrorKind::UnknownArgument if puzzles.any(|word| word.starts_with('-')) => {
            Some("a puzzle that starts with '-' needs '--' before it: sudoku solve -- PUZZLE")
        }
        _ => None,
    }
}
