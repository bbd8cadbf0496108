//! The quick ways to find fillings, against trying every one.

use itertools::Itertools;
use proptest::prelude::*;

use super::sum::Remainder;
use super::{CageTable, Choices, Equation};
use crate::game::{Cell, Cells, Digit, DigitSet, Rules, Size};

proptest! {
    #![proptest_config(crate::testing::seeded(1500))]

    #[test]
    fn the_supported_digits_are_those_of_some_filling(
        cells in prop::collection::vec((0..4_usize, 0..4_usize, 1..512_u16, 0..6), 1..=5),
        total in -3..30,
    ) {
        let table = CageTable::new(Rules::classic(Size::NINE));
        let cells = cells.into_iter().map(|(row, column, bits, side)| (Cell::at(row, column), bits, side == 0));
        let cells = cells.unique_by(|&(cell, ..)| cell).collect_vec();
        let subtracted: Cells = cells.iter().filter(|it| it.2).map(|it| it.0).collect();
        let added = cells.iter().map(|it| it.0).collect::<Cells>() - subtracted;
        let equation = Equation::new(Remainder { added, subtracted, total }, &table);
        let digits_of = |cell| DigitSet::from_bits(cells.iter().find(|it| it.0 == cell).unwrap().1);
        let is_filling = |digits: &Vec<Digit>| {
            let held = equation.cells().iter().zip(digits);
            let term = |(&cell, digit): (&Cell, &Digit)| i32::from(digit.value()) * if added.contains(cell) { 1 } else { -1 };
            let mut pairs = held.clone().cartesian_product(held.clone());
            held.map(term).sum::<i32>() == total
                && pairs.all(|(one, other)| one.1 != other.1 || !table.peers(*one.0).contains(*other.0))
        };
        let mut expected = Choices::default();
        let all = equation.cells().iter().map(|&cell| digits_of(cell).iter());
        for filling in all.multi_cartesian_product().filter(is_filling) {
            expected.iter_mut().zip(filling).for_each(|(used, digit)| *used |= digit);
        }
        let choices = equation.choices_by(digits_of);
        prop_assert_eq!(equation.supported(&choices), expected);
        prop_assert_eq!(equation.can_be_filled(&choices), !expected[0].is_empty());
    }
}
