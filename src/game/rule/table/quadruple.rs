//! Quadruples. A digit that is listed twice comes at least twice.

use super::prelude::*;

pub const QUADRUPLE: Definition = Definition {
    key: "quadruple",
    noun: "quadruple",
    family: "quadruple",
    layout: Layout::Block,
    numbers: Numbers::Digits,
    iss: Iss::named("Quad"),
    fpuzzles: Some(Fpuzzles::Entries("quadruple")),
    statement: |_, _| {
        "The digits in a circle on a corner all go in the four cells around it.".into()
    },
    gist: |clue, _| {
        format!(
            "{clue} needs {} in its four cells",
            words::and(listed(clue))
        )
    },
    flaw: |clue, rules| {
        let digits = 1..=rules.size.get() as u16;
        let stray = clue
            .numbers
            .iter()
            .find(|&number| !digits.contains(number))?;
        Some(format!(
            "lists {stray}, which is no digit of a {} grid",
            rules.size
        ))
    },
    figures: |clue, _| {
        vec![Figure::Corner {
            cell: clue.cells[0],
            text: listed(clue).iter().join(" "),
        }]
    },
    restrictions: |clue, _| vec![Restriction::own(&clue.cells, Listed(listed(clue)))],
    ..PLAIN
};

fn listed(clue: &Clue) -> Vec<Digit> {
    clue.numbers
        .iter()
        .filter_map(|&number| Digit::new(number as u8))
        .collect()
}

#[derive(Debug)]
struct Listed(Vec<Digit>);

impl Filter for Listed {
    fn holds(&self, digits: &[Digit]) -> bool {
        let count = |list: &[Digit], digit| list.iter().filter(|&it| it == digit).count();
        self.0
            .iter()
            .all(|digit| count(digits, digit) >= count(&self.0, digit))
    }

    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        let mut used = [DigitSet::EMPTY; 4];
        seat(&self.0, digits.try_into().ok()?, [false; 4], &mut used);
        digits.copy_from_slice(&used);
        Some(self.0.iter().copied().collect())
    }

    fn reason(&self, cells: &[Cell], digits: &[DigitSet]) -> String {
        let places = |&digit: &Digit| {
            let places = cells
                .iter()
                .zip(digits)
                .filter(|(_, set)| set.contains(digit));
            (places.map(|(&cell, _)| cell).collect::<Cells>(), digit)
        };
        let by_places = self
            .0
            .iter()
            .dedup()
            .map(places)
            .sorted()
            .chunk_by(|(cells, _)| *cells);
        let scarce = by_places.into_iter().filter(|(cells, _)| cells.len() < 4);
        let clauses = scarce.map(|(cells, alike)| {
            format!(
                "only {} can take {}",
                words::and(cells),
                words::and(alike.map(|(_, digit)| digit))
            )
        });
        let full = (self.0.len() == 4).then(|| "that fills them".to_owned());
        words::capitalized(full.into_iter().chain(clauses).format("; "))
    }
}

/// Tries each way to give the digits cells of their own, and notes what the cells can then hold.
fn seat(listed: &[Digit], cells: [DigitSet; 4], taken: [bool; 4], used: &mut [DigitSet; 4]) {
    let Some((&digit, rest)) = listed.split_first() else {
        return (0..4).for_each(|slot| used[slot] |= cells[slot]);
    };
    for slot in (0..4).filter(|&slot| !taken[slot] && cells[slot].contains(digit)) {
        let (mut cells, mut taken) = (cells, taken);
        (cells[slot], taken[slot]) = (digit.into(), true);
        seat(rest, cells, taken, used);
    }
}
