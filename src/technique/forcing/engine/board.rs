//! A position seen as constraints, each with the candidates that it has left.

use itertools::iproduct;

use super::wiring::{Overlap, Seat, Wiring};
use super::{Literal, Neighbours, Unit};
use crate::grid::{Constraint, Puzzle, Shape, Slots};

/// The candidates of a position. A candidate goes by the literal that says it is true.
#[derive(Clone, Copy)]
pub struct Board {
    wiring: &'static Wiring,
    left: [Slots; Unit::COUNT],
}

impl Board {
    pub fn empty(shape: Shape) -> Self {
        Self {
            wiring: Wiring::of(shape),
            left: [Slots::EMPTY; _],
        }
    }

    pub fn new(puzzle: &Puzzle) -> Self {
        let mut board = Self::empty(puzzle.shape());
        for candidate in puzzle.candidates().iter() {
            board.insert(Literal::on(candidate));
        }
        board
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.wiring.shape
    }

    #[inline]
    pub(super) fn overlaps(&self) -> &'static [Overlap] {
        &self.wiring.overlaps
    }

    pub fn constraint(&self, unit: Unit) -> Constraint {
        self.wiring.constraints[unit.index()]
    }

    /// The candidate's cell, box, row and column.
    #[inline]
    fn seats(&self, literal: Literal) -> &'static [Seat; 4] {
        &self.wiring.seats[literal.candidate_index()]
    }

    #[inline]
    pub fn units(&self, literal: Literal) -> [Unit; 4] {
        let [cell, sub_grid, row, column] = self.seats(literal);
        [cell.unit, sub_grid.unit, row.unit, column.unit]
    }

    #[inline]
    pub fn left(&self, unit: Unit) -> Slots {
        self.left[unit.index()]
    }

    /// The candidates in these slots of the unit, whether or not they are left.
    #[inline]
    pub fn seated(
        &self,
        unit: Unit,
        slots: Slots,
    ) -> impl Iterator<Item = Literal> + Clone + use<> {
        let members = &self.wiring.members[unit.index()];
        slots.iter().map(|slot| members[slot])
    }

    #[inline]
    pub fn members(&self, unit: Unit) -> impl Iterator<Item = Literal> + Clone + use<> {
        self.seated(unit, self.left(unit))
    }

    /// How many digits the candidate's cell has left.
    #[inline]
    pub fn choices(&self, literal: Literal) -> usize {
        self.left(self.seats(literal)[0].unit).len()
    }

    #[inline]
    pub fn has(&self, literal: Literal) -> bool {
        let seat = self.seats(literal)[0];
        self.left(seat.unit).intersects(seat.slot)
    }

    /// In reading order.
    #[inline]
    pub fn candidates(&self) -> impl Iterator<Item = Literal> {
        self.cell_units().flat_map(|unit| self.members(unit))
    }

    #[inline]
    pub fn cell_units(&self) -> impl Iterator<Item = Unit> + use<> {
        self.shape().cells().iter().map(Unit::cell)
    }

    /// The cells, then each digit in each component.
    pub fn all_units(&self) -> impl Iterator<Item = Unit> + use<> {
        let places = iproduct!(self.shape().components(), self.shape().digits());
        self.cell_units()
            .chain(places.map(|(component, digit)| Unit::place(component, digit)))
    }

    /// The other candidates of each of the candidate's units.
    #[inline]
    pub fn neighbours(&self, literal: Literal) -> Neighbours {
        let mut all = Neighbours::default();
        for seat in self.seats(literal).iter().rev() {
            all = all.after(self.left(seat.unit) - seat.slot);
        }
        all
    }

    /// The same, each candidate once.
    #[inline]
    pub fn rivals(&self, literal: Literal) -> Neighbours {
        self.neighbours(literal) & self.wiring.rivals[literal.candidate_index()]
    }

    /// Spells out some neighbours of a candidate, each with the unit that the two share.
    #[inline]
    pub fn among(
        &self,
        literal: Literal,
        neighbours: Neighbours,
    ) -> impl Iterator<Item = (Unit, Literal)> + Clone + use<> {
        let (seats, members) = (self.seats(literal), &self.wiring.members);
        neighbours.iter().map(move |(rank, slot)| {
            let unit = seats[rank].unit;
            (unit, members[unit.index()][slot])
        })
    }

    #[inline]
    pub fn insert(&mut self, literal: Literal) {
        for seat in self.seats(literal) {
            self.left[seat.unit.index()] |= seat.slot;
        }
    }

    #[inline]
    pub fn remove(&mut self, literal: Literal) {
        for seat in self.seats(literal) {
            self.left[seat.unit.index()] -= seat.slot;
        }
    }
}
