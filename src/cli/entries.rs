//! `--entries`: a player's work so far, as grids or as lists of cells.

use std::ffi::{OsStr, OsString};

use anyhow::{Context, Result, anyhow};
use clap::{Args, ValueHint};
use itertools::Itertools;

use super::console::Console;
use super::inputs::{self, Stream};
use crate::game::{Alphabet, Cell, Cells, Clues, Digit, DigitSet, Grid, Marks, Size};
use crate::input::Record;
use crate::logic::PlayersWork;
use crate::output::style::harmless;

/// Bytes enough for every mark of a 16×16, many times over.
const LONGEST_LIST: u64 = 1 << 20;

#[derive(Args)]
pub struct EntriesArgs {
    /// Your work so far, typed or as a file: a grid, or cells such as r1c1=6, r1c2=2/8 and r1c4<>2; may be repeated
    #[arg(long, value_name = "GRID", allow_hyphen_values = true, value_hint = ValueHint::FilePath)]
    entries: Vec<OsString>,
}

/// Symbols mean nothing until there is a puzzle, whose size and alphabet they follow.
pub struct Entries(Vec<Part>);

/// One use of the option.
enum Part {
    Grid(Clues),
    List(Vec<Entry>),
}

/// `r1c1=6` for a digit, `r4c5=2/7` for the marks, or `r1c4<>2` for marks that are gone.
struct Entry {
    cell: Cell,
    is_removal: bool,
    symbols: String,
}

impl EntriesArgs {
    pub fn read(&self, size: Option<Size>, console: &Console) -> Result<Option<Entries>> {
        let parts = self
            .entries
            .iter()
            .map(|argument| Part::read(argument, size, console));
        let parts: Vec<Part> = parts.try_collect().context("--entries")?;
        Ok((!parts.is_empty()).then_some(Entries(parts)))
    }
}

impl Entries {
    #[cfg(test)]
    pub fn list(text: &str) -> Option<Result<Self, String>> {
        Some(list(text)?.map(|list| Self(vec![Part::List(list)])))
    }

    /// The player's digits and marks, with every digit in a cell that has neither. A later digit
    /// replaces an earlier one, and a mark that is gone stays gone.
    pub fn for_puzzle(&self, puzzle: &Clues) -> Result<Clues, String> {
        let size = puzzle.size();
        let parts: Vec<Clues> = self
            .0
            .iter()
            .map(|part| part.for_puzzle(puzzle))
            .try_collect()?;
        let grid = Grid::holding(parts.iter().flat_map(|part| part.filled().entries()), size);
        let mut marks = None;
        for (written, cell) in parts
            .iter()
            .filter_map(Clues::marks)
            .cartesian_product(size.cells())
        {
            marks.get_or_insert_with(|| Marks::all(size))[cell] &= written[cell];
        }
        Ok(Clues::new(grid, Some(Cells::EMPTY), marks))
    }

    /// Makes the record's puzzle the position that these entries reach.
    pub fn play(&self, record: &mut Record) {
        let Ok(puzzle) = &record.content else { return };
        let position = self.for_puzzle(puzzle).and_then(|entries| {
            let position = PlayersWork::new(puzzle, Some(&entries)).position;
            let miscopied = entries
                .filled()
                .entries()
                .find(|&entry| !position.filled().holds(entry));
            miscopied.map_or(Ok(position), |it| {
                Err(format!(
                    "the entry in {} differs from the given there",
                    it.cell
                ))
            })
        });
        match position {
            Ok(position) => record.content = Ok(position),
            Err(cause) => *record = record.rejected(cause),
        }
    }
}

impl Part {
    fn read(argument: &OsStr, size: Option<Size>, console: &Console) -> Result<Self> {
        let text = match Stream::named(argument) {
            None => argument.to_string_lossy().into_owned(),
            // A pipe can be read only once, and the reader of grids needs it whole.
            Some(Stream::File(path))
                if path
                    .metadata()
                    .is_ok_and(|file| file.is_file() && file.len() < LONGEST_LIST) =>
            {
                std::fs::read_to_string(path).unwrap_or_default()
            }
            Some(_) => String::new(),
        };
        match list(&text) {
            Some(list) => list
                .map(Self::List)
                .map_err(|cause| anyhow!(harmless(&cause))),
            None => inputs::read_entries(argument, size, console).map(Self::Grid),
        }
    }

    fn for_puzzle(&self, puzzle: &Clues) -> Result<Clues, String> {
        let (size, alphabet) = (puzzle.size(), puzzle.alphabet());
        let list = match self {
            Self::Grid(entries) if entries.size() != size => {
                return Err(format!(
                    "the entries are {}, but the puzzle is {size}",
                    entries.size()
                ));
            }
            Self::Grid(entries) => {
                return Ok(reread(entries, alphabet).unwrap_or_else(|| entries.clone()));
            }
            Self::List(list) => list,
        };
        let (mut grid, mut marks) = (Grid::empty(size), None);
        for Entry {
            cell,
            is_removal,
            symbols,
        } in list
        {
            if !size.has(*cell) {
                return Err(format!("the entry in {cell} is outside the {size} grid"));
            }
            let digits = digits(symbols, size, alphabet).ok_or_else(|| {
                let [first, last] = [0, size.get() - 1].map(|at| alphabet.symbol(Digit::from_index(at)));
                format!("the entry `{symbols}` in {cell} is none of this puzzle's digits, {first} to {last}")
            })?;
            let kept = if *is_removal {
                size.digits() - digits
            } else {
                digits
            };
            match digits.single().filter(|_| !is_removal) {
                Some(digit) => grid.set(*cell, Some(digit)),
                None => marks.get_or_insert_with(|| Marks::all(size))[*cell] &= kept,
            }
        }
        Ok(Clues::new(grid, None, marks))
    }
}

/// `None` unless the text starts like a list.
fn list(text: &str) -> Option<Result<Vec<Entry>, String>> {
    let text = text
        .to_lowercase()
        .replace("<>", "=~")
        .replace("!=", "=~")
        .replace('≠', "=~");
    let tight = text
        .split('=')
        .map(|part| part.trim().replacen("~ ", "~", 1))
        .join("=");
    let items = tight.split(|sign: char| sign.is_whitespace() || ",;".contains(sign));
    let mut items = items.filter(|item| !item.is_empty()).peekable();
    items
        .peek()
        .filter(|first| first.starts_with('r') && first.contains('='))?;
    let read = |item: &str| {
        let (cell, symbols) = item.split_once('=')?;
        Some(Entry {
            cell: cell.parse().ok()?,
            is_removal: symbols.starts_with('~'),
            symbols: symbols.trim_start_matches('~').to_uppercase(),
        })
    };
    let refusal = |item: &str| {
        format!(
            "`{}` is no entry such as r1c2=5, r1c2=5/7 for marks, or r1c2<>5",
            item.replace("=~", "<>")
        )
    };
    let list: Result<Vec<_>, _> = items
        .map(|item| read(item).ok_or_else(|| refusal(item)))
        .collect();
    Some(list.and_then(|list| {
        let twice = list
            .iter()
            .filter(|it| !it.is_removal)
            .map(|it| it.cell)
            .duplicates()
            .next();
        twice.map_or(Ok(list), |cell| Err(format!("{cell} is listed twice")))
    }))
}

fn digit(symbol: &str, size: Size, alphabet: Alphabet) -> Option<Digit> {
    size.digits()
        .iter()
        .find(|&digit| alphabet.symbol(digit) == symbol)
}

/// Marks may be run together only where `12` cannot be meant as twelve.
fn digits(symbols: &str, size: Size, alphabet: Alphabet) -> Option<DigitSet> {
    let each: Vec<&str> = match size > Size::NINE || symbols.contains('/') {
        true => symbols.split('/').collect(),
        false => symbols.split_inclusive(|_| true).collect(),
    };
    let digits: Option<DigitSet> = each
        .iter()
        .map(|symbol| digit(symbol, size, alphabet))
        .collect();
    digits.filter(|digits| !digits.is_empty())
}

/// A few entries may lack the symbol that tells one alphabet from another. So they are taken in the
/// puzzle's alphabet, if it has all their symbols.
fn reread(entries: &Clues, alphabet: Alphabet) -> Option<Clues> {
    let size = entries.size();
    let same_symbol = |read| digit(entries.alphabet().symbol(read), size, alphabet);
    let (mut grid, mut marks) = (Grid::empty(size), entries.marks().cloned());
    for cell in size.cells() {
        if let Some(read) = entries.filled().get(cell) {
            grid.set(cell, Some(same_symbol(read)?));
        } else if let Some(marks) = marks.as_mut().filter(|marks| marks[cell] != size.digits()) {
            marks[cell] = marks[cell].iter().map(same_symbol).collect::<Option<_>>()?;
        }
    }
    Some(Clues::new(grid, entries.givens(), marks))
}
