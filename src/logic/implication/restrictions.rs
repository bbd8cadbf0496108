//! The clues within a chain. When the singles run out, each restriction that has lost a candidate is
//! asked which digits still go with it.

use std::cell::{self, RefCell};
use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Arc;

use super::width::grid::{Candidate, Cell, CellSet, DigitSet, MAX_CELLS, Puzzle};
use super::{Board, Literal, Trail, Unit};
use crate::game::Marks;
use crate::game::arithmetic::{Choices, Remainder, Sum};
use crate::game::rule::{Condition, Restriction};

/// What it costs to look a restriction's answer up, and to work it out, counted in nodes.
const LOOKUP_NODES: usize = 5;
const NARROWING_NODES: usize = 100;
const CACHE_BITS: u32 = 13;
const MOST_DERIVED_SUMS: usize = 224;

/// The restrictions that chains follow in one position.
pub struct Restrictions {
    all: Vec<(Restriction, Origin)>,
    /// By `Cell::index`, the numbers of those that have the cell.
    around: Vec<Vec<u16>>,
    /// The digits of the filled cells, which a board does not have.
    placed: Marks,
    /// Most assumptions leave a restriction with digits that another has left it with before.
    cache: RefCell<Vec<Option<Answer>>>,
    nodes: cell::Cell<usize>,
}

pub enum Origin {
    /// By its place in `Rules::clues`.
    Clue(usize),
    Sum(Arc<Remainder>),
}

#[derive(Clone, Copy)]
struct Answer {
    number: u16,
    asked: Choices,
    left: Choices,
    needed: Option<DigitSet>,
}

impl Restrictions {
    /// Those of the puzzle's clues, and these sums, which stand in for a clue's own equation.
    pub fn new<'a>(puzzle: &Puzzle, sums: impl Iterator<Item = &'a Arc<Remainder>>) -> Self {
        let mut all = Vec::new();
        let (stated, mut derived): (Vec<_>, Vec<_>) = sums.partition(|it| is_stated(&it.sum));
        derived.truncate(MOST_DERIVED_SUMS);
        for (clue, restriction) in puzzle.shape().rules().restrictions() {
            let cells = restriction.cells.iter().copied().collect();
            let is_followed = match restriction.condition {
                Condition::Different => false,
                Condition::Equation(_) => stated.iter().all(|it| it.sum.cells() != cells),
                _ => true,
            };
            if is_followed && puzzle.open().intersects(cells.into()) {
                all.push((restriction, Origin::Clue(clue)));
            }
        }
        for sum in stated.into_iter().chain(derived) {
            let (cells, condition) = (sum.cells().collect(), Condition::Own(sum.clone()));
            all.push((Restriction { cells, condition }, Origin::Sum(sum.clone())));
        }
        let mut around = vec![Vec::new(); MAX_CELLS];
        for (number, (restriction, _)) in (0..u16::MAX).zip(&all) {
            let cells = restriction.cells.iter();
            cells.for_each(|cell| around[cell.index()].push(number));
        }
        Self {
            all,
            around,
            placed: puzzle.placed().iter().collect(),
            cache: vec![None; 1 << CACHE_BITS].into(),
            nodes: 0.into(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn get(&self, number: u16) -> (&[Cell], &Origin) {
        let (restriction, origin) = &self.all[usize::from(number)];
        (&restriction.cells, origin)
    }

    /// The work that all trails have spent on them so far.
    pub fn nodes(&self) -> usize {
        self.nodes.get()
    }

    /// What the restriction's cells hold on the board.
    fn read(&self, number: u16, board: &Board, digits: &mut Vec<DigitSet>) {
        let cells = self.get(number).0.iter();
        digits.clear();
        digits.extend(cells.map(|&cell| digits_on(board, cell) | self.placed[cell]));
    }

    /// `Restriction::narrow`.
    fn narrow(&self, number: u16, digits: &mut [DigitSet]) -> Option<DigitSet> {
        let ((restriction, _), count) = (&self.all[usize::from(number)], digits.len());
        self.nodes.update(|nodes| nodes + LOOKUP_NODES);
        let mut asked = Choices::default();
        match asked.get_mut(..count) {
            Some(slots) if matches!(restriction.condition, Condition::Own(_)) => {
                slots.copy_from_slice(digits);
            }
            _ => return restriction.narrow(digits),
        }
        let mix = |hash: u64, digits: &DigitSet| {
            (hash ^ u64::from(digits.bits())).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = digits.iter().fold(u64::from(number) << 16, mix);
        let slot = &mut self.cache.borrow_mut()[(hash >> (u64::BITS - CACHE_BITS)) as usize];
        slot.take_if(|known| known.number != number || known.asked != asked);
        let answer = slot.get_or_insert_with(|| {
            self.nodes.update(|nodes| nodes + NARROWING_NODES);
            let mut left = asked;
            let needed = restriction.narrow(&mut left[..count]);
            Answer {
                number,
                asked,
                left,
                needed,
            }
        });
        digits.copy_from_slice(&answer.left[..count]);
        answer.needed
    }

    /// The candidates on the board that the restriction rules out. `digits` is room to work in.
    pub(super) fn targets(
        &self,
        number: u16,
        board: &Board,
        digits: &mut Vec<DigitSet>,
    ) -> Vec<Literal> {
        let ((cells, origin), mut targets) = (self.get(number), Vec::new());
        self.read(number, board, digits);
        if matches!(origin, Origin::Sum(sum) if sum.is_slack(digits)) {
            return targets;
        }
        let mut rule_out = |cell: Cell, digits: DigitSet| {
            let digits = (digits & digits_on(board, cell)).iter();
            targets.extend(digits.map(|digit| Literal::on(Candidate::new(cell, digit))));
        };
        let Some(needed) = self.narrow(number, digits) else {
            // With no filling at all, the cell with the fewest digits shows that soonest.
            let all = cells.iter().map(|&cell| (cell, digits_on(board, cell)));
            let open = all.filter(|(_, digits)| !digits.is_empty());
            let fewest = open.min_by_key(|(_, digits)| digits.len());
            fewest
                .into_iter()
                .for_each(|(cell, digits)| rule_out(cell, digits));
            return targets;
        };
        let left = cells.iter().copied().zip(digits.iter().copied());
        for (cell, kept) in left.clone() {
            rule_out(cell, digits_on(board, cell) - kept);
        }
        for digit in needed {
            let places = left.clone().filter(|(_, kept)| kept.contains(digit));
            let places: CellSet = places.map(|(cell, _)| cell).collect();
            // A digit that has a cell to itself is about to be a single, which says so more plainly.
            if !left.clone().any(|(_, kept)| kept == digit.into()) {
                let seeing = board.shape().common_peers(places).iter();
                seeing.for_each(|cell| rule_out(cell, digit.into()));
            }
        }
        targets
    }
}

fn is_stated(sum: &Sum) -> bool {
    matches!(sum, Sum::Stated(_))
}

fn digits_on(board: &Board, cell: Cell) -> DigitSet {
    DigitSet::from_bits(board.left(Unit::cell(cell)).bits())
}

/// The restrictions that have lost a candidate since a trail last asked them. They take turns, which
/// keeps arguments short, and a derived sum, which takes long to tell, waits for all the clues.
#[derive(Clone, Default)]
pub(super) struct Agenda {
    queues: [VecDeque<u16>; 2],
    is_waiting: Vec<bool>,
}

impl Agenda {
    pub fn note(&mut self, lost: Literal, restrictions: &Restrictions) {
        self.is_waiting.resize(restrictions.all.len(), false);
        for &number in &restrictions.around[lost.candidate().cell.index()] {
            if !std::mem::replace(&mut self.is_waiting[usize::from(number)], true) {
                let origin = restrictions.get(number).1;
                let is_derived = matches!(origin, Origin::Sum(it) if !is_stated(&it.sum));
                self.queues[usize::from(is_derived)].push_back(number);
            }
        }
    }

    pub fn next(&mut self) -> Option<u16> {
        let number = self.queues.iter_mut().find_map(VecDeque::pop_front)?;
        self.is_waiting[usize::from(number)] = false;
        Some(number)
    }

    pub fn clear(&mut self) {
        while self.next().is_some() {}
    }
}

impl<T> Trail<'_, T> {
    /// The earlier losses in a restriction's cells that it takes to rule a candidate out. They are
    /// worked out only for the few nodes that an argument rests on.
    pub(super) fn premises_of(&self, number: u16, off: Literal) -> Vec<Literal> {
        let (start, target) = (self.start(), off.candidate());
        let Some(restrictions) = start.restrictions() else {
            return Vec::new();
        };
        // What the cells could be if the target were true.
        let (mut digits, mut losses) = (Vec::new(), Vec::new());
        restrictions.read(number, start, &mut digits);
        for (slot, &cell) in restrictions.get(number).0.iter().enumerate() {
            if cell == target.cell {
                digits[slot] &= target.digit;
            } else if start.shape().peers(cell).contains(target.cell) {
                digits[slot] -= target.digit;
            }
            for digit in digits[slot] {
                let loss = !Literal::on(Candidate::new(cell, digit));
                if self.known().contains(loss) && self.place(loss) < self.place(off) {
                    digits[slot] -= digit;
                    losses.push((slot, loss));
                }
            }
        }
        // The deepest cost the most to tell, so they get the first chance to be spared.
        losses.sort_by_key(|&(_, loss)| Reverse((self.node(loss).depth, self.place(loss))));
        let mut trial = Vec::new();
        losses.retain(|&(slot, loss)| {
            trial.clone_from(&digits);
            trial[slot] |= loss.candidate().digit;
            let is_needed = restrictions.narrow(number, &mut trial).is_some();
            if !is_needed {
                digits[slot] |= loss.candidate().digit;
            }
            is_needed
        });
        losses.into_iter().map(|(_, loss)| loss).collect()
    }
}
