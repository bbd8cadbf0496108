//! A step drawn on the candidate grid, for a terminal.

use super::{Ink, board};
use crate::grid::Puzzle;
use crate::step::Step;

pub fn draw(out: &mut Vec<u8>, _step: &Step, before: &Puzzle, ink: Ink) {
    board::write(out, board::marks(before, ink));
}
