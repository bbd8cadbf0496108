//! Four cells in two rows, two columns and two boxes.
//!
//! A rectangle is deadly for a pair if it can still be filled with the pair in one way. The other
//! way need not be possible any more: it is enough that it lies within the start of the puzzle,
//! since that is what has just one solution.

use super::Deadly;
use super::prelude::*;
use crate::game::set::vectors::sift;

#[derive(Clone, Copy)]
pub struct Rectangle {
    cells: CellSet,
    /// In order round it.
    corners: [Cell; 4],
    /// The digits that all four had at the start: two or more.
    swappable: DigitSet,
}

impl Rectangle {
    fn of_corners(&self, digits: impl Fn(Cell) -> DigitSet) -> [DigitSet; 4] {
        let [a, b, c, d] = self.corners;
        [digits(a), digits(b), digits(c), digits(d)]
    }

    /// Whether they lie in at most two cells or are all the same digit.
    fn has_few_guardians(&self, pair: DigitSet, position: &Position) -> bool {
        let guardians = self.of_corners(|cell| position.digits(cell) - pair);
        let roof = guardians.iter().filter(|digits| !digits.is_empty());
        (roof.count() <= 2) | (DigitSet::from_iter(guardians).len() == 1)
    }

    /// The swappable digits that fit each diagonal, where the corners may hold these.
    fn diagonals(&self, [a, b, c, d]: [DigitSet; 4]) -> [DigitSet; 2] {
        [a & c & self.swappable, b & d & self.swappable]
    }

    fn on_pair(&self, pair: DigitSet, position: &Position) -> Deadly {
        Deadly::on_pair(self.cells, pair, position)
    }
}

/// The rectangles whose corners all have two of these candidates' digits in common.
pub fn within(start: &Candidates, shape: &Shape) -> Vec<Rectangle> {
    let (digits, (height, width)) = (start.by_cell(), shape.block_size());
    let mut found = Vec::with_capacity(64);
    let (rows, columns) = shape.lines().split_at(shape.size());
    for (lines, across, along) in [(rows, height, width), (columns, width, height)] {
        for band in lines.chunks(across) {
            for (number, one) in band.iter().enumerate() {
                for other in &band[number + 1..] {
                    add_between([one, other], along, &digits, shape, &mut found);
                }
            }
        }
    }
    found
}

/// The rectangles of two lines in one band, whose boxes are `along` slots long.
fn add_between(
    [one, other]: [&Component; 2],
    along: usize,
    digits: &[DigitSet; Cell::COUNT],
    shape: &Shape,
    found: &mut Vec<Rectangle>,
) {
    let shared = |slot| digits[one.member(slot).index()] & digits[other.member(slot).index()];
    let rungs = Slots::passing(shape.size(), |slot| shared(slot).has_at_least(2));
    for right in rungs {
        for left in rungs
            .iter()
            .take_while(|&left| left < right - right % along)
        {
            let swappable = shared(left) & shared(right);
            if swappable.has_at_least(2) {
                let corners = [
                    one.member(left),
                    one.member(right),
                    other.member(right),
                    other.member(left),
                ];
                let cells = CellSet::from_iter(corners);
                found.push(Rectangle {
                    cells,
                    corners,
                    swappable,
                });
            }
        }
    }
}

fn of_start<'a>(position: &Position<'a>) -> &'a [Rectangle] {
    let start = position.unique_start();
    start.map_or(&[], |start| start.rectangles(position.shape()))
}

/// A rectangle of empty cells in which some corner holds just the pair.
#[derive(Clone, Copy)]
pub struct OpenRectangle {
    rectangle: Rectangle,
    pair: DigitSet,
}

fn all_open(position: &Position) -> Vec<OpenRectangle> {
    let mut found = Vec::with_capacity(16);
    let (open, bivalue) = (
        position.puzzle().open(),
        position.candidates().cells_with::<2>(),
    );
    let is_anchored = |it: &Rectangle| it.cells.is_subset(open) & it.cells.intersects(bivalue);
    sift(of_start(position), is_anchored, |&rectangle| {
        let held = rectangle.of_corners(|cell| position.digits(cell));
        let [one, other] = rectangle.diagonals(held);
        // Most have lost a digit that they began with.
        if one.is_empty() | other.is_empty() | !(one | other).has_at_least(2) {
            return;
        }
        for (corner, &pair) in held.iter().enumerate() {
            let fits = pair.intersects(one) & pair.intersects(other) & pair.is_subset(one | other);
            if fits & !pair.has_at_least(3) & pair.has_at_least(2)
                && !held[..corner].contains(&pair)
            {
                found.push(OpenRectangle { rectangle, pair });
            }
        }
    });
    found
}

/// The open rectangles whose guardians lie in at most two cells or are all the same digit.
pub fn open(position: &Position) -> Vec<Deadly> {
    open_where(position, |rectangle, pair| {
        rectangle.has_few_guardians(pair, position)
    })
}

/// The open rectangles in which a digit has no other place in the row and the column of a corner
/// that lies opposite a bare pair.
pub fn with_conjugates(position: &Position) -> Vec<Deadly> {
    open_where(position, |rectangle, pair| {
        let is_confined = |corner| {
            let lines = position.shape().components_of(corner).take(2);
            let outside = CellSet::from_iter(lines.map(Component::cells)) - rectangle.cells;
            pair.iter()
                .any(|digit| !position.cells(digit).intersects(outside))
        };
        let corners = rectangle.corners;
        (0..4).any(|at| position.digits(corners[(at + 2) % 4]) == pair && is_confined(corners[at]))
    })
}

fn open_where(position: &Position, is_wanted: impl Fn(Rectangle, DigitSet) -> bool) -> Vec<Deadly> {
    let mut found = Vec::new();
    for &OpenRectangle { rectangle, pair } in position.rectangles(all_open) {
        if is_wanted(rectangle, pair) {
            found.push(rectangle.on_pair(pair, position));
        }
    }
    found
}

/// The rectangles in which some corner is filled, and none is a given. Their guardians lie in at
/// most two cells or are all the same digit.
pub fn partly_filled(position: &Position) -> Vec<Deadly> {
    let (puzzle, mut found) = (position.puzzle(), Vec::new());
    let Some(givens) = puzzle.givens() else {
        return found;
    };
    let solved = Candidates::by_digit(|digit| puzzle.placed().cells(digit) - givens);
    let possible = (solved | *puzzle.candidates()).by_cell();
    let diagonals = |rectangle: &Rectangle| {
        rectangle.diagonals(rectangle.of_corners(|it| possible[it.index()]))
    };
    let fits = |rectangle: &Rectangle| {
        let [one, other] = diagonals(rectangle);
        !(rectangle.cells.is_subset(puzzle.open()) | one.is_empty() | other.is_empty())
    };
    sift(of_start(position), fits, |rectangle| {
        let [one, other] = diagonals(rectangle);
        for digit in one {
            for pair in (other - digit).iter().map(|it| DigitSet::from(it) | digit) {
                if rectangle.has_few_guardians(pair, position) {
                    found.push(rectangle.on_pair(pair, position));
                }
            }
        }
    });
    found
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::*;
    use crate::logic::narrow::grid::{Puzzle, Size};
    use crate::testing::generated;

    #[test]
    fn the_start_lists_each_rectangle_in_two_boxes_once() {
        let mut count = 0;
        for grid in [Size::SIX, Size::NINE]
            .into_iter()
            .flat_map(|size| generated(size, 9, 10))
        {
            let puzzle = Puzzle::new(&grid.into());
            let (shape, marks) = (puzzle.shape(), puzzle.candidates());
            let lines = || (0..shape.size()).array_combinations();
            let all = iproduct!(lines(), lines()).map(|(rows, columns): ([_; 2], [_; 2])| {
                CellSet::from_iter(
                    iproduct!(rows, columns).map(|(row, column)| Cell::at(row, column)),
                )
            });
            let expected = all.filter(|&cells| {
                let boxes = cells.iter().map(|cell| Component::sub_grid(shape, cell));
                let common = shape
                    .digits()
                    .iter()
                    .filter(|&it| cells.is_subset(marks.cells(it)));
                boxes.unique().count() == 2 && common.count() >= 2
            });
            let found = within(marks, shape)
                .into_iter()
                .map(|rectangle| rectangle.cells);
            count += found.len();
            assert_eq!(
                found.sorted().collect_vec(),
                expected.sorted().collect_vec()
            );
        }
        assert!(count > 100);
    }
}
