//! What follows from a change to a draft: singles, intersections and sums.

use std::mem;

use super::draft::Draft;
use super::tables::{CellMask, Indices, Tables};
use crate::game::{Candidate, Cell, Digit, DigitSet};

/// More places of a digit than this seldom all see another.
const MOST_POINTING: usize = 4;

/// The constraint that was left no way. The draft is then of no use.
#[derive(Clone, Copy)]
pub enum DeadEnd {
    Cell(Cell),
    Place { house: usize, digit: Digit },
    SumRule(usize),
}

/// Changes to a draft, with the work that they leave to do.
pub struct Propagation<'a> {
    tables: &'a Tables,
    pub draft: &'a mut Draft,
    /// A cell that has lost its last digit.
    emptied: Option<Cell>,
    /// The open cells that are down to one digit.
    singles: CellMask,
    /// The houses in which some digit has lost a place, and for each house those digits.
    houses: Indices,
    thinned: [DigitSet; 256],
    /// The equations that have lost a candidate: those of this round, and those of the next.
    equations: [Indices; 2],
}

impl<'a> Propagation<'a> {
    pub fn new(tables: &'a Tables, draft: &'a mut Draft) -> Self {
        Self {
            tables,
            draft,
            emptied: None,
            singles: CellMask::EMPTY,
            houses: Indices::EMPTY,
            thinned: [DigitSet::EMPTY; _],
            equations: [Indices::EMPTY; 2],
        }
    }

    /// Puts everything down for review, as a new draft needs.
    pub fn review_all(&mut self) {
        self.draft.open.iter().for_each(|cell| self.note_cell(cell));
        self.note_houses(
            (0..self.tables.houses.len()).collect(),
            self.tables.size.digits(),
        );
        self.equations[1] = (0..self.tables.equations.len()).collect();
    }

    pub fn assume(&mut self, candidate: Candidate) {
        self.keep_only(candidate.cell, candidate.digit.into());
    }

    pub fn deny(&mut self, candidate: Candidate) {
        self.eliminate(candidate.digit, candidate.cell.into());
    }

    /// Works until nothing more follows, the cheapest work first.
    pub fn finish(&mut self) -> Result<(), DeadEnd> {
        loop {
            if let Some(cell) = self.emptied {
                return Err(DeadEnd::Cell(cell));
            } else if let Some(cell) = self.singles.first() {
                self.singles = self.singles.without_first();
                self.place(cell);
            } else if let Some(index) = self.equations[0].first() {
                self.equations[0] = self.equations[0].without_first();
                self.review_equation(index)?;
            } else if let Some(house) = self.houses.first() {
                self.houses = self.houses.without_first();
                self.review_house(house)?;
            } else if !self.equations[1].is_empty() {
                self.equations.swap(0, 1);
            } else if !self.review_restrictions()? {
                return Ok(());
            }
        }
    }

    /// Whether any removes a candidate.
    fn review_restrictions(&mut self) -> Result<bool, DeadEnd> {
        let (mut digits, mut has_changed) = (Vec::new(), false);
        for restriction in &self.tables.restrictions {
            let cells = &restriction.cells;
            digits.clear();
            digits.extend(cells.iter().map(|cell| self.draft.digits[cell.index()]));
            restriction
                .narrow(&mut digits)
                .ok_or_else(|| DeadEnd::Cell(cells[0]))?;
            for (&cell, &left) in cells.iter().zip(&digits) {
                has_changed |= self.draft.digits[cell.index()] != left;
                self.keep_only(cell, left);
            }
        }
        Ok(has_changed)
    }

    #[inline(always)]
    fn place(&mut self, cell: Cell) {
        if let Some(digit) = self.draft.digits[cell.index()].first() {
            self.draft.close(cell, digit, self.tables);
            self.eliminate(digit, self.tables.ties(cell).peers);
        }
    }

    #[inline(always)]
    fn review_house(&mut self, house: usize) -> Result<(), DeadEnd> {
        for digit in mem::take(&mut self.thinned[house]) & self.draft.needs[house].digits {
            let places = self.draft.places[digit.index()] & self.tables.houses[house];
            let ways = places.len();
            self.draft.needs[house].ways[digit.index()] = ways as u8;
            match ways {
                0 => return Err(DeadEnd::Place { house, digit }),
                1..=MOST_POINTING => self.require(digit, places),
                _ => {}
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn review_equation(&mut self, index: usize) -> Result<(), DeadEnd> {
        let narrowing = self.tables.equations[index].narrow(&self.draft.digits);
        let narrowing = narrowing.as_ref().ok_or(DeadEnd::SumRule(index))?;
        let mut cells = CellMask::EMPTY;
        for (cell, digits) in narrowing.cells() {
            self.keep_only(cell, digits);
            cells |= cell;
        }
        // To review it again for what it has itself removed would seldom yield more.
        self.equations[1] -= index;
        for digit in narrowing.needed {
            self.require(digit, self.draft.places[digit.index()] & cells);
        }
        Ok(())
    }

    /// One of these places holds the digit, so no cell that sees them all does.
    #[inline(always)]
    fn require(&mut self, digit: Digit, places: CellMask) {
        if let Some(cell) = places.single() {
            return self.keep_only(cell, digit.into());
        }
        let mut seeing_all = self.draft.places[digit.index()];
        places
            .iter()
            .for_each(|cell| seeing_all &= self.tables.ties(cell).peers);
        if !seeing_all.is_empty() {
            self.eliminate(digit, seeing_all);
        }
    }

    #[inline(always)]
    fn keep_only(&mut self, cell: Cell, digits: DigitSet) {
        let lost = self.draft.digits[cell.index()] - digits;
        if !lost.is_empty() {
            self.draft.digits[cell.index()] -= lost;
            lost.iter()
                .for_each(|digit| self.draft.places[digit.index()] -= cell);
            self.note_cell(cell);
            self.note_houses(self.tables.ties(cell).houses, lost);
        }
    }

    #[inline(always)]
    fn eliminate(&mut self, digit: Digit, cells: CellMask) {
        let lost = self.draft.places[digit.index()] & cells;
        self.draft.places[digit.index()] -= lost;
        let mut houses = Indices::EMPTY;
        for cell in lost {
            self.draft.digits[cell.index()] -= digit;
            self.note_cell(cell);
            houses |= self.tables.ties(cell).houses;
        }
        self.note_houses(houses, digit.into());
    }

    #[inline(always)]
    fn note_cell(&mut self, cell: Cell) {
        match self.draft.digits[cell.index()] {
            DigitSet::EMPTY => self.emptied = Some(cell),
            digits if digits.without_first().is_empty() => self.singles |= cell,
            _ => {}
        }
        self.equations[1] |= self.tables.ties(cell).equations - self.equations[0];
    }

    #[inline(always)]
    fn note_houses(&mut self, houses: Indices, digits: DigitSet) {
        self.houses |= houses;
        houses
            .iter()
            .for_each(|house| self.thinned[house] |= digits);
    }
}
