//! What is written on and under a grid, so that a reader knows its rules.

use itertools::Itertools;

use super::outline;
use crate::game::{Cell, Cells, Clues, House, Kind, Rules, Size, Variant};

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

/// A sentence for each rule beyond the classic ones, and for symbols other than the usual.
pub fn sentences(clues: &Clues) -> Vec<String> {
    let (rules, digits) = (clues.rules(), clues.size().digits());
    let symbols = digits.iter().map(|digit| clues.alphabet().symbol(digit));
    let symbols = (rules.size > Size::NINE).then(|| format!("Use {}.", spans(symbols)));
    let stated = |holds: bool, words: &'static str| holds.then_some(words);
    let (up, down) = (Variant::DiagonalUp, Variant::DiagonalDown);
    let houses = [
        stated(rules.regions.is_some(), "each outlined region"),
        stated(rules.has(up) && rules.has(down), "each diagonal"),
        stated(rules.has(up) && !rules.has(down), "the rising diagonal"),
        stated(!rules.has(up) && rules.has(down), "the falling diagonal"),
        stated(rules.has(Variant::Windoku), "each window"),
        stated(!rules.extra_houses.is_empty(), "each extra house"),
    ];
    let houses = houses.into_iter().flatten().join(" and in ");
    let houses = (!houses.is_empty()).then(|| format!("Every digit goes once in {houses}."));
    let has_sums = rules.cages().iter().any(|cage| cage.sum().is_some());
    let has_pieces = cage_pieces(rules).any(|pieces| pieces.len() > 1);
    let others = [
        (
            rules.has(Variant::Disjoint),
            "Cells at the same place in their boxes differ.",
        ),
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
    symbols.into_iter().chain(houses).chain(others).collect()
}

/// `1–9 and A–G`.
fn spans<'a>(symbols: impl Iterator<Item = &'a str>) -> String {
    let kinds = symbols.chunk_by(|symbol| symbol.parse::<u8>().is_ok());
    let spans = kinds.into_iter().map(|(_, mut span)| {
        let ends = span.next().into_iter().chain(span.last());
        { ends }.join("–")
    });
    { spans }.join(" and ")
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

/// The cells of each house of these kinds.
pub fn houses(rules: &Rules, kinds: &[Kind]) -> Vec<Cells> {
    let houses = rules.houses().into_iter();
    let wanted = houses.filter(|house| kinds.contains(&house.name.kind));
    wanted.map(|house| house.cells).collect()
}
