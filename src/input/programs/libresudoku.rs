//! LibreSudoku's backup: `boards`, and `savedGames` with the same `uid`.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Deserialize;

use crate::game::{Digit, Grid, Marks};
use crate::input::fault::Defect;
use crate::input::record::{Decoded, Game};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Backup {
    boards: Vec<BackupEntry>,
    #[serde(default)]
    saved_games: Vec<BackupEntry>,
}

/// A board or a saved game. Missing fields spoil only their own entry.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct BackupEntry {
    uid: i64,
    r#type: String,
    #[serde(alias = "initialBoard", alias = "currentBoard")]
    board: String,
    /// `row,column,digit;` for each mark.
    notes: String,
}

pub fn is_backup(text: &str) -> bool {
    text.contains("\"initialBoard\"")
}

pub fn object(text: &str) -> Option<Vec<Decoded>> {
    let Backup {
        boards,
        saved_games,
    } = serde_json::from_str(text).ok()?;
    let saved: HashMap<_, _> = saved_games.iter().map(|game| (game.uid, game)).collect();
    let game = |board: &BackupEntry| decode(board, saved.get(&board.uid).copied());
    Some(boards.iter().map(game).collect())
}

fn decode(board: &BackupEntry, saved: Option<&BackupEntry>) -> Decoded {
    if !(board.r#type.is_empty() || board.r#type.starts_with("Default")) {
        return Err(Defect::unknown_rule(&board.r#type));
    }
    let grid = |entry: &BackupEntry| entry.board.to_ascii_uppercase().parse::<Grid>();
    let givens = grid(board).map_err(|error| Defect::broken("LibreSudoku board", error))?;
    let (size, mut marks) = (givens.size(), Marks::NONE);
    let entries = grid(saved.unwrap_or(board))
        .ok()
        .filter(|grid| grid.size() == size);
    let entries = entries.ok_or(Defect::mismatch("currentBoard"))?;
    let mark = |note: &str| {
        let numbers = note.split(',').map(|it| u8::from_str_radix(it, 17).ok());
        let (row, column, digit) = numbers.collect_tuple()?;
        Some((size.cell(row?.into(), column?.into())?, Digit::new(digit?)?))
    };
    for note in saved.map_or("", |it| &it.notes).split_terminator(';') {
        let (cell, digit) = mark(note).ok_or(Defect::mismatch("notes"))?;
        marks[cell] |= digit;
    }
    let (title, game) = (board.uid.to_string(), Game::played(givens, &entries, marks));
    Ok(Game {
        title: Some(title.into()),
        ..game
    })
}
