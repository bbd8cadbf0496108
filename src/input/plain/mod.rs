//! Text without fields: puzzles of one line, grids and programs' passages, amid titles and prose.

mod block;
mod grids;
mod label;
mod line;
mod margins;
mod quick;

use std::mem;

use itertools::Itertools;

use super::cells::grid::{self, CELLS};
use super::cells::symbol;
use super::fault::Defect;
use super::programs::{self, Addition, Passage, link};
use super::record::Record;
use super::text::fold::Folded;
use super::text::window::{Extent, Lookahead, Window};
use super::text::{count, words};
use crate::game::{Cells, Clue, Grid, Size};

/// What programs write in place of a puzzle that they lack, without its signs.
#[rustfmt::skip]
const MISSING: [&str; 14] = [
    "", "0", "nan", "na", "null", "none", "nil", "undefined", "false", "invalid", "error", "value", "ref", "missing",
];
/// A longer word is no title.
const LONGEST_TITLE_WORD: usize = 24;

/// What the last record was, if no title or prose has come since.
#[derive(Clone, Copy, PartialEq)]
pub enum Last {
    Line,
    Grid,
    /// Of a table.
    Row,
    Json,
    Other,
}

pub struct Plain {
    /// The option.
    size: Option<Size>,
    pub last: Last,
    /// Set while the last record may still be added to: the cells that its additions have caged,
    /// and whether they gave regions.
    open: Option<(Cells, bool)>,
    /// Rules that wait for the givens below them, each with its line.
    leading: Vec<(Addition, u64)>,
    title: Option<Box<str>>,
    /// The line after the last record, and the line after the last title or prose.
    after_record: u64,
    after_prose: u64,
    /// The lines before this one have been looked at, and are no grid.
    searched: u64,
}

/// The records in a field of a table, a JSON string or an XML element, which starts on `line`.
pub fn read_field(text: &str, line: u64, size: Option<Size>) -> Vec<Record> {
    if let Some(grid) =
        grid::plain(text.as_bytes()).filter(|_| size.is_none_or(|it| it == Size::NINE))
    {
        return vec![Record::plain(line, Ok(grid.into()))];
    }
    let mut records = Vec::new();
    if text.trim().contains(['\n', '\r']) && !programs::is_wrapped(text) {
        let (mut window, mut plain) = (Window::of_text(text, line), Plain::new(size));
        while window.byte(0).is_some() {
            plain.read(&mut window, &mut records);
        }
        plain.finish(&mut records, Last::Other);
    }
    if records.is_empty() && text.len() >= "1E+40".len() {
        let text = Folded::new(text);
        records = line::puzzles(&text, line, size);
        if records.is_empty() {
            records.extend(line::damaged(&text, line, size));
        }
    }
    records
}

impl Plain {
    pub fn new(size: Option<Size>) -> Self {
        Self {
            size,
            last: Last::Other,
            open: None,
            leading: Vec::new(),
            title: None,
            after_record: 0,
            after_prose: 0,
            searched: 0,
        }
    }

    fn takes_quick_ways(&self) -> bool {
        self.leading.is_empty() && self.size.is_none_or(|size| size == Size::NINE)
    }

    /// The quick way for lines of 81 digits and dots, and for bare grids. Tells whether there were any.
    pub fn read_bare(
        &mut self,
        window: &mut Window,
        records: &mut Vec<Record>,
        full: usize,
    ) -> bool {
        if !self.takes_quick_ways() {
            return false;
        }
        let (lines, _) = window.rest().as_bytes().as_chunks::<{ CELLS + 1 }>();
        let start = records.len();
        for (text, number) in lines.iter().take(full - start).zip(window.line..) {
            match grid::plain(&text[..CELLS]) {
                Some(grid) if text[CELLS] == b'\n' && quick::is_ordinary(text) => {
                    records.push(Record::plain(number, Ok(grid.into())));
                }
                _ => break,
            }
        }
        let count = records.len() - start;
        window.pass(count * (CELLS + 1), count as u64);
        if count == 0 && self.title.is_none() {
            grids::read_bare(window, records, full - start);
        }
        if records.len() > start {
            self.note_record(if count > 0 { Last::Line } else { Last::Grid }, window.line);
        }
        records.len() > start
    }

    /// Reads a line, or a grid or passage of several.
    pub fn read(&mut self, window: &mut Window, records: &mut Vec<Record>) {
        let Some((end, bytes)) = window.line_at(0) else {
            return window.advance(window.rest().len());
        };
        let (line, number) = (&window.rest()[..end], window.line);
        if let Some(record) = quick::line(line, number).filter(|_| self.takes_quick_ways()) {
            records.push(record);
            window.pass(bytes, 1);
            return self.note_record(Last::Line, window.line);
        } else if end > CELLS
            && !line.starts_with(['.', '0'])
            && line.bytes().all_equal()
            && line.starts_with(|it: char| it.is_ascii() && symbol::is_blank(it as u8))
        {
            // A long border.
            return window.pass(bytes, 1);
        }
        let raw = line.to_owned();
        let mut ahead = window.ahead(Extent { bytes, lines: 1 });
        let text = Folded::new(&raw);
        if !text.trim_matches([' ', '>']).is_empty() {
            self.read_from(&text, number, &mut ahead, records);
        }
        let taken = ahead.taken;
        window.pass(taken.bytes, taken.lines);
    }

    fn read_from(
        &mut self,
        text: &Folded,
        number: u64,
        ahead: &mut Lookahead,
        records: &mut Vec<Record>,
    ) {
        if block::is_comment(text) {
            return self.note_prose(text, number);
        }
        let (last, mut found) =
            match programs::passage(text.raw, ahead, self.size.unwrap_or(Size::NINE)) {
                Some(Passage::Game(game)) => {
                    (Last::Grid, vec![Record::new(number, text.raw, game)])
                }
                Some(Passage::Sequel(add)) => {
                    if let Some(last) = records.last_mut().filter(|_| self.open.is_some()) {
                        last.amend(number, text.raw, add);
                    }
                    return;
                }
                Some(Passage::Rules(addition)) => {
                    return self.add(addition, number, ahead, records);
                }
                None => self.puzzles(text, number, ahead),
            };
        let Some(first) = found.first_mut() else {
            // A border leaves the title above it in place.
            if text
                .bytes()
                .any(|it| it.is_ascii_digit() || symbol::is_letter(it))
            {
                self.last = Last::Other;
                self.note_prose(text, number);
            }
            return;
        };
        if last == Last::Grid {
            first.label = first.label.take().or(self.title.take());
        }
        for (addition, line) in self.leading.drain(..) {
            first.amend(line, "", addition.add);
        }
        records.append(&mut found);
        self.note_record(last, ahead.number());
    }

    /// The records that start with this line, if it is not to be passed over.
    fn puzzles(
        &mut self,
        text: &Folded,
        number: u64,
        ahead: &mut Lookahead,
    ) -> (Last, Vec<Record>) {
        let found = line::puzzles(text, number, self.size);
        if found
            .first()
            .is_some_and(|first| !block::is_part_of_grid(first, self.size, ahead))
        {
            return (Last::Line, found);
        }
        if number >= self.searched {
            match block::read(ahead, self.size) {
                Ok(grids) => return (Last::Grid, grids),
                Err(searched) => self.searched = searched,
            }
        }
        let entry = || {
            self.is_entry(text, ahead)
                .then(|| Record::new(number, text.raw, Err(self.no_puzzle(text))))
        };
        let last = if self.last == Last::Json {
            Last::Json
        } else {
            Last::Line
        };
        (
            last,
            Vec::from_iter(line::damaged(text, number, self.size).or_else(entry)),
        )
    }

    /// Whether a line without a puzzle is an entry of a list all the same, being no title or prose.
    fn is_entry(&self, text: &Folded, ahead: &mut Lookahead) -> bool {
        let line = text.split(" #").next().unwrap_or_default().trim();
        if line.contains("\":") && line.ends_with('}')
            || self.last == Last::Json
                && serde_json::from_str::<serde::de::IgnoredAny>(line).is_ok()
        {
            return true;
        }
        let bare = line.replace(
            |sign: char| !sign.is_ascii_alphanumeric() && sign != '\x7f',
            "",
        );
        let is_missing = MISSING.iter().any(|word| word.eq_ignore_ascii_case(&bare))
            && (!bare.is_empty() || ["\"\"", "''", "-", "?"].contains(&line));
        let is_word = words(line, char::is_whitespace).nth(1).is_none();
        let is_link = line.contains("://");
        let is_code = is_word
            && bare.len() > LONGEST_TITLE_WORD
            && !link::is_page(line)
            && line.contains(|it: char| it.is_ascii_digit());
        let is_cells = count(line, symbol::is_cell) > 6
            && count(line, symbol::is_letter) == 0
            && !bare.is_empty()
            && !block::is_date(line);
        let is_listed = |next: &str| {
            is_missing && next == text.raw
                || !line::puzzles(&Folded::new(next), 0, self.size).is_empty()
        };
        let is_row = self.last == Last::Row && line.parse::<u32>().is_ok();
        (is_missing || is_code || is_cells || is_row)
            && (matches!(self.last, Last::Line | Last::Row | Last::Json)
                // Above a list, a link is its source.
                || !is_link && ahead.peek(|ahead| ahead.next_if(is_listed)).is_some())
    }

    fn no_puzzle(&self, text: &Folded) -> Defect {
        match count(text, symbol::is_cell) {
            _ if text.contains("\":") => Defect::broken("JSON", "this object lacks its start"),
            found if found > 6 && count(text, symbol::is_letter) == 0 => {
                Defect::cells(found, self.size.unwrap_or(Size::NINE))
            }
            _ => Defect::no_puzzle("line"),
        }
    }

    /// Rules go with the givens above them if they can, and else with those below, or with none.
    fn add(
        &mut self,
        addition: Addition,
        number: u64,
        ahead: &mut Lookahead,
        records: &mut Vec<Record>,
    ) {
        let is_adjacent = number == self.after_record;
        let has_givens_below = |ahead: &mut Lookahead| {
            let is_givens = |line: &str| {
                (!line.trim().is_empty() && count(line, symbol::is_letter) < 3).then_some(())
            };
            ahead.peek(|ahead| ahead.next_as(is_givens)).is_some()
        };
        let own = records
            .last()
            .and_then(|last| last.content.as_ref().ok())
            .map(|it| it.rules());
        let joins_last = self.open.is_some_and(|(caged, has_regions)| {
            let cages = own.iter().flat_map(|rules| rules.cages()).map(Clue::area);
            let caged = cages.fold(caged, |all, cage| all | cage);
            let has_regions = has_regions || own.is_some_and(|rules| rules.regions.is_some());
            2 * (caged & addition.caged).len() <= addition.caged.len()
                && !(has_regions && addition.has_regions)
        });
        let joins_last = joins_last
            && self.leading.is_empty()
            && (is_adjacent
                || !(addition.stands_alone || addition.may_lead && has_givens_below(ahead)));
        if !joins_last && addition.may_lead && self.leading.len() < Size::SIXTEEN.get() {
            return self.leading.push((addition, number));
        }
        if !joins_last {
            self.begin(addition.size, number, records);
        }
        let (caged, has_regions) = self.open.filter(|_| joins_last).unwrap_or_default();
        self.note_record(Last::Grid, ahead.number());
        self.open = Some((caged | addition.caged, has_regions | addition.has_regions));
        if let Some(last) = records.last_mut() {
            last.amend(number, "", addition.add);
        }
    }

    /// Starts a puzzle without givens, under the rules that were waiting for some.
    fn begin(&mut self, size: Option<Size>, number: u64, records: &mut Vec<Record>) {
        let leading = mem::take(&mut self.leading);
        let size = leading
            .iter()
            .find_map(|(it, _)| it.size)
            .or(size)
            .or(self.size);
        let number = leading.first().map_or(number, |&(_, line)| line);
        let record = Record::plain(number, Ok(Grid::empty(size.unwrap_or(Size::NINE)).into()));
        let mut record = record.labeled(self.title.as_deref());
        leading
            .into_iter()
            .for_each(|(addition, line)| record.amend(line, "", addition.add));
        records.push(record);
    }

    /// Something else follows, so rules that still wait have no givens.
    pub fn finish(&mut self, records: &mut Vec<Record>, next: Last) {
        if let Some(&(_, line)) = self.leading.iter().find(|(it, _)| it.has_regions) {
            self.leading.clear();
            let defect =
                Defect::new("this is the map of a jigsaw, but no givens stand before or after it");
            records.push(Record::new(line, "", Err(defect)));
        } else if !self.leading.is_empty() {
            self.begin(None, 0, records);
        }
        (self.last, self.open, self.title) = (next, None, None);
    }

    /// The last record has been given out.
    pub fn close(&mut self) {
        self.open = None;
    }

    fn note_record(&mut self, last: Last, next_line: u64) {
        (self.last, self.after_record) = (last, next_line);
        (self.open, self.title) = (Some(Default::default()), None);
    }

    /// Only a line by itself is a title, and SudoCue's `#A…` lines are none.
    fn note_prose(&mut self, text: &Folded, number: u64) {
        let is_alone = mem::replace(&mut self.after_prose, number + 1) != number;
        let is_title = is_alone && (!text.starts_with('#') || text.contains("# "));
        self.title = label::title(text).filter(|_| is_title).map(Box::from);
    }
}
