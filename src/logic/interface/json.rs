//! JSON written piece by piece, which is several times as fast as through `serde`.

use crate::game::{Candidate, Cell, Digit};
use crate::ladder::TechniqueId;

/// Writes each piece in turn: `pieces!(out, b"[", digit, b"]")`.
macro_rules! pieces {
    ($out:expr, $($piece:expr),+ $(,)?) => {{ $($piece.write($out);)+ }};
}
pub(crate) use pieces;

pub trait Piece {
    fn write(&self, out: &mut Vec<u8>);
}

/// Punctuation and keys, as they stand.
impl<const N: usize> Piece for [u8; N] {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self);
    }
}

impl Piece for &str {
    fn write(&self, out: &mut Vec<u8>) {
        if !is_plain(self.as_bytes()) {
            return out.extend(serde_json::Value::from(*self).to_string().bytes());
        }
        out.push(b'"');
        out.extend_from_slice(self.as_bytes());
        out.push(b'"');
    }
}

/// Whether nothing needs an escape. Whole blocks, the last of which overlaps the one before, take a
/// few vector instructions each.
#[inline]
fn is_plain(text: &[u8]) -> bool {
    const BLOCK: usize = 16;
    let is_plain =
        |all, &byte: &u8| all & matches!(byte, b' '..=b'~') & (byte != b'"') & (byte != b'\\');
    let Some(last) = text.last_chunk::<BLOCK>() else {
        return text.iter().fold(true, is_plain);
    };
    let (blocks, _) = text.as_chunks::<BLOCK>();
    let mut blocks = blocks.iter().chain([last]);
    blocks.all(|block| block.iter().fold(true, is_plain))
}

impl Piece for String {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        self.as_str().write(out);
    }
}

impl Piece for usize {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        match *self {
            ..10 => out.push(b'0' + *self as u8),
            _ => out.extend_from_slice(itoa::Buffer::new().format(*self).as_bytes()),
        }
    }
}

/// A number, whatever the alphabet.
impl Piece for Digit {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        usize::from(self.value()).write(out);
    }
}

/// Without quotes, since it is often part of a longer string.
impl Piece for Cell {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        match one_figure_each([self.row(), self.column()]) {
            Some([row, column]) => out.extend_from_slice(&[b'r', row, b'c', column]),
            None => out.extend_from_slice(self.name().as_bytes()),
        }
    }
}

impl Piece for Candidate {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        // Half of a trace is these, so the usual ones are written whole.
        let indices = [self.cell.row(), self.cell.column(), self.digit.index()];
        if let Some(figures) = one_figure_each(indices) {
            let mut text = *br#"{"cell":"r_c_","digit":_}"#;
            [text[10], text[12], text[23]] = figures;
            return text.write(out);
        }
        pieces!(
            out,
            br#"{"cell":""#,
            self.cell,
            br#"","digit":"#,
            self.digit,
            b"}"
        );
    }
}

/// The numbers, counted from 1, if none is past 9.
#[inline]
fn one_figure_each<const N: usize>(indices: [usize; N]) -> Option<[u8; N]> {
    let figures = || indices.map(|index| b'1' + index as u8);
    indices.iter().all(|&index| index < 9).then(figures)
}

impl<T: Piece> Piece for Option<T> {
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Some(piece) => piece.write(out),
            None => b"null".write(out),
        }
    }
}

/// An id needs no escapes.
impl Piece for TechniqueId {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        out.push(b'"');
        out.extend_from_slice(self.key().as_bytes());
        out.push(b'"');
    }
}

impl<T: Piece> Piece for &T {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        (**self).write(out);
    }
}

/// An array. Writing it uses its items up, so it is no `Piece`, though `pieces!` takes it.
pub struct Array<I>(pub I);

impl<I: IntoIterator<Item: Piece>> Array<I> {
    #[inline]
    pub fn write(self, out: &mut Vec<u8>) {
        out.push(b'[');
        self.0.into_iter().for_each(|item| pieces!(out, item, b","));
        out.pop_if(|last| *last == b',');
        out.push(b']');
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::game::Size;

    fn read_back(piece: impl Piece) -> Value {
        let mut out = Vec::new();
        piece.write(&mut out);
        serde_json::from_slice(&out).unwrap()
    }

    #[test]
    fn a_quote_is_escaped_wherever_it_stands() {
        for (before, after) in itertools::iproduct!(0..35, 0..18) {
            let text = format!("{}\"{}", "a".repeat(before), "b".repeat(after));
            assert_eq!(read_back(text.as_str()), json!(text));
        }
    }

    #[test]
    fn every_candidate_names_its_cell_and_its_digit() {
        for (cell, digit) in itertools::iproduct!(Size::SIXTEEN.cells(), Size::SIXTEEN.digits()) {
            let expected = json!({"cell": cell.to_string(), "digit": digit.value()});
            assert_eq!(read_back(Candidate::new(cell, digit)), expected);
        }
    }
}
