//! Pictures as people get them: the walkthrough in a browser, the book on paper, and SVG files.

mod book;
mod browser;
mod collection;
mod figures;
mod files;
mod lessons;
mod phone;
mod rules;
mod server;
mod walk;

use browser::Screen;
use serde_json::Value;

const X_WING: &str =
    ".....7...2.6..8....9..6.4.......35...4..7.8.1...1..69.35....96.4...9...2..9..2...";
const GROUPED_AIC: &str =
    ".84........14.2.7....3.....1..6..3.295..2...84...8...5......6.9.....752...6......";
const ALS_XZ: &str =
    "5.....82......1.54...3.....2.3...........4.1.1....57.3..6..7......6.8.9.9.54..1..";
const FORCING_CHAIN: &str =
    "...64........57.28..5.81...6.......3.98.3.16..5.1...72..25....6.......49..4...7..";
/// A position that has a chain within a chain for its first step, if no other technique is allowed.
const NESTED: &str = ":0000:x:724.5.9...8+5.+2+9..46..87+4+25..+63..+8.+2+72.87......4+7.6+2.3..7+2....1..5+6.81..2...2.+76.+5:144 374 376 379 391 544 567 614 955 974 991::";
const SIX_BY_SIX: &str = "....25.1.3..3.4.....2.4.....3.6....2";

const DESKTOP: Screen = (1280, 800);

/// What a call writes to stdout, given this on stdin.
fn sudoku(arguments: &[&str], input: &str) -> String {
    crate::sudoku(arguments, input).out
}

fn page(input: &str, options: &[&str]) -> String {
    sudoku(&[&["trace", "--format=html"], options].concat(), input)
}

fn steps(puzzle: &str, options: &[&str]) -> Vec<Value> {
    let line = sudoku(&[&["trace", "--format=json"], options].concat(), puzzle);
    let mut record: Value = serde_json::from_str(&line).unwrap();
    serde_json::from_value(record["steps"].take()).unwrap()
}

/// The numbers of the steps whose technique is wanted.
fn numbers(puzzle: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
    let numbered = (1..).zip(steps(puzzle, &[]));
    let wanted = numbered.filter(|(_, step)| is_wanted(step["technique"].as_str().unwrap()));
    wanted.map(|(number, _)| number).collect()
}

/// A puzzle of this size under these rules.
fn with_rules(puzzle: &str, rules: Value) -> String {
    serde_json::json!({"puzzle": puzzle, "rules": rules}).to_string()
}

/// A text without its white space, which lines and pages break as they please, or ligatures.
fn squeezed(text: &str) -> String {
    let text = String::from_iter(text.split_whitespace());
    text.replace('ﬁ', "fi")
        .replace('ﬂ', "fl")
        .replace('ﬀ', "ff")
}
