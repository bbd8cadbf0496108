//! What is written on and under a grid, so that a reader knows its rules.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::outline;
use crate::game::{Cell, Cells, Clues, House, Kind, Rules, Variant, words};

/// `jigsaw, anti-knight`, unless the rules are the classic ones.
pub fn names(rules: &Rules) -> Option<String> {
    let boxes = (rules.boxes != rules.size.usual_boxes()).then(|| match rules.boxes {
        Some((high, wide)) => format!("boxes {high}x{wide}"),
        None => "no boxes".to_owned(),
    });
    let drawn = [
        rules.regions.as_ref().map(|_| "jigsaw"),
        rules.cages().first().map(|_| "killer"),
        rules.extra_houses.first().map(|_| "extra houses"),
        boxes.as_deref(),
    ];
    let named = rules.variants.iter().map(|it| -> &str { it.key() });
    let mut names = drawn.into_iter().flatten().chain(named);
    (!rules.is_classic()).then(|| names.join(", "))
}

/// The digits and the houses, and then a sentence for each other rule.
pub fn rules(clues: &Clues) -> Vec<String> {
    let rules = clues.rules();
    let kinds = rules.houses().into_iter().map(|house| house.name.kind);
    let houses = kinds.dedup().map(|kind| match kind {
        Kind::Region => "outlined region",
        Kind::Diagonal => "marked diagonal",
        Kind::Window => "shaded window",
        Kind::DisjointGroup => "set of cells at the same place in their boxes",
        Kind::Extra => "shaded extra house",
        kind => kind.name(),
    });
    let digits = spans(symbols(clues));
    let first = format!("Put {digits} once in every {}.", words::and(houses));
    let has_sums = rules.cages().iter().any(|cage| cage.sum().is_some());
    let has_pieces = cage_pieces(rules).any(|pieces| pieces.len() > 1);
    let others = [
        (
            rules.has(Variant::AntiKnight),
            "Cells a knight's move apart differ.",
        ),
        (
            rules.has(Variant::AntiKing),
            "Cells a king's move apart differ.",
        ),
        (
            has_sums,
            "A cage's digits differ, and add up to its number.",
        ),
        (
            !has_sums && !rules.cages().is_empty(),
            "A cage's digits differ.",
        ),
        (
            tagged_houses(rules).next().is_some(),
            "Cells with the same tag are one house.",
        ),
        (has_pieces, "Pieces with the same letter are one cage."),
    ];
    let others = others.into_iter().filter(|&(holds, _)| holds);
    let others = others.map(|(_, sentence)| sentence.to_owned());
    let values = values(clues).filter(|_| has_sums);
    [first].into_iter().chain(others).chain(values).collect()
}

/// The symbol of each digit.
pub fn symbols(clues: &Clues) -> Vec<&'static str> {
    let digits = clues.size().digits().iter();
    digits.map(|digit| clues.alphabet().symbol(digit)).collect()
}

/// `1–9 and A–G`.
fn spans(symbols: Vec<&str>) -> String {
    let is_number = |symbol: &str| symbol.parse::<u8>().is_ok();
    let spans = symbols.chunk_by(|a, b| is_number(a) == is_number(b));
    let ends = |span: &[&str]| [span[0], span[span.len() - 1]].iter().dedup().join("–");
    words::and(spans.map(ends))
}

/// What the symbols count for, unless each is its own number.
fn values(clues: &Clues) -> Option<String> {
    let all = symbols(clues).into_iter().zip(1..);
    let odd = all.filter(|(symbol, value)| symbol.parse() != Ok(*value));
    let odd = odd.map(|(symbol, value): (_, u8)| format!("{symbol}={value}"));
    match &odd.collect_vec()[..] {
        [] => None,
        [first, second, _, .., last] => Some(format!("Count {first}, {second} … {last}.")),
        few => Some(format!("Count {}.", words::and(few))),
    }
}

/// What stands in the top left corner of a cell: a cage's sum. A cage in several pieces also has
/// a letter, which each piece repeats.
pub fn corners(rules: &Rules) -> Vec<(Cell, String)> {
    let mut letters = (1..).flat_map(|length| ('a'..='z').map(move |it| vec![it; length]));
    let mut corners = Vec::new();
    for (cage, pieces) in rules.cages().iter().zip(cage_pieces(rules)) {
        let letter = (pieces.len() > 1).then(|| letters.next()).flatten();
        let letter = String::from_iter(letter.unwrap_or_default());
        let mut sum = cage.sum();
        for first in pieces.into_iter().filter_map(Cells::first) {
            let sum = sum.take().map(|sum| sum.to_string());
            corners.push((first, sum.unwrap_or_default() + &letter));
        }
    }
    corners.retain(|(_, text)| !text.is_empty());
    corners.sort();
    corners
}

fn cage_pieces(rules: &Rules) -> impl Iterator<Item = Vec<Cells>> {
    rules
        .cages()
        .iter()
        .map(|cage| outline::pieces(cage.area()))
}

/// The houses that neither walls nor shading tell apart: regions in pieces, and extra houses,
/// which may touch or overlap each other and the windows.
pub fn tagged_houses(rules: &Rules) -> impl Iterator<Item = House> {
    let is_shade_shared = rules.extra_houses.len() > 1 || rules.has(Variant::Windoku);
    let houses = rules.houses().into_iter();
    houses.filter(move |house| match house.name.kind {
        Kind::Region => outline::pieces(house.cells).len() > 1,
        Kind::Extra => is_shade_shared,
        _ => false,
    })
}

/// What stands in the top right corner of their cells: `h2`.
pub fn tags(rules: &Rules) -> Vec<(Cell, String)> {
    let mut tags = BTreeMap::<Cell, String>::new();
    for House { name, cells } in tagged_houses(rules) {
        for cell in cells {
            *tags.entry(cell).or_default() += &format!("{}{}", name.kind.letter(), name.number + 1);
        }
    }
    tags.into_iter().collect()
}

/// A label for each house whose number a reader cannot tell by its place: `region 4`. It stands in
/// a cell that is not `taken`, and if it can in a `filled` one, which has room to spare.
pub fn house_numbers(rules: &Rules, filled: Cells, mut taken: Cells) -> Vec<(Cell, String)> {
    let label = |House { name, cells }| {
        let noun = match name.kind {
            Kind::Region | Kind::Window => name.kind.name(),
            Kind::DisjointGroup => "group",
            _ => return None,
        };
        let free = cells - taken;
        let cell = (free & filled).first().or(free.first())?;
        taken |= cell;
        Some((cell, format!("{noun} {}", name.number + 1)))
    };
    rules.houses().into_iter().filter_map(label).collect()
}

/// The cells of each house of these kinds.
pub fn houses(rules: &Rules, kinds: &[Kind]) -> Vec<Cells> {
    let houses = rules.houses().into_iter();
    let wanted = houses.filter(|house| kinds.contains(&house.name.kind));
    wanted.map(|house| house.cells).collect()
}
