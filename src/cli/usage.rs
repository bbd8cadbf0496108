//! Help and usage errors, which come before any command runs.

use std::ffi::OsString;
use std::io;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ColorChoice, Command};
use itertools::Itertools;

use super::Exit;

/// The commands, by who needs them.
const AUDIENCES: [(&str, &[&str]); 5] = [
    ("For everyone", &["solve", "trace", "batch"]),
    ("For players", &["play", "hint", "steps", "techniques"]),
    (
        "For setters and publishers",
        &["generate", "draft", "rate", "info", "print", "convert"],
    ),
    ("For researchers and app makers", &["check"]),
    ("For your shell", &["completions", "man"]),
];

/// Gives the help its headings, which clap cannot put between commands.
pub fn with_audiences(program: Command) -> Command {
    let styles = program.get_styles();
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let mut page = String::from("{about-with-newline}\n{usage-heading} {usage}\n");
    for (audience, names) in AUDIENCES {
        page += &format!("\n{header}{audience}:{header:#}\n");
        for command in names
            .iter()
            .filter_map(|name| program.find_subcommand(name))
        {
            let (name, about) = (
                command.get_name(),
                command.get_about().into_iter().format(""),
            );
            page += &format!("  {literal}{name:<11}{literal:#}  {about}\n");
        }
    }
    page += &format!("\n{header}Options:{header:#}\n{{options}}{{after-help}}");
    program.help_template(page)
}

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

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn the_help_lists_every_command_once() {
        let program = super::super::Cli::command();
        let listed = AUDIENCES
            .iter()
            .flat_map(|(_, names)| names.iter().copied());
        let defined = program.get_subcommands().map(Command::get_name);
        assert_eq!(
            listed.sorted().collect_vec(),
            defined.sorted().collect_vec()
        );
    }
}
