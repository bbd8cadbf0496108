//! CSV, TSV and Markdown tables with a header. Without one, a row reads as any other line.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use csv_core::{ReadRecordResult, ReaderBuilder};
use itertools::Itertools;

use super::{Fields, Precedence};
use crate::game::Size;
use crate::input::cells::{grid, symbol};
use crate::input::fault::Defect;
use crate::input::names::{self, Purpose};
use crate::input::reader::ReadOptions;
use crate::input::record::{OtherColumns, Record};
use crate::input::text::count;
use crate::input::text::window::{Extent, Window};
use crate::input::{plain, programs};

/// More than the cells of the largest puzzle and its solution.
const MOST_COLUMNS: usize = 4096;
/// A quote that is open for more lines is never closed.
const MOST_QUOTED_LINES: usize = 1000;

pub struct Table {
    options: ReadOptions,
    cutter: Cutter,
    names: Vec<Box<str>>,
    purposes: Vec<Purpose>,
    /// The columns that are one cell each, if the puzzle is spread over them.
    cells: Range<usize>,
    /// Whether a row without a puzzle is a fault. Until then, the header may have been prose.
    is_certain: bool,
    /// The line after its last row. A row that starts later may as well be the next form.
    next_line: u64,
    /// If other columns are kept: the name of the puzzle's column in the last row, and theirs.
    kept: Option<(Box<str>, Headings)>,
}

type Headings = Arc<[Box<str>]>;

struct Cutter {
    delimiter: u8,
    csv: Box<csv_core::Reader>,
}

impl Cutter {
    /// The fields of a row, unless it leaves a quote open.
    fn fields<'a>(&mut self, row: &'a str) -> Option<Vec<Cow<'a, str>>> {
        if !row.contains('"') {
            return Some(
                row.split(char::from(self.delimiter))
                    .map(Cow::from)
                    .collect(),
            );
        }
        let mut text = vec![0; row.len() + 1];
        let mut ends = vec![0; count(row, |byte| byte == self.delimiter) + 2];
        self.csv.reset();
        let (result, _, _, fields) =
            self.csv
                .read_record([row, "\n"].concat().as_bytes(), &mut text, &mut ends[1..]);
        let field = |(&start, &end)| {
            String::from_utf8_lossy(&text[start..end])
                .into_owned()
                .into()
        };
        (result == ReadRecordResult::Record)
            .then(|| ends[..=fields].iter().tuple_windows().map(field).collect())
    }
}

/// The delimiter of a line that is all names, of which we know one.
fn header_delimiter(line: &str) -> Option<u8> {
    let mut runs = line.split(|it: char| !it.is_ascii_digit() && it != '.');
    runs.all(|run| run.len() <= 4).then_some(())?;
    let (columns, delimiter) = b"|,;\t"
        .map(|sign| (count(line, |it| it == sign), sign))
        .into_iter()
        .max()?;
    let all = line
        .split(char::from(delimiter))
        .map(|name| name.trim_matches([' ', '"']));
    let is_known = |name: &str| {
        Purpose::of(name) != Purpose::Other && !name.ends_with(['.', '?', '!'])
            || names::variant(name).is_some()
    };
    let is_name =
        |name: &&str| name.bytes().next().is_some_and(symbol::is_letter) && name.len() > 1;
    // `Puzzle 1,,,,,,,,` is the title of a sheet, and `Grid 1,5,3,,,7,,,,` its first row.
    let is_header = (1..MOST_COLUMNS).contains(&columns)
        && (all.clone().any(is_known) && (columns < 3 || all.clone().filter(is_name).count() > 1)
            || all.filter(is_name).count() >= grid::CELLS);
    is_header.then_some(delimiter)
}

impl Table {
    /// Takes the next line if it is a header.
    pub fn open(window: &mut Window, options: &ReadOptions) -> Option<Self> {
        let (end, next) = window.line_at(0)?;
        let header = Some(&window.rest()[..end]).filter(|it| !it.starts_with("# "))?;
        let delimiter = header_delimiter(header)?;
        let csv = Box::new(ReaderBuilder::new().delimiter(delimiter).build());
        let mut cutter = Cutter { delimiter, csv };
        let names: Vec<Box<str>> = cutter
            .fields(header)?
            .iter()
            .map(|name| name.trim().into())
            .collect();
        // The cells have numbered headings, such as `c1` or `r1c1`.
        let is_numbered = |&at: &usize| names[at].contains(|it: char| it.is_ascii_digit());
        let runs = (0..names.len()).chunk_by(is_numbered);
        let runs = runs.into_iter().filter(|(is_numbered, _)| *is_numbered);
        let mut runs = runs
            .filter_map(|(_, run)| run.minmax().into_option())
            .map(|(first, last)| first..last + 1);
        let is_grid = |size: Size| size >= Size::NINE || options.size == Some(size);
        let cells = runs
            .find(|run| Size::with_cells(run.len()).is_some_and(is_grid))
            .unwrap_or_default();
        let purposes = names.iter().map(|name| Purpose::of(name)).collect_vec();
        window.pass(next, 1);
        Some(Self {
            options: options.clone(),
            cutter,
            names: names.clone(),
            is_certain: purposes.contains(&Purpose::Puzzle),
            purposes,
            cells,
            next_line: window.line,
            kept: None,
        })
    }

    /// Takes the next line if it is a row of this table.
    pub fn read(&mut self, window: &mut Window) -> Option<Record> {
        let ((end, bytes), number) = (window.line_at(0)?, window.line);
        let line = &window.rest()[..end];
        let delimiters = count(line, |byte| byte == self.cutter.delimiter);
        // A border or a comment is no gap.
        if number == self.next_line
            && (line.starts_with("# ") || delimiters > 0 && !line.contains(char::is_alphanumeric))
        {
            self.next_line += 1;
        }
        if delimiters == 0 && !line.starts_with('"')
            || delimiters > MOST_COLUMNS
            || self.is_foreign(line)
        {
            return None;
        }
        let mut taken = Extent { bytes, lines: 1 };
        let record = match self.cutter.fields(line) {
            Some(values) => self.record(&values, line, number)?,
            None => {
                let (row, longer) = self.quoted_lines(window, end, taken);
                match self.cutter.fields(&row) {
                    Some(values) => {
                        taken = longer;
                        self.record(&values, &row, number)?
                    }
                    None if self.is_certain => {
                        Record::new(number, &row, Err(Defect::new("this quote is never closed")))
                    }
                    None => return None,
                }
            }
        };
        window.pass(taken.bytes, taken.lines);
        self.next_line = window.line;
        Some(record)
    }

    /// A row with the further lines of its quoted fields. Those stop short of the next row, which
    /// a ditto mark or a stray quote must not swallow.
    fn quoted_lines(&self, window: &mut Window, end: usize, first: Extent) -> (String, Extent) {
        let (mut row, delimiter) = (
            window.rest()[..end].to_owned(),
            char::from(self.cutter.delimiter),
        );
        let is_puzzle = |text: &str| {
            plain::read_field(text, 0, self.options.size)
                .iter()
                .any(|it| it.content.is_ok())
        };
        let is_row = |line: &str| {
            let quoted = line.split('"').next().unwrap_or_default();
            let starts_field = line
                .split('"')
                .nth(1)
                .is_some_and(|it| !it.starts_with(delimiter) && is_puzzle(it));
            starts_field || quoted.contains(delimiter) && quoted.split(delimiter).any(&is_puzzle)
        };
        let (mut ahead, mut is_open) = (window.ahead(first), true);
        while is_open && ahead.taken.lines < MOST_QUOTED_LINES as u64 {
            ahead.wait();
            let Some(line) = ahead.next_if(|line| !is_row(line)) else {
                break;
            };
            is_open = line.matches('"').count() % 2 == 0;
            row = row + "\n" + &line;
        }
        (row, ahead.taken)
    }

    /// Whether the line is a comment, a border, the next header, or a program's form that has our
    /// delimiter in it.
    fn is_foreign(&self, line: &str) -> bool {
        let delimiter = char::from(self.cutter.delimiter);
        let comment = line
            .split(delimiter)
            .next()
            .and_then(|first| first.strip_prefix('#'));
        let spans_fields = || {
            let found = programs::find(line, Size::NINE).map(|found| &line[found.span]);
            found.is_some_and(|form| form.contains(delimiter) && form.contains([':', '^', '<']))
        };
        comment.is_some_and(|it| it.starts_with(' ') || it.len() > Size::SIX.cell_count())
            || !line.contains(char::is_alphanumeric) && !line.contains("...")
            || line.starts_with("sep=")
            || memchr::memchr3(b':', b'^', b'<', line.as_bytes()).is_some()
                && !line.contains('"')
                && spans_fields()
    }

    fn record(&mut self, values: &[Cow<str>], text: &str, number: u64) -> Option<Record> {
        let (mut fields, mut has_solution) = (Fields::new(self.options.size), false);
        for (at, value) in values
            .iter()
            .enumerate()
            .filter(|(at, _)| !self.cells.contains(at))
        {
            let purpose = self.purposes.get(at).copied().unwrap_or(Purpose::Other);
            let name = self
                .names
                .get(at)
                .map_or("", |name| name.trim_matches(char::is_numeric));
            has_solution |= purpose == Purpose::Solution && value.len() >= grid::CELLS;
            let value = if matches!(purpose, Purpose::Label(_)) {
                unguarded(value.trim())
            } else {
                value
            };
            fields.add(name, purpose, value, number);
        }
        if !self.cells.is_empty() {
            let cells = values.iter().take(self.cells.end).skip(self.cells.start);
            let mut cells = cells.map(|it| if it.trim().is_empty() { "." } else { it });
            fields.add("", Purpose::Grid, &cells.join(" "), number);
        }
        let has_puzzle = fields
            .offers
            .iter()
            .any(|offer| offer.precedence != Precedence::NameAlone);
        let misfit = values.len().abs_diff(self.names.len());
        let is_row = match self.next_line {
            _ if !has_puzzle && header_delimiter(text).is_some() && Self::heads(values) => false,
            // After a gap, rules must not pass for a label, nor a grid's row for one of ours.
            next if number > next => {
                misfit <= usize::from(fields.stated.has_rules())
                    && (has_puzzle || number == next + 1 && self.cutter.delimiter != b'|')
            }
            _ if has_puzzle => self.is_certain || misfit <= 1,
            _ => misfit <= 1 && values.len() > 1 && (self.is_certain || has_solution),
        };
        self.is_certain |= is_row.then_some(has_puzzle)?;
        let column = fields.own().map(|own| fields.offers[own].name.clone());
        let label = fields.label.clone();
        let mut records = fields.records(number, text);
        let mut record = records
            .pop()
            .filter(|_| records.is_empty())
            .unwrap_or_else(|| {
                let defect = if has_puzzle {
                    Defect::two_puzzles()
                } else {
                    Defect::no_puzzle("row")
                };
                Record::new(number, text, Err(defect))
                    .labeled(label.as_ref().map(|(_, label)| &**label))
            });
        record.columns = self
            .options
            .keeps_columns
            .then(|| self.other_columns(values, column));
        Some(record)
    }

    /// Whether the values are a header, and not a row whose label is `Puzzle 7`.
    fn heads(values: &[Cow<str>]) -> bool {
        values.len() >= grid::CELLS || values.iter().all(|it| !it.contains(char::is_numeric))
    }

    /// The columns that do not state the puzzle, which is in the one called `column`.
    fn other_columns(
        &mut self,
        values: &[Cow<str>],
        column: Option<Box<str>>,
    ) -> Box<OtherColumns> {
        let column = column
            .or(self.kept.as_ref().map(|(last, _)| last.clone()))
            .unwrap_or_default();
        let is_other = |&at: &usize| {
            (self.names[at].trim_matches(char::is_numeric) != &*column || column.is_empty())
                && !self.cells.contains(&at)
                && !matches!(
                    self.purposes[at],
                    Purpose::Givens | Purpose::Candidates | Purpose::Rules
                )
                && !self.names[at].eq_ignore_ascii_case("regions")
        };
        let others = (0..self.names.len()).filter(is_other).collect_vec();
        self.kept.take_if(|(last, _)| *last != column);
        let names = || {
            (
                column,
                others.iter().map(|&at| self.names[at].clone()).collect(),
            )
        };
        let value = |&at: &usize| values.get(at).map_or("", |it| unguarded(it)).into();
        Box::new(OtherColumns {
            names: self.kept.get_or_insert_with(names).1.clone(),
            values: others.iter().map(value).collect(),
        })
    }
}

/// A value without the apostrophe that keeps a spreadsheet from taking it for a formula.
fn unguarded(value: &str) -> &str {
    let bare = value.strip_prefix('\'');
    bare.filter(|rest| rest.starts_with(['=', '+', '-', '@']))
        .unwrap_or(value)
}
