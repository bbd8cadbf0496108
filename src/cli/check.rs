use std::ffi::OsString;
use std::io::BufReader;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use super::Exit;
use super::console::{Console, WriteFailure};
use super::inputs::Stream;
use super::options::Jobs;
use super::progress::Progress;
use crate::brute::{GUESS_LIMIT, Solver};
use crate::check::{self, Judgment, Traces};
use crate::cli::pipeline::{self, Output, Source};
use crate::game::words;
use crate::input;
use crate::output::style::{BAD, GOOD, harmless};

/// A worker takes no more records once it holds this many bytes of them.
const CHUNK_BYTES: usize = 1 << 20;
/// A record past this size is judged before the next is read, so that memory holds only one such.
const LARGE_RECORD: usize = 4 << 20;
/// Several traces' worth, which spares system calls.
const READ_BYTES: usize = 128 << 10;

/// Verify JSON traces from their proofs and the rules of the game alone
#[derive(Args)]
#[command(after_help = "\
Exits 0 when every step is proved and every status and solution is true, 1 when one is not, and 2
when the input is no trace.

Examples:
  sudoku trace puzzle.txt --format json | sudoku check
  sudoku check traces.jsonl")]
pub struct Check {
    /// Files written by `--format json` of any command that solves; `-` or nothing for stdin
    #[arg(value_hint = ValueHint::FilePath)]
    input: Vec<OsString>,

    #[command(flatten)]
    jobs: Jobs,
}

impl Check {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let named = |name: &OsString| Stream::named(name).unwrap_or(Stream::File(name.into()));
        let streams = match self.input.is_empty() {
            true => vec![Stream::unnamed()?],
            false => self.input.iter().map(named).collect(),
        };
        let mut counts = Counts::default();
        let checked = self.check_all(&streams, &mut counts, console);
        match checked.and_then(|()| counts.conclude(console)) {
            // What has been found stands, though nobody reads on.
            Err(error)
                if !error
                    .downcast_ref()
                    .is_some_and(WriteFailure::is_closed_pipe) =>
            {
                Err(error)
            }
            _ => Ok(counts.exit()),
        }
    }

    fn check_all(&self, streams: &[Stream], counts: &mut Counts, console: &Console) -> Result<()> {
        let progress = Progress::start(|| None);
        for stream in streams {
            let name = harmless(&stream.name());
            let mut note = |(line, finding): Finding| {
                counts.add(&finding);
                progress.show(0, || words::count(counts.proved + counts.rejected, "trace"));
                match finding {
                    Ok(Judgment::Rejected(rejection)) => {
                        let cause = console.ink.paint(BAD, harmless(&rejection.to_string()));
                        let message = format!("{name}, line {line}: {cause}\n");
                        return progress.aside(|| console.write(message.as_bytes()));
                    }
                    Ok(_) => {}
                    Err(cause) => progress.aside(|| {
                        console.complain(&format!("{name}, line {line}: {}", harmless(&cause)))
                    }),
                }
                Ok(())
            };
            match self.check(stream, &mut note) {
                Err(error) if !error.is::<WriteFailure>() => {
                    counts.unreadable += 1;
                    progress.aside(|| console.complain(&format!("{name}: {error:#}")));
                }
                result => result?,
            }
        }
        Ok(())
    }

    fn check(
        &self,
        stream: &Stream,
        mut note: impl FnMut(Finding) -> Result<()> + Send,
    ) -> Result<()> {
        let bytes = BufReader::with_capacity(READ_BYTES, input::decoded(stream.open()?)?);
        pipeline::run(
            self.jobs.plan(),
            Traces::new(bytes),
            |records, (), _| {
                (
                    records.len(),
                    Findings(records.iter().map(Pending::finding).collect()),
                )
            },
            |findings| findings.0.into_iter().try_for_each(&mut note),
        )
    }
}

/// A record's line, and its judgment or why it is no trace.
type Finding = (u64, Result<Judgment, String>);

struct Findings(Vec<Finding>);

impl Output for Findings {
    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

pub enum Pending {
    Text(u64, Vec<u8>),
    Judged(Finding),
}

impl Pending {
    fn finding(&self) -> Finding {
        let count_solutions = |clues: &_| Solver::new(clues).count_within(2, &mut { GUESS_LIMIT });
        match self {
            Self::Text(line, text) => (
                *line,
                check::judge(text, &count_solutions).map_err(|error| error.to_string()),
            ),
            Self::Judged(finding) => finding.clone(),
        }
    }
}

impl<R: std::io::BufRead + Send> Source for Traces<R> {
    type Item = Pending;
    type Origin = ();
    type Error = anyhow::Error;

    fn read(&mut self, records: &mut Vec<Pending>, limit: usize) -> Result<()> {
        let mut bytes = 0;
        while records.len() < limit && bytes < CHUNK_BYTES {
            let Some((line, text)) = self.next_record()? else {
                break;
            };
            let (size, record) = (text.len(), Pending::Text(line, text));
            records.push(if size > LARGE_RECORD {
                Pending::Judged(record.finding())
            } else {
                record
            });
            bytes += size;
        }
        Ok(())
    }

    fn origin(&self) {}
}

#[derive(Default)]
struct Counts {
    proved: u64,
    proved_steps: usize,
    without_steps: u64,
    rejected: u64,
    skipped: u64,
    unreadable: u64,
}

impl Counts {
    fn add(&mut self, finding: &Result<Judgment, String>) {
        match finding {
            Ok(Judgment::Proved { steps }) => {
                self.proved += 1;
                self.proved_steps += steps;
            }
            Ok(Judgment::NoSteps) => self.without_steps += 1,
            Ok(Judgment::Rejected(_)) => self.rejected += 1,
            Ok(Judgment::Skipped) => self.skipped += 1,
            Err(_) => self.unreadable += 1,
        }
    }

    fn exit(&self) -> Exit {
        match (self.unreadable, self.rejected) {
            (0, 0) => Exit::Success,
            (0, _) => Exit::Negative,
            _ => Exit::Trouble,
        }
    }

    fn conclude(&self, console: &Console) -> Result<()> {
        if self.proved + self.without_steps + self.rejected + self.skipped == 0 {
            ensure!(
                self.unreadable > 0,
                "the input holds no trace; `sudoku trace --format json` writes them"
            );
            return Ok(());
        }
        let proved = format!(
            "{} proved ({})",
            words::count(self.proved, "trace"),
            words::count(self.proved_steps, "step")
        );
        let others = [
            (self.without_steps, "without steps confirmed"),
            (self.rejected, "rejected"),
            (self.skipped, "invalid skipped"),
            (self.unreadable, "unreadable"),
        ];
        let others: String = others
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!(", {count} {what}"))
            .collect();
        let style = if self.exit() == Exit::Success {
            GOOD
        } else {
            BAD
        };
        console.write(format!("{}\n", console.ink.paint(style, proved + &others + ".")).as_bytes())
    }
}
