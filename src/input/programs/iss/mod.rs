//! The text of the Interactive Sudoku Solver: items such as `.Cage~15~R1C1~R1C2`.

mod lines;
mod write;

pub use lines::passage;
pub use write::text;

use itertools::Itertools;

use crate::game::rule::iss::{self, cell};
use crate::game::rule::{Condition, Layout, Rule};
use crate::game::{
    BadRules, Candidate, Cell, Clue, Digit, DigitSet, Grid, Marks, Rules, Size, Variant,
};
use crate::input::cells::line::Found;
use crate::input::fault::{self, Defect};
use crate::input::names;
use crate::input::record::{Decoded, Game};
use crate::input::text::{run, span, words};

const VARIANTS: [(&str, Variant); 6] = [
    ("Diagonal~1", Variant::DiagonalUp),
    ("Diagonal~-1", Variant::DiagonalDown),
    ("Windoku", Variant::Windoku),
    ("DisjointSets", Variant::Disjoint),
    ("AntiKnight", Variant::AntiKnight),
    ("AntiKing", Variant::AntiKing),
];

fn is_symbol(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || ".~_-=".contains(sign)
}

/// The row of a large grid may start with a dot and letters too, so a name alone must be known.
pub fn starts_item(text: &str) -> bool {
    text.strip_prefix('.').is_some_and(|item| {
        let name = run(item, |sign| !"~. ,;".contains(sign));
        let is_known =
            || name.len() > 4 && (name.eq_ignore_ascii_case("NoBoxes") || names::is_rule(name));
        !name.starts_with(char::is_numeric) && (item[name.len()..].starts_with('~') || is_known())
    })
}

fn cells(text: &str) -> impl Iterator<Item = Cell> {
    text.split(['~', '.', '_'])
        .filter_map(|word| cell(word, Size::SIXTEEN).ok())
}

pub fn find(text: &str, _: Size) -> Option<Found> {
    if !text.contains('~') && !text.starts_with('.') {
        return None;
    }
    let mut rest = words(text, |sign| !is_symbol(sign)).map(|word| {
        word.split_once("=.")
            .map_or(word, |(key, _)| &word[key.len() + 1..])
    });
    let first =
        rest.find(|word| starts_item(word) || word.contains('~') && cells(word).nth(1).is_some())?;
    if !starts_item(first) {
        return Some(Found::new(
            span(text, first),
            Err(Defect::broken("ISS text", "it lacks its start")),
        ));
    }
    // White space is ignored, but a label may follow it.
    let mut all = span(text, first);
    for word in rest {
        let is_joined = starts_item(word) || word.contains('~') || text[..all.end].ends_with('~');
        if !is_joined || !text[all.end..span(text, word).start].trim().is_empty() {
            break;
        }
        all.end = span(text, word).end;
    }
    Some(Found::new(all.clone(), decode(&text[all])))
}

/// `.Shape~9x9`, perhaps with its range of digits.
fn shape(text: &str) -> Result<Option<Size>, Defect> {
    let lower = text.to_ascii_lowercase();
    let Some(shape) = lower
        .split('.')
        .find_map(|item| item.strip_prefix("shape~"))
    else {
        return Ok(None);
    };
    let rows = run(shape, |sign| sign.is_ascii_digit());
    let plain = ["", "~", &format!("~{rows}"), &format!("~1-{rows}")]
        .map(|range| format!("{rows}x{rows}{range}"));
    let rows = rows
        .parse()
        .ok()
        .filter(|_| plain.iter().any(|it| it == shape));
    fault::size_of_rows(rows.ok_or_else(|| Defect::unknown_rule(&format!("Shape~{shape}")))?)
        .map(Some)
}

fn decode(text: &str) -> Decoded {
    let text: String = text.split_whitespace().collect();
    add(
        Grid::empty(shape(&text)?.unwrap_or(Size::NINE)).into(),
        &text,
    )
}

/// The game with all that these items state.
pub fn add(game: Game, text: &str) -> Decoded {
    let (size, mut rules) = (game.clues.size(), game.clues.rules().clone());
    let (mut allowed, mut maps, mut has_boxes) = (Vec::new(), Vec::new(), true);
    if let Some(shape) = shape(text)?.filter(|&shape| shape != size) {
        return Err(BadRules::OtherSize {
            rules: shape,
            grid: size,
        }
        .into());
    }
    for item in words(text, |sign| sign == '.').map(str::trim) {
        let (name, arguments) = item.split_once('~').unwrap_or((item, ""));
        let arguments = words(arguments, |sign| sign == '~');
        match &*name.to_ascii_lowercase() {
            "shape" => {}
            "noboxes" => has_boxes = false,
            "" | "given" | "givens" => allowed.extend(
                arguments
                    .map(|it| given(it, size))
                    .try_collect::<_, Vec<_>, _>()?,
            ),
            "jigsaw" => maps.extend(arguments.last().map(|map| map.as_bytes().to_vec())),
            "alldifferent" => add_all_different(
                &mut rules,
                arguments.map(|name| cell(name, size)).try_collect()?,
            ),
            _ if let Some(&(_, variant)) = VARIANTS
                .iter()
                .find(|(known, _)| known.eq_ignore_ascii_case(item)) =>
            {
                rules.variants.push(variant)
            }
            "diagonal" => return Err(Defect::unknown_rule(item)),
            _ => rules
                .clues
                .extend(iss::read(item, size).ok_or_else(|| Defect::unknown_rule(name))??),
        }
    }
    if !has_boxes {
        rules.regions = maps.pop().or(rules.regions);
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
    if allowed.is_empty() {
        return game.with_rules(rules);
    }
    let mut marks = Marks::all(size);
    for (cell, digits) in without_clues(allowed, &mut rules) {
        marks[cell] &= digits;
        if marks[cell].is_empty() {
            return Err(Defect::broken("given", format!("{cell} has two")));
        }
    }
    let stated = size
        .cells()
        .filter_map(|cell| Some(Candidate::new(cell, marks[cell].single()?)));
    let givens = Grid::holding(game.clues.filled().entries().chain(stated), size);
    Game::played(givens, &Grid::empty(size), marks).with_rules(rules)
}

/// `R1C2_4`, or `R1C2_4_7` for either digit.
fn given(text: &str, size: Size) -> Result<(Cell, DigitSet), Defect> {
    let (name, values) = text.split_once('_').unwrap_or((text, ""));
    let digit =
        |value: &str| Digit::new(value.parse().ok()?).filter(|&it| size.digits().contains(it));
    let digits: Option<DigitSet> = values.split('_').map(digit).collect();
    Ok((
        cell(name, size)?,
        digits.ok_or_else(|| Defect::broken("given", format!("`{text:.20}`")))?,
    ))
}

/// ISS writes a clue on one cell as the digits that it allows. If all marks are such, they are clues.
fn without_clues(mut allowed: Vec<(Cell, DigitSet)>, rules: &mut Rules) -> Vec<(Cell, DigitSet)> {
    let clue = |&(cell, digits): &(Cell, DigitSet)| {
        let of_one_cell = Rule::ALL.iter().filter(|rule| rule.layout == Layout::Cell);
        of_one_cell.map(|&rule| Clue::new(rule, vec![cell], Vec::new())).find(|clue| {
            let restrictions = clue.restrictions(rules);
            matches!(&restrictions[..], [only] if matches!(only.condition, Condition::Allowed(it) if it == digits))
        })
    };
    let clues: Option<Vec<_>> = allowed
        .iter()
        .filter(|it| it.1.len() > 1)
        .map(clue)
        .collect();
    allowed.retain(|it| it.1.len() == 1 || clues.is_none());
    rules.clues.extend(clues.into_iter().flatten());
    allowed
}

/// As many cells as a house has make one. Fewer are a cage without a sum.
pub fn add_all_different(rules: &mut Rules, cells: Vec<Cell>) {
    match cells.len() >= rules.size.get() {
        true => rules.extra_houses.push(cells),
        false => rules.clues.push(Clue::cage(None, cells)),
    }
}
