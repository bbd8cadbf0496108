//! From reports and steps to text, CSV, JSON and HTML.
//!
//! Writers append to a buffer in memory, which cannot fail; the caller sends it on.

pub mod board;
pub mod csv;
mod drawing;
pub mod hint;
pub mod html;
pub mod json;
pub mod lesson;
pub mod line;
mod mistakes;
pub mod picture;
mod proof;
mod report;
pub mod solution;
mod step;
pub mod table;
pub mod techniques;
pub mod trace;

use super::width;

pub use report::{Report, Steps};

pub use crate::output::{Ink, Status, style};
