//! Clues in the JSON of f-puzzles. Most rules have a key, with a list of entries.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::{Clue, Layout, Numbers, Rule, layout};
use crate::game::{BadRules, Cell, Rules, Size};

#[derive(Clone, Copy)]
pub(super) enum Fpuzzles {
    /// Each entry has `lines`, `cells` or a `cell`, as suits the layout, and any `value`.
    Entries(&'static str),
    /// Entries whose `value` is this one, or is left out if it is a number.
    Valued(&'static str, &'static str),
    /// Each entry has `cells`, each of which is a clue.
    Cells(&'static str),
    /// Each entry has `cells`, and `lines` that start in one of them. The rule's number, if it has
    /// one, counts those cells.
    Headed(&'static str),
    /// Keys that are true, or names in the list `negative`. They mean this rule unless an earlier
    /// one has taken them, or the puzzle has entries under one of the other keys.
    Switches {
        on: &'static [&'static str],
        unless: &'static [&'static str],
    },
}

const NEGATIVE: &str = "negative";
/// The one switch that is a key of its own.
const NONCONSECUTIVE: &str = "nonconsecutive";
const DIRECTIONS: [(&str, (isize, isize)); 4] = [
    ("UL", (-1, -1)),
    ("UR", (-1, 1)),
    ("DL", (1, -1)),
    ("DR", (1, 1)),
];

impl Fpuzzles {
    fn key(self) -> Option<&'static str> {
        match self {
            Self::Entries(key) | Self::Valued(key, _) | Self::Cells(key) | Self::Headed(key) => {
                Some(key)
            }
            Self::Switches { .. } => None,
        }
    }
}

fn forms() -> impl Iterator<Item = (Rule, Fpuzzles)> {
    Rule::ALL
        .iter()
        .filter_map(|&rule| Some((rule, rule.fpuzzles?)))
}

/// Whether `read` answers for this key.
pub fn is_key(key: &str) -> bool {
    [NEGATIVE, NONCONSECUTIVE].contains(&key) || forms().any(|(_, form)| form.key() == Some(key))
}

/// All the clues of a puzzle, not yet checked.
pub fn read(puzzle: &Value, size: Size) -> Result<Vec<Clue>, BadRules> {
    let mut clues = switched(puzzle)?;
    for key in forms().filter_map(|(_, form)| form.key()).unique() {
        if !matches!(
            puzzle[key],
            Value::Array(_) | Value::Null | Value::Bool(false)
        ) {
            return Err(unknown(key, &puzzle[key]));
        }
        for entry in items(&puzzle[key]) {
            let mut rules =
                forms().filter(|&(rule, form)| form.key() == Some(key) && suits(rule, form, entry));
            match rules.next() {
                Some((rule, form)) => clues.extend(read_entry(rule, form, entry, size)?),
                // A mark that was never given its letter.
                None if text(&entry["value"]).is_empty() => {}
                None => return Err(unknown(key, &entry["value"])),
            }
        }
    }
    Ok(clues)
}

fn switched(puzzle: &Value) -> Result<Vec<Clue>, BadRules> {
    let mut set = items(&puzzle[NEGATIVE]).map(text).collect_vec();
    set.extend((puzzle[NONCONSECUTIVE] == true).then(|| NONCONSECUTIVE.to_owned()));
    let mut clues = Vec::new();
    for (rule, form) in forms() {
        if let Fpuzzles::Switches { on, unless } = form
            && on.iter().all(|name| set.iter().any(|it| it == name))
            && unless
                .iter()
                .all(|key| items(&puzzle[key]).next().is_none())
        {
            set.retain(|name| !on.contains(&name.as_str()));
            clues.push(Clue::new(rule, Vec::new(), Vec::new()));
        }
    }
    match set.pop() {
        Some(name) => Err(unknown(NEGATIVE, &name.into())),
        None => Ok(clues),
    }
}

fn suits(rule: Rule, form: Fpuzzles, entry: &Value) -> bool {
    match (form, text(&entry["value"])) {
        (Fpuzzles::Valued(_, usual), value) if value.is_empty() => usual.parse::<u16>().is_ok(),
        (Fpuzzles::Valued(_, usual), value) => value.eq_ignore_ascii_case(usual),
        (Fpuzzles::Headed(_), _) => {
            matches!(rule.numbers, Numbers::None) == (items(&entry["cells"]).count() == 1)
        }
        _ => true,
    }
}

fn read_entry(
    rule: Rule,
    form: Fpuzzles,
    entry: &Value,
    size: Size,
) -> Result<Vec<Clue>, BadRules> {
    let number = |value: &Value| text(value).parse().map_err(|_| unknown(rule.key, value));
    let value = Some(&entry["value"]).filter(|value| !text(value).is_empty());
    let numbers: Vec<u16> = match (rule.numbers, form) {
        (Numbers::None, _) => Vec::new(),
        (_, Fpuzzles::Headed(_)) => vec![items(&entry["cells"]).count() as u16],
        (Numbers::Digits, _) => items(&entry["values"]).map(number).try_collect()?,
        // The editor leaves such blanks around the grid.
        (Numbers::Total(_), _) if value.is_none() => return Ok(Vec::new()),
        _ => value.into_iter().map(number).try_collect()?,
    };
    let lines = || {
        items(&entry["lines"])
            .map(cells)
            .try_collect::<_, Vec<_>, _>()
    };
    let each = match (form, rule.layout) {
        (Fpuzzles::Cells(_), _) => cells(&entry["cells"])?
            .into_iter()
            .map(|it| vec![it])
            .collect(),
        (Fpuzzles::Headed(_), _) => {
            let head = cells(&entry["cells"])?;
            let shafts = lines()?.into_iter().filter(|line| line.len() > 1);
            shafts.map(|line| [&head, &line[1..]].concat()).collect()
        }
        // A click that drew no line leaves one of a single cell.
        (_, Layout::Line | Layout::Path) => {
            lines()?.into_iter().filter(|line| line.len() > 1).collect()
        }
        (_, Layout::Cell) => vec![vec![cell(&entry["cell"])?]],
        (_, Layout::RowOrColumn | Layout::Diagonal) => {
            vec![seen_from_outside(entry, size).ok_or_else(|| not_a_cell(&entry["cell"]))?]
        }
        _ => vec![cells(&entry["cells"])?],
    };
    Ok(each
        .into_iter()
        .map(|cells| Clue::new(rule, cells, numbers.clone()))
        .collect())
}

/// Rows and columns 0 and n + 1 lie outside the grid.
fn seen_from_outside(entry: &Value, size: Size) -> Option<Vec<Cell>> {
    let name = text(&entry["cell"]).to_ascii_uppercase();
    let (row, column) = name.strip_prefix('R')?.split_once('C')?;
    let (row, column): (usize, usize) = (row.parse().ok()?, column.parse().ok()?);
    let inward = |at: usize| isize::from(at == 0) - isize::from(at > size.get());
    let direction = DIRECTIONS
        .iter()
        .find(|(name, _)| entry["direction"] == *name);
    let step = direction.map_or((inward(row), inward(column)), |&(_, step)| step);
    let first = size.cell(
        row.checked_add_signed(step.0 - 1)?,
        column.checked_add_signed(step.1 - 1)?,
    );
    Some(layout::ray(first?, step, size))
}

/// The keys that state a puzzle's clues. `Err` is a clue that f-puzzles has no way to state.
pub fn write(rules: &Rules) -> Result<Map<String, Value>, &Clue> {
    let mut puzzle = Map::new();
    let mut add = |key: &str, item: Value| match puzzle.entry(key).or_insert(json!([])) {
        Value::Array(list) if key != NONCONSECUTIVE => list.push(item),
        switch => *switch = true.into(),
    };
    for clue in &rules.clues {
        match clue.rule.fpuzzles.ok_or(clue)? {
            Fpuzzles::Switches { on, unless } => {
                let is_barred = |other: &Clue| {
                    other
                        .rule
                        .fpuzzles
                        .and_then(Fpuzzles::key)
                        .is_some_and(|key| unless.contains(&key))
                };
                if rules.clues.iter().any(is_barred) {
                    return Err(clue);
                }
                for &name in on {
                    add(
                        if name == NONCONSECUTIVE {
                            name
                        } else {
                            NEGATIVE
                        },
                        name.into(),
                    );
                }
            }
            form => add(form.key().ok_or(clue)?, entry(clue, form, rules.size)),
        }
    }
    Ok(puzzle)
}

fn entry(clue: &Clue, form: Fpuzzles, size: Size) -> Value {
    let names = clue
        .cells
        .iter()
        .map(|cell| cell.name().to_uppercase())
        .collect_vec();
    let mut entry = match (form, clue.rule.layout) {
        (Fpuzzles::Headed(_), _) => {
            let head = clue.numbers.first().map_or(1, |&count| count.into());
            let start = layout::nearest(&clue.cells[..head], clue.cells[head])
                .name()
                .to_uppercase();
            let line = [&start].into_iter().chain(&names[head..]);
            return json!({"cells": names[..head], "lines": [line.collect_vec()]});
        }
        (Fpuzzles::Valued(_, value), _) if value.parse::<u16>().is_err() => {
            json!({"cells": names, "value": value})
        }
        (_, Layout::Line | Layout::Path) => json!({"lines": [names]}),
        (Fpuzzles::Entries(_), Layout::Cell) => json!({"cell": names[0]}),
        (_, Layout::RowOrColumn | Layout::Diagonal) => {
            let (first, step) = (clue.cells[0], layout::step(&clue.cells, size));
            let (row, column) = (
                first.row() as isize + 1 - step.0,
                first.column() as isize + 1 - step.1,
            );
            let cell = format!("R{row}C{column}");
            match DIRECTIONS.iter().find(|(_, along)| *along == step) {
                Some((direction, _)) => {
                    json!({"cell": cell, "direction": direction, "cells": names})
                }
                None => json!({"cell": cell}),
            }
        }
        _ => json!({"cells": names}),
    };
    match (clue.rule.numbers, clue.numbers.first()) {
        (Numbers::Digits, _) => entry["values"] = json!(clue.numbers),
        (_, Some(number)) => entry["value"] = number.to_string().into(),
        (_, None) => {}
    }
    entry
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Numbers are written with quotes and without.
fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        _ => value.to_string(),
    }
}

fn cells(list: &Value) -> Result<Vec<Cell>, BadRules> {
    items(list).map(cell).collect()
}

fn cell(name: &Value) -> Result<Cell, BadRules> {
    (text(name).to_ascii_lowercase().parse()).map_err(|_| not_a_cell(name))
}

fn not_a_cell(name: &Value) -> BadRules {
    BadRules::NotACell(format!("{:.20}", text(name)))
}

fn unknown(key: &str, value: &Value) -> BadRules {
    BadRules::UnknownRule(format!("{key} {:.20}", text(value)))
}
