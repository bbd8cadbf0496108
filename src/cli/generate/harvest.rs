//! Running the generator on all cores, and printing each new puzzle.

use std::collections::HashSet;
use std::ops::RangeFrom;

use anyhow::Result;

use crate::cli::console::Console;
use crate::cli::pipeline::{self, Output, Plan, Source, TimeSlice};
use crate::cli::progress::Progress;
use crate::game::equivalence::Fingerprint;
use crate::game::words;
use crate::generate::{Attempt, Generator, Miss};
use crate::ladder::Level;

/// The puzzles found so far.
pub struct Harvest<'a> {
    console: &'a Console,
    progress: Progress,
    found: u64,
    tried: u64,
    seen: HashSet<Fingerprint>,
    drought: Drought,
}

/// What has happened since the last new puzzle.
#[derive(Default)]
struct Drought {
    tries: u64,
    repeats: u64,
    nearest: Option<Miss>,
}

enum HarvestEnd {
    Done,
    GaveUp,
    Failed(anyhow::Error),
}

/// The numbers of the attempts, without end.
struct Numbers(RangeFrom<u64>);

impl Source for Numbers {
    type Item = u64;
    type Origin = ();
    type Error = HarvestEnd;

    fn read(&mut self, numbers: &mut Vec<u64>, limit: usize) -> Result<(), HarvestEnd> {
        numbers.extend(self.0.by_ref().take(limit));
        Ok(())
    }

    fn origin(&self) {}
}

impl Output for Vec<(Attempt, Option<Fingerprint>)> {
    fn bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }
}

impl<'a> Harvest<'a> {
    pub fn new(console: &'a Console, wanted: u64) -> Self {
        Self {
            console,
            progress: Progress::start(|| Some(wanted)),
            found: 0,
            tried: 0,
            seen: HashSet::new(),
            drought: Drought::default(),
        }
    }

    /// Prints so many more puzzles, or else says why it gave up and returns `false`.
    pub fn gather(
        &mut self,
        generator: &Generator,
        count: u64,
        level: Option<Level>,
        plan: Plan,
    ) -> Result<bool> {
        if count == 0 {
            return Ok(true);
        }
        let (before, goal) = (self.found, self.found + count);
        self.drought = Drought::default();
        let work = |numbers: &[u64], (), slice: &TimeSlice<_>| {
            let mut attempts = Vec::new();
            while attempts.is_empty() || (attempts.len() < numbers.len() && !slice.is_over()) {
                for attempt in generator.attempt(&numbers[attempts.len()..]) {
                    let fingerprint = attempt.puzzle.as_ref().map(Fingerprint::of);
                    attempts.push((attempt, fingerprint));
                }
            }
            (attempts.len(), attempts)
        };
        let stop = pipeline::run(plan, Numbers(0..), work, |attempts| {
            self.print(attempts, goal, generator.most_tries)
                .inspect_err(|_| generator.call_off())
        });
        match stop {
            Ok(()) | Err(HarvestEnd::Done) => Ok(true),
            Err(HarvestEnd::GaveUp) => {
                let noun = level.map_or("puzzle".to_owned(), |level| format!("{level} puzzle"));
                self.complain(&format!(
                    "gave up with {} of {}: none came in the last {} tries{}; --tries allows more",
                    self.found - before,
                    words::count(count, &noun),
                    generator.most_tries,
                    self.drought.reason(),
                ));
                Ok(false)
            }
            Err(HarvestEnd::Failed(error)) => Err(error),
        }
    }

    fn print(
        &mut self,
        attempts: Vec<(Attempt, Option<Fingerprint>)>,
        goal: u64,
        most_tries: u64,
    ) -> Result<(), HarvestEnd> {
        let mut out = Vec::new();
        let ending = attempts.into_iter().try_for_each(|(attempt, fingerprint)| {
            self.take(attempt, fingerprint, &mut out);
            match (self.found == goal, self.drought.tries >= most_tries) {
                (true, _) => Err(HarvestEnd::Done),
                (_, true) => Err(HarvestEnd::GaveUp),
                _ => Ok(()),
            }
        });
        if !out.is_empty() {
            self.progress
                .aside(|| self.console.write(&out))
                .map_err(HarvestEnd::Failed)?;
        }
        self.progress.show(self.found, || {
            format!("{} found in {} tries", self.found, self.tried)
        });
        ending
    }

    fn take(&mut self, attempt: Attempt, fingerprint: Option<Fingerprint>, out: &mut Vec<u8>) {
        self.tried += attempt.tries;
        self.drought.tries += attempt.tries;
        match attempt.puzzle {
            Some(puzzle) if fingerprint.is_none_or(|fingerprint| self.seen.insert(fingerprint)) => {
                puzzle.alphabet().using(|| puzzle.write_line(out));
                putln!(out);
                (self.found, self.drought) = (self.found + 1, Drought::default());
            }
            Some(_) => self.drought.repeats += 1,
            None => {
                let misses = self.drought.nearest.into_iter().chain(attempt.nearest);
                self.drought.nearest = misses.min();
            }
        }
    }

    pub fn complain(&self, message: &str) {
        self.progress.aside(|| self.console.complain(message));
    }
}

impl Drought {
    fn reason(&self) -> String {
        match (self.repeats, self.nearest) {
            (1.., _) => " but repeats of those, so there may be no more".to_owned(),
            (_, Some(miss)) => format!(", and the nearest {miss}"),
            _ => String::new(),
        }
    }
}
