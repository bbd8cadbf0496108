//! GNOME Sudoku's saved game: `cells`, of which the empty ones may be missing.

use serde::Deserialize;

use crate::game::{Digit, Grid, Marks, Size};
use crate::input::fault::Defect;
use crate::input::record::{Decoded, Game};

const FORM: &str = "GNOME Sudoku game";
const SIZE: Size = Size::NINE;

#[derive(Deserialize)]
struct GnomeSave {
    cells: Vec<GnomeCell>,
}

#[derive(Deserialize)]
struct GnomeCell {
    position: (usize, usize),
    #[serde(default)]
    value: u8,
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<u8>,
}

pub fn object(text: &str) -> Option<Vec<Decoded>> {
    let is_save = text.contains("\"position\"") && text.contains("\"fixed\"");
    is_save.then(|| vec![decode(text)])
}

fn decode(text: &str) -> Decoded {
    let save: GnomeSave =
        serde_json::from_str(text).map_err(|error| Defect::broken(FORM, error))?;
    let (mut givens, mut entries, mut marks) = (Grid::empty(SIZE), Grid::empty(SIZE), Marks::NONE);
    for saved in save.cells {
        let ((row, column), digits) = (saved.position, saved.earmarks.iter().chain([&saved.value]));
        let cell = SIZE.cell(row, column).filter(|_| digits.max() <= Some(&9));
        let reason = || format!("the cell at ({row}, {column}) does not fit a {SIZE} grid");
        let cell = cell.ok_or_else(|| Defect::broken(FORM, reason()))?;
        let grid = if saved.fixed {
            &mut givens
        } else {
            &mut entries
        };
        grid.set(cell, Digit::new(saved.value));
        marks[cell] = saved.earmarks.into_iter().filter_map(Digit::new).collect();
    }
    Ok(Game::played(givens, &entries, marks))
}
