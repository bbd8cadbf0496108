//! The forms of other programs and sites, and the typed ones: one file each, with its writer.

mod arrows;
mod coach;
mod exchange;
mod fpuzzles;
mod gnome;
mod hodoku;
pub mod iss;
mod killer_forum;
pub mod ksudoku;
pub mod libresudoku;
pub mod link;
mod lz_string;
pub mod maps;
mod opensudoku;
mod patches;
mod sadman;
mod simple_sudoku;
mod solo;
mod sudokuwiki;
mod sukaku;
pub mod typed;

use super::cells::line::Found;
use super::record::{Decoded, Game};
use super::text::window::Lookahead;
use crate::game::{Cells, Clue, Clues, Grid, Rules, Size};

// Each reader gives `None` for what is not its form at all, and a fault for a damaged one. Where two
// could claim one text, the earlier does.

/// Within a line or a field.
const TEXTS: [fn(&str, Size) -> Option<Found>; 11] = [
    iss::find,
    fpuzzles::find,
    coach::find,
    sudokuwiki::find,
    exchange::find,
    killer_forum::find,
    solo::find,
    opensudoku::find,
    arrows::find,
    hodoku::find,
    maps::find,
];

/// Reads a form of several lines, given the first.
type PassageReader = fn(&str, &mut Lookahead, Size) -> Option<Passage>;

const PASSAGES: [PassageReader; 7] = [
    iss::passage,
    solo::passage,
    sukaku::passage,
    sadman::passage,
    simple_sudoku::passage,
    typed::passage,
    maps::passage,
];

pub type Change = Box<dyn FnOnce(Game) -> Decoded + Send>;

/// What some lines come to.
pub enum Passage {
    Game(Decoded),
    /// How the game above it was played.
    Sequel(Change),
    Rules(Addition),
}

/// Rules that stand apart from their givens.
pub struct Addition {
    pub add: Change,
    /// That of a puzzle without givens, if the rules show it.
    pub size: Option<Size>,
    /// A puzzle has one cage for a cell and one map of regions, so a second begins the next.
    pub caged: Cells,
    pub has_regions: bool,
    /// Whether the givens may come after it.
    pub may_lead: bool,
    /// Whether it is a puzzle of its own, unless givens stand right above it.
    pub stands_alone: bool,
}

impl Addition {
    fn new(add: impl FnOnce(Game) -> Decoded + Send + 'static) -> Self {
        Self {
            add: Box::new(add),
            size: None,
            caged: Cells::EMPTY,
            has_regions: false,
            may_lead: false,
            stands_alone: false,
        }
    }
}

/// The puzzle that some program wrote into this text, which may be a link.
pub fn find(text: &str, size: Size) -> Option<Found> {
    TEXTS.iter().find_map(|find| find(text, size))
}

pub fn passage(first: &str, ahead: &mut Lookahead, size: Size) -> Option<Passage> {
    PASSAGES
        .iter()
        .find_map(|read| ahead.attempt(|ahead| read(first, ahead, size)))
}

/// Whether a field is one of these forms, though it has several lines.
pub fn is_wrapped(text: &str) -> bool {
    text.starts_with(opensudoku::VERSION)
}

/// The games of a JSON object that has this key, if it is some program's.
pub fn object(key: &str, text: &str) -> Option<Vec<Decoded>> {
    match key {
        "givenDigits" => coach::object(text),
        "grid" => fpuzzles::object(text),
        "cells" => gnome::object(text),
        "backupSchemeVersion" | "savedGames" => libresudoku::object(text),
        _ => None,
    }
}

/// The forms that we write.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Target {
    /// A link to f-puzzles
    Fpuzzles,
    /// A link to SudokuPad
    Sudokupad,
    /// A link to SudokuWiki's solvers
    Sudokuwiki,
    /// The text of the Interactive Sudoku Solver
    Iss,
    /// A line of HoDoKu's library
    Hodoku,
}

impl Target {
    /// The puzzle on one line, or else why this form cannot hold it.
    pub fn write(
        self,
        clues: &Clues,
        title: Option<&str>,
        solution: Option<&Grid>,
    ) -> Result<String, String> {
        let (program, text) = match self {
            Self::Fpuzzles => ("f-puzzles", fpuzzles::link(clues, title, solution)),
            Self::Sudokupad => (
                "SudokuPad",
                fpuzzles::sudokupad_link(clues, title, solution),
            ),
            Self::Sudokuwiki => ("SudokuWiki", sudokuwiki::link(clues)),
            Self::Iss => ("ISS", iss::text(clues)),
            Self::Hodoku => ("HoDoKu", hodoku::line(clues)),
        };
        text.map_err(|what| format!("{program} has no way to state {what}"))
    }
}

/// The size and the rules that a program of classic puzzles lacks, each by its name.
fn beyond_classic(rules: &Rules) -> impl Iterator<Item = String> {
    itertools::chain!(
        (rules.size != Size::NINE).then(|| format!("a {} grid", rules.size)),
        (rules.boxes != rules.size.usual_boxes())
            .then(|| "a grid without the usual boxes".to_owned()),
        rules
            .regions
            .as_ref()
            .map(|_| "a jigsaw's regions".to_owned()),
        rules
            .variants
            .iter()
            .map(|variant| format!("the rule `{}`", variant.key())),
        rules
            .extra_houses
            .first()
            .map(|_| "an extra house".to_owned()),
        rules.clues.iter().map(named),
    )
}

fn named(clue: &Clue) -> String {
    format!("{clue} (the rule `{}`)", clue.rule.key)
}
