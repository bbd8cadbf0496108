//! The killer forums' string: `3x3::k:`, then `sum * 256 + cage` and a colon for each cell.

use itertools::Itertools;

use super::form::Decoded;
use crate::game::{Clue, Grid, Rules, Size, Variant};
use crate::input::fault::{self, Cause};
use crate::input::reading::cells::symbol;
use crate::input::record::{Found, GameState};

pub fn find(text: &str, _: Size) -> Option<Found> {
    let at = text.find(":k:")?;
    let start = text[..at]
        .trim_end_matches(|it: char| it.is_ascii_alphanumeric() || it == ':')
        .len();
    let (boxes, flags) = text[start..at]
        .rsplit(':')
        .next_tuple()
        .map(|(flags, boxes)| (boxes, flags))?;
    let (high, wide) = boxes.split_once('x')?;
    let boxes: (u8, u8) = (high.parse().ok()?, wide.parse().ok()?);
    let numbers = symbol::run(text.as_bytes(), at + 3, |byte| {
        byte.is_ascii_alphanumeric() || byte == b':'
    });
    Some(Found::new(
        start..numbers.end,
        decode(boxes, flags, &text[numbers]),
    ))
}

fn decode((high, wide): (u8, u8), flags: &str, numbers: &str) -> Decoded {
    let (high, wide) = (usize::from(high), usize::from(wide));
    let size = fault::size_of_rows(high * wide)?;
    let mut rules = Rules {
        boxes: Some((high, wide)),
        ..Rules::new(size)
    };
    match flags {
        "" => {}
        "d" => rules.variants.push(Variant::Diagonal),
        _ => return Err(Cause::unknown_rule(flags)),
    }
    let number = |text: &str| {
        text.parse::<u16>().or(Err(Cause::broken(
            "killer",
            format!("`{text:.20}` is no cage"),
        )))
    };
    let codes: Vec<u16> = numbers.split_terminator(':').map(number).try_collect()?;
    if codes.len() != size.cell_count() {
        return Err(Cause::Cells {
            found: codes.len(),
            size,
        });
    }
    for code in codes.iter().unique().filter(|code| *code >> 8 != 0) {
        let cells = size.cells().zip(&codes).filter(|(_, it)| *it == code);
        rules.clues.push(Clue::cage(
            Some(code >> 8),
            cells.map(|(cell, _)| cell).collect(),
        ));
    }
    GameState::from(Grid::empty(size)).with_rules(rules)
}
