//! From results to text, CSV, JSON, SVG and HTML.
//!
//! Writers append to a buffer in memory, which cannot fail; the caller sends it on.

pub mod board;
mod clash;
mod columns;
pub mod csv;
mod diagnosis;
pub mod diagram;
pub mod draft;
pub mod fault;
pub mod hint;
pub mod json;
pub mod lesson;
pub mod line;
pub mod mistakes;
pub mod picture;
pub mod profile;
mod report;
pub mod rows;
pub mod solution;
mod status;
pub mod style;
pub mod summary;
pub mod table;
pub mod techniques;
pub mod trace;
pub mod walkthrough;

pub use clash::Clash;
pub use columns::Columns;
pub use report::Report;
pub use status::Status;
pub use style::Ink;
