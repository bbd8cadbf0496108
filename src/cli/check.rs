use std::ffi::OsString;
use std::io::BufReader;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};

use super::Exit;
use super::console::{Console, WriteFailure};
use super::inputs::Stream;
use super::progress::Progress;
use crate::brute::{Solver, Verdict};
use crate::check::{self, Judgement, Rejection, Traces};
use crate::grid::Puzzle;
use crate::input;
use crate::output::style::{BAD, GOOD, harmless};
use crate::step::words;

/// Verify JSON traces from their proofs and the rules of the game alone
#[derive(Args)]
#[command(after_help = "\
Exits 0 when every step is proved, 1 when one is not, and 2 when the input is no trace.

Examples:
  sudoku trace puzzle.txt --format json | sudoku check
  sudoku check traces.jsonl")]
pub struct Check {
    /// Files written by `--format json` of trace, steps or hint; `-` or nothing for stdin
    #[arg(value_hint = ValueHint::FilePath)]
    input: Vec<OsString>,
}

#[derive(Default)]
struct Tally {
    proved: u64,
    proved_steps: usize,
    rejected: u64,
    skipped: u64,
    unreadable: u64,
}

impl Check {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let streams = match self.input.is_empty() {
            true => vec![Stream::unnamed()?],
            false => self
                .input
                .iter()
                .map(|name| Stream::named(name).unwrap_or(Stream::File(name.into())))
                .collect(),
        };
        let (progress, mut tally) = (Progress::start(|| None), Tally::default());
        for stream in &streams {
            match tally.check(stream, console, &progress) {
                Err(error) if !error.is::<WriteFailure>() => {
                    tally.unreadable += 1;
                    progress.aside(|| console.complain(&format!("{error:#}")));
                }
                result => result?,
            }
        }
        drop(progress);
        tally.conclude(console)
    }
}

impl Tally {
    fn check(&mut self, stream: &Stream, console: &Console, progress: &Progress) -> Result<()> {
        let name = harmless(&stream.name());
        let bytes = input::unwrapped(stream.open()?).with_context(|| name.clone())?;
        let mut traces = Traces::new(BufReader::new(bytes));
        while let Some((line, text)) = traces.next_record().with_context(|| name.clone())? {
            match check::judge(text).map(confirm_premises) {
                Ok(Judgement::Proved { steps, .. }) => {
                    (self.proved, self.proved_steps) = (self.proved + 1, self.proved_steps + steps)
                }
                Ok(Judgement::NoSteps) => self.skipped += 1,
                Ok(Judgement::Rejected(rejection)) => {
                    self.rejected += 1;
                    let message = format!(
                        "{name}, line {line}: {}\n",
                        console.ink.paint(BAD, harmless(&rejection.to_string()))
                    );
                    progress.aside(|| console.write(message.as_bytes()))?;
                }
                Err(error) => {
                    self.unreadable += 1;
                    progress.aside(|| {
                        console.complain(&format!(
                            "{name}, line {line}: {}",
                            harmless(&error.to_string())
                        ))
                    });
                }
            }
            progress.show(0, || words::count(self.proved + self.rejected, "trace"));
        }
        Ok(())
    }

    fn conclude(&self, console: &Console) -> Result<Exit> {
        if self.proved + self.rejected + self.skipped == 0 {
            ensure!(
                self.unreadable > 0,
                "the input holds no trace; `sudoku trace --format json` writes them"
            );
            return Ok(Exit::Trouble);
        }
        let proved = format!(
            "{} proved ({})",
            words::count(self.proved, "trace"),
            words::count(self.proved_steps, "step")
        );
        let others = [
            (self.rejected, "rejected"),
            (self.skipped, "without steps skipped"),
            (self.unreadable, "unreadable"),
        ];
        let others: String = others
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!(", {count} {what}"))
            .collect();
        let exit = match (self.unreadable, self.rejected) {
            (0, 0) => Exit::Success,
            (0, _) => Exit::Negative,
            _ => Exit::Trouble,
        };
        let style = if exit == Exit::Success { GOOD } else { BAD };
        console
            .write(format!("{}\n", console.ink.paint(style, proved + &others + ".")).as_bytes())?;
        Ok(exit)
    }
}

/// The checker never searches, so it leaves it to us to confirm that a puzzle has one solution.
fn confirm_premises(judgement: Judgement) -> Judgement {
    let Judgement::Proved { premises, .. } = &judgement else {
        return judgement;
    };
    let is_unique = |clues| {
        matches!(
            Solver::new(&Puzzle::new(clues)).verdict(),
            Verdict::Unique(_)
        )
    };
    match premises.iter().find(|premise| !is_unique(&premise.unique)) {
        Some(premise) => Judgement::Rejected(Rejection::of_premise(premise)),
        None => judgement,
    }
}
