//! The tridagon: twelve cells in four boxes that three digits cannot fill.
//!
//! Each box has three cells of which no two share a line, and so would hold all three digits. Read
//! down their rows, the digits of two boxes side by side differ in every place, so one order is a
//! rotation of the other and has its parity. So it is across their columns for two boxes one above
//! the other. Within a box, the two readings differ by the parity of its cells, as a permutation
//! from rows to columns. If an odd number of the four are odd, the parity comes round changed.

use std::rc::Rc;

use itertools::iproduct;

use super::impossible::{self, Impossible};
use super::prelude::*;
use super::width::technique::guardians::Guarded;

/// More than these have no rival in common, or start too many chains for anyone to follow.
const MOST_GUARDIANS: usize = 8;

/// How many tridagons chains may draw on. Most others are the same one with a box changed.
const MOST_CLAUSES: usize = 3;

/// The slots of a box that share no line: three even permutations, and then three odd ones.
const DIAGONALS: [[usize; 3]; 6] = [
    [0, 4, 8],
    [1, 5, 6],
    [2, 3, 7],
    [0, 5, 7],
    [1, 3, 8],
    [2, 4, 6],
];

const LEGEND: &str = "the tridagon: in four boxes, three cells each that share no line";

pub struct Tridagons;

impl Technique for Tridagons {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        impossible::offer(&all(position), position, sink)
    }
}

/// For each of the tridagons with the fewest guardians, that one of those is true.
pub fn clauses(position: &Position) -> Vec<Clause> {
    let clause = |tridagon: Tridagon| {
        let Guarded {
            cells, guardians, ..
        } = tridagon.0;
        let each = |(digits, cells)| format!("{} in {}", words::or(digits), words::or(cells));
        let introduction = format!(
            "{} So one of their other candidates, the guardians, is true: {}.",
            tridagon.threat(position.puzzle()),
            words::blocks(guardians)
                .into_iter()
                .map(each)
                .format(", or ")
        );
        Clause {
            facts: guardians.in_reading_order().map(Fact::on).collect(),
            proof: impossible::fillings(cells, []),
            source: Rc::new(ClauseSource {
                key: "tridagon",
                legend: LEGEND,
                cells,
                introduction,
            }),
            rule: "the tridagon needs a guardian",
            breach: "the tridagon would have no guardian left",
        }
    };
    all(position)
        .into_iter()
        .take(MOST_CLAUSES)
        .map(clause)
        .collect()
}

#[derive(Clone, Debug)]
struct Tridagon(Guarded);

/// A tridagon's three cells in one box.
#[derive(Clone, Copy)]
struct Corner {
    cells: CellSet,
    guardians: usize,
    is_odd: bool,
}

/// Those with the fewest guardians first.
fn all(position: &Position) -> Vec<Tridagon> {
    let (shape, mut found) = (position.shape(), Vec::new());
    let boxes = shape.components_of_kind(Kind::SubGrid).collect_vec();
    let lacking = Vec::from_iter(
        boxes
            .iter()
            .map(|home| position.candidates().digits(home.cells())),
    );
    let pairs = [[0, 1], [0, 2], [1, 2]];
    let mut options = [const { Vec::new() }; 4];
    for ([top, bottom], [left, right]) in iproduct!(pairs, pairs) {
        let numbers = [
            3 * top + left,
            3 * top + right,
            3 * bottom + left,
            3 * bottom + right,
        ];
        let needed = numbers
            .iter()
            .fold(shape.digits(), |all, &number| all & lacking[number]);
        'digits: for digits in needed
            .iter()
            .array_combinations::<3>()
            .map(DigitSet::from_iter)
        {
            let mut spare = MOST_GUARDIANS;
            for (option, number) in options.iter_mut().zip(numbers) {
                option.clear();
                option.extend(
                    corners(boxes[number], digits, position).filter(|it| it.guardians <= spare),
                );
                match option.iter().map(|corner| corner.guardians).min() {
                    Some(fewest) => spare -= fewest,
                    None => continue 'digits,
                }
            }
            for corners in iproduct!(&options[0], &options[1], &options[2], &options[3]) {
                let corners = <[_; 4]>::from(corners).into_iter();
                let is_odd = corners.clone().filter(|corner| corner.is_odd).count() % 2 == 1;
                let guardians = corners.clone().map(|corner| corner.guardians).sum();
                if is_odd && (1..=MOST_GUARDIANS).contains(&guardians) {
                    let body = Candidates::of(
                        corners.map(|corner| corner.cells).collect::<CellSet>(),
                        digits,
                    );
                    found.push(Tridagon(Guarded::new(body, position.candidates())));
                }
            }
        }
    }
    found.sort_by_key(|tridagon| tridagon.0.guardians.len());
    found
}

/// A cell may have lost some of the digits, since that makes the pattern no easier to fill.
fn corners(home: Component, digits: DigitSet, position: &Position) -> impl Iterator<Item = Corner> {
    let (contents, digits) = (position.contents(home), Slots::from(digits));
    DIAGONALS
        .iter()
        .enumerate()
        .filter_map(move |(index, slots)| {
            let held = slots.map(|slot| contents[slot]);
            held.iter()
                .all(|held| held.intersects(digits))
                .then(|| Corner {
                    cells: slots.iter().map(|&slot| home.member(slot)).collect(),
                    guardians: held.iter().map(|&held| (held - digits).len()).sum(),
                    is_odd: index >= 3,
                })
        })
}

impl Impossible for Tridagon {
    fn guarded(&self) -> &Guarded {
        &self.0
    }

    fn threat(&self, puzzle: &Puzzle) -> String {
        let boxes = puzzle.shape().components_of_kind(Kind::SubGrid);
        let triples = boxes
            .map(|home| home.cells() & self.0.cells)
            .filter(|cells| !cells.is_empty());
        format!(
            "The cells {} form a tridagon, which {} alone cannot fill.",
            triples.map(|cells| cells.iter().join(" ")).format(" / "),
            words::and(self.0.body.digits_used()),
        )
    }

    fn outline(&self) -> Sketch {
        Sketch::default()
            .area(self.0.cells, Role::new(Area::Base, "tridagon", LEGEND))
            .mark(
                self.0.body,
                Role::new(
                    Mark::Body,
                    "body",
                    "the three digits, which cannot fill it alone",
                ),
            )
    }
}
