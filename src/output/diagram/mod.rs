//! A grid with its rules drawn in, at any size: as SVG for a page, a book or a file.

pub mod book;
mod cages;
mod figures;
pub mod file;
mod layers;
mod measures;
pub mod notes;
mod outline;
mod svg;

pub use svg::{Diagram, cell_code, code};
