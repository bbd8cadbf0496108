//! The game that a series of cells makes.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::alphabet::Spelling;
use super::symbol::{Symbol, Token};
use crate::game::{Cell, Clues, DigitSet, Grid, Marks, Size};
use crate::input::fault::{Cause, Slip};
use crate::input::record::GameState;

pub const CELLS: usize = Size::NINE.cell_count();

/// The commonest form by far: 81 digits and dots. No branch in the loop, so that it is vectorized.
#[inline]
pub fn plain(text: &[u8]) -> Option<Grid> {
    let (mut values, mut strays) = ([0; CELLS], 0);
    for (value, &byte) in values.iter_mut().zip(text.first_chunk::<CELLS>()?) {
        let number = byte.wrapping_sub(b'0');
        *value = if number <= 9 { number } else { 0 };
        strays |= u8::from(number > 9) & u8::from(byte != b'.');
    }
    (strays == 0).then(|| Grid::from_values(values))
}

/// The same for 81 cells that have been told apart already.
fn of_plain_tokens<'a>(tokens: impl Iterator<Item = &'a Token>) -> Option<Grid> {
    let mut values = [0; CELLS];
    for (value, token) in values.iter_mut().zip(tokens) {
        *value = token.symbol.plain().filter(|&value| value <= 9)?;
    }
    Some(Grid::from_values(values))
}

/// The game in exactly as many cells as `size` has, or the first cell at fault and its flaw.
pub fn game<'a>(
    tokens: impl Iterator<Item = &'a Token> + Clone,
    size: Size,
) -> Result<GameState, (Cell, Slip)> {
    if size == Size::NINE
        && let Some(grid) = of_plain_tokens(tokens.clone())
    {
        return Ok(grid.into());
    }
    let spelling = Spelling::of(tokens.clone().map(|token| token.symbol), size);
    let (mut filled, mut entered) = (Grid::empty(size), Grid::empty(size));
    let (mut marks, mut first_marked, mut has_blanks) = (Marks::all(size), None, false);
    for (index, token) in tokens.enumerate() {
        let cell = Cell::at(index / size.get(), index % size.get());
        let digits = match spelling.digits(token.symbol) {
            None => Err(Cause::Stray(cell)),
            Some(bits) if bits >> size.get() != 0 => Err(Cause::TooHigh(cell, size)),
            Some(bits) => Ok(DigitSet::from_bits(bits as u16)),
        };
        let digits = digits.map_err(|cause| (cell, cause.at(token.spot.clone())))?;
        has_blanks |= digits.is_empty();
        match token.symbol {
            Symbol::Entered(_) => entered.set(cell, digits.single()),
            _ => filled.set(cell, digits.single()),
        }
        if matches!(token.symbol, Symbol::Marks(_)) || !digits.without_first().is_empty() {
            marks[cell] = digits;
            first_marked.get_or_insert((cell, token.spot.clone()));
        }
    }
    let spelled = |clues: Clues| clues.with_alphabet(spelling.alphabet);
    if entered != Grid::empty(size) {
        return Ok(GameState::played(filled, &entered, marks));
    }
    let Some((cell, spot)) = first_marked else {
        return Ok(GameState {
            is_alphabet_open: spelling.is_open,
            ..spelled(filled.into()).into()
        });
    };
    let clues = spelled(Clues::new(filled, None, Some(marks)));
    match has_blanks {
        true => Err((
            cell,
            Cause::MarksAmongBlanks(cell, Box::new(clues)).at(spot),
        )),
        false => Ok(clues.into()),
    }
}

/// The game in these cells, which stand at `spot`, however many they are.
pub fn counted(tokens: &[Token], spot: Range<usize>, size: Size) -> Result<GameState, Slip> {
    match tokens.len() {
        found if found == size.cell_count() => game(tokens.iter(), size).map_err(|(_, flaw)| flaw),
        found if found == size.cell_count() * size.get() => sukaku(tokens, size),
        found => Err(Cause::Cells { found, size }.at(spot)),
    }
}

/// Sukaku's form: each cell has a place for every digit, which holds that digit or a blank.
fn sukaku(tokens: &[Token], size: Size) -> Result<GameState, Slip> {
    let (mut filled, mut marks) = (Grid::empty(size), Marks::NONE);
    for (cell, places) in size.cells().zip(tokens.chunks(size.get())) {
        for (digit, token) in size.digits().iter().zip(places) {
            match token.symbol {
                Symbol::Blank(_) => {}
                symbol if symbol == Symbol::Digit(digit.value()) => marks[cell] |= digit,
                _ => return Err(Cause::MisplacedMark(cell).at(token.spot.clone())),
            }
        }
        filled.set(cell, marks[cell].single());
    }
    Ok(Clues::new(filled, None, Some(marks)).into())
}

/// The fewest cells that look like an attempt at a whole puzzle, not like a row or a long number:
/// more than a row with a heading on either side, and three tenths of the grid.
pub fn fewest_cells(size: Size) -> usize {
    (size.get() + 3).max(size.cell_count() * 3 / 10)
}

pub fn is_complete(clues: &Clues) -> bool {
    clues
        .size()
        .cells()
        .all(|cell| clues.filled().get(cell).is_some())
}

/// Whether `later` is `earlier` played on: its solution, or a step on the way.
pub fn continues(later: &Clues, earlier: &Clues) -> bool {
    earlier
        .filled()
        .entries()
        .all(|given| later.filled().holds(given))
}

/// Whether a digit stands twice in a row, column or box: the sign of a wrong reading. Each cell
/// comes as a bit for each of its digits.
pub fn has_clash(mut cells: impl Iterator<Item = u32>, size: Size) -> bool {
    let (high, wide) = size.usual_boxes().unwrap_or((1, size.get()));
    let (mut columns, mut boxes) = ([0; 16], [0; 16]);
    let mut clashes = 0;
    for row in 0..size.get() {
        if row % high == 0 {
            boxes.fill(0);
        }
        let mut seen = 0;
        for (columns, in_box) in columns[..size.get()].chunks_mut(wide).zip(&mut boxes) {
            for (column, bits) in columns.iter_mut().zip(&mut cells) {
                let bit = select_unpredictable(bits & bits.wrapping_sub(1) == 0, bits, 0);
                clashes |= bit & (seen | *column | *in_box);
                (seen, *column, *in_box) = (seen | bit, *column | bit, *in_box | bit);
            }
        }
    }
    clashes != 0
}

pub fn clashes(clues: &Clues) -> bool {
    let bit = |cell| {
        clues
            .filled()
            .get(cell)
            .map_or(0, |digit| 1 << digit.index())
    };
    has_clash(clues.size().cells().map(bit), clues.size())
}
