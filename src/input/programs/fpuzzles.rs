//! f-puzzles, and SudokuPad's `fpuzzles…`: JSON, which a link packs with lz-string.

use itertools::Itertools;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Map, Value, json};

use super::{iss, link, lz_string};
use crate::game::rule::{Color, Figure, fpuzzles};
use crate::game::{
    BadRules, Cell, Cells, Clues, Digit, DigitSet, Grid, Kind, Marks, Rules, Size, Variant,
};
use crate::input::cells::line::Found;
use crate::input::fault::{self, Defect};
use crate::input::record::{Decoded, Game};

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
    "size", "grid", "extraregion", "title", "author", "ruleset", "solution",
    "disabledlogic", "truecandidatesoptions", "highlightConflicts",
];
/// Shapes that are only drawn.
const COSMETIC: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

pub fn find(text: &str, _: Size) -> Option<Found> {
    // Any JSON object that starts with a key packs to `N4`.
    let mut prefixes = ["load=N4", "fpuzzlesN4", "fpuzN4", "N4Ig"].into_iter();
    let (all, _) = prefixes.find_map(|it| link::after(text, it, lz_string::is_symbol))?;
    let packed = &text[all.start + text[all.clone()].find("N4")?..all.end];
    let json = lz_string::unpack(packed).and_then(|json| serde_json::from_str(&json).ok());
    let json = json.ok_or(Defect::broken(
        FORM,
        "it does not unpack, and may be cut short",
    ));
    Some(Found::new(all, json.and_then(|json| decode(&json))))
}

/// Other programs write cells as objects too, but none of those is empty or says `given`.
pub fn object(text: &str) -> Option<Vec<Decoded>> {
    let is_likely = text.contains("\"size\"")
        && ["{}", "\"given\"", "\"region\""]
            .iter()
            .any(|it| text.contains(it));
    let json: Value = serde_json::from_str(Some(text).filter(|_| is_likely)?).ok()?;
    json["grid"][0][0].is_object().then(|| vec![decode(&json)])
}

/// Names every key that is not known, unless it is switched off or empty.
pub fn refuse_other_rules(json: &Value, is_known: impl Fn(&str) -> bool) -> Result<(), Defect> {
    let is_set =
        |value: &Value| !matches!(&*value.to_string(), "null" | "false" | "[]" | "{}" | "\"\"");
    let fields = json.as_object().into_iter().flatten();
    let unknown = fields.filter(|(key, value)| !is_known(key) && is_set(value));
    match &unknown.map(|(key, _)| key).collect_vec()[..] {
        [] => Ok(()),
        [name] => Err(Defect::unknown_rule(name)),
        names => Err(Defect::new(format!(
            "`{:.80}` are no rules that we know",
            names.iter().join(", ")
        ))),
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn number(value: &Value) -> Option<u8> {
    value.to_string().trim_matches(['"', ' ']).parse().ok()
}

fn cell(name: &Value) -> Result<Cell, BadRules> {
    let name = name.as_str().unwrap_or_default();
    name.to_ascii_lowercase()
        .parse()
        .or(Err(BadRules::NotACell(format!("{name:.20}"))))
}

fn decode(json: &Value) -> Decoded {
    let size = fault::size_of_rows(items(&json["grid"]).count())?;
    refuse_other_rules(json, |key| {
        KNOWN.contains(&key)
            || COSMETIC.contains(&key)
            || fpuzzles::is_key(key)
            || VARIANTS.iter().any(|(name, _)| *name == key)
    })?;
    let (mut givens, mut entries) = (Grid::empty(size), Grid::empty(size));
    let (mut allowed, mut marks) = (Marks::all(size), Marks::NONE);
    for cell in size.cells() {
        let written = &json["grid"][cell.row()][cell.column()];
        let broken = || {
            Defect::broken(
                FORM,
                format!("{cell} is missing or holds no digit of its grid"),
            )
        };
        let digit = |value| {
            number(value)
                .and_then(Digit::new)
                .filter(|&it| size.digits().contains(it))
        };
        let digits = |key| {
            items(&written[key])
                .map(digit)
                .collect::<Option<DigitSet>>()
                .filter(|_| written.is_object())
        };
        if !written["value"].is_null() && written["value"] != 0 {
            let grid = if written["given"] == true {
                &mut givens
            } else {
                &mut entries
            };
            grid.set(cell, Some(digit(&written["value"]).ok_or_else(broken)?));
        }
        marks[cell] = digits("givenPencilMarks").ok_or_else(broken)?;
        if !marks[cell].is_empty() {
            allowed[cell] = marks[cell];
        }
    }
    // These marks are the setter's, so they stay with the puzzle whatever the player has done.
    let allowed = (allowed != Marks::all(size)).then_some(allowed);
    let game = Game {
        clues: Clues::new(givens.clone(), Some(givens.filled()), allowed),
        title: json["title"]
            .as_str()
            .filter(|title| !title.is_empty())
            .map(Box::from),
        ..Game::played(givens, &entries, marks)
    };
    let game = game.with_rules(rules(json, size)?)?;
    let unread = unread_rules(json, game.clues.rules());
    Ok(game.with_unread_rules(&unread))
}

fn rules(json: &Value, size: Size) -> Result<Rules, Defect> {
    let mut rules = Rules::new(size);
    rules.variants.extend(
        VARIANTS
            .iter()
            .filter(|(key, _)| json[key] == true)
            .map(|&(_, it)| it),
    );
    // `null` takes a cell out of every region, which the check of the map then names.
    let stated = |cell: Cell| {
        Some(number(json["grid"][cell.row()][cell.column()].get("region")?).unwrap_or(u8::MAX))
    };
    let map = size
        .cells()
        .map(|cell| stated(cell).unwrap_or(usual_region(cell, size)))
        .collect_vec();
    if map.iter().all_equal()
        || map
            .iter()
            .zip(size.cells())
            .all(|(&region, cell)| usize::from(region) == cell.row())
    {
        rules.boxes = None;
    } else if !size
        .cells()
        .map(|cell| usual_region(cell, size))
        .eq(map.iter().copied())
    {
        // In a jigsaw, a disjoint group is the cells that come at one place in their regions.
        if rules.has(Variant::Disjoint) {
            let regions = size
                .cells()
                .into_group_map_by(|cell| map[cell.row() * size.get() + cell.column()]);
            let group = |place: usize| {
                regions
                    .values()
                    .filter_map(|cells| cells.get(place).copied())
                    .collect()
            };
            rules.extra_houses.extend((0..size.get()).map(group));
            rules
                .variants
                .retain(|&variant| variant != Variant::Disjoint);
        }
        rules.regions = Some(map);
    }
    rules.clues = fpuzzles::read(json, size)?;
    rules
        .clues
        .iter_mut()
        .filter(|clue| clue.is_cage())
        .for_each(|cage| cage.numbers.retain(|&sum| sum != 0));
    for region in items(&json["extraregion"]) {
        iss::add_all_different(&mut rules, items(&region["cells"]).map(cell).try_collect()?);
    }
    Ok(rules)
}

fn usual_region(cell: Cell, size: Size) -> u8 {
    let (high, wide) = size.usual_boxes().unwrap_or((1, size.get()));
    (cell.row() / high * high + cell.column() / wide) as u8
}

/// The prose, unless it is our own, and the shapes that are the twin of no clue.
fn unread_rules(json: &Value, rules: &Rules) -> String {
    let prose = json["ruleset"]
        .as_str()
        .filter(|&text| text != ruleset(rules));
    let areas = rules.clues.iter().map(|clue| clue.area()).chain(
        rules
            .houses()
            .into_iter()
            .filter(|it| it.name.kind == Kind::Extra)
            .map(|it| it.cells),
    );
    let covered = areas.fold(Cells::EMPTY, |all, area| all | area);
    let is_unread = |shape: &Value| {
        let mut names = items(&shape["cells"]).chain(items(&shape["lines"]).flat_map(items));
        shape["fromConstraint"].is_null()
            && names.any(|name| !cell(name).is_ok_and(|cell| covered.contains(cell)))
    };
    let drawn = COSMETIC
        .iter()
        .filter(|key| items(&json[key]).any(is_unread))
        .join(", ");
    let drawn = (!drawn.is_empty()).then(|| format!("[shapes that are only drawn: {drawn}]"));
    prose.into_iter().chain(drawn.as_deref()).join(" ")
}

pub fn link(clues: &Clues, title: Option<&str>, solution: Option<&Grid>) -> Result<String, String> {
    Ok(format!(
        "https://f-puzzles.com/?load={}",
        packed(clues, title, solution)?
    ))
}

pub fn sudokupad_link(
    clues: &Clues,
    title: Option<&str>,
    solution: Option<&Grid>,
) -> Result<String, String> {
    let packed = packed(clues, title, solution)?;
    Ok(format!(
        "https://sudokupad.app/fpuzzles{}",
        utf8_percent_encode(&packed, NON_ALPHANUMERIC)
    ))
}

fn packed(clues: &Clues, title: Option<&str>, solution: Option<&Grid>) -> Result<String, String> {
    let (size, rules) = (clues.size(), clues.rules());
    let (houses, mut json) = (
        rules.houses(),
        fpuzzles::write(rules).map_err(super::named)?,
    );
    let has_usual_boxes = rules.regions.is_none() && rules.boxes == size.usual_boxes();
    let region = |cell: Cell| {
        houses.iter().find(|it| {
            matches!(it.name.kind, Kind::Region | Kind::SubGrid) && it.cells.contains(cell)
        })
    };
    let written = |cell: Cell| {
        let mut written = match (
            clues.filled().get(cell),
            clues.marks().map(|marks| marks[cell]),
        ) {
            (Some(digit), _) => json!({"value": digit.value(), "given": true}),
            (None, Some(marks)) if marks != size.digits() => {
                let marks = marks.iter().map(Digit::value).collect_vec();
                json!({"givenPencilMarks": marks, "centerPencilMarks": marks})
            }
            _ => json!({}),
        };
        if !has_usual_boxes {
            written["region"] = region(cell)
                .map_or(cell.row() as u8, |house| house.name.number)
                .into();
        }
        written
    };
    json.insert(
        "grid".into(),
        json!(
            size.cells()
                .map(written)
                .collect_vec()
                .chunks(size.get())
                .collect_vec()
        ),
    );
    let variants = VARIANTS
        .iter()
        .filter(|&&(_, it)| rules.has(it) && (has_usual_boxes || it != Variant::Disjoint));
    json.extend(variants.map(|&(key, _)| (key.into(), true.into())));
    let is_extra = |kind| {
        matches!(kind, Kind::Window | Kind::Extra)
            || kind == Kind::DisjointGroup && !has_usual_boxes
    };
    for house in houses.iter().filter(|house| is_extra(house.name.kind)) {
        push(
            &mut json,
            "extraregion",
            json!({"cells": names(house.cells.iter())}),
        );
    }
    add_twins(&mut json, rules);
    json.extend(title.map(|title| ("title".into(), title.into())));
    json.extend((!rules.is_classic()).then(|| ("ruleset".into(), ruleset(rules).into())));
    json.extend(solution.map(|grid| {
        (
            "solution".into(),
            grid.entries().map(|it| it.digit.value()).collect(),
        )
    }));
    // The size comes first, as in the editor's own links.
    let text = format!(
        "{{\"size\":{},{}",
        size.get(),
        &Value::Object(json).to_string()[1..]
    );
    Ok(lz_str::compress_to_base64(&text))
}

fn names(cells: impl Iterator<Item = Cell>) -> Vec<String> {
    cells.map(|cell| cell.name().to_uppercase()).collect()
}

fn push(json: &mut Map<String, Value>, key: &str, entry: Value) {
    if let Value::Array(list) = json.entry(key).or_insert(json!([])) {
        list.push(entry);
    }
}

/// The editor knows no rule with a color. A user script adds those, and has them drawn like this.
fn add_twins(json: &mut Map<String, Value>, rules: &Rules) {
    for clue in &rules.clues {
        for figure in clue.figures(rules.size) {
            let (key, mut twin, color) = match figure {
                Figure::Line { cells, color, .. } => (
                    "line",
                    json!({"lines": [names(cells.into_iter())], "width": 0.3}),
                    color,
                ),
                Figure::Shade(cell, color) => {
                    ("cage", json!({"cells": names([cell].into_iter())}), color)
                }
                _ => continue,
            };
            twin["outlineC"] = match color {
                Color::Gray => continue,
                Color::Green => "#67F067",
                Color::Purple => "#F067F0",
                Color::Blue => "#2ECBFF",
                Color::Orange => "#FFA600",
                Color::Red => "#F06767",
            }
            .into();
            twin["fromConstraint"] = clue.rule.key.into();
            push(json, key, twin);
        }
    }
}

/// What a player is told.
fn ruleset(rules: &Rules) -> String {
    let mut sentences = vec!["Normal sudoku rules apply.".to_owned()];
    let chess = [(Variant::AntiKnight, "knight"), (Variant::AntiKing, "king")]
        .into_iter()
        .filter(|&(it, _)| rules.has(it));
    let has_houses = !rules.extra_houses.is_empty()
        || rules
            .variants
            .iter()
            .any(|it| !matches!(it, Variant::AntiKnight | Variant::AntiKing));
    sentences
        .extend(has_houses.then(|| {
            "Digits do not repeat on a marked diagonal or in an extra region.".to_owned()
        }));
    sentences.extend(
        chess.map(|(_, piece)| format!("Cells a {piece}'s move apart hold different digits.")),
    );
    sentences.extend(
        rules
            .clues
            .iter()
            .map(|clue| clue.statement(rules.size))
            .unique(),
    );
    sentences.join(" ")
}
