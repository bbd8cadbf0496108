//! Clues in the text of the Interactive Sudoku Solver: `Thermo~R4C1~R4C2`.
//!
//! An item has its name, its numbers and its cells, but for some layouts that it abbreviates.

use itertools::Itertools;

use super::{Clue, Condition, Layout, Rule, layout};
use crate::game::{BadRules, Cell, Rules, Size};

/// What stands before our own name for a rule that ISS lacks.
const OWN: &str = "Own-";

#[derive(Clone, Copy)]
pub(super) struct Iss {
    /// With any argument that is part of it: `Indexing~C`.
    pub name: &'static str,
    /// Whether the item has a row or column first, and then a number or none for each of its ends.
    pub is_two_sided: bool,
    /// Makes a clue that was read mean to us what it does there.
    pub adjust: fn(&mut Clue),
}

impl Iss {
    pub const fn named(name: &'static str) -> Option<Self> {
        Some(Self {
            name,
            is_two_sided: false,
            adjust: |_| {},
        })
    }
}

/// The clues of an item, given without its dot, and not yet checked. `None` if it names no rule of
/// the table. A rule may also go by our own key, with all its cells.
pub fn read(item: &str, size: Size) -> Option<Result<Vec<Clue>, BadRules>> {
    let arguments = |name: &str| {
        let (head, rest) = item.split_at_checked(name.len())?;
        let is_named =
            head.eq_ignore_ascii_case(name) && (rest.is_empty() || rest.starts_with('~'));
        is_named.then(|| rest.split('~').skip(1))
    };
    let theirs = Rule::ALL.iter().find_map(|&rule| {
        let iss = rule.iss?;
        Some(read_theirs(rule, iss, arguments(iss.name)?, size))
    });
    theirs.or_else(|| {
        item.get(..OWN.len())
            .filter(|start| start.eq_ignore_ascii_case(OWN))?;
        let mut rules = Rule::ALL.iter();
        let (rule, words) = rules.find_map(|&rule| Some((rule, arguments(&own_name(rule))?)))?;
        Some(listed(rule, words, size).map(|clue| vec![clue]))
    })
}

fn read_theirs<'a>(
    rule: Rule,
    iss: Iss,
    mut words: impl Iterator<Item = &'a str>,
    size: Size,
) -> Result<Vec<Clue>, BadRules> {
    if iss.is_two_sided {
        let line = words.next().unwrap_or_default();
        let sides = words.enumerate().filter(|(_, number)| !number.is_empty());
        return sides
            .map(|(side, number)| {
                let mut clue = listed(rule, [line, number].into_iter(), size)?;
                if side > 0 {
                    clue.cells.reverse();
                }
                Ok(clue)
            })
            .collect();
    }
    let mut clue = listed(rule, words, size)?;
    (iss.adjust)(&mut clue);
    let on = |cells| Clue::new(rule, cells, clue.numbers.clone());
    let clues = match (rule.layout, &clue.cells[..]) {
        // Of any number of cells, every two that touch.
        (Layout::Pair | Layout::OrderedPair, cells) => (cells.iter().unique().collect_vec().iter())
            .array_combinations()
            .filter(|&[&&one, &&other]| layout::touch(one, other))
            .map(|[&&one, &&other]| on(vec![one, other]))
            .collect(),
        (Layout::Cell, cells) => cells.iter().map(|&cell| on(vec![cell])).collect(),
        (Layout::Diagonal, &[first]) => Vec::from_iter(diagonal(first, size).map(on)),
        _ => Vec::new(),
    };
    Ok(if clues.is_empty() { vec![clue] } else { clues })
}

fn listed<'a>(
    rule: Rule,
    words: impl Iterator<Item = &'a str>,
    size: Size,
) -> Result<Clue, BadRules> {
    let line = |word: &str| match *word.as_bytes() {
        [letter, number] => layout::row_or_column(letter.into(), index(number)?, size),
        _ => None,
    };
    let mut clue = Clue::new(rule, Vec::new(), Vec::new());
    for word in words.filter(|word| !word.is_empty()) {
        match (word.parse(), line(word)) {
            (Ok(number), _) => clue.numbers.push(number),
            (_, Some(cells)) if rule.layout == Layout::RowOrColumn => clue.cells.extend(cells),
            _ => clue.cells.push(cell(word, size)?),
        }
    }
    Ok(clue)
}

/// Each diagonal is named by one of its ends, and the side of the grid gives the direction.
fn diagonal(first: Cell, size: Size) -> Option<Vec<Cell>> {
    let last = size.get() - 1;
    let step = match (first.row(), first.column()) {
        (row, 0) if row < last => (1, 1),
        (0, _) => (1, -1),
        (row, column) if column == last && row < last => (-1, -1),
        (row, column) if row == last && (1..last).contains(&column) => (-1, 1),
        _ => return None,
    };
    Some(layout::ray(first, step, size))
}

/// The item that ISS takes for a clue, without its dot. `None` if it has no way to say it.
pub fn write(clue: &Clue, rules: &Rules) -> Option<String> {
    named(clue, rules.size).or_else(|| match &clue.restrictions(rules)[..] {
        [only] if let Condition::Allowed(digits) = only.condition => {
            let values = digits.iter().map(|digit| digit.value()).format("_");
            Some(format!("~{}_{values}", name(only.cells[0])))
        }
        _ => None,
    })
}

/// An item that `read` takes back as the same clue: that of ISS if possible, or else one by our key.
pub fn write_own(clue: &Clue, size: Size) -> String {
    named(clue, size).unwrap_or_else(|| item(&own_name(clue.rule), &clue.numbers, &clue.cells))
}

/// `Own-odd`. The mark keeps it apart from an item of ISS that has the same name.
fn own_name(rule: Rule) -> String {
    format!("{OWN}{}", rule.key)
}

fn named(clue: &Clue, size: Size) -> Option<String> {
    let (iss, cells) = (clue.rule.iss?, &clue.cells[..]);
    let text = match clue.rule.layout {
        Layout::Block => item(
            &format!("{}~{}", iss.name, name(cells[0])),
            &clue.numbers,
            &[],
        ),
        Layout::RowOrColumn => {
            let (one, other) = (name(cells[0]), name(cells[1]));
            let line = if one[..2] == other[..2] {
                &one[..2]
            } else {
                &one[2..]
            };
            match (iss.is_two_sided, cells[0] < cells[1], clue.numbers[0]) {
                (false, _, number) => format!("{}~{number}~{line}", iss.name),
                (true, true, number) => format!("{}~{line}~{number}~", iss.name),
                (true, false, number) => format!("{}~{line}~~{number}", iss.name),
            }
        }
        Layout::Diagonal => {
            let names_it =
                |end| diagonal(end, size).is_some_and(|it| it.len() > 1 && cells.contains(&it[1]));
            let end = [cells[0], cells[cells.len() - 1]]
                .into_iter()
                .find(|&end| names_it(end))?;
            item(iss.name, &clue.numbers, &[end])
        }
        _ => item(iss.name, &clue.numbers, cells),
    };
    let mut as_read = clue.clone();
    (iss.adjust)(&mut as_read);
    (as_read == *clue).then_some(text)
}

fn item(rule: &str, numbers: &[u16], cells: &[Cell]) -> String {
    let numbers = numbers.iter().map(u16::to_string);
    let cells = cells.iter().copied().map(name);
    [rule.to_owned()]
        .into_iter()
        .chain(numbers)
        .chain(cells)
        .join("~")
}

/// `R1C2`, with `a` to `g` for 10 to 16.
pub fn name(cell: Cell) -> String {
    let [row, column] =
        [cell.row(), cell.column()].map(|index| char::from(b"123456789abcdefg"[index]));
    format!("R{row}C{column}")
}

pub fn cell(name: &str, size: Size) -> Result<Cell, BadRules> {
    let cell = match *name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => index(row).zip(index(column)),
        _ => None,
    };
    let cell = cell.and_then(|(row, column)| size.cell(row, column));
    cell.ok_or_else(|| BadRules::NotACell(format!("{name:.20}")))
}

fn index(symbol: u8) -> Option<usize> {
    Some(char::from(symbol).to_digit(17)?.checked_sub(1)? as usize)
}
