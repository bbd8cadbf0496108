//! A numbering of a position's candidates that packs them into as few words as it can.

use std::iter;

use super::width::grid::{Candidate, Candidates, Cell, Digit, MAX_CELLS, MAX_SIZE, Shape};
use super::{Node, WeakLinks};
use crate::game::set::set_algebra;
use crate::vectors::vectorized;

/// Enough for nearly every 9×9 position that needs a chain.
const WIDTH: usize = 256;

/// A set of the candidates of one plane, a bit for each. In this form the compiler uses vectors.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(16))]
pub struct Packed([u64; WIDTH / 64]);

impl Packed {
    pub const EMPTY: Self = Self([0; _]);
    pub const FULL: Self = Self([u64::MAX; _]);

    #[inline]
    pub fn contains(&self, bit: u8) -> bool {
        self.0[usize::from(bit / 64)] >> (bit % 64) & 1 != 0
    }

    #[inline]
    fn insert(&mut self, bit: u8) {
        self.0[usize::from(bit / 64)] |= 1 << (bit % 64);
    }

    #[inline(always)]
    fn merge(self, other: Self, by: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([by(a, e), by(b, f), by(c, g), by(d, h)])
    }
}

set_algebra!(
    Packed,
    |a, b| a.merge(b, |a, b| a | b),
    a.merge(b, |a, b| a & b),
    a.merge(b, |a, b| a & !b)
);

/// Up to `WIDTH` candidates, with the bits of those in each constraint.
pub struct Plane {
    /// By bit.
    candidates: [Candidate; WIDTH],
    in_cell: [Packed; MAX_CELLS],
    /// By cell, the candidates of its peers.
    seen_by: [Packed; MAX_CELLS],
    of_digit: [Packed; MAX_SIZE],
}

impl Plane {
    const EMPTY: Self = Self {
        candidates: [Candidate::new(Cell::from_index(0), Digit::from_index(0)); _],
        in_cell: [Packed::EMPTY; _],
        seen_by: [Packed::EMPTY; _],
        of_digit: [Packed::EMPTY; _],
    };

    pub fn all(candidates: &Candidates, shape: &Shape) -> Vec<Self> {
        let mut planes = Vec::new();
        planes.resize_with(candidates.len().div_ceil(WIDTH), || Self::EMPTY);
        vectorized!({
            let mut count = 0;
            for digit in shape.digits() {
                for cell in candidates.cells(digit) {
                    let (plane, bit) = (&mut planes[count / WIDTH], count as u8);
                    plane.candidates[usize::from(bit)] = Candidate::new(cell, digit);
                    plane.in_cell[cell.index()].insert(bit);
                    plane.of_digit[digit.index()].insert(bit);
                    count += 1;
                }
            }
            for plane in &mut planes {
                plane.look_around(shape);
            }
        });
        planes
    }

    #[inline(always)]
    fn look_around(&mut self, shape: &Shape) {
        let Self {
            in_cell, seen_by, ..
        } = self;
        for component in shape.components() {
            let cells = &component.members()[..shape.size()];
            let mut held = Packed::EMPTY;
            for cell in cells {
                held |= in_cell[cell.index()];
            }
            for cell in cells {
                seen_by[cell.index()] |= held;
            }
        }
        for (cell, peers) in shape.peers_without_a_house() {
            for peer in peers {
                seen_by[cell.index()] |= in_cell[peer.index()];
            }
        }
        for (seen, &mut own) in iter::zip(seen_by, in_cell) {
            *seen -= own;
        }
    }

    #[inline(always)]
    pub fn rivals(&self, node: Node, weak_links: WeakLinks) -> Packed {
        let Some(first) = node.cells.first() else {
            return Packed::EMPTY;
        };
        let of_digit = self.of_digit[node.digit.index()];
        let (mut rivals, others) = (
            of_digit & self.seen_by[first.index()],
            node.cells.without_first(),
        );
        if others.is_empty() && weak_links == WeakLinks::Any {
            return rivals | (self.in_cell[first.index()] - of_digit);
        }
        for cell in others {
            rivals &= self.seen_by[cell.index()];
        }
        rivals
    }

    /// Each of these candidates, with its bit.
    #[inline]
    pub fn unpack(&self, packed: Packed, mut visit: impl FnMut(Candidate, u8)) {
        for (first, mut word) in iter::zip([0, 64, 128, 192], packed.0) {
            while word != 0 {
                let bit = first + word.trailing_zeros() as u8;
                visit(self.candidates[usize::from(bit)], bit);
                word &= word - 1;
            }
        }
    }
}
