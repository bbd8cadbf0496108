//! A bit of a `Bundle` for each candidate of a position.

use std::iter;

use super::prelude::*;
use super::{Node, WeakLinks};
use crate::game::set::vectors::vectorized;
use crate::logic::Bundle;

/// As many candidates as a bundle has bits, which is all those of nearly any 9×9 position.
pub struct Numbering {
    /// By bit.
    pub candidates: [Candidate; Bundle::WIDTH],
    in_cell: [Bundle; MAX_CELLS],
    /// By cell, the candidates of its peers.
    seen_by: [Bundle; MAX_CELLS],
    of_digit: [Bundle; MAX_SIZE],
}

impl Numbering {
    /// Enough for all the candidates of a position.
    pub fn all(position: &Position) -> Spare<Vec<Self>> {
        let (mut all, mut left) = (Spare::<Vec<Self>>::take(), *position.candidates());
        vectorized!({
            all.resize_with(left.len().div_ceil(Bundle::WIDTH), || Self::EMPTY);
            for numbering in all.iter_mut() {
                numbering.take_from(&mut left);
                numbering.look_around(position.shape());
            }
        });
        all
    }

    const EMPTY: Self = Self {
        candidates: [Candidate::new(Cell::from_index(0), Digit::from_index(0)); _],
        in_cell: [Bundle::NONE; _],
        seen_by: [Bundle::NONE; _],
        of_digit: [Bundle::NONE; _],
    };

    /// Numbers as many of these as there is room for.
    #[inline(always)]
    fn take_from(&mut self, left: &mut Candidates) {
        self.in_cell.fill(Bundle::NONE);
        let mut count = 0;
        for (index, of_digit) in self.of_digit.iter_mut().enumerate() {
            let digit = Digit::from_index(index);
            let (mut cells, mut taken) = (left.cells(digit), Bundle::NONE);
            while let (Some(cell), ..Bundle::WIDTH) = (cells.first(), count) {
                self.candidates[count] = Candidate::new(cell, digit);
                self.in_cell[cell.index()] |= Bundle::only(count);
                taken |= Bundle::only(count);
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
        seen_by.fill(Bundle::NONE);
        for component in shape.components() {
            let cells = component.members();
            let mut held = Bundle::NONE;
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
            *seen = *seen - own;
        }
    }

    /// The candidates that would make this one false at once.
    #[inline(always)]
    pub fn rivals(&self, Candidate { cell, digit }: Candidate, weak_links: WeakLinks) -> Bundle {
        let of_digit = self.of_digit[digit.index()];
        let in_peers = of_digit & self.seen_by[cell.index()];
        match weak_links {
            WeakLinks::SameDigit => in_peers,
            WeakLinks::Any => in_peers | (self.in_cell[cell.index()] - of_digit),
        }
    }

    #[inline(always)]
    pub fn rivals_of_group(&self, Node { digit, cells }: Node) -> Bundle {
        let mut rivals = self.of_digit[digit.index()];
        for cell in cells {
            rivals = rivals & self.seen_by[cell.index()];
        }
        rivals
    }
}
