//! Dashed outlines, each broken off for the text that stands on its first corner.

use std::collections::HashMap;

use super::figures::{self, CORNER_RADIUS};
use super::outline::{self, Point};
use crate::game::rule::Figure;
use crate::game::{Cell, Cells, Rules, Size};

/// From a cell's edge to the outline, and from there to that of a cage which overlaps it.
const INSET: f32 = 6.0;
/// The room that a character of the text takes on the outline, along it and down.
const CHARACTER: Point = [11.5, 15.0];

/// A part of a cage that hangs together.
pub struct Piece {
    cells: Cells,
    /// The first piece has the cage's text. If there are several, they share a letter.
    pub text: String,
    pub is_lettered: bool,
    inset: f32,
}

impl Piece {
    pub fn all(rules: &Rules) -> Vec<Self> {
        let mut letters =
            (1..).flat_map(|length| ('a'..='z').map(move |it| it.to_string().repeat(length)));
        let mut all: Vec<Self> = Vec::new();
        for figure in figures::all(rules) {
            let Figure::Cage { cells, mut text } = figure else {
                continue;
            };
            let cells = Cells::from_iter(cells);
            let pieces = cells.pieces();
            let letter = (pieces.len() > 1).then(|| letters.next()).flatten();
            let beneath = all.iter().filter(|it| !(it.cells & cells).is_empty());
            let inset = beneath
                .map(|it| it.inset + 4.0)
                .fold(INSET, f32::max)
                .min(3.0 * INSET);
            all.extend(pieces.into_iter().map(|cells| Self {
                cells,
                text: std::mem::take(&mut text) + letter.as_deref().unwrap_or_default(),
                is_lettered: letter.is_some(),
                inset,
            }));
        }
        all
    }

    /// The cell that has the text.
    pub fn head(&self) -> Option<Cell> {
        self.cells.first().filter(|_| !self.text.is_empty())
    }
}

/// The outlines as path data, and where each text starts, for cells of side `pitch`.
pub fn draw<'a>(
    pieces: &'a [Piece],
    rules: &Rules,
    pitch: usize,
) -> (String, Vec<(Point, &'a str)>) {
    // How much of each cell's top edge is taken, by a circle on its corner or by another text.
    let circles = figures::all(rules).filter_map(|figure| match figure {
        Figure::Corner { cell, .. } => cell.shifted(1, 1, Size::SIXTEEN),
        _ => None,
    });
    let radius = CORNER_RADIUS / figures::CELL * pitch as f32;
    let mut taken = HashMap::<Cell, f32>::from_iter(circles.map(|cell| (cell, radius - 3.0)));
    let (mut path, mut texts) = (String::new(), Vec::new());
    for piece in pieces {
        let mut loops = outline::loops(piece.cells, pitch, piece.inset).into_iter();
        if let Some(head) = piece.head()
            && let Some(mut corners) = loops.next()
            && let Some([x, y]) = corners.pop()
        {
            let start = taken.entry(head).or_default();
            let [left, top] = [head.column(), head.row()].map(|it| (it * pitch) as f32);
            texts.push((
                [(left + *start).round() + 4.0, top + 18.0],
                piece.text.as_str(),
            ));
            *start += CHARACTER[0] * piece.text.len() as f32 + INSET;
            corners.insert(0, [(left + *start).min(corners[0][0]), y]);
            corners.push([x, top + INSET + CHARACTER[1]]);
            path += &outline::through(corners);
        }
        path.extend(loops.map(|corners| outline::through(corners) + "z"));
    }
    (path, texts)
}
