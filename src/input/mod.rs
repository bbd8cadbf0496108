//! From bytes to records.
//!
//! `text` decodes the bytes, and the `splitter` hands each part of them to its reader: `fields` for
//! tables, JSON and XML, and `plain` for lines and grids. In either, a puzzle is written out as
//! `cells`, or in the form of one of the `programs`.
//!
//! Only empty lines, comments, borders, titles and prose are passed over. Anything else is a record,
//! valid or not, and damage is reported and never mended.

mod arguments;
mod cells;
mod fault;
mod fields;
mod names;
mod plain;
mod programs;
mod reader;
mod record;
mod splitter;
#[cfg(test)]
mod tests;
mod text;

pub use arguments::{read_arguments, read_typed};
pub use fault::{Fault, InputError};
pub use programs::Target;
pub use reader::{ReadOptions, Reader};
pub use record::{OtherColumns, Record};
pub use text::decode::{GZIP, decoded};
