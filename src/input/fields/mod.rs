//! Records with named fields: the rows of tables, JSON objects and XML elements.
//!
//! The puzzle is found by its field's name if it has one, and else by its content.

mod json;

mod stated;
mod table;
mod xml;

use std::mem;

pub use json::Json;
pub use table::Table;
pub use xml::Xml;

use super::cells::grid;
use super::fault::Defect;
use super::names::Purpose;
use super::plain;
use super::record::{Caveat, Record};
use crate::game::{Clues, Size};
use stated::Stated;

/// Records are held until their container closes, since its rules may follow them. Past this many
/// they are given as they come, so that memory does not grow with it.
const MOST_HELD: usize = 4096;

/// How strong a field's claim to be the puzzle is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    /// A record within a field, which is not its container's own.
    Inner,
    /// No puzzle under a number, as in a table that was saved column by column.
    Hole,
    /// A full grid is the solution if anything beside it is at all like a puzzle.
    Complete,
    NameAlone,
    Damaged,
    /// `givens` or `candidates`, which usually say more about another field.
    Aside,
    Content,
    LikelyName,
    Name,
}

/// A puzzle, nearly one, or a field that is named as one.
struct Offer {
    precedence: Precedence,
    purpose: Purpose,
    /// Kept only where it could be a label, or be repeated.
    name: Box<str>,
    record: Record,
}

struct Fields {
    /// The option.
    size: Option<Size>,
    offers: Vec<Offer>,
    label: Option<(u8, Box<str>)>,
    stated: Stated,
    /// Whether some of its records have been given out before its end.
    has_given: bool,
    has_list: bool,
    /// Whether the line ends in its fields are escapes, and none of the input's.
    is_escaped: bool,
}

fn is_puzzle(record: &Record) -> bool {
    record
        .content
        .as_ref()
        .is_ok_and(|clues| !grid::is_complete(clues))
}

fn is_number(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|it| it.is_ascii_digit())
}

impl Fields {
    fn new(size: Option<Size>) -> Self {
        Self {
            size,
            offers: Vec::new(),
            label: None,
            stated: Stated::default(),
            has_given: false,
            has_list: false,
            is_escaped: false,
        }
    }

    fn on_one_line(size: Option<Size>) -> Self {
        Self {
            is_escaped: true,
            ..Self::new(size)
        }
    }

    /// Takes a field that is text.
    fn add(&mut self, name: &str, purpose: Purpose, text: &str, line: u64) {
        let is_named = |it: &Offer| it.precedence == Precedence::Name;
        match purpose {
            Purpose::Label(rank) => {
                if !text.is_empty() && self.label.as_ref().is_none_or(|(best, _)| rank < *best) {
                    self.label = Some((rank, text.into()));
                }
            }
            Purpose::Solution => {}
            _ if self.state(name, purpose, text, line) => {}
            Purpose::Other | Purpose::Grid if self.offers.last().is_some_and(is_named) => {}
            _ => self.offer(name, purpose, text, line, self.read(purpose, text, line)),
        }
    }

    /// Takes a field if it states rules. Tells whether it does.
    fn state(&mut self, name: &str, purpose: Purpose, text: &str, line: u64) -> bool {
        let states_rules = self.stated.add(name, purpose, text);
        if states_rules && self.has_given && self.stated.has_rules() {
            let cause = "these rules come too late for the puzzles before them: in so long a collection, put them first";
            self.add_inner("", vec![Record::new(line, name, Err(Defect::new(cause)))]);
        }
        states_rules
    }

    /// A field that is named as the puzzle shows its size, whatever the option says.
    fn read(&self, purpose: Purpose, text: &str, line: u64) -> Vec<Record> {
        let records = plain::read_field(text, line, self.size);
        let is_sound = |records: &Vec<Record>| records.iter().any(|it| it.content.is_ok());
        let others = match purpose {
            _ if is_sound(&records) => &[][..],
            Purpose::Puzzle => &[None, Some(Size::THREE), Size::with_cells(text.len())],
            Purpose::Grid if text.len() > Size::THREE.cell_count() => &[None, Some(Size::THREE)],
            _ => &[],
        };
        let mut others = others.iter().filter(|&&size| size != self.size);
        let resized =
            others.find_map(|&size| Some(plain::read_field(text, line, size)).filter(is_sound));
        let mut records = resized.unwrap_or(records);
        for record in records.iter_mut().filter(|_| self.is_escaped) {
            record.line = line;
            record
                .content
                .as_mut()
                .err()
                .into_iter()
                .for_each(|fault| fault.line = line);
            record.caveat.take_if(|it| **it == Caveat::CountedSize);
        }
        records
    }

    /// Takes a field that has been read.
    fn offer(
        &mut self,
        name: &str,
        purpose: Purpose,
        text: &str,
        line: u64,
        mut records: Vec<Record>,
    ) {
        if records.len() > 1 {
            return self.add_inner("", records);
        }
        let precedence = match (purpose, records.first().map(|it| &it.content)) {
            (Purpose::Puzzle, None) => Precedence::NameAlone,
            (_, None) if is_number(name) => Precedence::Hole,
            (_, None) => return,
            (Purpose::Puzzle, _) => Precedence::Name,
            (_, Some(Ok(clues))) if grid::is_complete(clues) => Precedence::Complete,
            (Purpose::Grid, _) => Precedence::LikelyName,
            (_, Some(Err(_))) => Precedence::Damaged,
            (Purpose::Givens | Purpose::Candidates, _) => Precedence::Aside,
            _ => Precedence::Content,
        };
        let record = records
            .pop()
            .unwrap_or_else(|| Record::new(line, text, Err(Defect::no_puzzle("field"))));
        self.offers.push(Offer {
            precedence,
            purpose,
            name: name.into(),
            record,
        });
    }

    /// Takes the records within a field. `name` may be the label of a single one.
    fn add_inner(&mut self, name: &str, records: Vec<Record>) {
        let name = if records.len() == 1 { name } else { "" };
        let (precedence, purpose) = (Precedence::Inner, Purpose::of(name));
        let offer = |record| Offer {
            precedence,
            purpose,
            name: name.into(),
            record,
        };
        self.offers.extend(records.into_iter().map(offer));
    }

    fn add_listed(&mut self, records: Vec<Record>) {
        self.has_list |= !records.is_empty();
        self.add_inner("", records);
    }

    /// The records that are too many to hold.
    fn overflow(&mut self, line: u64) -> Vec<Record> {
        if self.offers.len() < MOST_HELD {
            return Vec::new();
        }
        self.has_given |= self
            .offers
            .iter()
            .any(|it| it.precedence != Precedence::Hole);
        self.records(line, "")
    }

    /// The index of the field that is the container's own puzzle, unless it is a collection.
    fn own(&self) -> Option<usize> {
        let (at, best) = self
            .offers
            .iter()
            .enumerate()
            .rev()
            .max_by_key(|(_, it)| it.precedence)?;
        let (inner, fields) = (
            self.offers
                .iter()
                .filter(|it| it.precedence == Precedence::Inner),
            self.offers
                .iter()
                .filter(|it| it.precedence >= Precedence::Content && is_puzzle(&it.record)),
        );
        let is_own = match best.precedence {
            Precedence::Inner | Precedence::Hole => false,
            Precedence::Name => true,
            Precedence::NameAlone => inner.count() == 0,
            _ if self.has_given || is_number(&best.name) || fields.count() > 2 => false,
            Precedence::Complete | Precedence::Damaged => {
                !inner.map(|it| &it.record).any(is_puzzle)
            }
            _ => true,
        };
        is_own.then_some(at)
    }

    /// Takes out the records so far, in the order of their fields. The container starts on `line`.
    fn records(&mut self, line: u64, text: &str) -> Vec<Record> {
        let own = self.own();
        let is_ambiguous = own.is_some_and(|own| {
            self.offers
                .iter()
                .any(|it| it.is_rival_of(&self.offers[own]))
        });
        let mut kept = self.kept(own).into_iter();
        let mut offers = mem::take(&mut self.offers);
        if let Some(own) = own.map(|own| &mut offers[own]) {
            if is_ambiguous {
                own.record.amend(line, text, |_| Err(Defect::two_puzzles()));
            } else if self.stated.has_position() {
                own.record
                    .amend(line, text, |game| self.stated.position(game, own.purpose));
            }
        }
        offers.retain(|_| kept.next() == Some(true));
        let is_single = offers.len() == 1 && !self.has_given;
        let is_repeated = matches!(&offers[..], [first, second, ..] if first.name == second.name);
        let mut label = self.label.take_if(|_| is_single).map(|(_, label)| label);
        let finish = |offer: Offer| {
            let mut record = offer.record;
            if self.stated.has_rules() {
                record.amend(record.line, text, |game| self.stated.ruled(game));
            }
            if is_single && offer.precedence != Precedence::Inner {
                (record.line, record.label) = (line, label.take().or(record.label));
            }
            let is_label = !is_single && !is_repeated && offer.purpose == Purpose::Other;
            let key = Some(offer.name).filter(|name| is_label && !name.is_empty());
            record.label = record.label.or(label.take()).or(key);
            record
        };
        offers.into_iter().map(finish).collect()
    }

    /// For each offer, whether it is a record beside the container's `own`.
    fn kept(&self, own: Option<usize>) -> Vec<bool> {
        let puzzles = || self.offers.iter().filter(|it| is_puzzle(&it.record));
        let has_inner = puzzles().any(|it| it.precedence == Precedence::Inner);
        let is_map = self.has_given || puzzles().any(|it| it.precedence != Precedence::Inner);
        let is_kept = |offer: &Offer| match (own.map(|own| &self.offers[own]), offer.precedence) {
            // Its solution and the steps on the way are not more puzzles.
            (Some(own), Precedence::Inner) => {
                offer.both(own).map_or(has_inner, |(a, b)| is_another(a, b))
            }
            (Some(own), precedence) => {
                offer.name == own.name || precedence == own.precedence && offer.is_apart_from(own)
            }
            (None, Precedence::Inner) => true,
            (None, Precedence::Hole) => is_map,
            (None, precedence) => {
                is_number(&offer.name) || is_map && precedence >= Precedence::Damaged
            }
        };
        self.offers.iter().map(is_kept).collect()
    }
}

impl Offer {
    fn both<'a>(&'a self, other: &'a Self) -> Option<(&'a Clues, &'a Clues)> {
        self.record
            .content
            .as_ref()
            .ok()
            .zip(other.record.content.as_ref().ok())
    }

    fn is_apart_from(&self, other: &Self) -> bool {
        self.both(other)
            .is_some_and(|(a, b)| !grid::continues(a, b) && !grid::continues(b, a))
    }

    /// Two fields may be one game at two moments, and it would be a guess which is meant.
    fn is_rival_of(&self, own: &Self) -> bool {
        self.precedence == own.precedence
            && self.name != own.name
            && !self.is_apart_from(own)
            && self.both(own).is_none_or(|(a, b)| a != b)
    }
}

fn is_another(inner: &Clues, own: &Clues) -> bool {
    !grid::is_complete(inner) && !grid::continues(inner, own)
        || inner.variant().is_some_and(|it| it != own.rules())
}
