//! Aligned pair and triple exclusion.
//!
//! Two or three cells cannot take digits that would empty a cell that they all see. A candidate
//! that is in none of the combinations left is false.

use super::{Move, order};
use crate::grid::{Candidate, Candidates, Cell, CellSet, DigitSet, Shape};
use crate::technique::Position;

const PAIR: u8 = 62;
const TRIPLE: u8 = 75;
const PEERS: usize = 20;

pub fn pair(position: &Position) -> Option<Move> {
    let small = position.candidates().cells_with::<2>();
    pairs(position, small)
        .find_map(|(cells, excluders)| Move::removing(PAIR, excluded(position, cells, excluders)?))
}

/// The third cell must itself be small, and see one of the others.
pub fn triple(position: &Position) -> Option<Move> {
    let candidates = position.candidates();
    let small = candidates.cells_with::<2>() | candidates.cells_with::<3>();
    pairs(position, small).find_map(|([first, second], excluders)| {
        let mut untried = small - first - second;
        let mut homes = order::components_of(first).chain(order::components_of(second));
        homes.find_map(|home| {
            let thirds = untried & home.cells();
            untried -= thirds;
            thirds.iter().find_map(|third| {
                let excluders = seen_from(third, excluders)?;
                Move::removing(
                    TRIPLE,
                    excluded(position, [first, second, third], excluders)?,
                )
            })
        })
    })
}

/// The pairs of empty cells with the `small` cells that both see.
fn pairs(position: &Position, small: CellSet) -> impl Iterator<Item = ([Cell; 2], CellSet)> {
    let open = position.puzzle().open();
    let seconds = open
        .iter()
        .filter_map(move |cell| Some((cell, seen_from(cell, small)?)));
    seconds.flat_map(move |(second, excluders)| {
        let firsts = open.iter().take_while(move |&first| first < second);
        firsts.filter_map(move |first| Some(([first, second], seen_from(first, excluders)?)))
    })
}

/// The Explainer wants at least two excluders.
fn seen_from(cell: Cell, excluders: CellSet) -> Option<CellSet> {
    let seen = excluders & Shape::Nine.peers(cell);
    (!seen.without_first().is_empty()).then_some(seen)
}

/// The candidates of `cells` that no allowed combination has, if there are any.
fn excluded<const N: usize>(
    position: &Position,
    cells: [Cell; N],
    excluders: CellSet,
) -> Option<Candidates> {
    let mut digits = [DigitSet::EMPTY; N];
    for (digits, cell) in digits.iter_mut().zip(cells) {
        *digits = position.digits(cell);
    }
    let all: DigitSet = digits.into_iter().collect();
    let (mut at_risk, mut count) = ([DigitSet::EMPTY; PEERS], 0);
    for excluder in excluders {
        at_risk[count] = position.digits(excluder);
        count += usize::from(at_risk[count].is_subset(all));
    }
    let mut alignment = Alignment {
        sees: [[false; N]; N],
        excluders: at_risk.get(..count).filter(|_| count > 0)?,
        allowed: [DigitSet::EMPTY; N],
    };
    let mut wanted = [alignment.excluders.iter().copied().collect::<DigitSet>(); N];
    for index in 0..N {
        for other in (0..N).filter(|&other| Shape::Nine.peers(cells[index]).contains(cells[other]))
        {
            alignment.sees[index][other] = true;
            wanted[index] |= digits[other];
        }
    }
    // A cell with a digit that nothing else wants adds nothing to what fewer cells would exclude.
    (0..N)
        .filter(|&index| digits[index].is_subset(wanted[index]))
        .nth(N - 2)?;
    alignment.fill(0, digits, DigitSet::EMPTY);
    if alignment.allowed == digits {
        return None;
    }
    let mut targets = Candidates::EMPTY;
    for index in 0..N {
        for digit in digits[index] - alignment.allowed[index] {
            targets.insert(Candidate::new(cells[index], digit));
        }
    }
    Some(targets)
}

struct Alignment<'a, const N: usize> {
    sees: [[bool; N]; N],
    /// The digits of each cell that these could empty.
    excluders: &'a [DigitSet],
    /// Each cell's digits in the combinations found so far.
    allowed: [DigitSet; N],
}

impl<const N: usize> Alignment<'_, N> {
    /// Tries each option of the cell at `index`, and says whether any leads to a combination.
    fn fill(&mut self, index: usize, options: [DigitSet; N], used: DigitSet) -> bool {
        let mut fitting = options[index];
        for &excluder in self.excluders {
            let spared = excluder - used;
            if spared.without_first().is_empty() {
                fitting -= spared;
            }
        }
        if index + 1 < N {
            let leads_on = |&digit: &_| {
                let rest = std::array::from_fn(|other| match self.sees[index][other] {
                    true => options[other] - digit,
                    false => options[other],
                });
                self.fill(index + 1, rest, used | digit)
            };
            fitting = fitting.iter().filter(leads_on).collect();
        }
        self.allowed[index] |= fitting;
        !fitting.is_empty()
    }
}
