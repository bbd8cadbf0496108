//! Colors, and the patterns that tell them apart where colors cannot be seen, as on gray paper.

use itertools::Itertools;

use super::{Point, through};
use crate::game::rule::{Color, Figure};
use crate::game::{Clue, Rules, Size};

/// The dashes of the stripe along a line, for each kind after a puzzle's first.
const STRIPES: [&str; 5] = ["0 16", "18 20", "none", "26 13 0 13", "0 10 0 30"];

/// A puzzle's kinds of bare line, and its colors of shaded cell. The first of each is plain.
pub struct Palette {
    size: Size,
    /// By their rules' statements, since two rules may have one color.
    lines: Vec<String>,
    shades: Vec<Color>,
}

/// How a line looks, but for its width.
#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    color: Color,
    /// Its kind's place in the palette.
    pub rank: usize,
}

impl Palette {
    pub fn of(rules: &Rules) -> Self {
        let (mut lines, mut shades) = (Vec::new(), Vec::new());
        for clue in &rules.clues {
            match clue.figures(rules.size)[..] {
                [Figure::Line { color, .. }] => {
                    lines.push((color as u8, clue.statement(rules.size)))
                }
                [Figure::Shade(_, color)] => shades.push(color),
                _ => {}
            }
        }
        Self {
            size: rules.size,
            lines: lines
                .into_iter()
                .sorted()
                .dedup()
                .map(|(_, it)| it)
                .collect(),
            shades: shades
                .into_iter()
                .sorted_by_key(|&it| it as u8)
                .dedup()
                .collect(),
        }
    }

    /// A line that is not bare, such as one with a bulb, needs no stripe.
    pub fn style(&self, clue: &Clue, color: Color) -> Style {
        let rank = rank(&self.lines, &clue.statement(self.size));
        Style { color, rank }
    }

    /// A square of color, which shows through others in its cell. Later colors have a frame.
    pub fn shade(&self, [x, y]: Point, side: f32, color: Color) -> String {
        let square = |side: f32| {
            let (left, top) = (x - side / 2.0, y - side / 2.0);
            format!("M{left} {top}h{side}v{side}h-{side}z")
        };
        let paint = paint(color);
        let mut shade = format!(
            r#"<path fill="{paint}" opacity=".6" d="{}"/>"#,
            square(side)
        );
        for frame in 0..rank(&self.shades, &color) {
            let path = square(side * (0.9 - 0.22 * frame as f32));
            let width = side / 16.0;
            shade += &format!(r#"<path stroke="{paint}" stroke-width="{width}" d="{path}"/>"#);
        }
        shade
    }

    /// What shows a reader which figures a rule is about, if only color tells: SVG of 100 by 60.
    pub fn sample(&self, clue: &Clue) -> Option<String> {
        let sample = match clue.figures(self.size)[..] {
            [
                Figure::Line {
                    color, is_thick, ..
                },
            ] => {
                let width = if is_thick { 32.0 } else { 17.0 };
                self.style(clue, color)
                    .line(&through([[18.0, 30.0], [82.0, 30.0]]), width)
            }
            [Figure::Shade(_, color)] => self.shade([50.0, 30.0], 58.0, color),
            _ => return None,
        };
        Some(format!(
            r#"<g class="pale" fill="none" stroke-linecap="round">{sample}</g>"#
        ))
    }
}

impl Style {
    /// A line along this path data.
    pub fn line(self, path: &str, width: f32) -> String {
        let paint = paint(self.color);
        let line = format!(r#"<path stroke="{paint}" stroke-width="{width}" d="{path}"/>"#);
        let Some(stripe) = self.rank.checked_sub(1) else {
            return line;
        };
        let (width, dashes) = (width / 4.0, STRIPES[stripe % STRIPES.len()]);
        format!(
            r##"{line}<path class="gap" stroke="#fff" stroke-width="{width}" stroke-dasharray="{dashes}" d="{path}"/>"##
        )
    }
}

fn rank<T: PartialEq>(all: &[T], wanted: &T) -> usize {
    all.iter().position(|it| it == wanted).unwrap_or(0)
}

pub fn paint(color: Color) -> &'static str {
    match color {
        Color::Gray => "#cfcfcf",
        Color::Green => "#78d978",
        Color::Purple => "#e3a2ec",
        Color::Blue => "#86cbf8",
        Color::Orange => "#ffc580",
        Color::Red => "#fba6a6",
    }
}
