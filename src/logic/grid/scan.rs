//! Questions about sets of cells in many components at once.

use std::hint::select_unpredictable;

use fearless_simd::Simd;

use super::{Bands, Candidates, Cell, CellSet, Component, Digit, Kind, Shape};
use crate::game::set::vectors::vectorized;

impl Shape {
    /// Those of `cells` that have no other in their component of this kind, or of some kind.
    #[inline]
    pub fn alone(&self, kind: impl Into<Option<Kind>>, cells: CellSet) -> CellSet {
        let kind = kind.into();
        match self.is_classic_nine() {
            true => vectorized!(|simd| alone(simd, kind, [cells; 2])[0]),
            false => self.alone_one_by_one(kind, cells),
        }
    }

    /// The same for the places of each digit.
    #[inline]
    pub fn each_alone(&self, kind: impl Into<Option<Kind>>, places: &Candidates) -> Candidates {
        let kind = kind.into();
        if !self.is_classic_nine() {
            return Candidates::by_digit(|digit| self.alone_one_by_one(kind, places.cells(digit)));
        }
        vectorized!(|simd| {
            let mut all = Candidates::EMPTY;
            for [one, other] in DIGIT_PAIRS {
                let lone = alone(simd, kind, [places.cells(one), places.cells(other)]);
                [*all.cells_mut(one), *all.cells_mut(other)] = lone;
            }
            all
        })
    }

    /// The most of `cells` of which none is alone in a component.
    #[inline]
    pub fn accompanied(&self, mut cells: CellSet) -> CellSet {
        loop {
            let alone = self.alone(None, cells);
            cells -= alone;
            if alone.is_empty() || cells.is_empty() {
                return cells;
            }
        }
    }

    /// The cells that are the only other one of `places` in a component of this cell.
    #[inline(always)]
    pub fn conjugates(&self, cell: Cell, places: CellSet) -> CellSet {
        let (others, mut found) = (places - cell, CellSet::EMPTY);
        let look = |home: &Component| {
            let cells = others & home.cells();
            found |= select_unpredictable(cells.has_at_least(2), CellSet::EMPTY, cells);
        };
        match self.around(cell) {
            [row, column, third] => [row, column, third].into_iter().for_each(look),
            homes => homes.iter().for_each(look),
        }
        found
    }

    #[inline(never)]
    fn alone_one_by_one(&self, kind: Option<Kind>, cells: CellSet) -> CellSet {
        let lone = |component: Component| (component.cells() & cells).single();
        match kind {
            _ if cells.is_empty() => cells,
            Some(kind) => self.components_of_kind(kind).filter_map(lone).collect(),
            None => self.components().filter_map(lone).collect(),
        }
    }
}

/// The nine digits as `Bands` takes them. The last has no partner.
pub const DIGIT_PAIRS: [[Digit; 2]; 5] = {
    let (mut pairs, mut index) = ([[Digit::from_index(8); 2]; 5], 0);
    while index < 8 {
        pairs[index / 2][index % 2] = Digit::from_index(index);
        index += 1;
    }
    pairs
};

#[inline(always)]
fn alone(simd: impl Simd, kind: Option<Kind>, sets: [CellSet; 2]) -> [CellSet; 2] {
    let bands = Bands::of(simd, sets);
    let lone = match kind {
        Some(kind) => bands.alone_in(kind),
        None => Bands(
            bands.alone_in(Kind::Row).0
                | bands.alone_in(Kind::Column).0
                | bands.alone_in(Kind::SubGrid).0,
        ),
    };
    lone.sets()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::set::vectors::baseline;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn folding_agrees_with_looking_at_each_component(noise: [(u128, u128); 9]) {
            let shape = Shape::classic(crate::game::Size::NINE);
            let sets = noise.map(|(a, b)| CellSet::from_low_bits(a & b) & shape.cells());
            let places = Candidates::by_digit(|digit| sets[digit.index()]);
            for kind in [Some(Kind::Row), Some(Kind::Column), Some(Kind::SubGrid), None] {
                let expected = sets.map(|cells| shape.alone_one_by_one(kind, cells));
                prop_assert_eq!(shape.each_alone(kind, &places), Candidates::by_digit(|digit| expected[digit.index()]));
                prop_assert_eq!(shape.alone(kind, sets[0]), expected[0]);
                prop_assert_eq!(&alone(baseline(), kind, [sets[0], sets[1]]), &expected[..2]);
            }
        }
    }
}
