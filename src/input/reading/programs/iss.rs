//! The text of the Interactive Sudoku Solver: items such as `.Cage~15~R1C1~R1C2`.

use itertools::Itertools;

use super::form::{Decoded, Passage, Passed};
use crate::game::rule::iss::{self, cell};
use crate::game::{BadRules, Cell, Clue, Digit, DigitSet, Grid, Marks, Rules, Size, Variant};
use crate::input::fault::{self, Cause};
use crate::input::reading::cells::symbol;
use crate::input::record::{Found, GameState};

/// Items that show the form though they name no cell.
const BARE: [&str; 7] = [
    ".Shape~",
    ".Diagonal~",
    ".Windoku",
    ".DisjointSets",
    ".AntiKnight",
    ".AntiKing",
    ".NoBoxes",
];
/// Items that a puzzle has only once, so that a second one begins the next.
const ONCE: [&str; 2] = [".Shape~", ".Jigsaw~"];
/// A line with this many givens or cages is a puzzle's worth, and no single item of one.
const WHOLE: usize = 4;

pub const LINES: Passage = Passage {
    starts,
    goes_on,
    read,
};

fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b".~_-".contains(&byte)
}

fn starts_item(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'.', b'~', ..] | [b'.', b'A'..=b'Z', b'a'..=b'z', ..]
    )
}

pub fn find(text: &str, _: Size) -> Option<Found> {
    let bytes = Some(text.as_bytes()).filter(|_| text.contains('~') || text.starts_with('.'))?;
    let starts_word = |at: &usize| *at == 0 || !is_symbol(bytes[at - 1]);
    let start = memchr::memchr_iter(b'.', bytes)
        .filter(starts_word)
        .find(|&at| starts_item(&text[at..]))?;
    let mut end = symbol::run(bytes, start, is_symbol).end;
    // White space is ignored, but a label may follow it.
    while let next = symbol::run(bytes, end, |byte| byte.is_ascii_whitespace()).end
        && let word = symbol::run(bytes, next, is_symbol)
        && !word.is_empty()
        && (starts_item(&text[next..])
            || text[word.clone()].contains('~')
            || bytes[end - 1] == b'~')
    {
        end = word.end;
    }
    let items: String = text[start..end].split_whitespace().collect();
    is_meant(&items).then(|| Found::new(start..end, decode(&items)))
}

fn is_meant(items: &str) -> bool {
    items.contains("~R") || BARE.iter().any(|item| items.contains(item))
}

fn starts(line: &str) -> bool {
    starts_item(line.trim_start())
        && line
            .split('#')
            .next()
            .is_some_and(|it| it.trim().bytes().all(is_symbol))
}

/// A file may have an item on each line, or a puzzle. Lines belong together until two of them are
/// each a puzzle's worth, unless one has nothing but the givens that the other lacks.
fn goes_on(lines: &[String], next: &str, _: Size) -> bool {
    let next = next.trim();
    let is_wrapped = !starts_item(next) && next.contains(['~', '_']) && next.contains(['R', 'C']);
    let is_wrapped = is_wrapped && next.bytes().all(is_symbol);
    if !starts(next) || lines[lines.len() - 1].contains('#') {
        return is_wrapped;
    }
    let givens = |text: &str| text.matches('_').count();
    let has_rules_and_givens = |text: &str| {
        text.trim().rfind(".~R").is_some_and(|at| at > 0) && !text.trim().starts_with(".~")
    };
    let is_whole = |text: &str| {
        has_rules_and_givens(text) || givens(text).max(text.matches(".Cage").count()) >= WHOLE
    };
    let is_repeated = |item: &&str| next.contains(item) && lines.iter().any(|it| it.contains(item));
    if ONCE.iter().any(is_repeated) {
        return false;
    }
    let has_only_givens =
        |text: &str| text.trim().starts_with(".~") && text.matches('.').count() == 1;
    let completes = |one: &str, other: &str| has_only_givens(one) && givens(other) == 0;
    !is_whole(next)
        || lines
            .iter()
            .filter(|it| is_whole(it))
            .all(|it| completes(it, next) || completes(next, it))
}

/// A single line is left to `find`, which keeps its label.
fn read(lines: &[String], _: Size) -> Option<Passed> {
    let written = lines.iter().filter_map(|line| line.split('#').next());
    let items: String = written.map(str::trim).collect();
    (lines.len() > 1 && is_meant(&items)).then(|| Passed::Game(decode(&items)))
}

fn decode(text: &str) -> Decoded {
    let items = text.split('.').filter(|item| !item.is_empty());
    let shape = items.clone().find_map(|item| item.strip_prefix("Shape~"));
    let rows = shape.map(|shape| {
        let rows = shape.split_once('x').filter(|(high, wide)| high == wide);
        rows.and_then(|(rows, _)| rows.parse().ok())
            .ok_or_else(|| Cause::unknown_rule(&format!("Shape~{shape}")))
    });
    let size = fault::size_of_rows(rows.unwrap_or(Ok(9))?)?;
    let (mut rules, mut marks, mut maps) = (Rules::new(size), Marks::all(size), Vec::new());
    let cells = |names: &[&str]| names.iter().map(|name| cell(name, size)).try_collect();
    for item in items.clone() {
        let unknown = || Cause::unknown_rule(item);
        match &item.split('~').collect_vec()[..] {
            ["Shape", _] | ["NoBoxes"] => {}
            ["" | "Given" | "Givens", givens @ ..] => {
                for given in givens {
                    let (name, values) = given.split_once('_').unwrap_or((given, ""));
                    let digit = |value: &str| {
                        Digit::new(value.parse().ok()?).filter(|&it| size.digits().contains(it))
                    };
                    let digits: Option<DigitSet> = values.split('_').map(digit).collect();
                    marks[cell(name, size)?] &=
                        digits.ok_or_else(|| Cause::broken("given", format!("`{given:.20}`")))?;
                }
            }
            ["Diagonal", "1"] => rules.variants.push(Variant::DiagonalUp),
            ["Diagonal", "-1"] => rules.variants.push(Variant::DiagonalDown),
            ["Windoku"] => rules.variants.push(Variant::Windoku),
            ["DisjointSets"] => rules.variants.push(Variant::Disjoint),
            ["AntiKnight"] => rules.variants.push(Variant::AntiKnight),
            ["AntiKing"] => rules.variants.push(Variant::AntiKing),
            ["Jigsaw", .., map] => maps.push(map.as_bytes().to_vec()),
            ["AllDifferent", names @ ..] => add_all_different(&mut rules, cells(names)?),
            ["Diagonal", ..] | [] => return Err(unknown()),
            [name, ..] => rules
                .clues
                .extend(iss::read(item, size).ok_or_else(|| Cause::unknown_rule(name))??),
        }
    }
    if items.clone().contains(&"NoBoxes") {
        rules.regions = maps.pop();
        rules.boxes = rules.boxes.filter(|_| rules.regions.is_some());
    }
    // Beside the boxes, regions are so many more houses.
    for map in maps {
        if map.len() != size.cell_count() {
            return Err(BadRules::MapLength(map.len(), size).into());
        }
        let region = |number| {
            size.cells()
                .zip(&map)
                .filter(|(_, it)| *it == number)
                .map(|(cell, _)| cell)
                .collect()
        };
        rules.extra_houses.extend(map.iter().unique().map(region));
    }
    if let Some(cell) = size.cells().find(|&cell| marks[cell].is_empty()) {
        return Err(Cause::broken("given", format!("{cell} has two")));
    }
    let given = |cell| Some(crate::game::Candidate::new(cell, marks[cell].single()?));
    let givens = Grid::holding(size.cells().filter_map(given), size);
    GameState::played(givens, &Grid::empty(size), marks).with_rules(rules)
}

/// As many cells as a house has make one. Fewer are a cage without a sum.
pub fn add_all_different(rules: &mut Rules, cells: Vec<Cell>) {
    match cells.len() >= rules.size.get() {
        true => rules.extra_houses.push(cells),
        false => rules.clues.push(Clue::cage(None, cells)),
    }
}
