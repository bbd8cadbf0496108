//! A variant on one line, in the text of the Interactive Sudoku Solver.

use itertools::Itertools;

use super::rule::iss::{name, write_own};
use super::{Alphabet, Cells, Digit, Grid, Kind, Rules, Size, Variant};

pub fn text(rules: &Rules, filled: &Grid) -> String {
    let (size, houses) = (rules.size, rules.houses());
    let of_kind = |kind| houses.iter().filter(move |house| house.name.kind == kind);
    let mut items = Vec::new();
    if size != Size::NINE {
        items.push(format!("Shape~{0}x{0}", size.get()));
    }
    // The text knows only the usual boxes. Any others are spelled out, with what follows from them.
    let has_usual_boxes = rules.boxes == size.usual_boxes();
    if rules.regions.is_some() || !has_usual_boxes {
        items.push("NoBoxes".to_owned());
        let regions = of_kind(Kind::Region).chain(of_kind(Kind::SubGrid));
        let symbol = |cell| {
            let region = regions
                .clone()
                .position(|house| house.cells.contains(cell))?;
            Some(Alphabet::Hex.symbol(Digit::from_index(region)))
        };
        let map: Option<String> = size.cells().map(symbol).collect();
        items.extend(map.map(|map| format!("Jigsaw~{map}")));
    }
    let all_different =
        |cells: Cells| format!("AllDifferent~{}", cells.iter().map(name).format("~"));
    for variant in &rules.variants {
        let spelled_out = |kind| {
            of_kind(kind)
                .map(|house| all_different(house.cells))
                .join(".")
        };
        items.push(match variant {
            Variant::Diagonal => "Diagonal~1.Diagonal~-1".to_owned(),
            Variant::DiagonalUp => "Diagonal~1".to_owned(),
            Variant::DiagonalDown => "Diagonal~-1".to_owned(),
            Variant::Windoku if has_usual_boxes => "Windoku".to_owned(),
            Variant::Windoku => spelled_out(Kind::Window),
            Variant::Disjoint if has_usual_boxes => "DisjointSets".to_owned(),
            Variant::Disjoint => spelled_out(Kind::DisjointGroup),
            Variant::AntiKnight => "AntiKnight".to_owned(),
            Variant::AntiKing => "AntiKing".to_owned(),
        });
    }
    items.extend(of_kind(Kind::Extra).map(|house| all_different(house.cells)));
    items.extend(
        rules
            .clues
            .iter()
            .map(|clue| match clue.is_cage() && clue.sum().is_none() {
                true => all_different(clue.area()),
                false => write_own(clue, size),
            }),
    );
    let givens = filled
        .entries()
        .map(|given| format!("~{}_{}", name(given.cell), given.digit.value()));
    items.extend(Some(givens.collect::<String>()).filter(|givens| !givens.is_empty()));
    format!(".{}", items.join("."))
}
