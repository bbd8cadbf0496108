//! Puzzles typed or pasted as arguments, where even a 3×3 needs no option.

use std::io;

use super::cells::symbol;
use super::fault::Defect;
use super::reader::{ReadOptions, Reader};
use super::record::Record;
use super::text::fold::Folded;
use crate::game::Size;

/// Each argument is a line. If no puzzle comes of that, they are the words of one.
pub fn read_arguments(arguments: &[&str], size: Option<Size>) -> Vec<Record> {
    let as_lines = read_typed(&arguments.join("\n"), size);
    match has_puzzle(&as_lines) {
        true => as_lines,
        false => read_typed(&arguments.join(" "), size),
    }
}

/// Text with nothing like a puzzle gives one invalid record.
pub fn read_typed(text: &str, size: Option<Size>) -> Vec<Record> {
    let mut records = read_all(text, size);
    let found = Folded::new(text)
        .bytes()
        .filter(|&it| symbol::is_cell(it))
        .count();
    if size.is_none() && !has_puzzle(&records) {
        // A file needs `--size` for a 3×3, and takes an empty grid for a border.
        let counted = Size::with_cells(found).filter(|&size| size < Size::NINE);
        let small = read_all(text, counted.or(Some(Size::THREE)));
        if counted.is_some() || !small.is_empty() && small.iter().all(|it| it.content.is_ok()) {
            records = small;
        }
    }
    if records.is_empty() {
        let defect = match size {
            Some(size) => Defect::cells(found, size),
            None => Defect::new(format!(
                "found {found} cells, but a puzzle has a square number of them, from 9 to 256"
            )),
        };
        records.push(Record::new(1, text, Err(defect)));
    }
    records
}

fn has_puzzle(records: &[Record]) -> bool {
    records.iter().any(|record| record.content.is_ok())
}

fn read_all(text: &str, size: Option<Size>) -> Vec<Record> {
    let options = ReadOptions {
        size,
        ..ReadOptions::default()
    };
    let mut reader = Reader::new(Box::new(io::Cursor::new(text.to_owned())), options);
    let mut records = Vec::new();
    if let Err(error) = (0..2).try_for_each(|_| reader.read(&mut records, usize::MAX)) {
        records.push(Record::new(1, text, Err(Defect::new(error))));
    }
    records
}
