//! Hands each place in the text to the one reader that it belongs to.

use super::fields::{Json, Table, Xml};
use super::plain::{Last, Plain};
use super::reader::ReadOptions;
use super::record::Record;
use super::text::window::Window;

pub struct Splitter {
    pub window: Window,
    options: ReadOptions,
    plain: Plain,
    json: Json,
    xml: Xml,
    /// The table that the last header began.
    table: Option<Table>,
    /// The last record, which rules, a log or a player's grid may yet add to.
    held: Option<Record>,
    is_over: bool,
}

impl Splitter {
    pub fn new(window: Window, options: &ReadOptions) -> Self {
        Self {
            window,
            options: options.clone(),
            plain: Plain::new(options.size),
            json: Json::new(options.size),
            xml: Xml::new(options.size),
            table: None,
            held: None,
            is_over: false,
        }
    }

    /// Appends about `limit` records, or fewer rather than wait for them; none only at the end.
    pub fn read(&mut self, records: &mut Vec<Record>, limit: usize) {
        let start = records.len();
        records.extend(self.held.take());
        let full = start.saturating_add(limit).saturating_add(1);
        while !self.is_over && records.len() < full {
            if records.len() > start && self.window.is_dry() {
                // A program that sends one line at a time should not wait for each answer.
                let is_first = records.last().is_some_and(|last| last.line == 1);
                let may_go_on =
                    self.plain.last == Last::Grid || self.plain.last == Last::Line && is_first;
                if !may_go_on || self.window.pauses() {
                    self.plain.close();
                    return;
                }
            }
            self.step(records, full);
        }
        self.held = records.pop_if(|_| !self.is_over);
    }

    /// Whether the writer seems to wait for our answer.
    pub fn pauses(&mut self) -> bool {
        self.held.is_none() && self.window.is_dry() && self.window.pauses()
    }

    fn step(&mut self, records: &mut Vec<Record>, full: usize) {
        let (window, plain) = (&mut self.window, &mut self.plain);
        if self.json.is_open() {
            return self.json.read(window, records);
        } else if self.xml.is_open() {
            return self.xml.read(window, records);
        } else if window.byte(0).is_none() {
            self.is_over = true;
            return plain.finish(records, Last::Other);
        } else if plain.read_bare(window, records, full) {
            return;
        }
        // JSON and XML may fill one endless line, so they are told from a line's head.
        if let Some(mut found) = self.json.open(window, plain.last == Last::Json) {
            plain.finish(records, Last::Json);
            records.append(&mut found);
        } else if self.xml.open(window) {
            plain.finish(records, Last::Other);
        } else if let Some(row) = self.table.as_mut().and_then(|table| table.read(window)) {
            plain.finish(records, Last::Row);
            records.push(row);
        } else if let Some(table) = Table::open(window, &self.options) {
            plain.finish(records, Last::Other);
            self.table = Some(table);
        } else {
            plain.read(window, records);
        }
    }
}
