//! Killer's sums within a chain. When the singles run out, each sum that has lost a candidate is
//! asked which digits still go with some filling.

use std::cell::{self, RefCell};
use std::convert::identity;

use super::width::grid::{Candidate, Cell, CellSet, DigitSet, MAX_CELLS, Shape};
use super::{Board, Literal, Trail, Unit};
use crate::game::arithmetic::{Choices, Equation, Sum};
use crate::game::set::{Bits256, bit_set};

/// What it costs to look a sum's digits up, and to work them out, counted in nodes.
const LOOKUP_NODES: usize = 5;
const FILLING_NODES: usize = 100;
const CACHE_BITS: u32 = 13;

bit_set! {
    /// Sums, by their places in a `SumTable`.
    SumSet(Bits256) of usize, identity, identity
}

/// The sums that chains follow in one position.
pub struct SumTable {
    sums: Vec<(Sum, Equation)>,
    /// By `Cell::index`, the sums that count the cell.
    around: [SumSet; MAX_CELLS],
    /// Most assumptions leave a sum with candidates that another has left it with before.
    cache: RefCell<Vec<Option<Filled>>>,
    nodes: cell::Cell<usize>,
}

#[derive(Clone, Copy)]
struct Filled {
    sum: usize,
    choices: Choices,
    supported: Choices,
    /// The digits of every filling.
    held: DigitSet,
}

impl SumTable {
    const MOST_SUMS: usize = 256;

    /// The earlier sums are asked first.
    pub fn new(sums: impl Iterator<Item = (Sum, Equation)>) -> Self {
        let sums: Vec<_> = sums.take(Self::MOST_SUMS).collect();
        let mut around = [SumSet::EMPTY; _];
        for (number, (_, equation)) in sums.iter().enumerate() {
            equation
                .cells()
                .iter()
                .for_each(|cell| around[cell.index()] |= number);
        }
        Self {
            sums,
            around,
            cache: vec![None; 1 << CACHE_BITS].into(),
            nodes: 0.into(),
        }
    }

    pub fn sum(&self, number: u8) -> &Sum {
        &self.sums[usize::from(number)].0
    }

    /// The work that all trails have spent on the sums so far.
    pub fn nodes(&self) -> usize {
        self.nodes.get()
    }

    pub(super) fn around(&self, literal: Literal) -> SumSet {
        self.around[literal.candidate().cell.index()]
    }

    fn filled(&self, sum: usize, choices: Choices) -> Filled {
        let equation = &self.sums[sum].1;
        let mix = |hash: u64, digits: &DigitSet| {
            (hash ^ u64::from(digits.bits())).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = choices[..equation.cells().len()]
            .iter()
            .fold((sum as u64) << 16, mix);
        let slot = &mut self.cache.borrow_mut()[(hash >> (u64::BITS - CACHE_BITS)) as usize];
        if let Some(known) = slot.filter(|known| known.sum == sum && known.choices == choices) {
            return known;
        }
        self.nodes.update(|nodes| nodes + FILLING_NODES);
        let supported = equation.supported(&choices);
        *slot.insert(Filled {
            sum,
            choices,
            supported,
            held: equation.held(&supported),
        })
    }

    /// The candidates on the board that go with no filling of the sum.
    pub(super) fn targets(&self, sum: usize, board: &Board, mut rule_out: impl FnMut(Literal)) {
        let equation = &self.sums[sum].1;
        let choices = choices_on(board, equation);
        self.nodes.update(|nodes| nodes + LOOKUP_NODES);
        if equation.is_slack(&choices) {
            return;
        }
        let Filled {
            supported, held, ..
        } = self.filled(sum, choices);
        let slots = equation.cells().iter().zip(choices.iter().zip(supported));
        let mut rule_out = |cell, digit| rule_out(Literal::on(Candidate::new(cell, digit)));
        if supported[0].is_empty() {
            // With no filling at all, the cell with the fewest digits shows that soonest.
            if let Some((&cell, (digits, _))) = slots.min_by_key(|(_, (digits, _))| digits.len()) {
                digits.iter().for_each(|digit| rule_out(cell, digit));
            }
            return;
        }
        for (&cell, (&digits, kept)) in slots.clone() {
            (digits - kept)
                .iter()
                .for_each(|digit| rule_out(cell, digit));
        }
        for digit in held {
            let places = slots.clone().filter(|(_, (_, kept))| kept.contains(digit));
            let places: CellSet = places.map(|(&cell, _)| cell).collect();
            // A lone place is about to be a single, which says so more plainly.
            if places.single().is_none() {
                let seeing = board.shape().common_peers(places).iter();
                seeing
                    .filter(|&cell| digits_on(board, cell).contains(digit))
                    .for_each(|cell| rule_out(cell, digit));
            }
        }
    }
}

fn digits_on(board: &Board, cell: Cell) -> DigitSet {
    DigitSet::from_bits(board.left(Unit::cell(cell)).bits())
}

fn choices_on(board: &Board, equation: &Equation) -> Choices {
    equation.choices_by(|cell| digits_on(board, cell))
}

/// What the equation's cells could be if the target were true.
fn beside(target: Candidate, mut choices: Choices, equation: &Equation, shape: &Shape) -> Choices {
    for (digits, &cell) in choices.iter_mut().zip(equation.cells()) {
        if cell == target.cell {
            *digits &= target.digit;
        } else if shape.peers(cell).contains(target.cell) {
            *digits -= target.digit;
        }
    }
    choices
}

impl<T> Trail<'_, T> {
    /// The earlier losses in a sum's cells that it takes to rule a candidate out. They are worked
    /// out only for the few nodes that an argument rests on.
    pub(super) fn premises_in_sum(&self, sum: u8, off: Literal) -> Vec<Literal> {
        let (Some(table), start) = (self.start().sums(), self.start()) else {
            return Vec::new();
        };
        let equation = &table.sums[usize::from(sum)].1;
        let mut choices = beside(
            off.candidate(),
            choices_on(start, equation),
            equation,
            start.shape(),
        );
        let mut losses = Vec::new();
        for (slot, &cell) in equation.cells().iter().enumerate() {
            for digit in choices[slot] {
                let loss = !Literal::on(Candidate::new(cell, digit));
                if self.known().contains(loss) && self.place(loss) < self.place(off) {
                    choices[slot] -= digit;
                    losses.push((slot, loss));
                }
            }
        }
        // The deepest cost the most to tell, so they get the first chance to be spared.
        losses
            .sort_by_key(|&(_, loss)| std::cmp::Reverse((self.node(loss).depth, self.place(loss))));
        let is_needed = |&(slot, loss): &(usize, Literal)| {
            let mut without = choices;
            without[slot] |= loss.candidate().digit;
            let is_needed = equation.can_be_filled(&without);
            if !is_needed {
                choices = without;
            }
            is_needed
        };
        table.nodes.update(|nodes| nodes + FILLING_NODES);
        losses
            .into_iter()
            .filter(is_needed)
            .map(|(_, loss)| loss)
            .collect()
    }
}
