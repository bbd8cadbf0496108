//! A puzzle as ISS text, on one line.

use itertools::Itertools;

use super::VARIANTS;
use crate::game::rule::iss::{self, name};
use crate::game::{Alphabet, Cells, Clue, Clues, Digit, DigitSet, Kind, Size, Variant};
use crate::input::programs::named;

/// What ISS itself takes. `Err` is a clue that it lacks.
pub fn text(clues: &Clues) -> Result<String, String> {
    let rules = clues.rules();
    if let Some(clue) = rules
        .clues
        .iter()
        .find(|clue| iss::write(clue, rules).is_none())
    {
        return Err(named(clue));
    }
    Ok(written(clues, |clue| {
        iss::write(clue, rules).unwrap_or_default()
    }))
}

impl Clues {
    /// As `write_line`, but a 3×3 states its size, since nine cells alone are a row.
    pub fn write_line_with_size(&self, out: &mut Vec<u8>) {
        match self.size() {
            Size::THREE => {
                out.extend(written(self, |clue| iss::write_own(clue, Size::THREE)).bytes())
            }
            _ => self.write_line(out),
        }
    }

    /// Appends the filled cells on one line: as ISS text if there are rules to keep.
    #[inline]
    pub fn write_line(&self, out: &mut Vec<u8>) {
        match self.variant() {
            Some(_) => out.extend(
                written(&self.restated(self.filled().clone()), |clue| {
                    iss::write_own(clue, self.size())
                })
                .bytes(),
            ),
            None => self.filled().write_line(out),
        }
    }
}

fn written(clues: &Clues, write_clue: impl Fn(&Clue) -> String) -> String {
    let (rules, size) = (clues.rules(), clues.size());
    let (houses, mut items) = (rules.houses(), Vec::new());
    let of_kind = |kind| houses.iter().filter(move |house| house.name.kind == kind);
    let all_different =
        |cells: Cells| format!("AllDifferent~{}", cells.iter().map(name).format("~"));
    let spelled_out = |kind| of_kind(kind).map(|house| all_different(house.cells));
    // Givens alone would be taken for those of the line above.
    if size != Size::NINE || rules.is_classic() {
        items.push(format!("Shape~{0}x{0}", size.get()));
    }
    // The text knows only the usual boxes. Any others are spelled out, with what follows from them.
    let has_usual_boxes = rules.boxes == size.usual_boxes();
    if rules.regions.is_some() || !has_usual_boxes {
        let regions = of_kind(Kind::Region).chain(of_kind(Kind::SubGrid));
        let region = |cell| regions.clone().position(|house| house.cells.contains(cell));
        let map: Option<String> = size
            .cells()
            .map(|cell| Some(Alphabet::Hex.symbol(Digit::from_index(region(cell)?))))
            .collect();
        items.push("NoBoxes".to_owned());
        items.extend(map.map(|map| format!("Jigsaw~{map}")));
    }
    for (item, variant) in VARIANTS
        .into_iter()
        .filter(|&(_, variant)| rules.has(variant))
    {
        match variant {
            Variant::Windoku if !has_usual_boxes => items.extend(spelled_out(Kind::Window)),
            Variant::Disjoint if !has_usual_boxes => items.extend(spelled_out(Kind::DisjointGroup)),
            _ => items.push(item.to_owned()),
        }
    }
    items.extend(spelled_out(Kind::Extra));
    let is_bare_cage = |clue: &Clue| clue.is_cage() && clue.sum().is_none();
    items.extend(rules.clues.iter().map(|clue| {
        if is_bare_cage(clue) {
            all_different(clue.area())
        } else {
            write_clue(clue)
        }
    }));
    let given = |cell| {
        let digits = clues
            .filled()
            .get(cell)
            .map(DigitSet::from)
            .or(clues.marks().map(|marks| marks[cell]));
        let digits = digits.filter(|&digits| digits != size.digits())?;
        Some(format!(
            "~{}_{}",
            name(cell),
            digits.iter().map(Digit::value).format("_")
        ))
    };
    items.extend(
        Some(size.cells().filter_map(given).collect::<String>())
            .filter(|givens| !givens.is_empty()),
    );
    format!(".{}", items.join("."))
}
