//! A numbering of a position's candidates that packs them into as few words as it can.

use std::iter;

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use super::prelude::*;
use super::{Node, WeakLinks};
use crate::game::set::set_algebra;
use crate::game::set::vectors::vectorized;
use crate::reuse::{Reused, reusable};

/// Enough for nearly every 9×9 position that needs a chain.
const WIDTH: usize = 256;

/// A set of the candidates of one plane, a bit for each. In this form the compiler uses vectors.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(32))]
pub struct Packed([u64; WIDTH / 64]);

impl Packed {
    pub const EMPTY: Self = Self([0; _]);
    pub const FULL: Self = Self([u64::MAX; _]);

    #[inline(always)]
    fn only(bit: u8) -> Self {
        static ONLY: [Packed; WIDTH] = {
            let (mut table, mut bit) = ([Packed::EMPTY; WIDTH], 0);
            while bit < WIDTH {
                table[bit].0[bit / 64] = 1 << (bit % 64);
                bit += 1;
            }
            table
        };
        ONLY[usize::from(bit)]
    }

    #[inline]
    pub fn contains(&self, bit: u8) -> bool {
        self.0[usize::from(bit / 64)] >> (bit % 64) & 1 != 0
    }

    /// For a loop that gathers many in one, which the compiler would shuffle about.
    #[inline(always)]
    pub fn in_vector<S: Simd>(&self, simd: S) -> u64x4<S> {
        u64x4::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    fn merge(self, other: Self, by: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([by(a, e), by(b, f), by(c, g), by(d, h)])
    }
}

impl<S: Simd> From<u64x4<S>> for Packed {
    #[inline(always)]
    fn from(vector: u64x4<S>) -> Self {
        Self(vector.to_array())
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

/// Enough planes for all the candidates of a position.
#[derive(Default)]
pub struct Planes(pub Vec<Plane>);

reusable!(Planes, |it| WIDTH * it.0.len());

impl Planes {
    pub fn of(candidates: &Candidates, shape: &Shape) -> Reused<Self> {
        let mut all = Reused::<Self>::any();
        let Self(planes) = &mut *all;
        vectorized!({
            let mut left = *candidates;
            planes.resize_with(candidates.len().div_ceil(WIDTH), || Plane::EMPTY);
            for plane in planes {
                plane.take_from(&mut left);
                plane.look_around(shape);
            }
        });
        all
    }
}

impl Plane {
    const EMPTY: Self = Self {
        candidates: [Candidate::new(Cell::from_index(0), Digit::from_index(0)); _],
        in_cell: [Packed::EMPTY; _],
        seen_by: [Packed::EMPTY; _],
        of_digit: [Packed::EMPTY; _],
    };

    /// Numbers as many of these as there is room for.
    #[inline(always)]
    fn take_from(&mut self, left: &mut Candidates) {
        self.in_cell.fill(Packed::EMPTY);
        let mut count = 0;
        for (index, of_digit) in self.of_digit.iter_mut().enumerate() {
            let digit = Digit::from_index(index);
            let (mut cells, mut taken) = (left.cells(digit), Packed::EMPTY);
            while let (Some(cell), ..WIDTH) = (cells.first(), count) {
                self.candidates[count] = Candidate::new(cell, digit);
                self.in_cell[cell.index()] |= Packed::only(count as u8);
                taken |= Packed::only(count as u8);
                (cells, count) = (cells.without_first(), count + 1);
            }
            (*left.cells_mut(digit), *of_digit) = (cells, taken);
        }
    }

    #[inline(always)]
    fn look_around(&mut self, shape: &Shape) {
        let Self {
            in_cell, seen_by, ..
        } = self;
        seen_by.fill(Packed::EMPTY);
        for component in shape.components() {
            let cells = component.members();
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
    pub fn rivals(&self, Candidate { cell, digit }: Candidate, weak_links: WeakLinks) -> Packed {
        let of_digit = self.of_digit[digit.index()];
        let in_peers = of_digit & self.seen_by[cell.index()];
        match weak_links {
            WeakLinks::SameDigit => in_peers,
            WeakLinks::Any => in_peers | (self.in_cell[cell.index()] - of_digit),
        }
    }

    #[inline(always)]
    pub fn rivals_of_group(&self, Node { digit, cells }: Node) -> Packed {
        let mut rivals = self.of_digit[digit.index()];
        for cell in cells {
            rivals &= self.seen_by[cell.index()];
        }
        rivals
    }

    /// Each of these candidates, with its bit.
    #[inline]
    pub fn unpack(&self, packed: Packed, mut visit: impl FnMut(Candidate, u8)) {
        if packed == Packed::EMPTY {
            return;
        }
        for (first, mut word) in iter::zip([0, 64, 128, 192], packed.0) {
            while word != 0 {
                let bit = first + word.trailing_zeros() as u8;
                visit(self.candidates[usize::from(bit)], bit);
                word &= word - 1;
            }
        }
    }
}
