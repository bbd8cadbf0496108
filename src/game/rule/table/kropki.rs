//! Kropki dots, and the rules about neighbors that have none. 1 and 2 fit a dot of either color.

use super::prelude::*;

pub const WHITE: Definition = Definition {
    key: "white-dot",
    noun: "white dot",
    family: "kropki",
    layout: Layout::Pair,
    iss: Iss::named("WhiteDot"),
    fpuzzles: Some(Fpuzzles::Valued("difference", "1")),
    statement: |_, _| "Digits with a white dot between them are consecutive.".into(),
    gist: |dot, _| format!("{dot} joins consecutive digits"),
    figures: |dot, _| {
        vec![Figure::Dot {
            cells: dot.pair(),
            is_black: dot.rule == Rule::BlackDot,
        }]
    },
    restrictions: |dot, rules| Relation::new(rules.size, are_consecutive).along(&dot.cells),
    ..PLAIN
};

pub const BLACK: Definition = Definition {
    key: "black-dot",
    noun: "black dot",
    iss: Iss::named("BlackDot"),
    fpuzzles: Some(Fpuzzles::Valued("ratio", "2")),
    statement: |_, _| "Of two digits with a black dot between them, one is twice the other.".into(),
    gist: |dot, _| format!("{dot} joins a digit and its double"),
    outset: Some(|dot, size| {
        format!(
            "{}, and an odd digit above {} has no half and no double",
            (dot.rule.gist)(dot, size),
            size.get() / 2
        )
    }),
    restrictions: |dot, rules| Relation::new(rules.size, is_one_double).along(&dot.cells),
    ..WHITE
};

pub const ALL: Definition = Definition {
    key: "all-dots",
    noun: "rule that all dots are given",
    family: "kropki",
    layout: Layout::Grid,
    iss: Iss::named("StrictKropki"),
    fpuzzles: Some(Fpuzzles::Switches {
        on: &["nonconsecutive", "ratio"],
        unless: &[],
    }),
    statement: |_, _| {
        "All dots are given: neighbors without one are not consecutive, and neither is twice the other.".into()
    },
    gist: |_, _| {
        "neighbors without a dot are not consecutive, and neither is twice the other".into()
    },
    restrictions: |_, rules| {
        rules.forbidding(DOTS, |one, other| {
            are_consecutive(one, other) || is_one_double(one, other)
        })
    },
    ..PLAIN
};

pub const ALL_WHITE: Definition = Definition {
    key: "all-white-dots",
    noun: "rule that all white dots are given",
    iss: None,
    fpuzzles: Some(Fpuzzles::Switches {
        on: &["nonconsecutive"],
        unless: &[],
    }),
    statement: |_, _| "Neighbors without a dot between them are not consecutive.".into(),
    gist: |_, _| "neighbors without a dot are not consecutive".into(),
    restrictions: |_, rules| rules.forbidding(DOTS, are_consecutive),
    ..ALL
};

pub const ALL_BLACK: Definition = Definition {
    key: "all-black-dots",
    noun: "rule that all black dots are given",
    iss: None,
    fpuzzles: Some(Fpuzzles::Switches {
        on: &["ratio"],
        unless: &[],
    }),
    statement: |_, _| {
        "Of two neighbors without a dot between them, neither is twice the other.".into()
    },
    gist: |_, _| "of neighbors without a dot, neither is twice the other".into(),
    restrictions: |_, rules| rules.forbidding(DOTS, is_one_double),
    ..ALL
};

/// It binds neighbors with a dot too.
pub const NON_CONSECUTIVE: Definition = Definition {
    key: "non-consecutive",
    noun: "non-consecutive rule",
    family: "non-consecutive",
    iss: Iss::named("AntiConsecutive"),
    fpuzzles: Some(Fpuzzles::Switches {
        on: &["nonconsecutive"],
        unless: &["difference", "ratio"],
    }),
    statement: |_, _| "Cells with an edge in common do not hold consecutive digits.".into(),
    gist: |_, _| "neighbors are not consecutive".into(),
    restrictions: |_, rules| rules.forbidding(&[], are_consecutive),
    ..ALL
};

const DOTS: &[Rule] = &[Rule::WhiteDot, Rule::BlackDot];

fn are_consecutive(one: u16, other: u16) -> bool {
    one.abs_diff(other) == 1
}

fn is_one_double(one: u16, other: u16) -> bool {
    one == 2 * other || other == 2 * one
}
