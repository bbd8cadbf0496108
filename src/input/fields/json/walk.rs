//! The records in a JSON value that is whole: a puzzle, a collection, or the cells of a grid.

use std::borrow::Cow;
use std::fmt;

use itertools::Itertools;
use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::game::Size;
use crate::input::cells::cut::cut;
use crate::input::cells::grid;
use crate::input::fault::{Defect, MAX_DEPTH};
use crate::input::fields::Fields;
use crate::input::names::Purpose;
use crate::input::programs;
use crate::input::record::Record;
use crate::input::text::span;

/// A longer string is no cell or row.
const LONGEST_ROW: usize = 60;
/// No grid that is told by its shape has more rows.
const MOST_ROWS: usize = 49;

/// Goes through a value in the order of its text.
pub struct Walk<'a> {
    /// The text from the last place whose line is known, and that line.
    rest: &'a str,
    line: u64,
    size: Option<Size>,
    depth: usize,
    pub is_too_deep: bool,
}

/// What a string says, or any other value as it is written.
pub fn text_of(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        Some(text) if text.contains('\\') => {
            serde_json::from_str(value).map_or(text.into(), Cow::Owned)
        }
        None if value == "null" => "".into(),
        text => text.unwrap_or(value).into(),
    }
}

pub fn no_puzzle(value: &str, line: u64) -> Record {
    let kind = if value.starts_with('{') {
        "object"
    } else {
        "item"
    };
    Record::new(line, value, Err(Defect::no_puzzle(kind)))
}

fn is_solution(record: &Record) -> bool {
    record.content.as_ref().is_ok_and(grid::is_complete)
}

fn items(list: &str) -> Vec<&str> {
    let items: Vec<&RawValue> = serde_json::from_str(list).unwrap_or_default();
    items.into_iter().map(RawValue::get).collect()
}

/// An object's keys and values, in order and with any repeats, which no map would keep.
fn members(object: &str) -> Vec<(Cow<'_, str>, &str)> {
    struct Members;
    impl<'a> Visitor<'a> for Members {
        type Value = Vec<(Cow<'a, str>, &'a str)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
            let members =
                std::iter::from_fn(|| object.next_entry::<&RawValue, &RawValue>().transpose());
            members
                .map_ok(|(key, value)| (text_of(key.get()), value.get()))
                .collect()
        }
    }
    serde_json::Deserializer::from_str(object)
        .deserialize_map(Members)
        .unwrap_or_default()
}

/// A list of cells or of rows as plain text, unless it is a list of something else.
fn grid_text(list: &[&str]) -> Option<String> {
    let cells = list
        .iter()
        .map(|item| cell_text(item))
        .collect::<Option<Vec<_>>>();
    // Digits that rise are pencil marks, and no row.
    let is_cell = |text: &String| {
        text.len() <= 2 || text.bytes().is_sorted() && !text.starts_with(['.', '0'])
    };
    let is_flat = |cells: &Vec<String>| {
        2 * cells.iter().filter(|it| is_cell(it)).count() > cells.len()
            && cells.iter().all(|it| it.len() < 16 || is_cell(it))
    };
    if let Some(cells) = cells.as_ref().filter(|cells| is_flat(cells)) {
        return Some(cells.join(" "));
    }
    let row = |item: &&str| match item.starts_with('[') {
        true => Some(
            items(item)
                .iter()
                .map(|it| cell_text(it))
                .collect::<Option<Vec<_>>>()?
                .join(" "),
        ),
        false => cell_text(item),
    };
    let rows = list
        .iter()
        .take(MOST_ROWS + 1)
        .map(row)
        .collect::<Option<Vec<_>>>()?;
    (3..=MOST_ROWS)
        .contains(&rows.len())
        .then(|| rows.join("\n"))
}

/// A digit, a blank, a list of pencil marks, or an object with a `value`.
fn cell_text(value: &str) -> Option<String> {
    let text = match value.as_bytes()[0] {
        b'[' => {
            let marks: Vec<u8> = serde_json::from_str(value).ok()?;
            let is_rising = [0].iter().chain(&marks).tuple_windows().all(|(a, b)| a < b);
            let symbols = marks
                .iter()
                .map(|&it| char::from_digit(it.into(), 17).filter(|_| is_rising));
            symbols.collect::<Option<String>>()?.to_uppercase()
        }
        b'{' => {
            let members = members(value);
            let get =
                |keys: &[&str]| Some(members.iter().find(|(key, _)| keys.contains(&&**key))?.1);
            let digit = text_of(get(&["val", "value"]).or(members.is_empty().then_some("null"))?);
            let is_entered = get(&["given", "isGiven", "fixed", "isFixed"]) == Some("false");
            if is_entered && matches!(digit.as_bytes(), [b'1'..=b'9']) {
                format!("u{digit}")
            } else {
                digit.into()
            }
        }
        _ => text_of(value).into(),
    };
    (text.len() <= LONGEST_ROW).then(|| {
        if text.trim().is_empty() {
            ".".into()
        } else {
            text
        }
    })
}

impl<'a> Walk<'a> {
    pub fn new(text: &'a str, line: u64, size: Option<Size>, depth: usize) -> Self {
        Self {
            rest: text,
            line,
            size,
            depth,
            is_too_deep: false,
        }
    }

    fn line_of(&mut self, value: &'a str) -> u64 {
        let passed;
        (passed, self.rest) = self.rest.split_at(span(self.rest, value).start);
        self.line += memchr::memchr_iter(b'\n', passed.as_bytes()).count() as u64;
        self.line
    }

    fn read(&self, text: &str, line: u64) -> Vec<Record> {
        Fields::on_one_line(self.size).read(Purpose::Other, text, line)
    }

    /// None if nothing in it is like a puzzle.
    pub fn entry(&mut self, value: &'a str) -> Vec<Record> {
        self.within(value, |walk, line| match value.as_bytes()[0] {
            b'[' => walk
                .list(value, line, false)
                .unwrap_or_else(|text| walk.read(&text, line)),
            b'{' => walk.object(value, line).0,
            _ => walk.read(&text_of(value), line),
        })
    }

    /// An entry of a list. If it is a list itself, what stands beside its puzzle is an id or the solution.
    pub fn item(&mut self, value: &'a str) -> Vec<Record> {
        match value.starts_with('[') {
            true => self.within(value, |walk, line| {
                walk.list(value, line, true)
                    .unwrap_or_else(|text| walk.read(&text, line))
            }),
            false => self.entry(value),
        }
    }

    fn within<T: Default>(&mut self, value: &'a str, read: impl FnOnce(&mut Self, u64) -> T) -> T {
        self.is_too_deep |= self.depth == MAX_DEPTH && value.starts_with(['[', '{']);
        if self.is_too_deep {
            return T::default();
        }
        let line = self.line_of(value);
        self.depth += 1;
        let read = read(self, line);
        self.depth -= 1;
        read
    }

    /// The records of a collection, or else the text of a grid.
    fn list(&mut self, value: &'a str, line: u64, is_inner: bool) -> Result<Vec<Record>, String> {
        let (items, mut records, mut holes) = (items(value), Vec::new(), Vec::new());
        let grid = grid_text(&items);
        // Sixteen cells are a row if there are as many rows, and else a 4×4.
        let is_grid = |text: &&String| match text.split_once('\n') {
            Some((row, _)) => {
                cut(row, row).cells.len().abs_diff(items.len()) <= 2
                    && self.read(text, line).len() == 1
            }
            None => true,
        };
        if let Some(text) = grid.as_ref().filter(is_grid) {
            return Err(text.clone());
        }
        for item in items {
            let (line, found) = (self.line_of(item), self.item(item));
            holes.extend(found.is_empty().then_some((records.len(), item, line)));
            records.extend(found);
        }
        if records.is_empty() {
            return grid.map_or(Ok(records), Err);
        } else if is_inner
            && records.iter().filter(|it| !is_solution(it)).count() == 1
            && !value.contains('{')
        {
            records.retain(|it| !is_solution(it));
            return Ok(records);
        }
        let holes = holes
            .into_iter()
            .map(|(at, item, line)| (at, no_puzzle(item, line)));
        let all = holes.merge_by(records.into_iter().enumerate(), |hole, record| {
            hole.0 <= record.0
        });
        Ok(all.map(|(_, record)| record).collect())
    }

    /// Its records, and its fields with whatever those leave.
    fn object(&mut self, value: &'a str, line: u64) -> (Vec<Record>, Fields) {
        let (members, mut fields) = (members(value), Fields::on_one_line(self.size));
        if let Some(games) = members
            .iter()
            .find_map(|(key, _)| programs::object(key, value))
        {
            return (
                games
                    .into_iter()
                    .map(|game| Record::new(line, value, game))
                    .collect(),
                fields,
            );
        }
        members
            .iter()
            .for_each(|(key, value)| self.member(&mut fields, key, value));
        (fields.records(line, value), fields)
    }

    pub(super) fn member(&mut self, fields: &mut Fields, key: &str, value: &'a str) {
        let (purpose, line) = (Purpose::of(key), self.line_of(value));
        if !value.starts_with(['[', '{']) {
            return fields.add(key, purpose, &text_of(value), line);
        } else if matches!(purpose, Purpose::Solution | Purpose::Label(_))
            || matches!(purpose, Purpose::Rules | Purpose::Other)
                && fields.state(key, purpose, value, line)
        {
            return;
        }
        self.within(value, |walk, _| {
            if value.starts_with('[') {
                return match walk.list(value, line, false) {
                    Ok(records) if !records.is_empty() => fields.add_listed(records),
                    list => fields.add(key, purpose, &list.err().unwrap_or_default(), line),
                };
            }
            let (records, inner) = walk.object(value, line);
            // `"meta": {"variant": …}` speaks of the puzzle beside it.
            for (_, rules) in inner
                .stated
                .rules
                .iter()
                .filter(|(name, _)| name.is_none() && records.is_empty())
            {
                fields.state(key, Purpose::Rules, rules, line);
            }
            fields.add_inner(key, records);
        });
    }
}
