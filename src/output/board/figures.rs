//! From a clue's figures to markings. A line is a tinted band, and a stroke on each wall that it crosses.

use itertools::Itertools;
use ratatui::style::Style;

use super::canvas::Spot;
use super::legend::Entry;
use super::look::{BOLD, PAPER, SHADE, THIN_LINE, pale};
use super::markings::Markings;
use crate::game::rule::Figure;
use crate::game::{Cell, Cells, Clue, Rules};

/// Rows down and columns right.
type Direction = (isize, isize);

pub fn arrow((down, across): Direction) -> &'static str {
    [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]][(down + 1) as usize][(across + 1) as usize]
}

fn step([from, to]: [Cell; 2]) -> Direction {
    let along = |line: fn(Cell) -> usize| line(to) as isize - line(from) as isize;
    (along(Cell::row), along(Cell::column))
}

impl Markings {
    pub fn add_clues(&mut self, rules: &Rules) {
        let figures = |clue: &Clue| clue.figures(rules.size);
        let is_line = |clue: &Clue| {
            figures(clue)
                .iter()
                .any(|it| matches!(it, Figure::Line { .. }))
        };
        // Clues of one kind mean the same, and so have one entry in the key.
        let kinds = rules
            .clues
            .iter()
            .into_group_map_by(|it| (it.rule, it.statement(rules.size)));
        let kinds = kinds
            .into_iter()
            .sorted()
            .map(|(_, clues)| clues)
            .collect_vec();
        let line_kinds = kinds.iter().filter(|clues| is_line(clues[0])).count();
        let mut letters = Vec::new();
        for clues in kinds {
            // Without color, a letter tells one kind of line or shade from another.
            let mut names = clues[0]
                .rule
                .key
                .chars()
                .filter(|&it| it != '-')
                .chain('a'..='z');
            let letter = names.find(|it| !letters.contains(it)).unwrap_or('*');
            letters.push(letter);
            let tag = String::from_iter((line_kinds > 1).then_some(letter));
            self.key.push(entry(clues[0], rules, letter, &tag));
            let mut lined = Cells::EMPTY;
            for clue in clues {
                let added = figures(clue)
                    .into_iter()
                    .map(|it| self.add(it, letter, &tag));
                let mut is_legible = !added.collect_vec().contains(&false);
                // Where two lines meet, but at the start of one, either could go on.
                if is_line(clue) {
                    is_legible &= !lined.intersects(clue.area() - clue.cells[0]);
                    lined |= clue.area();
                }
                self.key
                    .extend((!is_legible).then(|| Entry::words(clue.typed())));
            }
        }
    }

    /// Whether it came out whole and clear.
    fn add(&mut self, figure: Figure, letter: char, tag: &str) -> bool {
        match figure {
            Figure::Cage { cells, text } => {
                return self.add_cage(cells.into_iter().collect(), text);
            }
            Figure::Shade(cell, color) => self.shades.push((cell, letter, pale(color))),
            Figure::Disc(cell) => self.shades.push((cell, '◉', SHADE)),
            Figure::Square(cell) => self.shades.push((cell, '■', SHADE)),
            Figure::Ring(cells) => {
                (self.shades).extend(cells.iter().map(|&cell| (cell, '◎', THIN_LINE)));
                return cells.len() == 1;
            }
            Figure::Line {
                cells,
                color,
                is_thick,
            } => {
                let color = if is_thick { pale(color) } else { THIN_LINE };
                return self.add_line(&cells, color, |step| match step {
                    (0, _) if tag.is_empty() => "═══".to_owned(),
                    (0, _) => format!("═{tag}═"),
                    (_, 0) => format!("║{tag}"),
                    (down, across) if down == across => format!("╲{tag}"),
                    _ => format!("╱{tag}"),
                });
            }
            Figure::Arrow(cells) => return self.add_line(&cells, THIN_LINE, |it| arrow(it).into()),
            Figure::Dot { cells, is_black } => {
                return self.stroke(Spot::between(cells), dot(is_black));
            }
            Figure::Label { cells, text } => return self.stroke(Spot::between(cells), &text),
            Figure::Sign { larger, smaller } => {
                let sign = match step([larger, smaller]) {
                    (0, 1) => ">",
                    (0, _) => "<",
                    (1, _) => "∨",
                    _ => "∧",
                };
                return self.stroke(Spot::between([larger, smaller]), sign);
            }
            Figure::Corner { cell, text } => {
                let (digits, spot) = (text.replace(' ', ""), Spot::of(cell).shifted((1, 1)));
                let below = Cell::at(cell.row() + 1, cell.column() + 1);
                let is_clear = !self.labels.contains_key(&below) && digits.len() <= 4;
                return self.stroke(
                    spot,
                    &if is_clear {
                        format!("({digits})")
                    } else {
                        "◌".into()
                    },
                ) && is_clear;
            }
            Figure::Outside { first, step, text } => {
                let place = |cell: Cell, step: Direction| {
                    Spot::of(cell).shifted((-2 * step.0, -2 * step.1))
                };
                let is_clear =
                    (self.outside.iter()).all(|it| place(it.0, it.1) != place(first, step));
                self.outside.extend(is_clear.then_some((first, step, text)));
                return is_clear;
            }
        }
        true
    }

    /// A later piece of it is labeled `…`.
    fn add_cage(&mut self, cells: Cells, text: String) -> bool {
        if self.walls.cages.iter().any(|cage| cage.intersects(cells)) {
            return false;
        }
        self.walls.cages.push(cells);
        let firsts = cells.pieces().into_iter().filter_map(Cells::first);
        let texts = std::iter::once(text).chain(std::iter::repeat("…".to_owned()));
        self.labels
            .extend(firsts.zip(texts.map(|text| (text, BOLD))));
        cells.is_connected()
    }

    fn add_line(
        &mut self,
        cells: &[Cell],
        color: ratatui::style::Color,
        stroke: impl Fn(Direction) -> String,
    ) -> bool {
        let mut is_legible = cells[1..].iter().all_unique();
        for &pair in cells.array_windows() {
            let (down, across) = step(pair);
            let touches = down.abs().max(across.abs()) == 1;
            self.bands.extend(touches.then_some((pair, color)));
            is_legible &= touches && self.stroke(Spot::between(pair), &stroke((down, across)));
        }
        is_legible
    }
}

fn dot(is_black: bool) -> &'static str {
    if is_black { "●" } else { "○" }
}

/// A sample of the clue's first figure, with its rule.
fn entry(clue: &Clue, rules: &Rules, letter: char, tag: &str) -> Entry {
    let (sample, tint) = match clue.figures(rules.size).into_iter().next() {
        None => (String::new(), None),
        Some(Figure::Cage { text, .. }) => (text, None),
        Some(Figure::Shade(_, color)) => (letter.into(), Some(pale(color))),
        Some(Figure::Line { color, .. }) => (format!("═{tag}═"), Some(pale(color))),
        Some(Figure::Arrow(_) | Figure::Ring(_)) => ("◎→".into(), Some(THIN_LINE)),
        Some(Figure::Disc(_)) => ("◉".into(), Some(SHADE)),
        Some(Figure::Square(_)) => ("■".into(), Some(SHADE)),
        Some(Figure::Dot { is_black, .. }) => (dot(is_black).into(), Some(PAPER)),
        Some(Figure::Sign { .. }) => (">".into(), None),
        Some(Figure::Corner { .. }) => ("( )".into(), None),
        Some(Figure::Label { text, .. } | Figure::Outside { text, .. }) => (text, None),
    };
    Entry::new(
        sample,
        Style { bg: tint, ..BOLD },
        clue.statement(rules.size),
    )
}
