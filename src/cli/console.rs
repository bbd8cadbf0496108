//! Results on stdout; messages on stderr.

use std::io::{self, Write};

use anstream::AutoStream;
use anyhow::Result;
use clap::ColorChoice;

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
