//! Where a sum comes from: which houses, which cages, and what is left over.

use itertools::Itertools;

use super::signed;
use crate::game::arithmetic::{CageView, Side, Sum, Tally};
use crate::game::words::{and, capitalized};
use crate::game::{Cells, Clue, HouseName};

impl Sum {
    /// `the 15 cage at r1c2`, or `the innies of box 1`.
    pub fn name(&self, view: &CageView) -> String {
        match self {
            Self::Cage { cells, total } => cage(*cells, *total).to_string(),
            Self::Houses(tally, _) => format!("the {} of {}", self.kind(view), tally.name()),
            Self::Split(sums) => format!("the rest of {}", sums[0].name(view)),
        }
    }

    /// What it leaves for its empty cells: `r1c2 + r1c3 − r4c4 = 9`.
    pub fn spelled(&self, view: &CageView) -> String {
        let remainder = self.remainder(view);
        let subtracted = remainder.subtracted.iter().map(|cell| format!(" − {cell}"));
        let (added, total) = (remainder.added.iter().join(" + "), signed(remainder.total));
        format!("{added}{} = {total}", { subtracted }.join(""))
    }

    /// The subtraction that gives what is left: `45 − 38 − 2 = 5`.
    pub fn working(&self, view: &CageView) -> String {
        let left = signed(self.remainder(view).total);
        match self {
            Self::Cage { cells, .. } if cells.is_subset(view.open) => left,
            Self::Cage { cells, total } => {
                format!("{total} − {} = {left}", view.placed(*cells).join(" − "))
            }
            Self::Houses(tally, side) => format!("{} = {left}", tally.working(*side, view)),
            Self::Split(sums) => {
                let [whole, part] = [0, 1].map(|index| sums[index].remainder(view).total);
                format!("{whole} − {part} = {left}")
            }
        }
    }

    /// That it fails, under some supposition.
    pub fn breach(&self) -> String {
        match self {
            Self::Cage { cells, total } => {
                format!("{} could not make its sum", cage(*cells, *total))
            }
            Self::Houses(tally, _) => format!(
                "{} could not make {} total",
                tally.name(),
                if tally.houses.len() == 1 {
                    "its"
                } else {
                    "their"
                }
            ),
            Self::Split(sums) => sums[0].breach(),
        }
    }

    /// What players call its empty cells.
    pub fn kind(&self, view: &CageView) -> &'static str {
        let remainder = self.remainder(view);
        match (self, remainder.cells().len()) {
            (Self::Cage { .. }, _) => "cage",
            (Self::Split(_), _) => "split",
            _ if !remainder.subtracted.is_empty() => "innies and outies",
            (Self::Houses(_, Side::Innies), 1) => "innie",
            (Self::Houses(_, Side::Innies), _) => "innies",
            (Self::Houses(_, Side::Outies), 1) => "outie",
            (Self::Houses(_, Side::Outies), _) => "outies",
        }
    }

    /// The sentences that lead to what the empty cells make. A cage that is still empty needs none.
    pub fn derivation(&self, view: &CageView) -> Vec<String> {
        let remainder = self.remainder(view);
        let (cells, working) = (and(remainder.added), self.working(view));
        match self {
            Self::Cage { cells: all, .. } => {
                let name = capitalized(self.name(view));
                let placed = view.placed(*all).collect_vec();
                match placed.as_slice() {
                    [] if all.len() == 1 => vec![format!("{name} has just one cell.")],
                    [] => Vec::new(),
                    _ => vec![format!(
                        "{name} already holds {}, which leaves {working} for {cells}.",
                        and(&placed)
                    )],
                }
            }
            Self::Houses(tally, side) => {
                let placed = tally.placed(view);
                let result = match remainder.subtracted.is_empty() {
                    true => format!("that leaves {working} for the {} {cells}", self.kind(view)),
                    false => format!(
                        "{} less {} must make {working}",
                        called(side.nouns()[0], remainder.added),
                        called(side.nouns()[1], remainder.subtracted)
                    ),
                };
                vec![
                    tally.totals(view),
                    capitalized(format!("{placed}{result}.")),
                ]
            }
            Self::Split(sums) => {
                let whole = sums[0].remainder(view).total;
                let mut sentences = sums[1].derivation(view);
                let of_whole = sums[0].derivation(view);
                let source = match of_whole.is_empty() {
                    true => sums[0].name(view),
                    false => format!("those {whole}"),
                };
                sentences.extend(of_whole);
                sentences.push(format!(
                    "Taking {} out of {source} leaves {working} for {cells}.",
                    and(sums[1].remainder(view).added),
                ));
                sentences
            }
        }
    }
}

impl Side {
    /// What one of the cells is called that it adds, and one of those that it subtracts.
    pub fn nouns(self) -> [&'static str; 2] {
        match self {
            Self::Innies => ["innie", "outie"],
            Self::Outies => ["outie", "innie"],
        }
    }
}

fn cage(cells: Cells, total: i32) -> Clue {
    let (sum, cells) = (total.try_into().ok(), cells.iter().collect());
    Clue::cage(sum, cells)
}

/// `the innie r1c2`, `the outies r1c2 + r1c3`.
fn called(noun: &str, cells: Cells) -> String {
    let plural = if cells.len() == 1 { "" } else { "s" };
    format!("the {noun}{plural} {}", cells.iter().format(" + "))
}

impl Tally {
    /// `box 1`, `rows 1 to 3`, `boxes 1, 2 and 4`.
    pub fn name(&self) -> String {
        let number = |house: &HouseName| house.number + 1;
        match &self.houses[..] {
            [first, _, .., last] if first.kind.is_line() => {
                format!(
                    "{} {} to {}",
                    first.kind.plural(),
                    number(first),
                    number(last)
                )
            }
            all @ [first, _, ..] => {
                format!("{} {}", first.kind.plural(), and(all.iter().map(number)))
            }
            lone => and(lone),
        }
    }

    pub fn house_total(&self, view: &CageView) -> i32 {
        self.houses.len() as i32 * i32::from(view.table.size.house_sum())
    }

    /// `Box 1 adds up to 45, and the cages at r1c1 and r2c1 to 20 + 16 = 36.`
    fn totals(&self, view: &CageView) -> String {
        let (each, all) = (view.table.size.house_sum(), self.house_total(view));
        let houses = match self.houses.len() {
            1 => format!("{} adds up to {all}", self.name()),
            count => format!("{} add up to {count} × {each} = {all}", self.name()),
        };
        let cages = view.table.cages_in(self);
        let (count, caged) = (self.cages.len(), all - self.surplus);
        let sums = cages.clone().map(|(_, sum)| sum).format(" + ");
        let them = if self.houses.len() == 1 { "it" } else { "them" };
        let crossing = cages.filter(|(cells, _)| !cells.is_subset(self.house_cells));
        let crossing = crossing
            .filter_map(|(cells, _)| cells.first())
            .collect_vec();
        // A long list of places is harder to follow than the border itself.
        let which = match (count, crossing.len()) {
            (1, _) => {
                return capitalized(format!(
                    "{houses}, and the cage at {} to {caged}.",
                    and(self.cages)
                ));
            }
            (..=4, _) => format!("the cages at {}", and(self.cages)),
            (_, 0) => format!("the cages inside {them}"),
            _ if self.innies().is_empty() => format!("the cages that cover {them}"),
            (_, across) if across == count => format!("the cages at {}", and(self.cages)),
            (_, 1) => format!(
                "the cages inside {them}, with the one at {},",
                and(crossing)
            ),
            _ => format!("the cages inside {them}, with those at {},", and(crossing)),
        };
        capitalized(format!("{houses}, and {which} to {sums} = {caged}."))
    }

    fn working(&self, side: Side, view: &CageView) -> String {
        let houses = self.house_total(view);
        let (cages, innies, outies) = (houses - self.surplus, self.innies(), self.outies());
        let (mut working, added, subtracted) = match side {
            Side::Innies => (format!("{houses} − {cages}"), innies, outies),
            Side::Outies => (format!("{cages} − {houses}"), outies, innies),
        };
        view.placed(added)
            .for_each(|digit| working += &format!(" − {digit}"));
        view.placed(subtracted)
            .for_each(|digit| working += &format!(" + {digit}"));
        working
    }

    /// The digits that are placed among the innies and outies: `with r1c2=4 also inside, `.
    fn placed(&self, view: &CageView) -> String {
        let listed = |(cells, place): (Cells, &str)| {
            let filled = (cells - view.open).iter().zip(view.placed(cells));
            let digits = and(filled.map(|(cell, digit)| format!("{cell}={digit}")));
            (!digits.is_empty()).then(|| format!("{digits} {place}"))
        };
        let sides = [(self.innies(), "also inside"), (self.outies(), "outside")];
        match sides.into_iter().filter_map(listed).join(", and ") {
            none if none.is_empty() => none,
            placed => format!("with {placed}, "),
        }
    }
}

impl CageView {
    /// The numbers in the filled ones among the cells.
    fn placed(&self, cells: Cells) -> impl Iterator<Item = u16> {
        let filled = (cells - self.open).iter();
        filled.map(|cell| self.marks[cell].sum())
    }
}
