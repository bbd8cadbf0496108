//! A window of decoded text that slides over the input.

use std::{io, mem};

use super::InputError;
use super::decode::{self, Bytes, Decoder};
use super::fault::MAX_RECORD;

/// The bytes of one read: few enough to stay in the cache from decoding to parsing.
const CHUNK: usize = 128 << 10;

/// What a form's reader says after a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Going,
    /// The text stops in the middle of something, which is left unread.
    Starved,
    Done,
}

/// The text that has arrived and is not yet read.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a str,
    /// The line on which `rest` starts.
    pub line: u64,
    /// Whether nothing follows `rest`.
    pub is_last: bool,
}

impl<'a> Cursor<'a> {
    pub fn over(text: &'a str, line: u64) -> Self {
        Self {
            rest: text,
            line,
            is_last: true,
        }
    }

    pub fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += match length {
            0..32 => taken.bytes().filter(|&byte| byte == b'\n').count(),
            _ => memchr::memchr_iter(b'\n', taken.as_bytes()).count(),
        } as u64;
        self.rest = rest;
        taken
    }

    /// The next line without its end, once all of it is here.
    pub fn peek_line(&self) -> Option<&'a str> {
        match memchr::memchr(b'\n', self.rest.as_bytes()) {
            Some(end) => Some(&self.rest[..end]),
            None => (self.is_last && !self.rest.is_empty()).then_some(self.rest),
        }
    }

    /// Passes `text`, which starts here, and the line end after it.
    pub fn pass_line(&mut self, text: &str) {
        self.advance(self.rest.len().min(text.len() + 1));
    }

    /// The next line, or the start of a long one.
    pub fn head(&self) -> Option<&'a str> {
        const LENGTH: usize = 4096;
        let rest = &self.rest[..self.rest.floor_char_boundary(LENGTH)];
        let is_last = self.is_last || rest.len() < self.rest.len();
        Self {
            rest,
            is_last,
            ..*self
        }
        .peek_line()
    }

    /// What to say when the text holds nothing more to read.
    pub fn exhausted(&self) -> Progress {
        if self.is_last {
            Progress::Done
        } else {
            Progress::Starved
        }
    }
}

pub struct Source {
    bytes: Bytes,
    /// Empty until the first read. It starts with the `held` bytes of an unfinished character.
    chunk: Vec<u8>,
    held: usize,
    decoder: Decoder,
    text: String,
    /// Where the unread part of `text` starts, and on which line.
    start: usize,
    line: u64,
    end: Option<End>,
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    OfInput,
    AtNul,
}

impl Source {
    pub fn new(bytes: Bytes) -> Self {
        Self {
            bytes,
            chunk: Vec::new(),
            held: 0,
            decoder: Decoder::default(),
            text: String::new(),
            start: 0,
            line: 1,
            end: None,
        }
    }

    /// Lets `read` move over the unread text.
    pub fn lend<T>(&mut self, read: impl FnOnce(&mut Cursor) -> T) -> T {
        let mut cursor = Cursor {
            rest: &self.text[self.start..],
            line: self.line,
            is_last: self.end == Some(End::OfInput),
        };
        let result = read(&mut cursor);
        (self.start, self.line) = (self.text.len() - cursor.rest.len(), cursor.line);
        result
    }

    /// Waits for more text, because what is unread is less than a record.
    pub fn fill(&mut self) -> Result<(), InputError> {
        if self.chunk.is_empty() {
            self.bytes = decode::unwrapped(mem::replace(&mut self.bytes, Box::new(io::empty())))?;
            self.chunk = vec![0; CHUNK];
        }
        self.text.drain(..mem::take(&mut self.start));
        if self.end == Some(End::AtNul) {
            let line = self.line + self.text.matches('\n').count() as u64;
            return Err(InputError::Binary { line });
        }
        let unread = self.text.len();
        if unread > MAX_RECORD {
            return Err(InputError::TooLong { line: self.line });
        }
        // An unfinished record is scanned afresh after each fill, so a long one grows by leaps.
        let goal = if unread > CHUNK {
            MAX_RECORD.min(2 * unread)
        } else {
            0
        };
        self.read_chunk()?;
        while self.end.is_none() && self.text.len() < goal && !self.text.ends_with('\n') {
            self.read_chunk()?;
        }
        Ok(())
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        let room = CHUNK.min(self.held + 1 + MAX_RECORD - self.text.len());
        let count = decode::read_some(&mut self.bytes, &mut self.chunk[self.held..room])?;
        let mut length = self.held + count;
        if count == 0 {
            self.end = Some(End::OfInput);
        } else if let Some(nul) = memchr::memchr(0, &self.chunk[..length]) {
            (length, self.end) = (nul, Some(End::AtNul));
        }
        let taken = self
            .decoder
            .decode(&self.chunk[..length], self.end.is_some(), &mut self.text);
        self.chunk.copy_within(taken..length, 0);
        self.held = length - taken;
        Ok(())
    }
}
