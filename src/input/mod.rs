//! From bytes to records: decode, recognise the form, read the puzzles.

use std::io::{self, BufRead, BufReader, Read};

use crate::grid::{Candidate, Candidates, Cell, CellSet, Clues, Digit, Grid, Shape};

/// One puzzle of the input, or one thing that was nearly a puzzle.
#[derive(Clone, Debug)]
pub struct Record {
    /// Where the record starts, from 1.
    pub line: u64,
    pub label: Option<Box<str>>,
    pub content: Result<Clues, Box<Fault>>,
    /// In a saved game, the player's grid so far, givens included.
    pub entries: Option<Box<Grid>>,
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
            let (body, label) = text.split_once('#').unwrap_or((&text, ""));
            let mut words = body.split([' ', ',', '\t', '\r', '\n']);
            match words.next() {
                Some(first) if first.starts_with(':') => records.push(record(body, self.line)),
                Some(first) if first.contains(['.', '0']) || first.len() > 79 => {
                    records.push(Record {
                        label: Some(label.trim().into()).filter(|_| !label.trim().is_empty()),
                        ..record(first, self.line)
                    });
                }
                _ => {}
            }
            text.clear();
        }
        Ok(())
    }
}

/// The puzzles in text typed or pasted as an argument. Their size follows from their cells,
/// unless `shape` gives it. Text with nothing like a puzzle gives one invalid record.
pub fn read_typed(text: &str, _shape: Option<Shape>) -> Vec<Record> {
    match text.starts_with(':') {
        true => vec![record(text, 1)],
        false => vec![record(&text.replace([' ', '\n'], ""), 1)],
    }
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
    let content = library(text)
        .or_else(|| text.parse::<Grid>().map(Clues::from).ok())
        .ok_or_else(|| fault(format!("{} characters are no puzzle", text.len())));
    Record {
        line,
        label: None,
        content,
        entries: None,
    }
}

fn library(text: &str) -> Option<Clues> {
    let mut fields = text.strip_prefix(':')?.split(':').skip(2);
    let cells = fields.next()?;
    let grid: Grid = cells.replace('+', "").parse().ok()?;
    let mut givens: CellSet = grid.filled();
    for (before, (at, _)) in cells.match_indices('+').enumerate() {
        givens -= grid.shape().cells().iter().nth(at - before)?;
    }
    let mut marks = Candidates::all(grid.shape());
    for deleted in fields.next()?.split_whitespace() {
        let &[digit, row @ b'1'..=b'9', column @ b'1'..=b'9'] = deleted.as_bytes() else {
            return None;
        };
        let cell = Cell::at((row - b'1').into(), (column - b'1').into());
        marks.remove(Candidate::new(cell, Digit::new(digit.wrapping_sub(b'0'))?));
    }
    Some(Clues::new(grid, Some(givens), Some(marks)))
}
