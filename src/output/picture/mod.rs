//! A drawing on the candidate grid, for a terminal.
//!
//! As on the forums, a symbol applies to the digits after it: `19*4-7` is a cell with 1 and 9,
//! a 4 that belongs to the pattern, and a 7 that goes. A terminal has no arrows, so a small letter
//! after a digit gives its turn in a chain, and a number in brackets its line in an argument.

mod legend;
#[cfg(test)]
mod tests;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::style::{BAD, DOUBTFUL, FAINT, GOOD, PLAIN, STRONG};
use super::{Ink, board};
use crate::game::{Alphabet, Candidate, Cell, Clues, DigitSet, Marks};
use crate::logic::{self, Area, Arrow, Drawing, Mark};
use crate::output::diagram::table::{Span, TextGrid};

/// The position with all its candidates, and the legend.
pub fn draw(out: &mut Vec<u8>, drawing: &Drawing, position: &Clues, ink: Ink) {
    Picture::new(drawing, position, true).write(out, ink);
}

/// The same for a player who keeps no pencil marks, and so has none to remove.
pub fn draw_unmarked(out: &mut Vec<u8>, drawing: &Drawing, position: &Clues, ink: Ink) {
    let mut drawing = drawing.clone();
    drawing.marks.retain(|(_, role)| role.look != Mark::Removed);
    Picture::new(&drawing, position, false).write(out, ink);
}

struct Picture<'a> {
    drawing: &'a Drawing,
    position: &'a Clues,
    has_pencil_marks: bool,
    possible: Marks,
    marked: Marks,
    /// The nodes of a chain, each with the letter of its turn.
    turns: Vec<(char, &'a [Candidate])>,
}

impl<'a> Picture<'a> {
    fn new(drawing: &'a Drawing, position: &'a Clues, has_pencil_marks: bool) -> Self {
        Self {
            drawing,
            position,
            has_pencil_marks,
            possible: logic::candidates(position),
            marked: drawing
                .marks
                .iter()
                .flat_map(|(members, _)| members.clone())
                .collect(),
            turns: turns(drawing),
        }
    }

    fn write(&self, out: &mut Vec<u8>, ink: Ink) {
        let table = TextGrid {
            rules: self.position.rules(),
            spans: &|cell| self.spans(cell),
            ink,
        };
        let stressed = self
            .position
            .size()
            .cells()
            .filter(|&cell| !self.marked[cell].is_empty());
        putln!(out);
        board::write(out, table.named_lines(stressed.collect()));
        self.write_legend(out, ink);
    }

    fn spans(&self, cell: Cell) -> Vec<Span> {
        let areas = self.drawing.areas.iter();
        let signs = areas
            .filter(|(cells, _)| cells.contains(cell))
            .filter_map(|(_, role)| self.sign(role.look));
        let is_filled = self.position.filled().get(cell).is_some();
        let unmarked = (is_filled || self.has_pencil_marks).then(|| {
            let digits = self.spelled(self.possible[cell] - self.marked[cell], cell);
            let is_background = is_filled && self.has_pencil_marks;
            plain(digits, if is_background { FAINT } else { PLAIN })
        });
        let here = |members: &[Candidate]| -> DigitSet {
            members
                .iter()
                .filter(|it| it.cell == cell)
                .map(|it| it.digit)
                .collect()
        };
        let marks = self.drawing.marks.iter();
        let marked = marks
            .sorted_by_key(|(members, _)| {
                here(members)
                    .iter()
                    .filter_map(|it| self.turn(Candidate::new(cell, it)))
                    .min()
            })
            .map(|(members, role)| marked(role.look, self.spelled(here(members), cell)));
        let spans = signs.chain(unmarked).chain(marked);
        let mut spans = spans.filter(|span| !span.text.is_empty()).collect_vec();
        if spans.is_empty() {
            spans.push(plain(".".into(), FAINT));
        }
        spans
    }

    fn turn(&self, candidate: Candidate) -> Option<char> {
        let turn = self
            .turns
            .iter()
            .find(|(_, node)| node.contains(&candidate));
        turn.map(|&(letter, _)| letter)
    }

    fn spelled(&self, digits: DigitSet, cell: Cell) -> String {
        let spell = |digit| {
            let candidate = Candidate::new(cell, digit);
            let letter = String::from_iter(self.turn(candidate));
            match self.drawing.lines_stating(candidate).join(",") {
                lines if lines.is_empty() => format!("{digit}{letter}"),
                lines => format!("{digit}({lines})"),
            }
        };
        let digits = digits
            .iter()
            .map(spell)
            .join(Alphabet::in_use().separator());
        match self.position.filled().get(cell).is_none()
            || !self.has_pencil_marks
            || digits.is_empty()
        {
            true => digits,
            false => format!("[{digits}]"),
        }
    }

    /// What each cell of an area shows. The legend names the cells of the other areas.
    fn sign(&self, area: Area) -> Option<Span> {
        match area {
            Area::Set(_) => Some(plain(format!("{}:", self.drawing.letter(area)?), STRONG)),
            Area::Cover if !self.has_pencil_marks => Some(plain("x".into(), BAD)),
            Area::Base | Area::Cover | Area::Contradiction => None,
        }
    }
}

/// The nodes along the links, if those make one path that the alphabet can letter.
fn turns(drawing: &Drawing) -> Vec<(char, &[Candidate])> {
    let links = drawing.links.iter();
    let links = links.filter(|link| link.role.look != Arrow::Sight);
    let is_path = links.clone().tuple_windows().all(|(a, b)| a.to == b.from);
    let nodes = links.flat_map(|link| [&link.from[..], &link.to]).unique();
    let letters = 'a'..='z';
    match is_path && (3..=letters.clone().count()).contains(&nodes.clone().count()) {
        true => letters.zip(nodes).collect(),
        false => Vec::new(),
    }
}

fn plain(text: String, style: Style) -> Span {
    Span {
        symbol: "",
        text,
        style,
    }
}

fn marked(look: Mark, text: String) -> Span {
    let (symbol, style) = match look {
        Mark::Body => ("*", DOUBTFUL.invert()),
        Mark::Key => ("#", AnsiColor::Magenta.on_default().invert()),
        Mark::On => ("+", AnsiColor::Cyan.on_default().invert()),
        Mark::Off => ("~", AnsiColor::Cyan.on_default().bold()),
        Mark::Supposed => ("?", AnsiColor::Blue.on_default().invert()),
        Mark::Contradiction => ("!", BAD.bold().underline()),
        Mark::Placed => ("=", GOOD.invert()),
        Mark::Removed => ("-", BAD.invert()),
    };
    Span {
        symbol,
        text,
        style,
    }
}
