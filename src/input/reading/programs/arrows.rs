//! A killer in 81 characters: a cage's head holds its sum, and its other cells point toward it.

use super::form::Decoded;
use super::patches;
use crate::game::{Grid, Rules, Size};
use crate::input::fault::Cause;
use crate::input::reading::cells::symbol::{self, count, percent};
use crate::input::record::{Found, GameState};

const SIZE: Size = Size::NINE;
const SUMS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// Each with the rows down and the columns across that it points.
#[rustfmt::skip]
const ARROWS: [(u8, isize, isize); 8] = [
    (b'<', 0, -1), (b'>', 0, 1), (b'^', -1, 0), (b'v', 1, 0),
    (b'`', -1, -1), (b'\'', -1, 1), (b',', 1, -1), (b'.', 1, 1),
];
/// Cages of two cells or more make half the cells arrows, and most of those are straight.
const LEAST_ARROW_PERCENT: usize = 25;

pub fn find(text: &str, _: Size) -> Option<Found> {
    let text = Some(text.as_bytes()).filter(|text| memchr::memchr2(b'^', b'<', text).is_some())?;
    let is_like = |word: &[u8]| {
        2 * word.len() > SIZE.cell_count()
            && percent(count(word, |byte| b"<>^v".contains(&byte)), word.len())
                >= LEAST_ARROW_PERCENT
            && count(word, |byte| SUMS.contains(&byte)) >= SIZE.get()
    };
    let split =
        |signs: &'static [u8]| symbol::words(text, 0..text.len(), move |it| signs.contains(&it));
    // A comma is an arrow, unless it parts the puzzle from the other fields of a row.
    let words = split(b" \t\n\"|;=").chain(split(b" \t\n\"|;=,"));
    let likely = words.filter(|word| is_like(&text[word.clone()]));
    let span = likely.min_by_key(|word| word.len().abs_diff(SIZE.cell_count()))?;
    Some(Found::new(span.clone(), decode(&text[span])))
}

fn decode(word: &[u8]) -> Decoded {
    let broken = |reason: String| Cause::broken("killer", reason);
    if word.len() != SIZE.cell_count() {
        return Err(Cause::Cells {
            found: word.len(),
            size: SIZE,
        });
    }
    let (mut pairs, mut sums) = (Vec::new(), vec![0; word.len()]);
    for (cell, sign) in SIZE.cells().zip(word) {
        let Some(&(_, down, across)) = ARROWS.iter().find(|(arrow, ..)| arrow == sign) else {
            let sum = SUMS.iter().position(|sum| sum == sign);
            sums[cell.index()] =
                sum.ok_or_else(|| broken(format!("{cell} is neither a sum nor an arrow")))?;
            continue;
        };
        let next = SIZE.cell(
            cell.row().wrapping_add_signed(down),
            cell.column().wrapping_add_signed(across),
        );
        let next = next.ok_or_else(|| broken(format!("{cell} points off the grid")))?;
        pairs.push((cell.index(), next.index()));
    }
    let patches = patches::joined(SIZE, pairs);
    let has_head = |patch: usize| {
        patches
            .iter()
            .zip(word)
            .any(|(&it, sign)| it == patch && SUMS.contains(sign))
    };
    if let Some(cell) = SIZE.cells().find(|cell| !has_head(patches[cell.index()])) {
        return Err(broken(format!("the arrows from {cell} lead to no sum")));
    }
    let cages = patches::cages(SIZE, &patches, &sums)
        .map_err(|cell| broken(format!("{cell} is a second sum")))?;
    GameState::from(Grid::empty(SIZE)).with_rules(Rules {
        clues: cages,
        ..Rules::new(SIZE)
    })
}
