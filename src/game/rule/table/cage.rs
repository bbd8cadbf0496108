//! Killer cages.

use super::prelude::*;

pub const CAGE: Definition = Definition {
    key: "cage",
    noun: "cage",
    family: "killer",
    layout: Layout::Patch,
    numbers: Numbers::OptionalSum,
    is_all_different: true,
    is_sum: true,
    iss: Some(Iss {
        name: "Cage",
        is_two_sided: false,
        adjust: |cage| cage.numbers.retain(|&sum| sum != 0),
    }),
    fpuzzles: Some(Fpuzzles::Entries("killercage")),
    statement: |cage, _| match cage.sum() {
        Some(_) => "A cage's digits differ, and add up to the number in its corner.".into(),
        None => "A cage's digits differ.".into(),
    },
    flaw,
    figures,
    restrictions: |cage, _| {
        Vec::from_iter(cage.sum().map(|sum| Restriction::sum(&cage.cells, sum)))
    },
    ..PLAIN
};

/// Every sum from that of the lowest digits to that of the highest can be made.
fn flaw(cage: &Clue, rules: &Rules) -> Option<String> {
    let count = cage.cells.len();
    let least = count * (count + 1) / 2;
    let most = least + count * (rules.size.get() - count);
    (!(least..=most).contains(&cage.sum()?.into())).then(|| {
        format!("cannot be made: {count} different digits add up to between {least} and {most}")
    })
}

fn figures(cage: &Clue, _: Size) -> Vec<Figure> {
    vec![Figure::Cage {
        cells: cage.cells.clone(),
        text: cage.numbers.iter().join(""),
    }]
}
