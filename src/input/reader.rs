//! The records of one input, and what the input as a whole or the command line adds to each.

use std::collections::VecDeque;

use super::fault::InputError;
use super::record::{Caveat, Record};
use super::splitter::Splitter;
use super::text::decode::Bytes;
use super::text::window::Window;
use crate::game::{Alphabet, Candidate, Digit, Grid, Size, Variant};

/// How many records wait for one that shows the file's alphabet.
const MOST_UNDECIDED: usize = 1000;

#[derive(Clone, Default)]
pub struct ReadOptions {
    /// The only size up to 9×9 that lines and grids may have.
    pub size: Option<Size>,
    /// Added to the rules of every puzzle.
    pub variants: Vec<Variant>,
    pub keeps_columns: bool,
    /// Whether the writer may wait for one answer before it sends the next puzzle.
    pub is_live: bool,
}

pub struct Reader {
    splitter: Splitter,
    options: ReadOptions,
    /// That of the last large grid that showed its own.
    alphabet: Option<Alphabet>,
    /// Records that were over a caller's limit.
    surplus: VecDeque<Record>,
}

impl Reader {
    pub fn new(bytes: Bytes, options: ReadOptions) -> Self {
        Self {
            splitter: Splitter::new(Window::new(bytes, options.is_live), &options),
            options,
            alphabet: None,
            surplus: VecDeque::new(),
        }
    }

    /// Appends up to `limit` records; none only at the end. Once it has one it does not wait for
    /// more input, so a slow pipe gets its answers as it goes. An error comes after all records.
    pub fn read(&mut self, records: &mut Vec<Record>, limit: usize) -> Result<(), InputError> {
        let start = records.len();
        records.extend(self.surplus.drain(..limit.min(self.surplus.len())));
        if records.len() == start {
            self.splitter.read(records, limit);
            self.settle_alphabets(records, start);
            self.options.add_rules(&mut records[start..]);
            let full = records.len().min(start.saturating_add(limit));
            self.surplus.extend(records.drain(full..));
        }
        let failure = &mut self.splitter.window.failure;
        failure
            .take_if(|_| records.len() == start)
            .map_or(Ok(()), Err)
    }

    /// A large grid may lack the one symbol that tells its alphabet. Then its neighbors tell.
    fn settle_alphabets(&mut self, records: &mut Vec<Record>, start: usize) {
        let is_open =
            |record: &Record| matches!(record.caveat.as_deref(), Some(Caveat::OpenAlphabet));
        let shown = |record: &Record| {
            let clues = record.content.as_ref().ok()?;
            (clues.size() > Size::NINE && !is_open(record)).then(|| clues.alphabet())
        };
        let mut at = start;
        while let Some(record) = records.get(at) {
            self.alphabet = shown(record).or(self.alphabet);
            if is_open(record) {
                let mut next = at;
                while self.alphabet.is_none() && next < records.len().min(at + MOST_UNDECIDED) {
                    self.alphabet = shown(&records[next]);
                    next += 1;
                    if next == records.len() && !self.splitter.pauses() {
                        self.splitter.read(records, 1);
                    }
                }
                records[at].caveat = None;
                if *self.alphabet.get_or_insert_default() == Alphabet::Hex {
                    reread_as_hex(&mut records[at]);
                }
            }
            at += 1;
        }
    }
}

fn reread_as_hex(record: &mut Record) {
    if let Ok(clues) = &mut record.content {
        let raised =
            |it: Candidate| Candidate::new(it.cell, Digit::from_index(it.digit.index() + 1));
        let grid = Grid::holding(clues.filled().entries().map(raised), clues.size());
        *clues = clues.restated(grid).with_alphabet(Alphabet::Hex);
    }
}

impl ReadOptions {
    pub fn add_rules(&self, records: &mut [Record]) {
        if self.variants.is_empty() {
            return;
        }
        for record in records {
            record.amend(record.line, "", |game| {
                let mut rules = game.clues.rules().clone();
                rules.variants.extend(&self.variants);
                game.with_rules(rules)
            });
            if let Some(Caveat::UnreadRules { is_answered, .. }) = record.caveat.as_deref_mut() {
                *is_answered = true;
            }
        }
    }
}
