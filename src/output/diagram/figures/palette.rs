//! Colors, and the patterns that tell them apart where colors cannot be seen, as on gray paper.

use itertools::Itertools;

use super::{Point, through};
use crate::game::rule::{Color, Figure};

/// The dashes of the stripe along a line, for each color after a puzzle's first.
const STRIPES: [&str; 5] = ["0 16", "18 20", "none", "26 13 0 13", "0 10 0 30"];

/// The colors of a puzzle's thick lines and of its shaded cells. The first of each is plain.
pub struct Palette {
    lines: Vec<Color>,
    shades: Vec<Color>,
}

impl Palette {
    pub fn of(figures: &[Figure]) -> Self {
        let (mut lines, mut shades) = (Vec::new(), Vec::new());
        for figure in figures {
            match figure {
                // A bulb tells its line from others.
                Figure::Line { cells, .. } if figures.contains(&Figure::Disc(cells[0])) => {}
                Figure::Line {
                    color,
                    is_thick: true,
                    ..
                } => lines.push(*color),
                Figure::Shade(_, color) => shades.push(*color),
                _ => {}
            }
        }
        let [lines, shades] = [lines, shades].map(|colors| {
            colors
                .into_iter()
                .sorted_by_key(|&it| it as u8)
                .dedup()
                .collect()
        });
        Self { lines, shades }
    }

    /// A thick line along this path data.
    pub fn line(&self, path: &str, color: Color, width: f32) -> String {
        let paint = paint(color);
        let mut line = format!(r#"<path stroke="{paint}" stroke-width="{width}" d="{path}"/>"#);
        if let Some(stripe) = rank(&self.lines, color).checked_sub(1) {
            let dashes = STRIPES[stripe % STRIPES.len()];
            let width = width / 4.0;
            line += &format!(
                r##"<path class="gap" stroke="#fff" stroke-width="{width}" stroke-dasharray="{dashes}" d="{path}"/>"##
            );
        }
        line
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
        for frame in 0..rank(&self.shades, color) {
            let path = square(side * (0.9 - 0.22 * frame as f32));
            let width = side / 16.0;
            shade += &format!(r#"<path stroke="{paint}" stroke-width="{width}" d="{path}"/>"#);
        }
        shade
    }

    /// What shows a reader which figures a rule is about, if only color tells: SVG of 100 by 60.
    pub fn sample(&self, figures: &[Figure]) -> Option<String> {
        let sample = match *figures {
            [
                Figure::Line {
                    color,
                    is_thick: true,
                    ..
                },
            ] => self.line(&through([[18.0, 30.0], [82.0, 30.0]]), color, 32.0),
            [Figure::Shade(_, color)] => self.shade([50.0, 30.0], 58.0, color),
            _ => return None,
        };
        Some(format!(
            r#"<g class="pale" fill="none" stroke-linecap="round">{sample}</g>"#
        ))
    }
}

fn rank(colors: &[Color], color: Color) -> usize {
    colors.iter().position(|&it| it == color).unwrap_or(0)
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
