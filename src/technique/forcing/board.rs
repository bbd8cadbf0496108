//! A position seen as constraints, each with the candidates that it has left.

use std::ops::BitAnd;
use std::sync::OnceLock;

use itertools::iproduct;

use super::literal::{Literal, Unit};
use crate::grid::{Cell, Component, Constraint, Kind, Puzzle, Shape, Slots};

/// A candidate's seat in one of its units.
#[derive(Clone, Copy)]
pub struct Seat {
    pub unit: Unit,
    pub slot: Slots,
}

/// Some of the candidates that share a unit with a given one: 16 bits each for the slots of its
/// cell, box, row and column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Neighbours(u64);

impl Neighbours {
    pub const ALL: Self = Self(u64::MAX);
    pub const IN_CELL: Self = Self(0xffff);
    pub const IN_COMPONENTS: Self = Self(!0xffff);

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Those that are the only neighbour in their unit.
    #[inline]
    pub fn alone(self) -> Self {
        const ONES: u64 = 0x0001_0001_0001_0001;
        const TOPS: u64 = ONES << 15;
        // The top bit of each lane stops borrows, and then says which lanes had no second bit.
        let seconds = self.0 & ((self.0 | TOPS) - ONES);
        let lone = (TOPS - seconds) & TOPS;
        Self(self.0 & (lone - (lone >> 15)))
    }
}

impl BitAnd for Neighbours {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// Where two components share several cells, and the slots of those cells in each.
pub struct Overlap {
    pub components: [Component; 2],
    pub slots: [Slots; 2],
}

/// Which candidate sits where, for one shape.
struct Wiring {
    shape: Shape,
    /// By candidate: its cell, box, row and column.
    seats: [[Seat; 4]; Literal::COUNT / 2],
    /// By candidate: the neighbours, less those that an earlier unit of the four has too.
    rivals: [Neighbours; Literal::COUNT / 2],
    members: [[Literal; 16]; Unit::COUNT],
    constraints: [Constraint; Unit::COUNT],
    overlaps: Vec<Overlap>,
}

impl Wiring {
    fn of(shape: Shape) -> &'static Self {
        static TABLES: [OnceLock<Wiring>; 4] = [const { OnceLock::new() }; 4];
        TABLES[shape as usize].get_or_init(|| Self::new(shape))
    }

    fn new(shape: Shape) -> Self {
        let nowhere = Seat {
            unit: Unit::NONE,
            slot: Slots::EMPTY,
        };
        let mut wiring = Self {
            shape,
            seats: [[nowhere; 4]; _],
            rivals: [Neighbours(0); _],
            members: [[Literal::default(); _]; _],
            constraints: [Constraint::Cell(Cell::at(0, 0)); _],
            overlaps: overlaps(shape),
        };
        for cell in shape.cells() {
            wiring.add(Constraint::Cell(cell), 0);
        }
        for (rank, kind) in (1..).zip([Kind::SubGrid, Kind::Row, Kind::Column]) {
            for (component, digit) in iproduct!(shape.components_of_kind(kind), shape.digits()) {
                wiring.add(Constraint::Place(component, digit), rank);
            }
        }
        wiring
    }

    fn add(&mut self, constraint: Constraint, rank: usize) {
        let unit = Unit::from(constraint);
        self.constraints[unit.index()] = constraint;
        let members = constraint
            .members(self.shape)
            .iter()
            .map(Literal::on)
            .enumerate();
        for (slot, member) in members.clone() {
            let seats = |literal: Literal| &self.seats[literal.candidate_index()][..rank];
            let has_met = |other| {
                let mut pairs = seats(member).iter().zip(seats(other));
                other == member || pairs.any(|(a, b)| a.unit == b.unit && a.unit != Unit::NONE)
            };
            let strangers = members.clone().filter(|&(_, other)| !has_met(other));
            let strangers: Slots = strangers.map(|(slot, _)| slot).collect();
            self.rivals[member.candidate_index()].0 |= u64::from(strangers.bits()) << (16 * rank);
            self.members[unit.index()][slot] = member;
            self.seats[member.candidate_index()][rank] = Seat {
                unit,
                slot: slot.into(),
            };
        }
    }
}

/// Boxes with their lines, then lines with their boxes.
fn overlaps(shape: Shape) -> Vec<Overlap> {
    use Kind::{Column, Row, SubGrid};
    let slots_in = |home: Component, other: Component| -> Slots {
        let is_shared = |&slot: &usize| other.cells().contains(home.members()[slot]);
        (0..shape.size()).filter(is_shared).collect()
    };
    [
        (SubGrid, Column),
        (SubGrid, Row),
        (Column, SubGrid),
        (Row, SubGrid),
    ]
    .into_iter()
    .flat_map(|(a, b)| iproduct!(shape.components_of_kind(a), shape.components_of_kind(b)))
    .filter(|(a, b)| a.cells().intersects(b.cells()))
    .map(|(a, b)| Overlap {
        components: [a, b],
        slots: [slots_in(a, b), slots_in(b, a)],
    })
    .collect()
}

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
    pub fn overlaps(&self) -> &'static [Overlap] {
        &self.wiring.overlaps
    }

    pub fn constraint(&self, unit: Unit) -> Constraint {
        self.wiring.constraints[unit.index()]
    }

    /// The candidate's cell, box, row and column.
    #[inline]
    pub fn seats(&self, literal: Literal) -> &'static [Seat; 4] {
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
        let mut bits = 0;
        for seat in self.seats(literal).iter().rev() {
            bits = bits << 16 | u64::from((self.left(seat.unit) - seat.slot).bits());
        }
        Neighbours(bits)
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
        Neighbours(mut bits): Neighbours,
    ) -> impl Iterator<Item = (Unit, Literal)> + Clone + use<> {
        let (seats, members) = (self.seats(literal), &self.wiring.members);
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            let unit = seats[bit / 16].unit;
            Some((unit, members[unit.index()][bit % 16]))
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
