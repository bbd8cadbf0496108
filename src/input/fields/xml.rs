//! XML, a tag at a time. An element's attributes and the text of its children are its fields.
//! After a broken tag, reading goes on at the next.

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::parser::{ElementParser, Parser};

use super::Fields;
use crate::game::Size;
use crate::input::fault::{Defect, InputError, MAX_DEPTH, MAX_RECORD};
use crate::input::names::{self, Purpose};
use crate::input::programs::ksudoku::{self, Element};
use crate::input::record::Record;
use crate::input::text::window::Window;
use crate::input::text::{fold, run};

/// What opens and closes the markup that may have `<` in it.
const SECTIONS: [(&str, &str); 2] = [("<!--", "-->"), ("<![CDATA[", "]]>")];
/// Elements that hold one row of a grid each.
const ROWS: [&str; 4] = ["row", "r", "line", "br"];
/// More than a saved game has moves.
const MOST_ELEMENTS: usize = 50_000;

pub struct Xml {
    /// The option.
    size: Option<Size>,
    /// Whether a document has begun.
    is_open: bool,
    /// Whether a fault has been reported that may be why the document does not close.
    is_damaged: bool,
    open: Vec<OpenElement>,
    /// Within KSudoku's document, the elements that have closed.
    saved_game: Vec<Element>,
}

struct OpenElement {
    element: Element,
    line: u64,
    fields: Fields,
    has_children: bool,
    /// The name of the last child that was one record.
    entry: Option<String>,
}

impl Xml {
    pub fn new(size: Option<Size>) -> Self {
        Self {
            size,
            is_open: false,
            is_damaged: false,
            open: Vec::new(),
            saved_game: Vec::new(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Tells whether the next line starts a document. HTML is read as text.
    pub fn open(&mut self, window: &mut Window) -> bool {
        let (is_first_line, head) = (window.line == 1, window.head().trim_start());
        let Some(tag) = head.strip_prefix('<') else {
            return false;
        };
        let name = run(tag, |sign| !" >/".contains(sign));
        // In a chat log, `<Tom> try this` names who speaks.
        let is_speech = tag[name.len()..]
            .strip_prefix("> ")
            .is_some_and(|it| !it.trim().is_empty() && !it.contains('<'));
        let is_element = name.len() > 1
            && name != "NA"
            && name.bytes().all(|it| it.is_ascii_alphabetic())
            && !fold::is_tag(head);
        self.is_open = matches!(name, "?xml" | "opensudoku" | "ksudoku" | "game")
            || is_first_line && is_element && !is_speech;
        self.is_damaged = false;
        self.is_open
    }

    /// Reads a tag, or the text before one.
    pub fn read(&mut self, window: &mut Window, records: &mut Vec<Record>) {
        if self.open.is_empty() {
            let space = window.find(0, |text| {
                text.iter().position(|it| !it.is_ascii_whitespace())
            });
            window.advance(space);
        }
        let line = window.line;
        // Text outside the root is no part of the document.
        if window
            .byte(0)
            .is_none_or(|sign| sign != b'<' && self.open.is_empty())
        {
            return self.finish(window, records);
        }
        let is_tag = window.rest().starts_with('<');
        let length = match is_tag {
            true => tag_length(window),
            false => window.find(0, |text| memchr::memchr(b'<', text)),
        };
        if !is_tag && length == window.rest().len() && window.failure.is_none() {
            // No tag follows, so the document has been cut short, and the lines after that are not its.
            window.skip_line();
            return self.finish(window, records);
        }
        let text = &window.rest()[..length];
        let mut reader = quick_xml::Reader::from_str(text);
        reader.config_mut().allow_unmatched_ends = true;
        let outcome = match reader.read_event() {
            _ if !is_tag => self.add_text(&unescape(text).unwrap_or(text.into())),
            Ok(Event::CData(data)) => self.add_text(&data),
            Ok(Event::Start(tag)) => self.push(&tag, line),
            Ok(Event::Empty(tag)) => self.push(&tag, line).map(|()| self.pop(records)),
            Ok(Event::End(tag)) => {
                let open = self
                    .open
                    .iter()
                    .rposition(|it| it.element.name == tag.local_name().as_ref());
                (open.unwrap_or(usize::MAX)..self.open.len()).for_each(|_| self.pop(records));
                Ok(())
            }
            event => event.map(drop),
        };
        if let Err(error) = outcome
            && window.failure.is_none()
        {
            self.is_damaged = true;
            self.deliver(
                vec![Record::new(line, text, Err(Defect::broken("XML", error)))],
                records,
            );
        }
        window.advance(length);
        // Its fields may have become too many to hold.
        self.deliver(Vec::new(), records);
        if self.open.len() > MAX_DEPTH {
            window.fail(InputError::TooDeep { line });
        } else if self
            .open
            .last()
            .is_some_and(|top| top.element.text.len() > MAX_RECORD)
        {
            window.fail(InputError::TooLong { line });
        }
    }

    fn add_text(&mut self, text: &str) -> quick_xml::Result<()> {
        if let Some(top) = self.open.last_mut().filter(|_| !text.trim().is_empty()) {
            top.element.text += text;
        }
        Ok(())
    }

    fn push(&mut self, tag: &BytesStart, line: u64) -> quick_xml::Result<()> {
        let (name, mut fields) = (tag.local_name().as_ref().to_owned(), Fields::new(self.size));
        let mut attributes = Vec::new();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            let (key, value) = (
                attribute.key.as_ref(),
                attribute.normalized_value(XmlVersion::Implicit1_0)?,
            );
            let is_data = name == "game" && matches!(key, "data" | "cells_data");
            let purpose = if is_data {
                Purpose::Puzzle
            } else {
                Purpose::of(key)
            };
            fields.add(key, purpose, value.trim(), line);
            attributes.push((key.to_owned(), value.into_owned()));
        }
        let element = Element {
            name,
            attributes,
            text: String::new(),
        };
        self.open.push(OpenElement {
            element,
            line,
            fields,
            has_children: false,
            entry: None,
        });
        Ok(())
    }

    fn pop(&mut self, records: &mut Vec<Record>) {
        let Some(OpenElement {
            element,
            line,
            mut fields,
            has_children,
            ..
        }) = self.open.pop()
        else {
            return;
        };
        self.is_open = !self.open.is_empty();
        let (name, text, purpose) = (
            &*element.name,
            element.text.trim_matches('\n'),
            Purpose::of(&element.name),
        );
        let is_within =
            |wanted: fn(&str) -> bool| self.open.iter().any(|it| wanted(&it.element.name));
        let states_rules = |name: &str| Purpose::of(name) == Purpose::Rules || names::is_rule(name);
        if name == "ksudoku" {
            let game = ksudoku::read(&std::mem::take(&mut self.saved_game));
            return self.deliver(vec![Record::new(line, "", game)], records);
        } else if is_within(|name| name == "ksudoku") {
            return self
                .saved_game
                .extend((self.saved_game.len() < MOST_ELEMENTS).then_some(element));
        } else if purpose == Purpose::Solution
            || is_within(|name| Purpose::of(name) == Purpose::Solution)
        {
            return;
        }
        let is_in_rules = self
            .open
            .iter()
            .skip(1)
            .any(|it| states_rules(&it.element.name) && !it.fields.has_list);
        let is_leaf = !has_children && element.attributes.is_empty();
        if let Some(parent) = self.open.last_mut() {
            parent.has_children = true;
            let values = element.attributes.iter().map(|(_, value)| &**value);
            let said = || {
                values
                    .chain([text])
                    .collect::<Vec<_>>()
                    .join(",")
                    .trim_matches(',')
                    .to_owned()
            };
            if is_in_rules {
                let said = Some(said()).filter(|it| !it.is_empty());
                return parent.element.text += &format!("[{}]", said.as_deref().unwrap_or(name));
            } else if ROWS.contains(&name)
                && text.len() < Size::NINE.cell_count()
                && fields.offers.is_empty()
            {
                return parent.element.text += &format!("{text}\n");
            } else if is_leaf && !text.trim().is_empty() && parent.entry.as_deref() != Some(name) {
                return parent.fields.add(name, purpose, text, line);
            } else if fields.offers.is_empty() && states_rules(name) {
                let is_flag = is_leaf && names::variant(name).is_some();
                return parent.fields.add(
                    name,
                    purpose,
                    &if is_flag {
                        "true".into()
                    } else {
                        format!("[{}]", said())
                    },
                    line,
                );
            }
        }
        if !text.trim().is_empty() {
            fields.add(name, purpose, text, line);
        }
        let mut found = fields.records(line, "");
        let is_entry = purpose == Purpose::Puzzle
            || self
                .open
                .last()
                .is_some_and(|it| it.entry.as_deref() == Some(name));
        if found.is_empty() && is_entry && !fields.has_given {
            found.push(Record::new(line, "", Err(Defect::no_puzzle("element"))));
        }
        match self.open.last_mut() {
            // It may be one field of its parent's puzzle, or one of several puzzles.
            Some(parent) if !has_children && found.len() == 1 && purpose == Purpose::Puzzle => {
                parent.fields.offer(name, purpose, "", line, found);
            }
            Some(parent) if found.len() == 1 && !fields.has_list => {
                parent.entry = Some(name.to_owned());
                self.deliver(found, records);
            }
            _ => self.deliver(found, records),
        }
    }

    /// Hands records to the elements around them, whose rules they follow, or out.
    fn deliver(&mut self, mut found: Vec<Record>, records: &mut Vec<Record>) {
        for open in self.open.iter_mut().rev() {
            open.fields.add_listed(found);
            found = open.fields.overflow(open.line);
        }
        records.append(&mut found);
    }

    /// A document that is cut short may have lost puzzles.
    fn finish(&mut self, window: &Window, records: &mut Vec<Record>) {
        let is_cut_short = !self.open.is_empty() && !self.is_damaged && window.failure.is_none();
        while !self.open.is_empty() {
            self.pop(records);
        }
        self.is_open = false;
        let defect = Defect::broken("XML", "the document is never closed");
        records.extend(is_cut_short.then(|| Record::new(window.line, "", Err(defect))));
    }
}

/// No tag has `<` in it, so a broken one ends there at the latest, and keeps only its first line.
fn tag_length(window: &mut Window) -> usize {
    if window.byte(1) == Some(b'!') {
        window.byte(SECTIONS[1].0.len());
    }
    let end = match SECTIONS
        .iter()
        .find(|(opening, _)| window.rest().starts_with(opening))
    {
        Some((_, closing)) => {
            let mut end = 0;
            while end < MAX_RECORD / 2
                && end < window.rest().len()
                && !window.rest()[..=end].ends_with(closing)
            {
                end = window.find(end + 1, |text| memchr::memchr(b'>', text));
            }
            end
        }
        None => {
            let mut parser = ElementParser::default();
            window.find(1, |text| {
                let next = memchr::memchr(b'<', text);
                parser.feed(&text[..next.unwrap_or(text.len())]).or(next)
            })
        }
    };
    match window.byte(end) {
        Some(b'>') => end + 1,
        _ => 1 + run(&window.rest()[1..end], |sign| sign != '\n').len(),
    }
}
