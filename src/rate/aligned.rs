//! Aligned pair and triple exclusion.
//!
//! Two or three cells cannot take digits that would empty a cell that they all see. A candidate
//! that is in none of the combinations left is false.

use std::array;

use super::{Move, order};
use crate::logic::narrow::grid::{Candidates, Cell, CellSet, DigitSet};
use crate::logic::narrow::technique::Position;
use crate::rate::classic;

const PAIR: u32 = 62;
const TRIPLE: u32 = 75;
const PEERS: usize = 20;

pub fn pair(position: &Position) -> Option<Move> {
    let small = position.candidates().cells_with::<2>();
    let mut pairs = overrun_pairs(position, small);
    pairs.sort_by_key(|&[first, second]| (second, first));
    pairs.into_iter().find_map(|[first, second]| {
        let excluders = at_least_two(small & classic().peers(first) & classic().peers(second))?;
        Move::removing(PAIR, excluded(position, [first, second], excluders)?)
    })
}

/// The pairs in which some digit of one cell goes with no digit of the other, a base. Each digit of
/// the base is that same digit, or shares a bivalue cell in its sight with it.
fn overrun_pairs(position: &Position, bivalue: CellSet) -> Vec<[Cell; 2]> {
    let (shape, mut pairs) = (classic(), Vec::new());
    let in_sight = |cells: CellSet| {
        cells
            .iter()
            .map(|cell| shape.peers(cell))
            .collect::<CellSet>()
    };
    for digit in position.candidates().digits_used() {
        let holders = bivalue & position.cells(digit);
        let with = |other| holders & position.cells(other);
        let others = (shape.digits() - digit).iter();
        let free: CellSet = others
            .map(|other| position.cells(other) - in_sight(with(other)))
            .collect();
        for base in position.puzzle().open() - free {
            let seen = shape.peers(base);
            let losers =
                position
                    .digits(base)
                    .iter()
                    .fold(position.cells(digit) - base, |losers, other| {
                        losers
                            & if other == digit {
                                seen
                            } else {
                                in_sight(with(other) & seen)
                            }
                    });
            pairs.extend(
                losers
                    .iter()
                    .map(|loser| [loser.min(base), loser.max(base)]),
            );
        }
    }
    pairs
}

/// The third cell must itself be small, and see one of the others. Only the `changed` cells differ
/// from a position that had no such step.
pub fn triple(position: &Position, changed: CellSet) -> Option<Move> {
    let (candidates, open, shape) = (position.candidates(), position.puzzle().open(), classic());
    let small = candidates.cells_with::<2>() | candidates.cells_with::<3>();
    open.iter().find_map(|second| {
        let seen = at_least_two(small & shape.peers(second))?;
        let firsts = seeing_two(seen) & open;
        let mut firsts = firsts.iter().take_while(|&first| first < second);
        firsts.find_map(|first| {
            let excluders = seen & shape.peers(first);
            let is_new = changed.intersects(excluders | first | second);
            let thirds = if is_new { small } else { small & changed };
            with_third(position, [first, second], excluders, small, thirds)
        })
    })
}

#[inline]
fn with_third(
    position: &Position,
    [first, second]: [Cell; 2],
    excluders: CellSet,
    small: CellSet,
    thirds: CellSet,
) -> Option<Move> {
    let mut untried = (thirds & seeing_two(excluders)) - first - second;
    if untried.is_empty() {
        return None;
    }
    // Within one component, the subsets have removed all that there is to remove.
    for home in order::components_holding(excluders | first | second) {
        untried -= home.cells();
    }
    // An earlier pair has tried the same three, if one of these two could be its third.
    let (shape, below) = (classic(), |cell: Cell| {
        CellSet::from_bits((1 << cell.index()) - 1)
    });
    for (cell, other) in [(first, second), (second, first)] {
        if small.contains(cell) {
            let seen = shape.peers(cell);
            untried -= below(cell)
                & if seen.contains(other) {
                    shape.cells()
                } else {
                    seen
                };
        }
    }
    if untried.is_empty() {
        return None;
    }
    for home in order::components_of(first)
        .iter()
        .chain(order::components_of(second))
    {
        for third in untried & home.cells() {
            let excluders = excluders & classic().peers(third);
            if let Some(lost) = excluded(position, [first, second, third], excluders) {
                return Move::removing(TRIPLE, lost);
            }
        }
        untried -= home.cells();
    }
    None
}

/// The Explainer wants at least two excluders.
#[inline]
fn at_least_two(excluders: CellSet) -> Option<CellSet> {
    (!excluders.without_first().is_empty()).then_some(excluders)
}

#[inline]
fn seeing_two(excluders: CellSet) -> CellSet {
    let (shape, mut once, mut twice) = (classic(), CellSet::EMPTY, CellSet::EMPTY);
    for excluder in excluders {
        twice |= once & shape.peers(excluder);
        once |= shape.peers(excluder);
    }
    twice
}

/// The candidates of `cells` that no allowed combination has, if there are any.
fn excluded<const N: usize>(
    position: &Position,
    cells: [Cell; N],
    excluders: CellSet,
) -> Option<Candidates> {
    let digits: [_; N] = array::from_fn(|index| position.digits(cells[index]));
    let all: DigitSet = digits.into_iter().collect();
    let (mut at_risk, mut count) = ([DigitSet::EMPTY; PEERS], 0);
    for excluder in excluders {
        at_risk[count] = position.digits(excluder);
        count += usize::from(at_risk[count].is_subset(all));
    }
    let peers = cells.map(|cell| position.shape().peers(cell));
    let sees = |a: usize, b: usize| peers[a].contains(cells[b]);
    let mut alignment = Alignment {
        excluders: at_risk.get(..count).filter(|_| count > 0)?,
        sees: array::from_fn(|a| array::from_fn(|b| sees(a, b))),
        allowed: [DigitSet::EMPTY; N],
    };
    if !alignment.is_tight(digits) {
        return None;
    }
    alignment.fill(0, digits, DigitSet::EMPTY);
    let lost =
        |index: usize| Candidates::of(cells[index], digits[index] - alignment.allowed[index]);
    (alignment.allowed != digits).then(|| (0..N).map(lost).collect())
}

struct Alignment<'a, const N: usize> {
    sees: [[bool; N]; N],
    /// The digits of each cell that these could empty.
    excluders: &'a [DigitSet],
    /// Each cell's digits in the combinations found so far.
    allowed: [DigitSet; N],
}

impl<const N: usize> Alignment<'_, N> {
    /// A cell with a digit that nothing else wants adds nothing to what fewer cells would exclude,
    /// so only the cell that loses a digit may have one.
    fn is_tight(&self, digits: [DigitSet; N]) -> bool {
        let excluding: DigitSet = self.excluders.iter().copied().collect();
        let has_free_digit = |&index: &usize| {
            let peers = (0..N).filter(|&other| self.sees[index][other]);
            !digits[index].is_subset(peers.fold(excluding, |all, other| all | digits[other]))
        };
        (0..N).filter(has_free_digit).count() <= 1
    }

    /// Tries each option of the cell at `index`, and says whether any leads to a combination.
    #[inline]
    fn fill(&mut self, index: usize, options: [DigitSet; N], used: DigitSet) -> bool {
        let mut fitting = options[index];
        for &excluder in self.excluders {
            let spared = excluder - used;
            if spared.without_first().is_empty() {
                fitting -= spared;
            }
        }
        if index + 1 < N {
            for digit in fitting {
                let rest = array::from_fn(|other| match self.sees[index][other] {
                    true => options[other] - digit,
                    false => options[other],
                });
                if !self.fill(index + 1, rest, used | digit) {
                    fitting -= digit;
                }
            }
        }
        self.allowed[index] |= fitting;
        !fitting.is_empty()
    }
}
