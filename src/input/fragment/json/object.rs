//! An object: one puzzle with its fields, a collection of puzzles, or one cell.

use std::mem;

use itertools::Itertools;

use super::value::{Item, ItemKind, Parsed};
use crate::game::Size;
use crate::input::fault::Cause;
use crate::input::reading::cells::grid;
use crate::input::reading::fields::{Fields, Offer, Precedence};
use crate::input::reading::programs::FORMS;
use crate::input::reading::programs::form::{Decoded, Form};
use crate::input::reading::purpose::Purpose;
use crate::input::record::{Found, Record};

type Decode = fn(&str) -> Option<Vec<Decoded>>;

pub struct Object {
    pub fields: Fields,
    /// The key whose value comes next.
    pub key: Option<Purpose>,
    pub is_at_list: bool,
    name: String,
    place: usize,
    /// By their places, the keys that could be labels.
    names: Vec<(usize, Box<str>)>,
    /// The records in its lists and objects, each with the place of its field.
    members: Vec<(usize, Record)>,
    /// As one cell of a grid: its digit, and whether the player entered that.
    cell: (Option<Box<str>>, bool),
    /// A program's reader, if a key has called for one.
    pub form: Option<Decode>,
    /// Whether some of its records have been given out, before its end was seen.
    pub is_streaming: bool,
    pub fault: Option<Record>,
}

impl Object {
    pub fn new(size: Size) -> Self {
        Self {
            fields: Fields::new(size),
            key: None,
            is_at_list: false,
            name: String::new(),
            place: 0,
            names: Vec::new(),
            members: Vec::new(),
            cell: (None, false),
            form: None,
            is_streaming: false,
            fault: None,
        }
    }

    pub fn held(&self) -> usize {
        self.members.len() + self.fields.offers.len()
    }

    pub fn set_key(&mut self, name: &str) {
        (self.key, self.place) = (Some(Purpose::of(name)), self.place + 1);
        name.clone_into(&mut self.name);
        self.form = self.form.or(FORMS.iter().find_map(|form| match form {
            Form::Object(keys, read) if keys.contains(&name) => Some(*read),
            _ => None,
        }));
    }

    pub fn add_word(&mut self, text: &str, is_null: bool, line: u64) {
        let Some(purpose) = self.key.take() else {
            return;
        };
        match &*self.name {
            "val" | "value" if text.len() <= "null".len() => self.cell.0 = Some(text.into()),
            "given" | "isGiven" | "fixed" | "isFixed" => self.cell.1 = text == "false",
            _ => {}
        }
        if !is_null || purpose == Purpose::Puzzle {
            self.noting(purpose, |this| {
                this.fields.add(purpose, this.place, text, line)
            });
        }
    }

    /// A table that was saved column by column has numbers for keys, and a puzzle under each.
    pub fn add_void(&mut self, text: &str, line: u64) {
        if self.name.parse::<u64>().is_ok()
            && self
                .fields
                .offers
                .last()
                .is_none_or(|it| it.place != self.place)
        {
            let record = Record::invalid(Cause::NoPuzzle("field"), line, text);
            self.members.push((
                self.place,
                Record {
                    label: Some(self.name.as_str().into()),
                    ..record
                },
            ));
        }
    }

    /// Takes the value of the key, which stays open if more of it is to come.
    pub fn add(&mut self, parsed: Parsed, is_whole: bool) {
        // A key names a list of puzzles, and not the only one in it.
        if self.is_at_list && matches!(parsed, Parsed::Records(_)) {
            self.name.clear();
        }
        let purpose = self.key.unwrap_or(Purpose::Other);
        self.key = self.key.filter(|_| !is_whole);
        self.noting(purpose, |this| match parsed {
            Parsed::Item(_) => {}
            Parsed::Grid(item, reading) => this
                .fields
                .offer(purpose, this.place, &item.text, item.line, reading),
            Parsed::Records(records) => this
                .members
                .extend(records.into_iter().map(|it| (this.place, it))),
        });
    }

    /// Keeps the key's name if `add` finds a puzzle under it.
    fn noting(&mut self, purpose: Purpose, add: impl FnOnce(&mut Self)) {
        let before = self.held();
        add(self);
        if purpose == Purpose::Other && self.held() == before + 1 && !self.name.is_empty() {
            self.names.push((self.place, self.name.as_str().into()));
        }
    }

    /// Whether its fields are so many puzzles, and not one with what belongs to it. Two may be one
    /// game at two moments, and it would be a guess which is meant.
    fn is_map(&self) -> bool {
        let offers = &self.fields.offers;
        let clues = |index: usize| offers[index].reading.as_ref().ok().map(|game| &game.clues);
        let are_apart =
            |(best, rival): (usize, Option<usize>)| match (clues(best), rival.map(clues)) {
                (Some(one), Some(Some(other))) => {
                    !grid::continues(one, other) && !grid::continues(other, one)
                }
                _ => false,
            };
        let is_numbered = self
            .names
            .iter()
            .any(|(_, name)| name.parse::<u64>().is_ok());
        offers.len() > 1 && self.fields.best().is_some_and(are_apart)
            || !self.fields.is_named()
                && !offers.is_empty()
                && (self.is_streaming
                    || is_numbered
                    || offers.iter().filter(|it| it.is_puzzle()).count() > 2)
    }

    /// Takes out the records so far, in the order of their fields.
    pub fn drain(&mut self, line: u64, text: &str) -> Vec<Record> {
        self.fields.resize();
        let (is_map, mut all) = (self.is_map(), mem::take(&mut self.members));
        let is_puzzle = |it: &Record| {
            it.content
                .as_ref()
                .is_ok_and(|clues| !grid::is_complete(clues))
        };
        let has_puzzles = all.iter().any(|(_, it)| is_puzzle(it));
        if is_map {
            let record = |it: Offer| (it.place, Record::new(it.line, None, it.reading));
            all.extend(self.fields.offers.drain(..).map(record));
        } else if has_puzzles
            || !all.is_empty()
                && self
                    .fields
                    .offers
                    .iter()
                    .all(|it| it.precedence == Precedence::NameAlone)
        {
            // Then a full grid or a word beside them is no puzzle of the object's own.
            self.fields
                .offers
                .retain(|it| it.precedence > Precedence::Damaged);
        }
        if self.fields.stated.has_rules() {
            for (_, record) in &mut all {
                let rule = |game: crate::input::record::GameState| {
                    if game.clues.variant().is_some() {
                        Ok(game)
                    } else {
                        self.fields.stated.ruled(game)
                    }
                };
                record.amend(record.line, text, rule);
            }
        }
        if let Some((own, place)) = self.fields.record(line, text) {
            self.fields.offers.clear();
            let own = self.fault.take().unwrap_or(own);
            if all.is_empty() {
                self.names.clear();
                return vec![own];
            }
            // Its solution and the steps on the way are not more puzzles.
            let is_another = |it: &Record| match (&it.content, &own.content) {
                (Ok(other), Ok(own)) => {
                    !grid::is_complete(other) && !grid::continues(other, own)
                        || other.variant().is_some_and(|it| it != own.rules())
                }
                _ => has_puzzles,
            };
            all.retain(|(_, it)| is_another(it));
            all.push((place, own));
        }
        all.sort_by_key(|(place, _)| *place);
        let (names, is_several) = (
            mem::take(&mut self.names),
            all.len() > 1 || self.is_streaming,
        );
        for (place, record) in all.iter_mut().filter(|(_, record)| record.label.is_none()) {
            let name = names
                .binary_search_by_key(place, |(place, _)| *place)
                .ok()
                .map(|at| names[at].1.clone());
            record.label = if is_several {
                name
            } else {
                self.fields.label.take().map(|(_, label)| label)
            };
        }
        all.into_iter().map(|(_, record)| record).collect()
    }

    /// `text` is all of the object, unless that is too long to have been kept.
    pub fn close(mut self, line: u64, text: &str) -> Parsed {
        let record = |game| Record::new(line, None, Found::new(0..0, game).reading(text, line));
        if let Some(games) = self
            .form
            .filter(|_| self.fault.is_none())
            .and_then(|read| read(text))
        {
            return Parsed::Records(games.into_iter().map(record).collect_vec());
        }
        let mut records = self.drain(line, text);
        let last = records.last().map_or(line, |last| last.line);
        records.extend(self.fault.take().map(|fault| Record {
            line: last,
            ..fault
        }));
        if !records.is_empty() || self.is_streaming {
            return Parsed::Records(records);
        }
        let text = match self.cell {
            (Some(digit), true) if matches!(digit.as_bytes(), [b'1'..=b'9']) => format!("u{digit}"),
            (Some(digit), _) => digit.into(),
            (None, _) if self.place == 0 => String::new(),
            (None, _) => format!("{{{:.200}", text.get(1..).unwrap_or_default()),
        };
        Parsed::Item(Item {
            text,
            line,
            kind: ItemKind::Object,
        })
    }
}
