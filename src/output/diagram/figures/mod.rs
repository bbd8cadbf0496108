//! The clues' figures as SVG, in units of a hundredth of a cell. Cages have a file of their own.

mod lines;
mod marks;
mod outside;
mod palette;

pub use palette::Palette;

use super::outline::{Point, through};
use crate::game::rule::Figure;
use crate::game::{Cell, Rules};

pub const CELL: f32 = 100.0;

/// The figures in layers, from the bottom up.
pub struct Figures {
    /// Thick lines and filled shapes, pale enough to write on.
    pub pale: String,
    /// Arrows, rings and other thin lines.
    pub thin: String,
    /// What covers the lines of the grid, or stands outside it.
    pub marks: String,
    /// How far the marks reach above or to the left of the grid, and below or to its right.
    pub reach: [f32; 2],
    /// Whether something stands near the edges of cells, where it needs the candidates' room.
    pub is_near_edges: bool,
}

impl Figures {
    pub fn of(rules: &Rules) -> Self {
        let all = all(rules).collect::<Vec<_>>();
        let palette = Palette::of(rules);
        let (outside, reach) = outside::draw(&all, rules.size);
        let on_edges = marks::on_edges(&all);
        let has_rings = all.iter().any(|it| matches!(it, Figure::Ring(_)));
        Self {
            pale: marks::shades(&all, &palette)
                + &lines::colored(rules, &palette)
                + &marks::shapes(rules),
            thin: lines::thin(rules),
            is_near_edges: has_rings || !on_edges.is_empty(),
            marks: on_edges + &outside,
            reach,
        }
    }
}

pub fn all(rules: &Rules) -> impl Iterator<Item = Figure> {
    rules.clues.iter().flat_map(|clue| clue.figures(rules.size))
}

fn center(cell: Cell) -> Point {
    [cell.column(), cell.row()].map(|line| (line as f32 + 0.5) * CELL)
}

/// The point this far from `from` in the direction of `to`.
fn toward(from: Point, to: Point, length: f32) -> Point {
    let [across, down] = [to[0] - from[0], to[1] - from[1]];
    let share = length / across.hypot(down).max(f32::EPSILON);
    [from[0] + share * across, from[1] + share * down]
}

/// The two barbs of an arrow that comes from `tail`, with the tip between them.
fn barbs(tail: Point, tip: Point, length: f32) -> [Point; 3] {
    let [x, y] = toward(tip, tail, length);
    let [across, down] = [0.8 * (tip[1] - y), 0.8 * (x - tip[0])];
    [[x + across, y + down], tip, [x - across, y - down]]
}

/// A text with its middle at this point.
fn text([x, y]: Point, size: f32, words: &str) -> String {
    let y = y + 0.36 * size;
    format!(r#"<text x="{x:.0}" y="{y:.0}" font-size="{size}">{words}</text>"#)
}
