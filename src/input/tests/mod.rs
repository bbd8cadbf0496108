//! The reader as a whole: texts go in, and records come out.

mod cases;
mod faults;
mod forms;
mod mixes;
mod programs;
mod properties;
mod streams;
mod variants;
mod writers;

use std::io::{self, Read};
use std::sync::LazyLock;

use super::{InputError, ReadOptions, Reader, Record};
use crate::game::Size;
use crate::testing;

/// Puzzles as lines of digits and dots.
static PUZZLES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let lines = include_str!("puzzles.txt").lines();
    lines.map(String::from).collect()
});

fn solution(puzzle: &str) -> String {
    let clues = testing::clues(puzzle);
    let verdict = crate::brute::Solver::new(&clues).verdict();
    let crate::brute::Verdict::Unique(solution) = verdict else {
        panic!("{puzzle} is not a proper puzzle");
    };
    solution.to_string()
}

/// The records, and the error that ended them.
fn read_from(source: impl Read + Send + 'static, shape: Size) -> (Vec<Record>, Option<InputError>) {
    let mut reader = Reader::new(
        Box::new(source),
        ReadOptions {
            size: Some(shape).filter(|&size| size != Size::NINE),
            ..ReadOptions::default()
        },
    );
    let mut records = Vec::new();
    loop {
        let before = records.len();
        let error = reader.read(&mut records, 2).err();
        assert!(records.len() <= before + 2);
        if error.is_some() || records.len() == before {
            return (records, error);
        }
    }
}

fn read(bytes: impl Into<Vec<u8>>) -> Vec<Record> {
    let (records, error) = read_from(io::Cursor::new(bytes.into()), Size::NINE);
    assert!(error.is_none(), "{error:?}");
    records
}

/// Each record's cells, or `!` and its cause.
fn readings(records: &[Record]) -> Vec<String> {
    let reading = |record: &Record| match &record.content {
        Ok(clues) => clues.filled().to_string(),
        Err(fault) => format!("! {fault}"),
    };
    records.iter().map(reading).collect()
}

/// Gives its bytes a few at a time, as a slow pipe does.
struct Trickle(io::Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}
