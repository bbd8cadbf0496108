//! Cells with a total, whose digits may repeat.

use super::prelude::*;

pub const SUM: Definition = Definition {
    key: "sum",
    noun: "sum",
    family: "sum",
    layout: Layout::Patch,
    numbers: Numbers::Total(sum_of),
    is_sum: true,
    iss: Iss::named("Sum"),
    statement: |_, _| {
        "Where a cage's number has a plus sign, its digits add up to that number and may repeat."
            .into()
    },
    flaw,
    figures: |sum, _| {
        let (cells, text) = (sum.cells.clone(), format!("{}+", sum.numbers[0]));
        vec![Figure::Cage { cells, text }]
    },
    restrictions: |sum, _| vec![Restriction::sum(&sum.cells, sum.numbers[0])],
    ..PLAIN
};

fn flaw(sum: &Clue, rules: &Rules) -> Option<String> {
    let (count, most) = (sum.cells.len(), sum.cells.len() * rules.size.get());
    (!(count..=most).contains(&sum.numbers[0].into()))
        .then(|| format!("cannot be made: its digits add up to between {count} and {most}"))
}
