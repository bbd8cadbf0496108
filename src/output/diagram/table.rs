//! Cells of any length laid out as a grid that fits the terminal.

use anstyle::Style;
use itertools::Itertools;

use super::frame::Frame;
use crate::game::{Alphabet, Cell, Cells, Rules, Size};
use crate::output::style::{FAINT, Ink, PLAIN, STRONG, WIDTH};

/// The room for a row's name on a grid up to 9×9.
pub const MARGIN: usize = "r1 ".len();
/// Sixteen columns of candidates have no room in `WIDTH`.
const LARGE_WIDTH: usize = 120;

/// A piece of a cell's text. If it has to be broken, each part repeats the symbol.
#[derive(Clone)]
pub struct Span {
    pub symbol: &'static str,
    pub text: String,
    pub style: Style,
}

impl Span {
    pub fn width(&self) -> usize {
        self.symbol.len() + self.text.chars().count()
    }

    /// Where a line may break: before a digit, but not within a number or within brackets.
    fn pieces(&self) -> Vec<&str> {
        let is_in_numbers = Alphabet::in_use() == Alphabet::Numbers;
        let (mut bounds, mut is_bracketed) = (vec![0], false);
        for ((_, previous), (at, symbol)) in self.text.char_indices().tuple_windows() {
            is_bracketed =
                matches!(previous, '[' | '(') || is_bracketed && !matches!(previous, ']' | ')');
            let is_digit = symbol.is_ascii_digit() || symbol.is_ascii_uppercase();
            if is_digit && !is_bracketed && (!is_in_numbers || previous == ',') {
                bounds.push(at);
            }
        }
        let bounds = bounds.into_iter().chain([self.text.len()]).tuple_windows();
        bounds.map(|(from, to)| &self.text[from..to]).collect()
    }

    fn narrowest(&self) -> usize {
        let pieces = self.pieces().into_iter().map(|piece| piece.chars().count());
        self.symbol.len() + pieces.max().unwrap_or(0)
    }
}

pub struct TextGrid<'a> {
    pub rules: &'a Rules,
    pub spans: &'a dyn Fn(Cell) -> Vec<Span>,
    pub ink: Ink,
}

impl TextGrid<'_> {
    /// Under the classic rules it is written as the forums write it, so that it reads back, however
    /// wide that is.
    pub fn lines(&self) -> Vec<String> {
        let frame = Frame::new(self.rules, 1, PLAIN, self.ink);
        let limit = if self.rules.is_classic() {
            usize::MAX
        } else {
            self.limit()
        };
        let widths = self.widths(&frame, |_| 1, limit);
        let lines = self
            .framed(&frame, &widths)
            .into_iter()
            .map(|(_, line)| line);
        frame
            .heading()
            .into_iter()
            .chain(lines)
            .chain(frame.key())
            .collect()
    }

    /// With the names of rows and columns, in bold where they hold a `stressed` cell.
    pub fn named_lines(&self, stressed: Cells) -> Vec<String> {
        let frame = Frame::new(self.rules, 2, FAINT, self.ink);
        let name = |letter: char, line: usize| format!("{letter}{}", line + 1);
        let margin = name('r', self.rules.size.get() - 1).len() + 1;
        let widths = self.widths(
            &frame,
            |column| name('c', column).len(),
            self.limit() - margin,
        );
        let painted = |letter, line, line_of: fn(Cell) -> usize, room: usize| {
            let is_stressed = stressed.iter().any(|cell| line_of(cell) == line);
            let (name, style) = (name(letter, line), if is_stressed { STRONG } else { FAINT });
            format!(
                "{}{:2$}",
                self.ink.paint(style, &name),
                "",
                room - name.len()
            )
        };
        let names = frame.over(&widths, |column| {
            painted('c', column, Cell::column, widths[column])
        });
        let key = frame.heading().into_iter().chain(frame.key());
        let key = key.map(|line| (None, self.ink.paint(FAINT, line).to_string()));
        let lines = [(None, names)]
            .into_iter()
            .chain(self.framed(&frame, &widths))
            .chain(key);
        let with_name = |(row, line): (Option<usize>, String)| match row {
            Some(row) => painted('r', row, Cell::row, margin) + &line,
            None => " ".repeat(margin) + &line,
        };
        lines.map(with_name).collect()
    }

    fn limit(&self) -> usize {
        if self.rules.size > Size::NINE {
            LARGE_WIDTH
        } else {
            WIDTH
        }
    }

    /// Each column is as wide as it needs, and then the widest give way until the grid fits.
    fn widths(&self, frame: &Frame, least: impl Fn(usize) -> usize, limit: usize) -> Vec<usize> {
        let size = self.rules.size.get();
        let bounds = |column| {
            let cells = (0..size)
                .map(|row| (self.spans)(Cell::at(row, column)))
                .collect_vec();
            let narrowest = cells
                .iter()
                .flatten()
                .map(Span::narrowest)
                .fold(least(column), usize::max);
            (
                narrowest,
                cells.iter().map(|it| width(it)).fold(narrowest, usize::max),
            )
        };
        let (narrowest, mut widths): (Vec<_>, Vec<_>) = (0..size).map(bounds).unzip();
        while frame.width(&widths) > limit {
            let loose = (0..size).filter(|&column| widths[column] > narrowest[column]);
            let Some(widest) = loose.max_by_key(|&column| widths[column]) else {
                break;
            };
            widths[widest] -= 1;
        }
        widths
    }

    fn framed(&self, frame: &Frame, widths: &[usize]) -> Vec<(Option<usize>, String)> {
        frame.lines(widths, |cell| {
            let room = widths[cell.column()];
            let padded =
                |line: Vec<Span>| painted(&line, self.ink) + &" ".repeat(room - width(&line));
            fold((self.spans)(cell), room)
                .into_iter()
                .map(padded)
                .collect()
        })
    }
}

pub fn painted(spans: &[Span], ink: Ink) -> String {
    let paint = |span: &Span| ink.paint(span.style, format!("{}{}", span.symbol, span.text));
    spans.iter().map(paint).join("")
}

fn width(spans: &[Span]) -> usize {
    spans.iter().map(Span::width).sum()
}

/// The spans in lines of at most `room`. One is broken only if it would not fit a line of its own.
fn fold(spans: Vec<Span>, room: usize) -> Vec<Vec<Span>> {
    let mut lines: Vec<Vec<Span>> = Vec::new();
    for span in spans {
        let join = |one: String, other: String| match (one.clone() + &other).chars().count() {
            length if span.symbol.len() + length <= room => Ok(one + &other),
            _ => Err((one, other)),
        };
        for text in span.pieces().into_iter().map(String::from).coalesce(join) {
            let part = Span { text, ..span };
            match lines.last_mut() {
                Some(line) if width(line) + part.width() <= room => line.push(part),
                _ => lines.push(vec![part]),
            }
        }
    }
    lines
}
