//! JSON objects that hold a puzzle, our own output among them.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::choice::{Choice, Naming, Role};
use super::fault::Cause;
use super::list::List;
use super::source::{Cursor, Progress};
use super::{Fault, InputError, Record, bracket, line};
use crate::grid::{Candidates, Clues, Digit, DigitSet, Shape};

/// What a string says. Any other value is left as it is written.
pub fn unquoted(value: &str) -> Cow<'_, str> {
    if value.contains('\\')
        && let Ok(text) = serde_json::from_str::<String>(value)
    {
        return text.into();
    }
    let inner = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    inner('"').or_else(|| inner('\'')).unwrap_or(value).into()
}

/// Where an object stands.
#[derive(Clone, Copy)]
pub struct Context {
    pub shape: Shape,
    /// The levels that are open around it.
    pub depth: usize,
    /// Whether it is a record even without a puzzle.
    pub is_strict: bool,
}

impl Context {
    /// Reads the object at the cursor, once all of it is here.
    pub fn read(
        self,
        cursor: &mut Cursor,
        records: &mut Vec<Record>,
    ) -> Result<Progress, InputError> {
        let Some(length) = bracket::object_length(cursor, self.depth)? else {
            return Ok(Progress::Starved);
        };
        let line = cursor.line;
        let text = cursor.advance(length);
        let mut object = Object::new(text, line, self);
        let mut parser = serde_json::Deserializer::from_str(text);
        match parser.deserialize_map(&mut object) {
            Ok(()) => object.finish(records)?,
            Err(error) => records.push(Record::new(
                line,
                None,
                Err(syntax_fault(&error, text, line)),
            )),
        }
        Ok(Progress::Going)
    }
}

fn syntax_fault(error: &serde_json::Error, text: &str, first_line: u64) -> Box<Fault> {
    let message = error.to_string();
    let reason = message.split(" at line ").next().unwrap_or_default();
    let (index, line) = text
        .lines()
        .enumerate()
        .take(error.line())
        .last()
        .unwrap_or_default();
    let column = if index + 1 == error.line() {
        error.column()
    } else {
        line.len()
    };
    let at = line.floor_char_boundary(column.saturating_sub(1));
    let spot = at..line.ceil_char_boundary(at + 1);
    Fault::new(
        Cause::Syntax("JSON", reason.into()),
        first_line + index as u64,
        line,
        Some(spot),
    )
}

/// What the fields of one object have shown.
struct Object<'a> {
    text: &'a str,
    line: u64,
    context: Context,
    choice: Choice<Box<Fault>>,
    naming: Naming,
    givens: Option<&'a str>,
    candidates: Option<&'a str>,
    /// Arrays and objects, which are looked into only if need be: a trace's steps can be megabytes.
    nested: Vec<(Role, &'a str)>,
}

impl<'a> Visitor<'a> for &mut Object<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            self.field(Role::of(&unquoted(key.get())), value.get());
        }
        Ok(())
    }
}

impl<'a> Object<'a> {
    fn new(text: &'a str, line: u64, context: Context) -> Self {
        Self {
            text,
            line,
            context,
            choice: Choice::new(),
            naming: Naming::default(),
            givens: None,
            candidates: None,
            nested: Vec::new(),
        }
    }

    fn field(&mut self, role: Role, value: &'a str) {
        let shape = self.context.shape;
        match role {
            _ if value == "null" && role != Role::Puzzle => return,
            Role::Solution => return,
            Role::Givens => self.givens = Some(value),
            Role::Candidates => self.candidates = Some(value),
            _ => {}
        }
        if value.starts_with(['[', '{']) && value.len() > shape.cell_count() {
            self.nested.push((role, value));
        } else if let Role::Label(place) = role {
            self.naming.offer(place, &unquoted(value));
        } else if role == Role::Puzzle || !self.choice.is_settled() {
            match line::field(&unquoted(value), self.line, shape) {
                Some(reading) => _ = self.choice.offer(role, reading),
                None if role == Role::Puzzle => self
                    .choice
                    .offer_void(self.fault(Cause::NoPuzzle("field"), value)),
                None => {}
            }
        }
    }

    fn fault(&self, cause: Cause, text: &str) -> Box<Fault> {
        Fault::new(cause, self.line, text, None)
    }

    /// Gives the object's own puzzle, or else the records of the collections in it.
    fn finish(mut self, records: &mut Vec<Record>) -> Result<(), InputError> {
        let collected = self.look_into_nested()?;
        if !self.choice.has_content() && !collected.is_empty() {
            let label = self.naming.finish().filter(|_| collected.len() == 1);
            records.extend(collected.into_iter().map(|inner| Record {
                label: inner.label.or(label.clone()),
                ..inner
            }));
            return Ok(());
        }
        let choice = std::mem::replace(&mut self.choice, Choice::new());
        let content = match choice.finish(|| self.fault(Cause::TwoPuzzles, self.text)) {
            Some(reading) => reading.and_then(|clues| self.with_progress(clues)),
            None if self.context.is_strict => Err(self.fault(Cause::NoPuzzle("object"), self.text)),
            None => return Ok(()),
        };
        records.push(Record {
            label: self.naming.finish(),
            ..Record::new(self.line, None, content)
        });
        Ok(())
    }

    /// Offers each array that is one grid, and returns the records of the other arrays and objects.
    fn look_into_nested(&mut self) -> Result<Vec<Record>, InputError> {
        let Context { shape, depth, .. } = self.context;
        let mut place = Cursor::over(self.text, self.line);
        let mut collected = Vec::new();
        for (role, value) in std::mem::take(&mut self.nested) {
            if self.choice.is_settled() {
                break;
            }
            place.advance(value.as_ptr().addr() - place.rest.as_ptr().addr());
            let is_strict = role == Role::Puzzle;
            let mut found =
                List::within_object(Cursor::over(value, place.line), depth + 1, is_strict, shape)?;
            match found.pop_if(|_| !value.contains('{')) {
                Some(grid) if found.is_empty() => _ = self.choice.offer(role, grid.content),
                last => collected.extend(found.into_iter().chain(last)),
            }
        }
        Ok(collected)
    }

    /// Adds the fields `givens` and `candidates`, as our own output has them.
    fn with_progress(&self, clues: Clues) -> Result<Clues, Box<Fault>> {
        let (filled, shape) = (clues.filled(), clues.shape());
        let mismatch = |name, value| self.fault(Cause::Mismatch(name), value);
        let marks = match self.candidates.filter(|value| value.starts_with('[')) {
            Some(value) => Some(marks(value, shape).ok_or_else(|| mismatch("candidates", value))?),
            None => None,
        };
        let givens = self
            .givens
            .and_then(|value| Some((value, line::field(&unquoted(value), self.line, shape)?)));
        let givens = match givens {
            Some((_, Ok(givens))) if givens.filled().entries().is_subset(&filled.entries()) => {
                Some(givens.filled().filled())
            }
            Some((value, _)) => return Err(mismatch("givens", value)),
            None if marks.is_none() => return Ok(clues),
            None => None,
        };
        Ok(Clues::new(
            *filled,
            givens,
            marks.or(clues.marks().copied()),
        ))
    }
}

/// A string of digits for each cell.
fn marks(value: &str, shape: Shape) -> Option<Candidates> {
    if value.len() > 100 * shape.cell_count() {
        return None;
    }
    let cells: Vec<&str> = serde_json::from_str(value).ok()?;
    let digits = |text: &str| {
        text.bytes()
            .map(Digit::from_ascii)
            .collect::<Option<DigitSet>>()
    };
    let marks = shape
        .cells()
        .iter()
        .zip(&cells)
        .map(|(cell, text)| Some(Candidates::of(cell, digits(text)?)));
    marks
        .collect::<Option<_>>()
        .filter(|_| cells.len() == shape.cell_count())
}
