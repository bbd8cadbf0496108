//! The rules and the position, in the form that sums are worked out from.

use std::cell::OnceCell;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::derived::Remainders;
use super::rule_of_45::Zone;
use super::sum::Stated;
use crate::game::{Candidate, Cell, Cells, Digit, House, Marks, Rules, Size};

/// What a puzzle's rules say about sums.
pub struct SumTable {
    pub(super) size: Size,
    pub(super) houses: Vec<House>,
    pub(super) stated: Vec<Arc<Stated>>,
    zones: OnceLock<Vec<Arc<Zone>>>,
    /// By `Cell::index`.
    peers: Vec<Cells>,
    /// They change only when a digit is placed, so the next position can mostly use them too.
    latest: Mutex<Option<Arc<Remainders>>>,
}

impl SumTable {
    pub fn new(rules: &Rules) -> Self {
        Self {
            size: rules.size,
            houses: rules.houses(),
            stated: Stated::all(rules),
            zones: OnceLock::new(),
            peers: rules.peers(),
            latest: Mutex::default(),
        }
    }

    pub(super) fn zones(&self) -> &[Arc<Zone>] {
        self.zones
            .get_or_init(|| Zone::for_players(&self.houses, &self.stated, self.size))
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

/// A position of a puzzle with sums.
#[derive(Clone)]
pub struct SumView {
    pub(super) table: Arc<SumTable>,
    /// The candidates of each empty cell, and the digit of each filled one.
    pub(super) marks: Marks,
    pub(super) open: Cells,
    /// By digit, the empty cells that may hold it.
    places: [Cells; Digit::COUNT],
    remainders: OnceCell<Arc<Remainders>>,
}

impl SumView {
    pub fn new(table: Arc<SumTable>, marks: Marks, open: Cells) -> Self {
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
            remainders: OnceCell::new(),
        }
    }

    pub(super) fn remainders(&self) -> &Remainders {
        self.remainders.get_or_init(|| {
            let latest = self.table.latest.lock();
            let mut latest = latest.unwrap_or_else(PoisonError::into_inner);
            let filled = self.table.size.cells().map(|cell| self.placed(cell));
            latest.take_if(|known| !filled.clone().eq(known.filled.iter().copied()));
            Arc::clone(latest.get_or_insert_with(|| Remainders::new(filled.collect()).into()))
        })
    }

    pub(super) fn places(&self, digit: Digit) -> Cells {
        self.places[digit.index()]
    }

    pub(super) fn placed(&self, cell: Cell) -> Option<Digit> {
        let digit = self.marks[cell].first();
        digit.filter(|_| !self.open.contains(cell))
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
}
