//! Progress through the inputs, measured in lines.

use std::io::{self, IsTerminal};

use super::inputs::{Input, Stream};
use super::progress::Progress;
use crate::game::words;

pub struct Meter {
    pub progress: Progress,
    /// An estimate for each input, where all have one.
    lines: Vec<u64>,
}

impl Meter {
    pub fn start(inputs: &[Input]) -> Self {
        let is_stdin = |input: &Input| matches!(input, Input::Stream(Stream::Stdin));
        if inputs.iter().any(is_stdin) && io::stdin().is_terminal() {
            return Self {
                progress: Progress::none(),
                lines: Vec::new(),
            };
        }
        let mut lines = Vec::new();
        let progress = Progress::start(|| {
            let estimate = |input: &Input| match input {
                Input::Stream(stream) => stream.estimate_lines(),
                Input::Typed(_) => None,
            };
            lines = inputs.iter().map(estimate).collect::<Option<_>>()?;
            Some(lines.iter().sum())
        });
        Self { progress, lines }
    }

    pub fn show(&self, (input, line): (usize, u64), records: u64) {
        let position = self.lines.iter().take(input).sum::<u64>() + line;
        self.progress
            .show(position, || words::count(records, "puzzle"));
    }
}
