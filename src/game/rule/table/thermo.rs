//! Thermometers. One that forks is several with the same bulb.

use super::prelude::*;

pub const THERMO: Definition = Definition {
    key: "thermo",
    noun: "thermometer",
    family: "thermo",
    layout: Layout::Path,
    is_all_different: true,
    iss: Iss::named("Thermo"),
    fpuzzles: Some(Fpuzzles::Entries("thermometer")),
    statement: |_, _| "Digits rise along a thermometer, from its bulb to its tip.".into(),
    figures: |thermo, _| {
        let line = Figure::thick_line(&thermo.cells, Color::Gray);
        vec![line, Figure::Disc(thermo.cells[0])]
    },
    restrictions: |thermo, rules| {
        Relation::new(rules.size, |low, high| low < high).along(&thermo.cells)
    },
    ..PLAIN
};
