//! The lines of a terminal grid, around cells of any content.

use anstyle::Style;
use itertools::Itertools;

use super::notes;
use crate::game::{Cell, Cells, Kind, Rules};
use crate::output::style::{Ink, STRONG};

/// By the weight of the arms up and down, then of those left and right.
#[rustfmt::skip]
const JOINTS: [&str; 9] = [
    " ╶╺╴─╼╸╾━", "╷┌┍┐┬┮┑┭┯", "╻┎┏┒┰┲┓┱┳",
    "╵└┕┘┴┶┙┵┷", "│├┝┤┼┾┥┽┿", "╽┟┢┧╁╆┪╅╈",
    "╹┖┗┚┸┺┛┹┻", "╿┞┡┦╀╄┩╃╇", "┃┠┣┨╂╊┫╉╋",
];

/// What parts two cells that lie side by side.
#[derive(Clone, Copy, PartialEq)]
enum Wall {
    None,
    Cage,
    /// Of a box or a region.
    House,
    /// A house's wall that a cage passes through.
    Pierced,
}

/// A row and a column, either of which may lie just outside the grid.
type Place = (isize, isize);

pub struct Frame<'a> {
    rules: &'a Rules,
    /// The spaces between columns that no wall parts.
    gap: usize,
    style: Style,
    ink: Ink,
    houses: Vec<Cells>,
    cages: Vec<Cells>,
    corners: Vec<(Cell, String)>,
    /// The houses that no wall can show: the sign that their cells carry, and what it means.
    signs: Vec<(char, &'static str, Cells)>,
}

impl<'a> Frame<'a> {
    pub fn new(rules: &'a Rules, gap: usize, style: Style, ink: Ink) -> Self {
        let houses = rules.houses();
        let signed = houses.iter().filter_map(|house| {
            let sign = match (house.name.kind, house.name.number) {
                (Kind::Diagonal, 0) => ('/', "rising diagonal"),
                (Kind::Diagonal, _) => ('\\', "falling diagonal"),
                (Kind::Window, _) => ('\'', "window"),
                (Kind::Extra, _) => ('"', "extra house"),
                _ => return None,
            };
            Some((sign, house.cells))
        });
        let signs = signed.chunk_by(|&(sign, _)| sign);
        let signs = signs.into_iter().map(|((sign, meaning), houses)| {
            (sign, meaning, houses.map(|(_, cells)| cells).collect())
        });
        Self {
            rules,
            gap,
            style,
            ink,
            houses: notes::houses(rules, &[Kind::SubGrid, Kind::Region]),
            cages: rules.cages().iter().map(|cage| cage.area()).collect(),
            corners: notes::corners(rules),
            signs: signs.collect(),
        }
    }

    /// The line above a grid that is not classic. It keeps the grid from being read as one.
    pub fn heading(&self) -> Option<String> {
        notes::names(self.rules).map(|names| format!("Variant: {names}"))
    }

    /// What the lines and signs mean, and the cells of the houses that they cannot show.
    pub fn key(&self) -> Vec<String> {
        let signs = self.signs.iter();
        let signs = signs.map(|(sign, meaning, _)| format!("{sign} {meaning}"));
        let walls = if self.cages.is_empty() {
            None
        } else {
            let house = if self.rules.regions.is_some() {
                "region"
            } else {
                "box"
            };
            Some(format!(
                "│ cage, with its sum on top   ┃ {house}   ┊ a cage goes on into the next {house}"
            ))
        };
        let signs = Some({ signs }.join("   ")).filter(|line| !line.is_empty());
        let listed = notes::tagged_houses(self.rules);
        let listed = listed.map(|it| format!("{}: {}", it.name, it.cells.iter().format(" ")));
        walls.into_iter().chain(signs).chain(listed).collect()
    }

    /// How wide a line is with cells of these widths.
    pub fn width(&self, widths: &[usize]) -> usize {
        self.border(0, widths).chars().count()
    }

    /// A line with a text over each column. A text is no wider than its column.
    pub fn over(&self, widths: &[usize], text: impl Fn(usize) -> String) -> String {
        let mut line = String::new();
        for (column, &width) in widths.iter().enumerate() {
            line += &" ".repeat(self.parting(column, "|").len());
            line += &text(column);
            line += &" ".repeat(self.room(column, width) - width);
        }
        line.trim_end().to_owned()
    }

    /// Each line, with the row that starts on it, if one does. `cell` gives a cell's lines, each
    /// just as wide as its column.
    pub fn lines(
        &self,
        widths: &[usize],
        cell: impl Fn(Cell) -> Vec<String>,
    ) -> Vec<(Option<usize>, String)> {
        let size = self.rules.size.get();
        let row = |row| (0..size).map(|it| cell(Cell::at(row, it))).collect_vec();
        let rows = (0..size).map(row).collect_vec();
        let mut lines = Vec::new();
        for row in 0..=size {
            if (0..size).any(|column| self.above((row as isize, column as isize)) != Wall::None)
                || self.corners.iter().any(|(cell, _)| cell.row() == row)
            {
                lines.push((None, self.painted(&self.border(row, widths))));
            }
            let Some(cells) = rows.get(row) else { break };
            for level in 0..cells.iter().map(Vec::len).fold(1, usize::max) {
                let line = self.text_line(row, level, widths, cells);
                lines.push(((level == 0).then_some(row), line));
            }
        }
        lines
    }

    fn text_line(
        &self,
        row: usize,
        level: usize,
        widths: &[usize],
        cells: &[Vec<String>],
    ) -> String {
        let parting = |column: usize| {
            let wall = self.left_of((row as isize, column as isize));
            let stroke = self.stroke(wall, [' ', '│', '┃', '┊'], '|');
            self.parting(column, &self.ink.paint(self.style, stroke).to_string())
        };
        let mut line = String::new();
        for (column, (lines, &width)) in cells.iter().zip(widths).enumerate() {
            let signs = if level == 0 {
                self.signs_of(Cell::at(row, column))
            } else {
                String::new()
            };
            let text = lines.get(level).cloned().unwrap_or(" ".repeat(width));
            let spare = self.room(column, width) - width;
            line += &format!("{}{text}{signs:spare$}", parting(column));
        }
        line + &parting(widths.len())
    }

    /// The line above a row, without styles.
    fn border(&self, row: usize, widths: &[usize]) -> String {
        let mut line = String::new();
        for column in 0..=widths.len() {
            let place = (row as isize, column as isize);
            if self.has_walls_before(column) {
                line.push(self.joint(place));
            }
            let Some(&width) = widths.get(column) else {
                break;
            };
            let length = self.room(column, width) + self.padding(column);
            let corner = self
                .rules
                .size
                .cell(row, column)
                .map_or("", |it| self.corner(it));
            let stroke = self.stroke(self.above(place), [' ', '─', '━', '┈'], '-');
            line.extend(corner.chars().chain(std::iter::repeat(stroke)).take(length));
        }
        line
    }

    /// A border's lines in the frame's style, and its sums in bold.
    fn painted(&self, border: &str) -> String {
        let runs = border.chars().chunk_by(char::is_ascii_alphanumeric);
        let paint = |(is_sum, run)| {
            let style = if is_sum { STRONG } else { self.style };
            self.ink.paint(style, String::from_iter(run)).to_string()
        };
        runs.into_iter().map(paint).collect()
    }

    /// What stands before a column's cells, or after the last.
    fn parting(&self, column: usize, stroke: &str) -> String {
        match column {
            0 => format!("{stroke} "),
            _ if column == self.rules.size.get() => format!(" {stroke}"),
            _ if self.has_walls_before(column) => format!(" {stroke} "),
            _ => " ".repeat(self.gap),
        }
    }

    /// The spaces around a column's cells that the border above them spans.
    fn padding(&self, column: usize) -> usize {
        let before = usize::from(self.has_walls_before(column));
        before
            + if self.has_walls_before(column + 1) {
                1
            } else {
                self.gap
            }
    }

    /// A column's width with its signs, or more if a sum needs it.
    fn room(&self, column: usize, width: usize) -> usize {
        let cells = (0..self.rules.size.get()).map(|row| Cell::at(row, column));
        let needs = |cell| {
            let corner = self.corner(cell).len();
            (width + self.signs_of(cell).len()).max(corner.saturating_sub(self.padding(column)))
        };
        cells.map(needs).fold(width, usize::max)
    }

    fn signs_of(&self, cell: Cell) -> String {
        let signs = self.signs.iter().filter(|(.., cells)| cells.contains(cell));
        signs.map(|&(sign, ..)| sign).collect()
    }

    /// Regular boxes are drawn as the forums draw them, which any program can read.
    fn is_plain(&self) -> bool {
        self.rules.regions.is_none() && self.cages.is_empty()
    }

    fn corner(&self, cell: Cell) -> &str {
        let noted = self.corners.iter().find(|(at, _)| *at == cell);
        noted.map_or("", |(_, text)| text)
    }

    fn stroke(&self, wall: Wall, strokes: [char; 4], plain: char) -> char {
        if self.is_plain() {
            plain
        } else {
            strokes[wall as usize]
        }
    }

    /// Where the walls meet at a cell's top left corner.
    fn joint(&self, (row, column): Place) -> char {
        let weight = |wall| (wall as usize).min(Wall::House as usize);
        let [up, down] = [row - 1, row].map(|row| weight(self.left_of((row, column))));
        let [left, right] = [column - 1, column].map(|column| weight(self.above((row, column))));
        let joint = JOINTS[3 * up + down].chars().nth(3 * left + right);
        joint.filter(|_| !self.is_plain()).unwrap_or('+')
    }

    /// Irregular walls get room between all columns, so that the cells stay evenly spaced.
    fn has_walls_before(&self, column: usize) -> bool {
        !self.is_plain() || self.left_of((0, column as isize)) != Wall::None
    }

    fn left_of(&self, (row, column): Place) -> Wall {
        self.between([(row, column - 1), (row, column)])
    }

    fn above(&self, (row, column): Place) -> Wall {
        self.between([(row - 1, column), (row, column)])
    }

    fn between(&self, places: [Place; 2]) -> Wall {
        let cell = |(row, column): Place| {
            self.rules
                .size
                .cell(row.try_into().ok()?, column.try_into().ok()?)
        };
        let both = match places.map(cell) {
            [None, None] => return Wall::None,
            [Some(one), Some(other)] => Cells::from(one) | other,
            _ => return Wall::House,
        };
        let parts = |set: &Cells| (*set & both).len() == 1;
        let is_caged = self.cages.iter().any(|&cage| both.is_subset(cage));
        match (self.houses.iter().any(parts), self.cages.iter().any(parts)) {
            (true, _) if is_caged => Wall::Pierced,
            (true, _) => Wall::House,
            (false, true) => Wall::Cage,
            (false, false) => Wall::None,
        }
    }
}
