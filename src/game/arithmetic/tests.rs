//! The quick ways to find fillings, against trying every one.

use itertools::Itertools;
use proptest::prelude::*;

use super::{Choices, Remainder, Sum, SumTable, implied_sums};
use crate::game::rule::Condition;
use crate::game::{Cell, Clue, Digit, DigitSet, Rules, Size};
use crate::testing::clues;

/// Cells of a 9×9, each with its candidates and its weight.
fn assert_supports_each_filling(cells: Vec<(Cell, u16, i32)>, total: i32) {
    let cells = cells.into_iter().unique_by(|it| it.0).collect_vec();
    let mut rules = Rules::new(Size::NINE);
    rules.clues.push(Clue::cage(Some(1), vec![Cell::at(8, 8)]));
    let table = SumTable::new(&rules);
    let terms = cells.iter().map(|it| (it.0, it.2)).collect();
    let remainder = Remainder::new(Sum::Stated(table.stated[0].clone()), terms, total, &table);
    let is_filling = |digits: &Vec<Digit>| {
        let held = cells.iter().zip(digits);
        let terms = held
            .clone()
            .map(|(it, digit)| it.2 * i32::from(digit.value()));
        let mut pairs = held.clone().cartesian_product(held);
        terms.sum::<i32>() == total
            && pairs
                .all(|(one, other)| one.1 != other.1 || !table.peers(one.0.0).contains(other.0.0))
    };
    let choices = remainder
        .choices_by(|cell| DigitSet::from_bits(cells.iter().find(|it| it.0 == cell).unwrap().1));
    let (mut expected, mut in_all) = (Choices::default(), Size::NINE.digits());
    let all = choices[..cells.len()].iter().map(|digits| digits.iter());
    for filling in all.multi_cartesian_product().filter(is_filling) {
        in_all &= DigitSet::from_iter(filling.iter().copied());
        let slots = expected.iter_mut().zip(filling);
        slots.for_each(|(used, digit)| *used |= digit);
    }
    let (supported, held) = remainder.supported(&choices);
    assert_eq!(supported, expected);
    assert_eq!(
        remainder.any_filling(&choices).is_none(),
        expected[0].is_empty()
    );
    if remainder.is_like_a_cage() && !expected[0].is_empty() {
        assert_eq!(held, in_all);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(1000))]

    #[test]
    fn the_supported_digits_are_those_of_some_filling(
        cells in prop::collection::vec((0..4_usize, 0..4_usize, 1..512_u16, 0..8_usize), 1..=5),
        total in -3..30,
    ) {
        let weight = |lot| [-1, 2, -2].get(lot).copied().unwrap_or(1);
        let cells = cells.into_iter().map(|(row, column, bits, lot)| (Cell::at(row, column), bits, weight(lot)));
        assert_supports_each_filling(cells.collect(), total);
    }

    #[test]
    fn so_are_those_of_a_cage(digits in prop::collection::vec(1..128_u16, 4..=6), total in 15..27) {
        let cells = (0..).zip(digits).map(|(column, bits)| (Cell::at(0, column), bits, 1));
        assert_supports_each_filling(cells.collect(), total);
    }
}

#[test]
fn the_rule_of_45_takes_in_every_equation() {
    let implied = |text: &str| {
        let sums = implied_sums(clues(text).rules(), 3).into_iter();
        let spell = |sum: crate::game::rule::Restriction| match sum.condition {
            Condition::Equation(it) => format!(
                "{} {:?} {}",
                sum.cells.iter().join(" "),
                it.weights,
                it.total
            ),
            _ => unreachable!(),
        };
        sums.map(spell).collect_vec()
    };
    let cages = ".Cage~20~R1C1~R1C2~R1C3.Cage~21~R2C1~R2C2~R3C1~R3C2";
    assert_eq!(implied(cages), ["r2c3 r3c3 [1, 1] 4"]);
    let arrow = ".Cage~20~R1C1~R1C2~R1C3.Arrow~R2C1~R2C2~R3C1~R3C2";
    assert_eq!(implied(arrow), ["r2c1 r2c3 r3c3 [2, 1, 1] 25"]);
}
