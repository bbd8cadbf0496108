//! Traces as one self-contained page: the opening, an article for each record, the closing.
//!
//! The markup holds each puzzle's first grid and the text of every step, so it reads without
//! scripts. The scripts draw the other positions from the data on each step. Records are written
//! apart from each other, so their addresses and their index are left to the scripts too.

pub mod article;
mod overlay;

use askama::Template;

pub const TITLE: &str = "Sudoku walkthrough";

#[derive(Template)]
#[template(path = "opening.html", config = "src/output/walkthrough/askama.toml")]
struct Opening<'a> {
    title: &'a str,
}

pub fn opening(out: &mut Vec<u8>, title: &str) {
    putln!(out, "{}", Opening { title });
}

pub fn closing(out: &mut Vec<u8>) {
    putln!(out, "</main>\n</body>\n</html>");
}

/// A whole page for input that gave no record. As on a terminal, the message may go on to quote a
/// line, with carets under its fault.
pub fn refusal(out: &mut Vec<u8>, message: &str) {
    let mut lines = message.lines();
    let [cause, quoted, carets] = [(); 3].map(|()| lines.next().unwrap_or_default());
    let indent = quoted.len() - quoted.trim_start().len();
    let start = carets.find('^').unwrap_or(0).saturating_sub(indent);
    let spot = start..start + carets.trim().len();
    opening(out, TITLE);
    article::refusal(out, cause, quoted.trim_start(), spot);
    closing(out);
}
