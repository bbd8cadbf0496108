//! A grid with its rules drawn in, at any size: as SVG, in a book, and in a terminal.

pub mod book;
mod cages;
mod figures;
mod layout;
pub mod notes;
mod outline;
pub mod sheet;
mod svg;

pub use svg::{Diagram, cell_code, code};
