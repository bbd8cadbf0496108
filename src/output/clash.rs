//! The rules that a player's entry breaks, which can be seen without solving anything.

use itertools::Itertools;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::game::{Breach, Cell, Cells, Clues};

pub struct Clash {
    pub cell: Cell,
    /// The other filled cells that have a part in it.
    pub with: Cells,
    /// `row 1`, `a knight's move`, `the 15 cage at r1c2`.
    rule: String,
    /// `row 1 also has 3 in r1c3`.
    pub cause: String,
}

impl Clash {
    /// None for a given, nor for an empty cell.
    pub fn all(clues: &Clues, cell: Cell) -> Vec<Self> {
        let is_given = clues.givens().is_some_and(|givens| givens.contains(cell));
        if is_given {
            return Vec::new();
        }
        let breaches = clues.rules().breaches(clues.filled()).into_iter();
        let clash = |breach: Breach| Self {
            cell,
            with: breach.cells - cell,
            cause: breach.seen_from(cell),
            rule: breach.rule,
        };
        breaches
            .filter(|breach| breach.cells.contains(cell))
            .map(clash)
            .collect()
    }
}

impl Serialize for Clash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("cell", &self.cell.to_string())?;
        object.serialize_entry(
            "with",
            &self.with.iter().map(|cell| cell.to_string()).collect_vec(),
        )?;
        object.serialize_entry("rule", &self.rule)?;
        object.end()
    }
}
