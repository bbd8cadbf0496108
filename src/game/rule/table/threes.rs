//! Entropic and modular lines, which sort the digits into three classes.

use super::prelude::*;

pub const ENTROPIC: Definition = Definition {
    key: "entropic",
    noun: "entropic line",
    family: "entropic",
    layout: Layout::Line,
    iss: Iss::named("Entropic"),
    fpuzzles: Some(Fpuzzles::Entries("entropicline")),
    statement: |_, size| {
        let third = size.get() / 3;
        format!(
            "Any three successive cells of an entropic line hold one of the {third} low digits, one of the middle and one of the high."
        )
    },
    gist: |line, _| {
        format!("any three successive cells of {line} hold a low, a middle and a high digit")
    },
    flaw: |_, rules| {
        (rules.size.get() % 3 != 0).then(|| "needs a grid whose digits come in thirds".into())
    },
    figures: |line, _| vec![Figure::thick_line(&line.cells, Color::Orange)],
    restrictions: |line, rules| {
        in_turn(line, rules.size, |digit| {
            (digit - 1) * 3 / rules.size.get() as u16
        })
    },
    ..PLAIN
};

pub const MODULAR: Definition = Definition {
    key: "modular",
    noun: "modular line",
    family: "modular",
    iss: Iss::named("Modular~3"),
    fpuzzles: Some(Fpuzzles::Entries("modularline")),
    statement: |_, _| {
        "Any three successive cells of a modular line leave different remainders when divided by 3."
            .into()
    },
    gist: |line, _| format!("any three successive cells of {line} leave different remainders by 3"),
    flaw: PLAIN.flaw,
    figures: |line, _| vec![Figure::thick_line(&line.cells, Color::Blue)],
    restrictions: |line, rules| in_turn(line, rules.size, |digit| digit % 3),
    ..ENTROPIC
};

fn in_turn(line: &Clue, size: Size, class: impl Fn(u16) -> u16) -> Vec<Restriction> {
    let apart = Relation::new(size, |one, other| class(one) != class(other));
    let next_but_one = line
        .cells
        .array_windows()
        .map(|&[one, _, other]| Restriction::pair([one, other], apart));
    apart
        .along(&line.cells)
        .into_iter()
        .chain(next_but_one)
        .collect()
}
