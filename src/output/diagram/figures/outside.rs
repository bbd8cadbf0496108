//! Numbers outside the grid, each at an end of its row, column or diagonal.

use std::collections::HashSet;
use std::iter;

use itertools::{Itertools, iproduct};

use super::super::outline::through;
use super::marks::pen;
use super::{CELL, barbs, center, text};
use crate::game::rule::Figure;
use crate::game::{Cell, Size};

/// From the grid to the far side of a number, and from there to the far side of the next.
const BAND: f32 = 78.0;

/// Rows down and columns right.
type Step = (isize, isize);

/// The SVG, and how far it reaches before the grid and after it. A number whose place is taken goes
/// to the other end of its line, where it means the same, or else further out.
pub fn draw(figures: &[Figure], size: Size) -> (String, [f32; 2]) {
    let numbers = figures.iter().filter_map(|figure| match figure {
        Figure::Outside { first, step, text } => Some((*first, *step, text)),
        _ => None,
    });
    let (mut svg, mut reach, mut taken) = (String::new(), [0.0f32; 2], HashSet::new());
    // Diagonals first: a row's other end is more often free.
    for (first, (down, across), words) in numbers.sorted_by_key(|&(_, step, _)| !is_diagonal(step))
    {
        let line = iter::successors(Some(first), |it| it.shifted(down, across, size));
        let ends = [
            (first, (down, across)),
            (line.last().unwrap_or(first), (-down, -across)),
        ];
        let place = |band: isize, (cell, (down, across)): (Cell, Step)| {
            [
                cell.row() as isize - band * down,
                cell.column() as isize - band * across,
            ]
        };
        let free = iproduct!(1.., ends).find(|&(band, end)| taken.insert(place(band, end)));
        let Some((band, (cell, step))) = free else {
            continue;
        };
        svg += &number(cell, step, band as f32 * BAND, words);
        let lines = place(1, (cell, step));
        let sides = [lines.contains(&-1), lines.contains(&(size.get() as isize))];
        for (reach, _) in reach
            .iter_mut()
            .zip(sides)
            .filter(|&(_, is_there)| is_there)
        {
            *reach = reach.max(band as f32 * BAND);
        }
    }
    (svg, reach)
}

fn is_diagonal((down, across): Step) -> bool {
    down != 0 && across != 0
}

/// A diagonal's number has a little arrow.
fn number(first: Cell, step: Step, reach: f32, words: &str) -> String {
    let [x, y] = center(first);
    let out = |length: f32| {
        let length = CELL / 2.0 + length;
        [x - length * step.1 as f32, y - length * step.0 as f32]
    };
    if !is_diagonal(step) {
        return text(out(reach - 40.0), 42.0, words);
    }
    let (tail, tip) = (out(reach - 50.0), out(9.0));
    let arrow = through([tail, tip]) + &through(barbs(tail, tip, 10.0));
    text(out(reach - 27.0), 38.0, words) + &pen(&arrow)
}
