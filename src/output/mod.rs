//! The parts of the output that are the same for every size of grid: statuses, styles, totals.

mod clash;
mod columns;
pub mod csv;
pub mod diagram;
pub mod fault;
pub mod json;
pub mod profile;
pub mod rows;
mod status;
pub mod style;
pub mod summary;
mod tenths;
pub mod walkthrough;

pub use clash::Clash;
pub use columns::Columns;
pub use status::Status;
pub use style::Ink;
pub use tenths::Tenths;
