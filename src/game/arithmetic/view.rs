//! The rules and the position, in the form that sums are worked out from.

use std::sync::Arc;

use super::rule_of_45::Zone;
use super::{Sum, Tally};
use crate::game::{Candidate, Cell, Cells, Clue, Digit, House, Marks, Rules, Size};

/// What a puzzle's rules say about sums.
pub struct CageTable {
    pub(super) size: Size,
    pub(super) houses: Vec<House>,
    /// The cages whose sum is known, each with it.
    pub(super) cages: Vec<(Cells, i32)>,
    pub(super) zones: Vec<Zone>,
    /// By `Cell::index`.
    peers: Vec<Cells>,
}

impl CageTable {
    pub fn new(rules: &Rules) -> Self {
        let with_sum = |cage: &Clue| {
            // A cage as large as a house holds every digit, whether or not its sum is printed.
            let is_full = cage.cells.len() == rules.size.get();
            let sum = cage.sum().or(is_full.then_some(rules.size.house_sum()))?;
            Some((cage.area(), i32::from(sum)))
        };
        let cages: Vec<_> = rules.cages().iter().filter_map(with_sum).collect();
        let houses = rules.houses();
        Self {
            size: rules.size,
            zones: Zone::all(&houses, &cages),
            peers: rules.peers(),
            houses,
            cages,
        }
    }

    pub fn cage_sums(&self) -> impl Iterator<Item = Sum> {
        let cages = self.cages.iter();
        cages.map(|&(cells, total)| Sum::Cage { cells, total })
    }

    /// The cells and the sum of each cage that the tally counts.
    pub fn cages_in(&self, tally: &Tally) -> impl Iterator<Item = (Cells, i32)> + Clone {
        let cages = self.cages.iter().copied();
        cages.filter(|(cells, _)| cells.intersects(tally.cages))
    }

    pub(super) fn peers(&self, cell: Cell) -> Cells {
        self.peers[cell.index()]
    }

    /// Whether each of the cells sees all the others.
    pub(super) fn are_peers(&self, cells: Cells) -> bool {
        let mut each = cells.iter();
        each.all(|cell| (cells - cell).is_subset(self.peers(cell)))
    }
}

/// A position of a puzzle with cages.
#[derive(Clone)]
pub struct CageView {
    pub table: Arc<CageTable>,
    /// The candidates of each empty cell, and the digit of each filled one.
    pub(super) marks: Marks,
    pub(super) open: Cells,
    /// By digit, the empty cells that may hold it.
    places: [Cells; Digit::COUNT],
}

impl CageView {
    pub fn new(table: Arc<CageTable>, marks: Marks, open: Cells) -> Self {
        let mut places = [Cells::EMPTY; _];
        for cell in open {
            let digits = marks[cell].iter();
            digits.for_each(|digit| places[digit.index()] |= cell);
        }
        Self {
            table,
            marks,
            open,
            places,
        }
    }

    /// The empty cells.
    pub fn open(&self) -> Cells {
        self.open
    }

    pub(super) fn places(&self, digit: Digit) -> Cells {
        self.places[digit.index()]
    }

    /// Gives an empty cell a candidate, or takes it away.
    pub(super) fn set(&mut self, Candidate { cell, digit }: Candidate, is_there: bool) {
        self.marks[cell] -= digit;
        self.places[digit.index()] -= cell;
        if is_there {
            self.marks[cell] |= digit;
            self.places[digit.index()] |= cell;
        }
    }

    /// What the filled ones among the cells add up to.
    pub(super) fn placed_sum(&self, cells: Cells) -> i32 {
        let filled = (cells - self.open).iter();
        filled.map(|cell| i32::from(self.marks[cell].sum())).sum()
    }
}
