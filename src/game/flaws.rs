//! Rules that contradict themselves, or that do not fit their grid.

use itertools::Itertools;

use super::rule::Layout;
use super::{Cell, Cells, Clue, Rules, Size, Variant};

/// Far more than any published puzzle has, and few enough to number in a byte.
const MOST_EXTRA_HOUSES: usize = 128;
/// Twice what a 16×16 has with a mark on every edge and a cage over every cell.
const MOST_CLUE_CELLS: usize = 2500;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRules {
    #[error("`{name}` is no rule that we know; we know {known}")]
    UnknownVariant { name: String, known: String },
    #[error("`{0}` is no rule that we know")]
    UnknownRule(String),
    #[error("`{0}` is no cell")]
    NotACell(String),
    #[error("the rules are for a {rules} grid, but the puzzle is {grid}")]
    OtherSize { rules: Size, grid: Size },
    #[error("boxes {0} high and {1} wide do not fit a {2} grid")]
    Boxes(usize, usize, Size),
    #[error("{} needs boxes, which this {size} grid does not have", variant.key())]
    NoBoxes { variant: Variant, size: Size },
    #[error("the map of regions has {0} cells, but a {1} grid has {all}", all = .1.cell_count())]
    MapLength(usize, Size),
    #[error("{0} has {1} cells, not {all}", all = .2.get())]
    HouseSize(String, usize, Size),
    #[error("there are {0} extra houses; the limit is {MOST_EXTRA_HOUSES}")]
    TooManyHouses(usize),
    #[error("{0} holds {1}, which is outside the {2} grid")]
    Outside(String, Cell, Size),
    #[error("{0} lists {1} twice")]
    Repeated(String, Cell),
    /// Its name, and what is wrong with it.
    #[error("{0} {1}")]
    Clue(String, String),
    #[error("the clues list more than {MOST_CLUE_CELLS} cells, which is the limit")]
    TooManyClues,
    #[error("{0} and {1} overlap in {2}")]
    Overlap(Clue, Clue, Cell),
}

impl Rules {
    /// The rules for a grid of this size in their one spelling, so that equal rules compare equal.
    pub(super) fn checked(mut self, grid: Size) -> Result<Self, BadRules> {
        if self.size != grid {
            return Err(BadRules::OtherSize {
                rules: self.size,
                grid,
            });
        }
        self.check_boxes()?;
        self.check_regions()?;
        self.check_extra_houses()?;
        if self.has(Variant::DiagonalUp) && self.has(Variant::DiagonalDown) {
            self.variants
                .retain(|&variant| variant > Variant::DiagonalDown);
            self.variants.push(Variant::Diagonal);
        }
        self.variants.sort();
        self.variants.dedup();
        self.check_clues()?;
        Ok(self)
    }

    fn check_boxes(&mut self) -> Result<(), BadRules> {
        let size = self.size;
        match self.boxes {
            Some((high, wide)) if high.checked_mul(wide) != Some(size.get()) => {
                return Err(BadRules::Boxes(high, wide, size));
            }
            // Such a box is a line.
            Some((1, _) | (_, 1)) => self.boxes = None,
            _ => {}
        }
        let lacks_boxes = |&variant: &Variant| self.has(variant) && self.boxes.is_none();
        match [Variant::Windoku, Variant::Disjoint]
            .into_iter()
            .find(lacks_boxes)
        {
            Some(variant) => Err(BadRules::NoBoxes { variant, size }),
            None => Ok(()),
        }
    }

    fn check_regions(&mut self) -> Result<(), BadRules> {
        let (size, Some(map)) = (self.size, &mut self.regions) else {
            return Ok(());
        };
        if map.len() != size.cell_count() {
            return Err(BadRules::MapLength(map.len(), size));
        }
        let (mut numbers, mut regions) = ([None; 256], Vec::new());
        for (cell, symbol) in size.cells().zip(map) {
            let number = *numbers[usize::from(*symbol)].get_or_insert(regions.len());
            regions.resize(regions.len().max(number + 1), Cells::EMPTY);
            regions[number] |= cell;
            *symbol = number as u8;
        }
        for (number, cells) in (1..).zip(regions) {
            if let Some(first) = cells.first().filter(|_| cells.len() != size.get()) {
                let name = format!("region {number}, at {first},");
                return Err(BadRules::HouseSize(name, cells.len(), size));
            }
        }
        Ok(())
    }

    fn check_extra_houses(&mut self) -> Result<(), BadRules> {
        if self.extra_houses.len() > MOST_EXTRA_HOUSES {
            return Err(BadRules::TooManyHouses(self.extra_houses.len()));
        }
        for (number, cells) in (1..).zip(&mut self.extra_houses) {
            let name = || format!("extra house {number}");
            cells.sort();
            check_cells(cells, name, self.size)?;
            if cells.len() != self.size.get() {
                return Err(BadRules::HouseSize(name(), cells.len(), self.size));
            }
        }
        Ok(())
    }

    fn check_clues(&mut self) -> Result<(), BadRules> {
        let lengths = self.clues.iter().map(|clue| clue.cells.len().max(1));
        if lengths.sum::<usize>() > MOST_CLUE_CELLS {
            return Err(BadRules::TooManyClues);
        }
        // One clue's meaning may depend on others, so all are put in shape before any is tested.
        let arranged = self.clues.drain(..).map(|clue| clue.arranged(self.size));
        self.clues = arranged.try_collect()?;
        self.clues.sort();
        self.clues.dedup();
        let mut caged = Cells::EMPTY;
        for cage in self.cages() {
            if let Some(cell) = (caged & cage.area()).first()
                && let Some(earlier) = self.cages().iter().find(|it| it.cells.contains(&cell))
            {
                return Err(BadRules::Overlap(earlier.clone(), cage.clone(), cell));
            }
            caged |= cage.area();
        }
        // A mark between neighbors can be met wherever it stands, or nowhere.
        let is_pair = |clue: &Clue| matches!(clue.rule.layout, Layout::Pair | Layout::OrderedPair);
        let is_alike =
            |a: &&Clue, b: &&Clue| a.rule == b.rule && is_pair(a) && a.numbers.is_empty();
        let mut kinds = self.clues.iter().dedup_by(is_alike);
        kinds.try_for_each(|clue| clue.can_be_met(self))
    }
}

/// The cells are in order.
fn check_cells(cells: &[Cell], name: impl Fn() -> String, size: Size) -> Result<(), BadRules> {
    if let Some(&cell) = cells.iter().find(|&&cell| !size.has(cell)) {
        return Err(BadRules::Outside(name(), cell, size));
    }
    match cells
        .iter()
        .tuple_windows()
        .find(|(one, other)| one == other)
    {
        Some((&cell, _)) => Err(BadRules::Repeated(name(), cell)),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use crate::game::{Clues, Grid, RulesJson, Size};

    fn flaw(json: &str) -> String {
        let size = Size::new(4).unwrap();
        let rules = serde_json::from_str::<RulesJson>(json).unwrap().rules(size);
        let clues = rules.and_then(|rules| Clues::from(Grid::empty(size)).with_rules(rules));
        clues.unwrap_err().to_string()
    }

    #[test]
    fn each_flaw_is_named() {
        let cages = |list: &str| flaw(&format!(r#"{{"cages": [{list}]}}"#));
        assert_eq!(
            flaw(r#"{"regions": "aabbaabbcccbcddd"}"#),
            "region 2, at r1c3, has 5 cells, not 4"
        );
        assert_eq!(
            flaw(r#"{"box": [2, 3]}"#),
            "boxes 2 high and 3 wide do not fit a 4×4 grid"
        );
        assert_eq!(
            flaw(r#"{"thermometers": []}"#),
            "`thermometers` is no rule that we know"
        );
        assert!(flaw(r#"{"variants": ["thermo"]}"#).starts_with("`thermo` is no rule"));
        assert_eq!(
            flaw(r#"{"houses": [["r1c1", "r5c1"]]}"#),
            "extra house 1 holds r5c1, which is outside the 4×4 grid"
        );
        assert_eq!(
            cages(r#"{"sum": 8, "cells": ["r1c2", "r1c1"]}"#),
            "the 8 cage at r1c1 cannot be made: 2 different digits add up to between 3 and 7"
        );
        assert_eq!(
            cages(
                r#"{"sum": 3, "cells": ["r1c1", "r1c2"]}, {"sum": null, "cells": ["r1c2", "r1c3"]}"#
            ),
            "the 3 cage at r1c1 and the cage at r1c2 overlap in r1c2"
        );
    }
}
