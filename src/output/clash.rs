//! The rules that a player's entry breaks, which can be seen without solving anything.

use itertools::Itertools;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::game::words;
use crate::game::{Cell, Cells, Clue, Clues, DigitSet, Sight, combinations};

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
        let Some(digit) = clues.filled().get(cell).filter(|_| !is_given) else {
            return Vec::new();
        };
        let rules = clues.rules();
        let alike = clues
            .filled()
            .entries()
            .filter(|other| other.digit == digit && other.cell != cell);
        let repeats = alike.map(|other| other.cell).filter_map(|other| {
            let sight = rules.sight(cell, other)?;
            let rule = match sight {
                Sight::House(name) => name.to_string(),
                Sight::Clue(number) => rules.clues[number].to_string(),
                Sight::KnightsMove => "a knight's move".to_owned(),
                Sight::KingsMove => "a king's move".to_owned(),
            };
            let cause = match sight {
                Sight::House(_) | Sight::Clue(_) => format!("{rule} also has {digit} in {other}"),
                _ => format!("the {digit} in {other} is {rule} away"),
            };
            Some(Self {
                cell,
                with: other.into(),
                rule,
                cause,
            })
        });
        let cages = rules
            .cages()
            .iter()
            .filter(|cage| cage.cells.contains(&cell));
        repeats
            .chain(cages.filter_map(|cage| Self::of_sum(clues, cell, cage)))
            .collect()
    }

    fn of_sum(clues: &Clues, cell: Cell, cage: &Clue) -> Option<Self> {
        let digits = cage
            .cells
            .iter()
            .filter_map(|&cell| clues.filled().get(cell))
            .collect_vec();
        let held = DigitSet::from_iter(digits.iter().copied());
        let ways = combinations(clues.size(), cage.cells.len(), cage.sum()?);
        // A repeated digit is told as that.
        if held.len() < digits.len() || ways.iter().any(|&way| held.is_subset(way)) {
            return None;
        }
        let cause = match digits.len() == cage.cells.len() {
            true => format!("{cage} adds up to {}", held.sum()),
            false => format!(
                "{cage} cannot make its sum with {} in it",
                words::and(digits)
            ),
        };
        let with = (cage.area() & clues.filled().filled()) - cell;
        Some(Self {
            cell,
            with,
            rule: cage.to_string(),
            cause,
        })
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
