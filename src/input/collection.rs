//! A JSON object that holds many puzzles: `{"easy": […], "hard": […]}`, or a map from names to puzzles.

use std::borrow::Cow;

use super::bracket::{self, Piece};
use super::choice::Role;
use super::fault::{Cause, MAX_RECORD};
use super::json::{self, Context};
use super::list::List;
use super::source::{Cursor, Progress};
use super::{Fault, InputError, Record, line};

/// The key of one field, and what it says about the value.
pub struct Key<'a> {
    name: Cow<'a, str>,
    pub role: Role,
}

impl<'a> Key<'a> {
    pub fn new(name: Cow<'a, str>) -> Self {
        let role = Role::of(&name);
        Self { name, role }
    }

    /// Whether it numbers a row, as in a table that was saved column by column.
    pub fn is_number(&self) -> bool {
        self.name.parse::<u64>().is_ok()
    }

    /// Makes the key the label of the one record that its value gave.
    pub fn name(&self, records: &mut [Record]) {
        if let ([record], Role::Other) = (records, self.role)
            && !self.name.is_empty()
        {
            record.label.get_or_insert_with(|| Box::from(&*self.name));
        }
    }

    /// The record in a value that is no list or object.
    pub fn record(&self, value: &str, line: u64, context: Context) -> Option<Record> {
        let content = line::field(&json::unquoted(value), line, context.shape).or_else(|| {
            (context.is_strict && self.is_number())
                .then(|| Err(Fault::new(Cause::NoPuzzle("field"), line, value, None)))
        })?;
        Some(Record::new(line, None, content))
    }

    /// The reader for a value that is a list or an object.
    pub fn list(&self, context: Context) -> List {
        List::within(Context {
            depth: context.depth + 1,
            is_strict: self.role == Role::Puzzle,
            ..context
        })
    }
}

/// Reads a collection that is too long to hold, a piece at a time, from after its `{`.
pub struct Collection {
    context: Context,
    first_line: u64,
    /// The field that is being read, and the reader of its value if that is a list or an object.
    field: Option<(Key<'static>, Option<List>)>,
    /// Whether that value has given records before.
    is_plural: bool,
    /// The bytes read so far, until a record shows that the object is a collection at all.
    barren: Option<usize>,
}

impl Collection {
    pub fn new(context: Context, first_line: u64) -> Self {
        Self {
            context,
            first_line,
            field: None,
            is_plural: false,
            barren: context.is_strict.then_some(0),
        }
    }

    pub fn read(
        &mut self,
        cursor: &mut Cursor,
        records: &mut Vec<Record>,
    ) -> Result<Progress, InputError> {
        let (start, unread) = (records.len(), cursor.rest.len());
        let is_solution = matches!(&self.field, Some((key, _)) if key.role == Role::Solution);
        let progress = self.read_piece(cursor, records)?;
        self.barren = self
            .barren
            .filter(|_| records.len() == start)
            .map(|bytes| bytes + unread - cursor.rest.len());
        if is_solution && progress != Progress::Done {
            records.truncate(start);
        }
        match self.barren {
            Some(bytes) if bytes > MAX_RECORD => Err(InputError::TooLong {
                line: self.first_line,
            }),
            _ => Ok(progress),
        }
    }

    fn read_piece(
        &mut self,
        cursor: &mut Cursor,
        records: &mut Vec<Record>,
    ) -> Result<Progress, InputError> {
        let start = records.len();
        if let Some((key, Some(list))) = &mut self.field {
            let progress = list.read(cursor, records)?;
            if progress != Progress::Done {
                self.is_plural |= records.len() > start;
                return Ok(progress);
            }
            if !self.is_plural {
                key.name(&mut records[start..]);
            }
            (self.field, self.is_plural) = (None, false);
            return Ok(Progress::Going);
        }
        bracket::pass_spacing(cursor);
        let Some(piece) = Piece::next(cursor) else {
            if cursor.is_last {
                let fault = Fault::new(Cause::Unclosed("object"), self.first_line, "", None);
                records.push(Record::new(cursor.line, None, Err(fault)));
            }
            return Ok(cursor.exhausted());
        };
        let line = cursor.line;
        match piece {
            Piece::Open | Piece::Object => {
                let key = self.take_key();
                let list = key.list(self.context);
                self.field = Some((key, Some(list)));
            }
            Piece::Item(length) => {
                // The colon tells a key, so that a missing value does not shift all that follow.
                let after = cursor.rest[length..].trim_ascii_start();
                if after.is_empty() && !cursor.is_last {
                    return Ok(Progress::Starved);
                }
                let text = cursor.advance(length);
                if after.starts_with(':') {
                    let name = json::unquoted(text).into_owned();
                    self.field = Some((Key::new(name.into()), None));
                } else {
                    let key = self.take_key();
                    records.extend(key.record(text, line, self.context));
                    key.name(&mut records[start..]);
                }
            }
            Piece::Comment(length) => _ = cursor.advance(length),
            Piece::Close => {
                cursor.advance(1);
                return Ok(Progress::Done);
            }
        }
        Ok(Progress::Going)
    }

    fn take_key(&mut self) -> Key<'static> {
        self.field
            .take()
            .map_or(Key::new("".into()), |(key, _)| key)
    }
}
