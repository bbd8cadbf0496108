//! What each command does with one record. This half of a command is compiled at each width; its
//! options, and what it does once a run, are in `cli`.

pub mod batch;
pub mod hint;
pub mod info;
pub mod lesson;
pub mod rate;
pub mod reporting;
pub mod solve;
pub mod steps;
pub mod trace;

use super::width;
