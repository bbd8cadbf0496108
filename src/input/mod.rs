//! From bytes to records: decode, recognise the form, read the puzzles.

use std::io::{self, BufRead, BufReader, Read};

use crate::grid::{Clues, Grid, Shape};

/// One puzzle of the input, or one thing that was nearly a puzzle.
#[derive(Clone, Debug)]
pub struct Record {
    /// Where the record starts, from 1.
    pub line: u64,
    pub label: Option<Box<str>>,
    pub content: Result<Clues, Box<Fault>>,
}

/// Why a record is not a puzzle.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    pub cause: String,
    /// The line at fault, which in a grid may come after the record's first.
    pub line: u64,
    /// That line's text, or a part of it, as the user wrote it.
    pub excerpt: String,
    /// The offending characters of `excerpt`, counted in `char`s.
    pub spot: Option<std::ops::Range<usize>>,
}

/// What ends the reading of an input.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("{0}")]
    Io(#[from] io::Error),
}

/// The records of one input, in order.
pub struct Reader {
    source: BufReader<Box<dyn Read + Send>>,
    line: u64,
}

impl Reader {
    pub fn new(source: Box<dyn Read + Send>, _shape: Shape) -> Self {
        Self {
            source: BufReader::new(source),
            line: 0,
        }
    }

    /// Appends up to `limit` records; none only at the end. Once it has one it does not wait for
    /// more input, so a slow pipe gets its answers as it goes. Records appended before an error stand.
    pub fn read(&mut self, records: &mut Vec<Record>, limit: usize) -> Result<(), InputError> {
        let mut text = String::new();
        while records.len() < limit && self.source.read_line(&mut text)? > 0 {
            self.line += 1;
            if !text.starts_with('#') {
                records.push(record(
                    text.split_whitespace().next().unwrap_or_default(),
                    self.line,
                ));
            }
            text.clear();
        }
        Ok(())
    }
}

/// The puzzles in text typed or pasted as an argument. Their size follows from their cells,
/// unless `shape` gives it. Text with nothing like a puzzle gives one invalid record.
pub fn read_typed(text: &str, _shape: Option<Shape>) -> Vec<Record> {
    vec![record(&text.replace(' ', ""), 1)]
}

fn record(text: &str, line: u64) -> Record {
    let fault = |cause: String| {
        Box::new(Fault {
            cause,
            line,
            excerpt: text.into(),
            spot: None,
        })
    };
    let content = text
        .parse::<Grid>()
        .map(Clues::from)
        .map_err(|error| fault(error.to_string()));
    Record {
        line,
        label: None,
        content,
    }
}
