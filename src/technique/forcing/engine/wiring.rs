//! Which candidate sits in which slot of which unit.

use std::ops::BitAnd;
use std::sync::OnceLock;

use itertools::iproduct;

use super::{Literal, Unit};
use crate::grid::{Cell, Component, Constraint, Kind, Shape, Slots};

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
    const LANE: usize = 16;
    pub const ALL: Self = Self(u64::MAX);
    pub const IN_CELL: Self = Self(0xffff);
    pub const IN_COMPONENTS: Self = Self(!0xffff);

    /// The same, after these slots of an earlier unit.
    #[inline]
    pub(super) fn after(self, slots: Slots) -> Self {
        Self(self.0 << Self::LANE | u64::from(slots.bits()))
    }

    /// Each as the number of its unit among the four, and its slot there.
    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = (usize, usize)> + Clone {
        std::iter::from_fn(move || {
            let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some((bit / Self::LANE, bit % Self::LANE))
        })
    }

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

/// The tables of one shape.
pub struct Wiring {
    pub shape: Shape,
    /// By candidate: its cell, box, row and column.
    pub seats: [[Seat; 4]; Literal::COUNT / 2],
    /// By candidate: the neighbours, less those that an earlier unit of the four has too.
    pub rivals: [Neighbours; Literal::COUNT / 2],
    /// By unit, then by slot.
    pub members: [[Literal; Neighbours::LANE]; Unit::COUNT],
    pub constraints: [Constraint; Unit::COUNT],
    pub overlaps: Vec<Overlap>,
}

impl Wiring {
    pub fn of(shape: Shape) -> &'static Self {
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

    /// Seats the members of a constraint, which is their unit number `rank` of the four.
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
            self.rivals[member.candidate_index()].0 |=
                u64::from(strangers.bits()) << (Neighbours::LANE * rank);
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
