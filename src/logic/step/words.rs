//! The phrases that sentences about steps are built from.

use std::fmt::{self, Display};

use itertools::Itertools;

use super::Effect;
use super::width::grid::{
    Candidates, Cell, CellSet, Component, DigitSet, Kind, MAX_SIZE, Puzzle, Shape, Slots,
};
use crate::game::words::append_list;
pub use crate::game::words::{and, capitalized, count, or};
use crate::game::{Alphabet, Sight};

/// A small number in words, so that it does not read as a digit.
pub fn number(number: usize) -> String {
    let words = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
    ];
    words
        .get(number)
        .map_or_else(|| number.to_string(), |&word| word.into())
}

/// `both`, `all three`.
pub fn all(count: usize) -> String {
    match count {
        2 => "both".into(),
        _ => format!("all {}", number(count)),
    }
}

/// `{1,7}`, which cannot be read as seventeen.
pub fn braces(digits: DigitSet) -> String {
    format!("{{{}}}", digits.iter().format(","))
}

/// An empty cell with its candidates: `r3c2 {1,7}`.
pub fn with_digits(cell: Cell, puzzle: &Puzzle) -> String {
    format!("{cell} {}", braces(puzzle.candidates().digits(cell)))
}

/// `rows 2 and 5`, or `rows 2 and 5, and box 7`.
pub fn houses(houses: impl IntoIterator<Item = Component>) -> String {
    let houses = houses.into_iter().sorted().dedup().collect_vec();
    let of_one_kind = |houses: &[Component]| match houses {
        [only] => only.to_string(),
        [first, ..] if first.kind() == Kind::Diagonal => "both diagonals".into(),
        _ => {
            let numbers = and(houses.iter().map(|house| house.number() + 1));
            format!("{} {numbers}", houses[0].kind().plural())
        }
    };
    let kinds = houses.chunk_by(|a, b| a.kind() == b.kind());
    match kinds.map(of_one_kind).collect_vec().as_slice() {
        [rest @ .., last] if !rest.is_empty() && rest.len() + 1 < houses.len() => {
            format!("{}, and {last}", rest.join(", "))
        }
        kinds => and(kinds),
    }
}

/// What makes two cells see each other, unless any player can tell: `by a knight's move`.
pub fn sight(one: Cell, other: Cell, shape: &Shape) -> Option<String> {
    match shape.components_holding(CellSet::from(one) | other).next() {
        Some(house) => match house.kind() {
            Kind::Row | Kind::Column | Kind::SubGrid | Kind::Region => None,
            Kind::Diagonal => Some(format!("along {house}")),
            _ => Some(format!("within {house}")),
        },
        None if shape.peers(one).contains(other) => {
            Some(match shape.rules().sight(one, other)? {
                Sight::House(name) => format!("within {name}"),
                Sight::Clue(_) => "within a cage".into(),
                Sight::KnightsMove => "by a knight's move".into(),
                Sight::KingsMove => "by a king's move".into(),
            })
        }
        None => None,
    }
}

/// All that `sight` finds between these cells: `within a cage, r1c2 sees r2c3, r4c4 sees r5c3`.
pub fn sights(pairs: impl IntoIterator<Item = (Cell, Cell)>, shape: &Shape) -> Option<String> {
    let unordered = |&(one, other): &(Cell, Cell)| (one.min(other), one.max(other));
    let told = |(one, other)| Some((sight(one, other, shape)?, (one, other)));
    let seen = pairs
        .into_iter()
        .unique_by(unordered)
        .filter_map(told)
        .into_group_map();
    let clause = |(sight, pairs): (String, Vec<(Cell, Cell)>)| {
        let by_cell = pairs
            .into_iter()
            .into_group_map()
            .into_iter()
            .sorted_by_key(|&(key, _)| key);
        let mut clauses =
            by_cell.map(|(one, others)| format!("{one} sees {}", and(CellSet::from_iter(others))));
        format!("{sight}, {}", clauses.join(", "))
    };
    (!seen.is_empty()).then(|| seen.into_iter().sorted().map(clause).join("; "))
}

/// What sentences and pictures call a pattern's set or color, by its number from 0. A large grid
/// may use the letters up to P as digits.
pub fn set_letter(number: impl Into<usize>) -> char {
    let letters = match MAX_SIZE > 9 || Alphabet::in_use() == Alphabet::Letters {
        false => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        true => "STUVWXYZQRΓΔΘΛΞΠΣΦΨΩ",
    };
    letters
        .chars()
        .cycle()
        .nth(number.into())
        .unwrap_or_default()
}

/// Cells as the forums shorten them: `r1c89`, `r23c4`, `r1c2,r4c56`. On a large grid, where `c12`
/// is one column, several stand in braces: `r1c{1,2}`.
pub fn compact(cells: CellSet) -> String {
    if let Some(cell) = cells.single() {
        return cell.name().to_owned();
    }
    let mut blocks: Vec<(Slots, Slots)> = Vec::new();
    for (row, cells) in &cells.iter().chunk_by(|cell| cell.row()) {
        let columns: Slots = cells.map(Cell::column).collect();
        match blocks.iter_mut().find(|(_, same)| *same == columns) {
            Some((rows, _)) => *rows |= row,
            None => blocks.push((row.into(), columns)),
        }
    }
    let run = |lines: Slots| {
        let numbers = lines.iter().map(|line| line + 1);
        fmt::from_fn(move |f| match MAX_SIZE > 9 && lines.len() > 1 {
            true => write!(f, "{{{}}}", numbers.clone().format(",")),
            false => write!(f, "{}", numbers.clone().format("")),
        })
    };
    let blocks = blocks.into_iter();
    blocks
        .format_with(",", |(rows, columns), f| {
            f(&format_args!("r{}c{}", run(rows), run(columns)))
        })
        .to_string()
}

/// The reasoning, with its last space, and the last sentence.
pub fn split_conclusion(text: &str) -> (&str, &str) {
    text.split_at(text.rfind(". ").map_or(0, |stop| stop + ". ".len()))
}

/// The candidates as blocks of digits that share the same cells, or of cells that share the same
/// digits if that takes fewer.
pub fn blocks(candidates: Candidates) -> Vec<(DigitSet, CellSet)> {
    let mut by_digit: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in candidates.digits_used() {
        let cells = candidates.cells(digit);
        match by_digit.iter_mut().find(|(_, same)| *same == cells) {
            Some((digits, _)) => *digits |= digit,
            None => by_digit.push((digit.into(), cells)),
        }
    }
    let cells = candidates.occupied();
    match !cells.has_at_least(by_digit.len()) {
        true => Vec::from_iter(
            cells
                .iter()
                .map(|cell| (candidates.digits(cell), cell.into())),
        ),
        false => by_digit,
    }
}

impl Effect {
    /// The end of a sentence: `r1c2 is 5`, or `5 cannot go in r1c2 or r3c4, nor 7 in r1c2`.
    pub fn conclusion(&self) -> String {
        if let Some(placement) = self.placement {
            return format!("{} is {}", placement.cell, placement.digit);
        }
        let mut text = String::with_capacity(64);
        for (digits, cells) in blocks(self.eliminations) {
            let [before, conjunction, link] = match text.is_empty() {
                true => ["", " and ", " cannot go in "],
                false => [", nor ", " or ", " in "],
            };
            text += before;
            append_list(&mut text, digits, conjunction);
            text += link;
            append_list(&mut text, cells, " or ");
        }
        text
    }

    /// A last sentence for removals that all have one thing in sight: `r1c2 sees both, so it cannot
    /// be 5.`
    pub fn seeing(&self, seen: impl Display) -> String {
        let [(digits, cells)] = blocks(self.eliminations)[..] else {
            return format!(
                "That clears the cells that see {seen}: {}.",
                self.conclusion()
            );
        };
        let (see, they) = if cells.len() == 1 {
            ("sees", "it")
        } else {
            ("see", "they")
        };
        format!(
            "{} {see} {seen}, so {they} cannot be {}.",
            and(cells),
            or(digits)
        )
    }

    /// `Removes 2 and 3 from r1c8; 5 from r1c2 and r3c4.`, if it removes anything.
    pub fn removals(&self) -> Option<String> {
        let clause = |(digits, cells)| format!("{} from {}", and(digits), and(cells));
        let clauses = blocks(self.eliminations).into_iter().map(clause).join("; ");
        (!clauses.is_empty()).then(|| format!("Removes {clauses}."))
    }

    /// The end of a chain in Eureka notation: `r1c2=5`, or `r1c2<>5, r3c45<>7`.
    pub fn notation(&self) -> String {
        if let Some(placement) = self.placement {
            return format!("{}={}", placement.cell, placement.digit);
        }
        let of_digit = |digit| format!("{}<>{digit}", compact(self.eliminations.cells(digit)));
        self.eliminations
            .digits_used()
            .iter()
            .map(of_digit)
            .join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::narrow::grid::Cell;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(
            [and([1]), and([1, 2]), or([1, 2, 3])],
            ["1", "1 and 2", "1, 2 or 3"]
        );
        assert_eq!(
            [count(1, "guess"), count(2, "guess"), count(0, "step")],
            ["1 guess", "2 guesses", "0 steps"]
        );
    }

    #[test]
    fn cells_that_share_rows_or_columns_are_merged() {
        let cells = |names: &str| {
            names
                .split(' ')
                .map(|name| name.parse::<Cell>().unwrap())
                .collect()
        };
        assert_eq!(compact(cells("r1c8 r1c9")), "r1c89");
        assert_eq!(compact(cells("r2c4 r3c4 r5c1")), "r23c4,r5c1");
    }
}
