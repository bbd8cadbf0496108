//! JSON of any length. A value is read whole if it can be. One that is long or damaged is opened,
//! and its members are read in the same way.

mod scan;
mod walk;

use std::mem;
use std::ops::Range;

use itertools::Itertools;
use serde::de::IgnoredAny;

use super::{Fields, MOST_HELD};
use crate::game::Size;
use crate::input::fault::{Defect, InputError, MAX_DEPTH};
use crate::input::names::Purpose;
use crate::input::record::Record;
use crate::input::text::run;
use crate::input::text::window::{Extent, Window};
use scan::{
    Damage, Value, can_open, expect, first_entry, has_object, is_record, next_sign, skip_document,
    value,
};
use walk::{Walk, no_puzzle, text_of};

/// Room for code such as `const puzzles =` before a bracket.
const LONGEST_CODE: usize = 80;

pub struct Json {
    /// The option.
    size: Option<Size>,
    open: Vec<Container>,
    /// Whether the open document has given a record, and whether it has had an object.
    has_given: bool,
    has_object: bool,
}

struct Container {
    /// Absent for a list.
    fields: Option<Fields>,
    /// Its key in the object around it.
    key: String,
    line: u64,
    has_members: bool,
    /// Whether it is a solution or a trace's steps, or lies within one.
    is_skipped: bool,
    /// In a list, the entries without a puzzle before the first with one. Then it is absent.
    missed: Option<Vec<Record>>,
}

/// What Python prints for lists, tuples and dictionaries, as JSON.
pub fn from_python(text: &str) -> String {
    let swaps = [
        ("None", "null"),
        ("True", "true"),
        ("False", "false"),
        ("(", "["),
        (")", "]"),
    ];
    let code = |part: &str| {
        swaps
            .iter()
            .fold(part.to_owned(), |part, (from, to)| part.replace(from, to))
    };
    let mut parts = text.split('\'').enumerate().map(|(at, part)| {
        if at % 2 == 0 {
            code(part)
        } else {
            part.to_owned()
        }
    });
    parts.join("\"")
}

impl Json {
    pub fn new(size: Option<Size>) -> Self {
        Self {
            size,
            open: Vec::new(),
            has_given: false,
            has_object: false,
        }
    }

    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Reads the value that starts on the next line, or opens it. An array that is one row of a
    /// grid, or that only some programming language takes, is left to be read as plain text.
    pub fn open(&mut self, window: &mut Window, is_after_value: bool) -> Option<Vec<Record>> {
        let head = window.head();
        let is_in_lines = is_after_value && !head.trim_end().ends_with(['{', '[']);
        let start = memchr::memchr2(b'[', b'{', &head.as_bytes()[..head.len().min(LONGEST_CODE)])?;
        let code = head[..start].trim_matches([' ', '\t', ',', '\u{feff}']);
        if !(code.is_empty()
            || code.starts_with(char::is_alphabetic)
                && code.ends_with(['=', '(', ':'])
                && !code.contains([',', '"']))
        {
            return None;
        }
        (self.has_given, self.has_object) = (false, false);
        match value(window, start, false) {
            Value::Whole(length) => {
                let records = self.whole(window, start..start + length)?;
                window.advance((start + length).min(window.rest().len()));
                Some(records)
            }
            Value::Long => {
                window.pass(start, 0);
                self.push(window, String::new());
                Some(Vec::new())
            }
            Value::Damaged(damage) => self
                .python(window, start)
                .or_else(|| self.damaged(window, start, damage, is_in_lines)),
        }
    }

    /// The records of a value that Python has printed on one line.
    fn python(&self, window: &mut Window, start: usize) -> Option<Vec<Record>> {
        let line = run(&window.rest()[start..], |sign| sign != '\n');
        (line.contains('\'') || line.contains("None")).then_some(())?;
        let json = from_python(line.trim_end_matches([' ', ',', ';']));
        serde_json::from_str::<IgnoredAny>(&json).ok()?;
        let records = self.whole(&mut Window::of_text(&json, window.line), 0..json.len())?;
        window.skip_line();
        Some(records)
    }

    /// Opens a damaged document for the records before the damage. In JSON Lines, that costs its own
    /// line and no more.
    fn damaged(
        &mut self,
        window: &mut Window,
        start: usize,
        mut damage: Damage,
        is_in_lines: bool,
    ) -> Option<Vec<Record>> {
        let (text, mut records) = (&window.rest()[start..], Vec::new());
        let first = run(text, |sign| sign != '\n');
        let seen = text.ceil_char_boundary((damage.at - start + 1).max(first.len()));
        (has_object(&text[..seen]) || self.starts_with_puzzle(text)).then_some(())?;
        let (mut own_line, is_openable) = (Window::of_text(first, window.line), can_open(text));
        let is_object = first.starts_with('{') && !first.trim_end().ends_with('[');
        let is_apart =
            |next: &str| next.is_empty() || is_record(next) || is_object && next.starts_with('{');
        let mut ahead = window.ahead(Extent::default());
        ahead.next_as(|_| Some(()));
        if is_in_lines || ahead.next_as(|next| Some(is_apart(next))) != Some(false) {
            if is_openable {
                self.push(&mut own_line, String::new());
            } else {
                damage.at = (damage.at - start).min(own_line.rest().len());
                self.give_up(&mut own_line, damage, &mut records);
            }
            while self.is_open() {
                self.read(&mut own_line, &mut records);
            }
            window.skip_line();
        } else if is_openable {
            window.pass(start, 0);
            self.push(window, String::new());
        } else {
            self.give_up(window, damage, &mut records);
        }
        Some(records)
    }

    /// The records of a document that is short and sound. `None` if it is only a row of cells.
    fn whole(&self, window: &mut Window, span: Range<usize>) -> Option<Vec<Record>> {
        let (text, line) = (&window.rest()[span], window.line);
        let mut walk = Walk::new(text, line, self.size, 0);
        let records = walk.entry(text);
        if walk.is_too_deep {
            window.fail(InputError::TooDeep { line });
            return Some(Vec::new());
        }
        let is_cells = || {
            !text.contains(['{', '\n']) && matches!(&records[..], [only] if only.content.is_err())
        };
        match records.is_empty() {
            true => text.contains('{').then(|| vec![no_puzzle(text, line)]),
            false => (!is_cells()).then_some(records),
        }
    }

    fn starts_with_puzzle(&self, list: &str) -> bool {
        first_entry(list)
            .is_some_and(|entry| !Walk::new(entry, 0, self.size, 0).item(entry).is_empty())
    }

    /// Opens the list or object at the reader's place.
    fn push(&mut self, window: &mut Window, key: String) {
        if self.open.len() == MAX_DEPTH {
            self.open.clear();
            return window.fail(InputError::TooDeep { line: window.line });
        }
        let (is_object, purpose) = (window.rest().starts_with('{'), Purpose::of(&key));
        let is_collection = self.open.is_empty() || purpose == Purpose::Puzzle;
        self.has_object |= is_object;
        self.open.push(Container {
            fields: is_object.then(|| Fields::on_one_line(self.size)),
            is_skipped: purpose == Purpose::Solution
                || self.open.last().is_some_and(|it| it.is_skipped),
            key,
            line: window.line,
            has_members: false,
            missed: (!is_collection).then(Vec::new),
        });
        window.pass(1, 0);
    }

    /// Reads the next member of the innermost container, or its end.
    pub fn read(&mut self, window: &mut Window, records: &mut Vec<Record>) {
        let start = records.len();
        if let Err(damage) = self.read_member(window, records) {
            self.give_up(window, damage, records);
        }
        self.has_given |= records.len() > start;
        if !self.is_open() && !self.has_given && window.failure.is_none() {
            records.push(Record::new(
                window.line,
                "",
                Err(Defect::no_puzzle("JSON document")),
            ));
        }
    }

    fn read_member(
        &mut self,
        window: &mut Window,
        records: &mut Vec<Record>,
    ) -> Result<(), Damage> {
        let Some(top) = self.open.last_mut() else {
            return Ok(());
        };
        let (is_object, is_skipped) = (top.fields.is_some(), top.is_skipped);
        // A list of strings may be an array literal, with comments and a last comma.
        let is_literal = !self.has_object;
        let closing = if is_object { b'}' } else { b']' };
        if next_sign(window, is_literal)? != closing && mem::replace(&mut top.has_members, true) {
            expect(window, b',', is_literal)?;
            if next_sign(window, is_literal)? == closing && !is_literal {
                return Err(Damage::here("trailing comma"));
            }
        }
        if next_sign(window, is_literal)? == closing {
            window.pass(1, 0);
            self.close(records, true);
            return Ok(());
        }
        let mut key = String::new();
        if is_object {
            key = match value(window, 0, true) {
                Value::Whole(length) if window.rest().starts_with('"') => {
                    let key = text_of(&window.rest()[..length]).into_owned();
                    window.pass(length, 0);
                    key
                }
                _ => return Err(Damage::here("expected a key in double quotes")),
            };
            expect(window, b':', false)?;
            next_sign(window, false)?;
        }
        match value(window, 0, Purpose::of(&key) == Purpose::Rules) {
            Value::Whole(length) => {
                let text = &window.rest()[..length];
                self.has_object |= text.starts_with('{');
                if !is_skipped && !self.take(&key, text, window.line, records) {
                    self.open.clear();
                    window.fail(InputError::TooDeep { line: window.line });
                    return Ok(());
                }
                window.advance(length);
            }
            Value::Damaged(damage) if !self.may_hold_records(window.rest()) => return Err(damage),
            Value::Long | Value::Damaged(_) => self.push(window, key),
        }
        Ok(())
    }

    /// Whether a damaged value is worth opening for the records before the damage.
    fn may_hold_records(&self, text: &str) -> bool {
        text.starts_with('{') && can_open(text) || self.starts_with_puzzle(text)
    }

    /// Takes a whole member of the innermost container. Tells whether its depth is within the limit.
    fn take(&mut self, key: &str, text: &str, line: u64, records: &mut Vec<Record>) -> bool {
        let mut walk = Walk::new(text, line, self.size, self.open.len());
        let found = match self.open.last_mut() {
            Some(Container {
                fields: Some(fields),
                ..
            }) => {
                walk.member(fields, key, text);
                Vec::new()
            }
            Some(Container { missed, .. }) => match (walk.item(text), missed.as_mut()) {
                (found, _) if !found.is_empty() => {
                    missed.take().into_iter().flatten().chain(found).collect()
                }
                (_, Some(missed)) => {
                    missed.extend((missed.len() < MOST_HELD).then(|| no_puzzle(text, line)));
                    Vec::new()
                }
                (_, None) => vec![no_puzzle(text, line)],
            },
            None => Vec::new(),
        };
        self.deliver(found, records);
        !walk.is_too_deep
    }

    /// Hands records to the objects around them, whose rules they follow, or out.
    fn deliver(&mut self, mut found: Vec<Record>, records: &mut Vec<Record>) {
        for container in self.open.iter_mut().rev() {
            if let Some(fields) = &mut container.fields {
                fields.add_listed(found);
                found = fields.overflow(container.line);
            }
        }
        records.append(&mut found);
    }

    /// An object that is not whole may have lost its rules, so its own puzzle does not stand.
    fn close(&mut self, records: &mut Vec<Record>, is_whole: bool) {
        let Some(Container {
            fields: Some(mut fields),
            key,
            line,
            ..
        }) = self.open.pop()
        else {
            return;
        };
        let is_collection = fields.own().is_none() && (fields.has_list || fields.offers.len() > 1);
        let found = if is_whole || is_collection {
            fields.records(line, "")
        } else {
            Vec::new()
        };
        match self.open.last_mut() {
            Some(Container {
                fields: Some(outer),
                ..
            }) => outer.add_inner(&key, found),
            _ => self.deliver(found, records),
        }
        self.deliver(Vec::new(), records);
    }

    fn give_up(&mut self, window: &mut Window, damage: Damage, records: &mut Vec<Record>) {
        while self.is_open() {
            self.close(records, false);
        }
        // The message shows what follows on the line.
        window.find(damage.at, |text| {
            memchr::memchr(b'\n', text).or((text.len() > LONGEST_CODE * 4).then_some(0))
        });
        records.extend(window.failure.is_none().then(|| damage.record(window)));
        self.has_given = true;
        window.advance(damage.at);
        skip_document(window);
    }
}
