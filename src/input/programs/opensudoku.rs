//! OpenSudoku's saved game: `version: N`, then `value|notes|editable|` for each cell. Later
//! versions have a second field of notes, and then a color.

use itertools::Itertools;

use crate::game::{Digit, DigitSet, Grid, Marks, Size};
use crate::input::cells::line::Found;
use crate::input::fault::Defect;
use crate::input::record::Game;

pub const VERSION: &str = "version:";
const SIZE: Size = Size::NINE;
const MOST_FIELDS: usize = 8;

pub fn find(text: &str, _: Size) -> Option<Found> {
    let data = text
        .strip_prefix(VERSION)
        .filter(|data| data.contains('|'))?;
    let defect = || Defect::broken("OpenSudoku game", "its cells do not fit a 9×9 grid");
    Some(Found::new(0..text.len(), decode(data).ok_or_else(defect)))
}

fn decode(data: &str) -> Option<Game> {
    let (version, cells) = data.split_whitespace().next_tuple()?;
    let fields = cells
        .split_terminator('|')
        .take(MOST_FIELDS * SIZE.cell_count())
        .collect_vec();
    let width = Some(fields.len() / SIZE.cell_count())
        .filter(|&it| it >= 3 && it * SIZE.cell_count() == fields.len())?;
    let (mut givens, mut entries, mut marks) = (Grid::empty(SIZE), Grid::empty(SIZE), Marks::NONE);
    for (cell, fields) in SIZE.cells().zip(fields.chunks(width)) {
        let digit = Digit::new(fields[0].parse().ok().filter(|&value| value <= 9)?);
        match fields[width - 1] {
            "0" => givens.set(cell, digit),
            "1" => entries.set(cell, digit),
            _ => return None,
        }
        for notes in fields[1..width - 1].iter().take(2) {
            marks[cell] |= match version {
                "1" => notes.bytes().filter_map(Digit::from_ascii).collect(),
                _ => DigitSet::from_bits(notes.parse().unwrap_or(0)),
            };
        }
    }
    Some(Game::played(givens, &entries, marks))
}
