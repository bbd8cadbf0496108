//! Results on stdout; messages and progress on stderr.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anstream::AutoStream;
use anyhow::Result;
use clap::ColorChoice;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::output::Ink;
use crate::output::style::BAD;

#[derive(Debug, thiserror::Error)]
#[error("cannot write the output")]
pub struct WriteFailure(#[source] io::Error);

impl WriteFailure {
    /// Whoever read our output has seen enough, which is no error.
    pub fn is_closed_pipe(&self) -> bool {
        self.0.kind() == io::ErrorKind::BrokenPipe
    }
}

pub struct Console {
    pub ink: Ink,
    pub message_ink: Ink,
}

impl Console {
    pub fn new(choice: ColorChoice) -> Self {
        let ink = |automatic| Ink {
            is_colored: match choice {
                ColorChoice::Auto => automatic != anstream::ColorChoice::Never,
                forced => forced == ColorChoice::Always,
            },
        };
        Self {
            ink: ink(AutoStream::choice(&io::stdout())),
            message_ink: ink(AutoStream::choice(&io::stderr())),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        // Old Windows consoles need styles translated; elsewhere this passes the bytes through.
        let mut out = match self.ink.is_colored {
            true => AutoStream::always(io::stdout().lock()),
            false => AutoStream::always_ansi(io::stdout().lock()),
        };
        Ok(out
            .write_all(bytes)
            .and_then(|()| out.flush())
            .map_err(WriteFailure)?)
    }

    /// Builds a text and writes it.
    pub fn print(&self, build: impl FnOnce(&mut Vec<u8>)) -> Result<()> {
        let mut out = Vec::new();
        build(&mut out);
        self.write(&out)
    }

    /// Writes to stderr. If that fails, there is nowhere left to say so.
    pub fn remark(&self, text: &[u8]) {
        let _ = io::stderr().write_all(text);
    }

    pub fn complain(&self, message: &str) {
        let prefix = self.message_ink.paint(BAD.bold(), "error:");
        self.remark(format!("{prefix} {message}\n").as_bytes());
    }
}

/// A progress line that shows only on a terminal, and is cleared when dropped.
pub struct Progress(Option<ProgressBar>);

impl Progress {
    /// `length` is asked for only if the line will show; without one it is a spinner.
    pub fn start(length: impl FnOnce() -> Option<u64>) -> Self {
        Self(io::stderr().is_terminal().then(|| {
            let (bar, template) = match length() {
                Some(length) => (
                    ProgressBar::new(length),
                    "{bar:30} {percent:>3}%  {elapsed}  {wide_msg}",
                ),
                None => (ProgressBar::no_length(), "{spinner} {elapsed}  {wide_msg}"),
            };
            let style = ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = bar
                .with_style(style)
                .with_finish(ProgressFinish::AndClear)
                .with_message("working");
            bar.enable_steady_tick(Duration::from_millis(120));
            bar
        }))
    }

    /// No line at all, as when a person is typing the input.
    pub fn none() -> Self {
        Self(None)
    }

    pub fn show(&self, position: u64, message: impl FnOnce() -> String) {
        if let Some(bar) = &self.0 {
            bar.set_position(position);
            bar.set_message(message());
        }
    }

    /// Takes the line off the screen while something else is written.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}
