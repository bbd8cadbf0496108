//! A numbering of a position's candidates that packs them into as few words as it can.

use std::hint::select_unpredictable;
use std::iter;

use super::{Node, WeakLinks};
use crate::grid::{Candidate, Candidates, Cell, Component, Digit, Shape};

/// A set of the candidates of one plane, a bit for each.
pub type Lanes = u128;
const WIDTH: usize = Lanes::BITS as usize;
pub const MAX_PLANES: usize = (Cell::COUNT * Digit::COUNT).div_ceil(WIDTH);

/// Up to `WIDTH` candidates, with the lanes of those in each constraint.
pub struct Plane {
    shape: Shape,
    candidates: Vec<Candidate>,
    in_cell: [Lanes; Cell::COUNT],
    in_component: [Lanes; Component::COUNT],
    of_digit: [Lanes; Digit::COUNT],
}

impl Plane {
    pub fn all(candidates: &Candidates, shape: Shape) -> Vec<Self> {
        let mut listed = Vec::with_capacity(2 * WIDTH);
        candidates
            .iter()
            .for_each(|candidate| listed.push(candidate));
        listed
            .chunks(WIDTH)
            .map(|chunk| Self::new(chunk, shape))
            .collect()
    }

    fn new(candidates: &[Candidate], shape: Shape) -> Self {
        let mut plane = Self {
            shape,
            candidates: candidates.to_vec(),
            in_cell: [0; _],
            in_component: [0; _],
            of_digit: [0; _],
        };
        let mut lane = 1;
        for candidate in candidates {
            plane.in_cell[candidate.cell.index()] |= lane;
            plane.of_digit[candidate.digit.index()] |= lane;
            lane <<= 1;
        }
        for component in shape.components() {
            let cells = component
                .members()
                .iter()
                .map(|cell| plane.in_cell[cell.index()]);
            plane.in_component[component.index()] = cells.fold(0, |all, cell| all | cell);
        }
        plane
    }

    /// The lanes of the node's rivals.
    #[inline]
    pub fn rivals(&self, node: Node, weak_links: WeakLinks) -> Lanes {
        let Some(first) = node.cells.first() else {
            return 0;
        };
        let if_holding = |home: Component| {
            select_unpredictable(
                node.cells.is_subset(home.cells()),
                self.in_component[home.index()],
                0,
            )
        };
        let around = self
            .shape
            .components_of(first)
            .fold(0, |all, home| all | if_holding(home));
        let own = node
            .cells
            .iter()
            .fold(0, |all, cell| all | self.in_cell[cell.index()]);
        let of_digit = self.of_digit[node.digit.index()];
        let excludes_cell_mates = weak_links == WeakLinks::Any && node.cells == first.into();
        let cell_mates = if excludes_cell_mates {
            own & !of_digit
        } else {
            0
        };
        (around & !own & of_digit) | cell_mates
    }

    /// Each candidate in these lanes, with its own.
    pub fn members(&self, mut lanes: Lanes) -> impl Iterator<Item = (Candidate, Lanes)> {
        iter::from_fn(move || {
            let bit = (lanes != 0).then(|| lanes.trailing_zeros())?;
            lanes &= lanes - 1;
            Some((self.candidates[bit as usize], 1 << bit))
        })
    }
}
