//! A puzzle's rules as the board shows them, at any scale, and the names of its rows and columns.

use std::collections::BTreeMap;

use itertools::Itertools;
use ratatui::style::{Color, Style};

use super::canvas::{Canvas, Geometry, Scale, Spot};
use super::legend::Entry;
use super::look::{BOLD, DIAGONAL, GRAY, PAPER, SHADE};
use super::walls::Walls;
use crate::game::{Cell, Cells, House, Kind, Rules, Variant};

pub struct Markings {
    pub walls: Walls,
    /// On the wall above a cell, at its left end.
    pub labels: BTreeMap<Cell, (String, Style)>,
    /// On the walls and their joints.
    pub strokes: BTreeMap<Spot, String>,
    /// Tints from the center of one cell to that of the next.
    pub bands: Vec<([Cell; 2], Color)>,
    /// Tinted cells, each with a sign.
    pub shades: Vec<(Cell, char, Color)>,
    /// Texts outside the grid, each with the cell and the step that it points along.
    pub outside: Vec<(Cell, (isize, isize), String)>,
    /// What all these mean, and in words the rules that they cannot show.
    pub key: Vec<Entry>,
}

impl Markings {
    pub fn new(rules: &Rules) -> Self {
        let mut markings = Self {
            walls: Walls::new(rules.size),
            labels: BTreeMap::new(),
            strokes: BTreeMap::new(),
            bands: Vec::new(),
            shades: Vec::new(),
            outside: Vec::new(),
            key: Vec::new(),
        };
        markings.add_clues(rules);
        for family in rules.houses().chunk_by(|a, b| a.name.kind == b.name.kind) {
            markings.add_houses(family);
        }
        let unseen = [Variant::Disjoint, Variant::AntiKnight, Variant::AntiKing];
        let unseen = unseen.into_iter().filter(|&variant| rules.has(variant));
        (markings.key).extend(unseen.map(|it| Entry::words(format!("{} rule", it.key()))));
        markings
    }

    /// They are all of one kind.
    fn add_houses(&mut self, family: &[House]) {
        for house in family {
            let (cells, kind) = (house.cells, house.name.kind);
            match kind {
                Kind::Row | Kind::Column | Kind::DisjointGroup => {}
                Kind::SubGrid => self.walls.houses.push(cells),
                Kind::Region => {
                    self.walls.houses.push(cells);
                    self.number(house, cells.is_connected());
                }
                Kind::Window | Kind::Extra => {
                    (self.shades).splice(..0, cells.iter().map(|cell| (cell, '░', SHADE)));
                    self.number(house, kind == Kind::Window);
                }
                Kind::Diagonal => {
                    let stroke = if house.name.number == 0 { "╱" } else { "╲" };
                    for pair in cells.iter().tuple_windows().map(|(from, to)| [from, to]) {
                        self.bands.insert(0, (pair, DIAGONAL));
                        self.stroke(Spot::between(pair), stroke);
                    }
                    (self.key).push(Entry::new(stroke, BOLD.bg(DIAGONAL), house.name));
                }
            }
        }
    }

    /// Sentences call a house by its number, so it is labeled as in the forums' notation: `b3`.
    fn number(&mut self, &House { name, cells }: &House, is_plain_to_see: bool) {
        let tag = format!("{}{}", name.kind.letter(), name.number + 1);
        let free = cells.iter().find(|cell| !self.labels.contains_key(cell));
        (self.labels).extend(free.map(|cell| (cell, (tag.clone(), Style::new()))));
        if !is_plain_to_see || free.is_none() {
            let words = format!("{name}: {}", cells.iter().format(" "));
            self.key.push(Entry::new(tag, Style::new(), words));
        } else if name.number == 0 {
            (self.key).push(Entry::new(tag, Style::new(), format!("{name}, and so on")));
        }
    }

    /// Whether it can be seen there. Two diagonal strokes make a cross.
    pub fn stroke(&mut self, spot: Spot, text: &str) -> bool {
        let held = self.strokes.entry(spot).or_insert_with(|| text.to_owned());
        if [("╱", "╲"), ("╲", "╱")].contains(&(held, text)) {
            *held = "╳".into();
            return true;
        }
        held == text
    }

    /// Whether a text stands past the left edge, the right one, the top and the bottom.
    fn taken_sides(&self) -> [bool; 4] {
        let last = self.walls.size.get() as isize - 1;
        let places = self.outside.iter().map(|&(first, (down, across), _)| {
            (
                first.row() as isize - down,
                first.column() as isize - across,
            )
        });
        places.fold([false; 4], |[left, right, top, bottom], (row, column)| {
            [
                left || column < 0,
                right || column > last,
                top || row < 0,
                bottom || row > last,
            ]
        })
    }

    pub fn geometry(&self, scale: Scale) -> Geometry {
        let (size, [left, right, top, bottom]) = (self.walls.size, self.taken_sides());
        let margin = format!("r{} ", size.get()).len();
        Geometry {
            size,
            scale,
            origin: (margin, 1 + usize::from(top)),
            beyond: (margin * usize::from(left || right), bottom.into()),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, stressed: Cells) {
        let geometry = canvas.geometry;
        self.walls.draw(canvas);
        self.draw_names(canvas, stressed);
        (self.bands.iter()).for_each(|&(pair, color)| canvas.band(pair, color));
        (self.shades.iter()).for_each(|&(cell, _, color)| canvas.tint_cell(cell, color));
        for (&cell, (text, style)) in &self.labels {
            let (x, y) = geometry.corner(cell);
            canvas.write((x, y - 1), text, *style);
        }
        for (&spot, text) in &self.strokes {
            let bg = text.contains(['●', '○']).then_some(PAPER);
            canvas.write_clear_of_labels(geometry.point(spot), text, Style { bg, ..BOLD });
        }
        for (first, step, text) in &self.outside {
            draw_outside(canvas, *first, *step, text);
        }
    }

    /// The rows' names move to the right if only the left is taken.
    fn draw_names(&self, canvas: &mut Canvas, stressed: Cells) {
        let (geometry, [left, right, ..]) = (canvas.geometry, self.taken_sides());
        let side = match left && !right {
            true => geometry.extent().0 - geometry.beyond.0 + 1,
            false => 0,
        };
        for line in 0..geometry.size.get() {
            let style = |of: fn(Cell) -> usize| match stressed.iter().any(|it| of(it) == line) {
                true => BOLD,
                false => GRAY,
            };
            let ((x, y), number) = (geometry.center(Cell::at(line, line)), line + 1);
            canvas.write((side, y), &format!("r{number}"), style(Cell::row));
            canvas.write_centered((x, 0), &format!("c{number}"), style(Cell::column));
        }
    }
}

/// A diagonal's text stands by the corner that it enters at, with its arrow nearest.
fn draw_outside(canvas: &mut Canvas, first: Cell, (down, across): (isize, isize), text: &str) {
    let geometry = canvas.geometry;
    let (x, y) = geometry.point(Spot::of(first).shifted((-down, -across)));
    let y = y.saturating_add_signed(-down);
    let arrow = match (down, across) {
        (0, _) | (_, 0) => String::new(),
        step => super::figures::arrow(step).into(),
    };
    match across {
        0 => canvas.write_centered((x, y), text, BOLD),
        1.. => {
            let room = geometry.origin.0.min(x);
            canvas.write(
                (x - room, y),
                &format!("{:>room$}", text.to_owned() + &arrow),
                BOLD,
            );
        }
        _ => canvas.write((x + 1, y), &(arrow + text), BOLD),
    }
}
