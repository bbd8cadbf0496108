//! f-puzzles, and SudokuPad's `fpuzzles…`: JSON, which a link packs with lz-string.

use itertools::Itertools;
use serde_json::Value;

use super::form::Decoded;
use super::{link, lz_string};
use crate::game::rule::fpuzzles;
use crate::game::{BadRules, Cell, Clues, Digit, DigitSet, Grid, Marks, Rules, Size, Variant};
use crate::input::fault::{self, Cause};
use crate::input::record::{Found, GameState};

const FORM: &str = "f-puzzles link";
const VARIANTS: [(&str, Variant); 5] = [
    ("diagonal+", Variant::DiagonalUp),
    ("diagonal-", Variant::DiagonalDown),
    ("antiknight", Variant::AntiKnight),
    ("antiking", Variant::AntiKing),
    ("disjointgroups", Variant::Disjoint),
];
#[rustfmt::skip]
const KNOWN: [&str; 10] = [
    "size", "grid", "extraregion",
    "title", "author", "ruleset", "solution", "disabledlogic", "truecandidatesoptions", "highlightConflicts",
];

pub fn find(text: &str, _: Size) -> Option<Found> {
    // Any JSON object that starts with a key packs to `N4`.
    let prefixes = ["load=N4", "fpuzzlesN4", "fpuzN4", "N4Ig"].into_iter();
    let (start, rest) = prefixes
        .clone()
        .find_map(|it| link::after(text, it, lz_string::is_symbol))?;
    let packed = &text[start + text[start..].find("N4")?..rest.end];
    let json = lz_string::unpack(packed).and_then(|json| serde_json::from_str(&json).ok());
    let json = json.ok_or(Cause::broken(
        FORM,
        "it does not unpack, and may be cut short",
    ));
    Some(Found::new(
        start..rest.end,
        json.and_then(|json| decode(&json)),
    ))
}

/// Other programs write cells as objects too, but none of those is empty or says `given`.
pub fn object(text: &str) -> Option<Vec<Decoded>> {
    let is_likely = text.contains("\"size\"")
        && (text.contains("{}") || text.contains("\"given\"") || text.contains("\"region\""));
    let json: Value = serde_json::from_str(Some(text).filter(|_| is_likely)?).ok()?;
    json["grid"][0][0].is_object().then(|| vec![decode(&json)])
}

/// Names every key that is not known, unless it is switched off or empty.
pub fn refuse_other_rules(json: &Value, is_known: impl Fn(&str) -> bool) -> Result<(), Cause> {
    let is_set = |value: &Value| match value {
        Value::Null | Value::Bool(false) => false,
        _ => !matches!(&*value.to_string(), "[]" | "{}" | "\"\""),
    };
    let fields = json.as_object().into_iter().flatten();
    let mut unknown = fields
        .filter(|(key, value)| !is_known(key) && is_set(value))
        .map(|(key, _)| key);
    match unknown.join(", ") {
        names if names.is_empty() => Ok(()),
        names => Err(Cause::unknown_rules(&names)),
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn number<T: std::str::FromStr>(value: &Value) -> Option<T> {
    value.to_string().trim_matches(['"', ' ']).parse().ok()
}

fn decode(json: &Value) -> Decoded {
    let size = fault::size_of_rows(items(&json["grid"]).count())?;
    refuse_other_rules(json, |key| {
        KNOWN.contains(&key)
            || fpuzzles::is_key(key)
            || VARIANTS.iter().any(|(name, _)| *name == key)
    })?;
    let (mut givens, mut entries, mut marks) =
        (Grid::empty(size), Grid::empty(size), Marks::all(size));
    for cell in size.cells() {
        let broken = || {
            Cause::broken(
                FORM,
                format!("{cell} is missing or holds no digit of its grid"),
            )
        };
        let digit = |value| {
            number(value)
                .and_then(Digit::new)
                .filter(|&it| size.digits().contains(it))
        };
        let written = Some(&json["grid"][cell.row()][cell.column()])
            .filter(|it| it.is_object())
            .ok_or_else(broken)?;
        let grid = if written["given"] == true {
            &mut givens
        } else {
            &mut entries
        };
        if !written["value"].is_null() && written["value"] != 0 {
            grid.set(cell, Some(digit(&written["value"]).ok_or_else(broken)?));
        }
        let allowed: Option<DigitSet> = items(&written["givenPencilMarks"]).map(digit).collect();
        marks[cell] = Some(allowed.ok_or_else(broken)?)
            .filter(|it| !it.is_empty())
            .unwrap_or(size.digits());
    }
    let mut game = GameState::played(givens.clone(), &entries, marks.clone());
    // These marks are the setter's, so they stay with the puzzle whatever the player has done.
    let marks = (marks != Marks::all(size)).then_some(marks);
    game.clues = Clues::new(givens.clone(), Some(givens.filled()), marks);
    game.title = json["title"]
        .as_str()
        .filter(|title| !title.is_empty())
        .map(Box::from);
    game.with_rules(rules(json, size)?)
}

fn rules(json: &Value, size: Size) -> Result<Rules, Cause> {
    let mut rules = Rules::new(size);
    rules.variants = VARIANTS
        .iter()
        .filter(|(key, _)| json[key] == true)
        .map(|&(_, it)| it)
        .collect();
    let (high, wide) = size.usual_boxes().unwrap_or((1, size.get()));
    let usual = |cell: Cell| (cell.row() / high * high + cell.column() / wide) as u8;
    let region = |cell: Cell| match json["grid"][cell.row()][cell.column()].get("region") {
        // `null` takes a cell out of every region, which the check of the map then names.
        Some(region) => number(region).unwrap_or(u8::MAX),
        None => usual(cell),
    };
    match size.cells().map(region).collect_vec() {
        map if map.iter().all(|&region| region == u8::MAX) => rules.boxes = None,
        map => {
            rules.regions = Some(map).filter(|map| !map.iter().copied().eq(size.cells().map(usual)))
        }
    }
    let cell = |name: &Value| {
        let name = name.as_str().unwrap_or_default();
        name.to_ascii_lowercase()
            .parse::<Cell>()
            .or(Err(BadRules::NotACell(name.into())))
    };
    rules.clues = fpuzzles::read(json, size)?;
    for region in items(&json["extraregion"]) {
        super::iss::add_all_different(&mut rules, items(&region["cells"]).map(cell).try_collect()?);
    }
    Ok(rules)
}
