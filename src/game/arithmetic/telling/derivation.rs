//! Where a sum comes from: which houses, which cages, and what is left over.

use itertools::Itertools;

use super::{equation, expression, signed};
use crate::game::arithmetic::sum::Stated;
use crate::game::arithmetic::{Remainder, Side, Sum, SumView, Tally};
use crate::game::words::{and, capitalized};
use crate::game::{Cells, HouseName};

impl Sum {
    /// That it fails, under some supposition.
    pub fn breach(&self) -> String {
        match self {
            Self::Stated(stated) => format!("{} could not make its sum", stated.clue),
            Self::Houses(tally, _) => match tally.houses() {
                [_] => format!("{} could not make its total", tally.name()),
                _ => format!("{} could not make their total", tally.name()),
            },
            Self::Split(sums) => sums[0].breach(),
        }
    }
}

impl Remainder {
    /// `the 15 cage at r1c2`, or `the innies of box 1`.
    pub fn name(&self) -> String {
        match &self.sum {
            Sum::Stated(stated) => stated.clue.to_string(),
            Sum::Houses(tally, _) => format!("the {} of {}", self.kind(), tally.name()),
            Sum::Split(sums) => match &sums[0] {
                Sum::Stated(stated) => format!("the rest of {}", stated.clue),
                _ => "the rest of that sum".to_owned(),
            },
        }
    }

    /// What players call the cells that the rule of 45 leaves.
    pub fn kind(&self) -> &'static str {
        match (&self.sum, self.len()) {
            _ if !self.subtracted().is_empty() => "innies and outies",
            (Sum::Houses(_, Side::Outies), 1) => "outie",
            (Sum::Houses(_, Side::Outies), _) => "outies",
            (_, 1) => "innie",
            _ => "innies",
        }
    }

    /// `r1c2 + r1c3 = r4c4 + 9`.
    pub fn spelled(&self) -> String {
        equation(self.terms.iter().copied(), self.total)
    }

    /// The subtraction that gives what is left: `45 − 38 − 2 = 5`.
    pub fn working(&self, view: &SumView) -> String {
        let mut numbers = match &self.sum {
            Sum::Stated(stated) if !stated.clue.is_cage() => return self.spelled(),
            Sum::Stated(stated) => vec![(stated.total, 1)],
            Sum::Houses(tally, Side::Innies) => {
                vec![(tally.house_total(), 1), (tally.clue_total(), -1)]
            }
            Sum::Houses(tally, Side::Outies) => {
                vec![(tally.clue_total(), 1), (tally.house_total(), -1)]
            }
            Sum::Split(sums) => {
                let [whole, part] = [0, 1].map(|index| sums[index].remainder(view).total);
                return format!("{whole} − {part} = {}", self.total);
            }
        };
        let placed = |(cell, weight): (_, i32)| Some((view.placed(cell)?.value().into(), -weight));
        numbers.extend(self.sum.terms().into_iter().filter_map(placed));
        numbers.retain(|&(number, _)| number != 0);
        match numbers.len() {
            0 | 1 => signed(self.total),
            _ => format!("{} = {}", expression(numbers), signed(self.total)),
        }
    }

    /// The sentences that lead to what the empty cells make. A cage that is still empty needs none.
    pub fn derivation(&self, view: &SumView) -> Vec<String> {
        let (cells, working) = (and(self.area), self.working(view));
        let sentences = match &self.sum {
            Sum::Stated(stated) if !stated.clue.is_cage() => {
                let placed = placed(&[(self.sum.cells(), "")], view);
                vec![format!("{placed}{} gives {}.", stated.clue, self.spelled())]
            }
            Sum::Stated(_) if self.area == self.sum.cells() => Vec::new(),
            Sum::Stated(stated) => vec![format!("{} leaves {working} for {cells}.", stated.clue)],
            Sum::Houses(tally, side) if tally.counted().all(|it| it.clue.is_cage()) => {
                let (kind, [more, less], subtracted) =
                    (self.kind(), side.nouns(), self.subtracted());
                let result = match subtracted.is_empty() {
                    true => format!("that leaves {working} for the {kind} {cells}"),
                    false => format!(
                        "{} less {} must make {working}",
                        called(more, self.area - subtracted),
                        called(less, subtracted)
                    ),
                };
                let [innies, outies, _] = tally.sides();
                let placed = placed(&[(innies, " also inside"), (outies, " outside")], view);
                vec![tally.against_cages(), format!("{placed}{result}.")]
            }
            Sum::Houses(tally, _) => {
                let placed = placed(&[(self.sum.cells(), "")], view);
                let left = expression(self.terms.iter().copied());
                let result = format!("{placed}that leaves {left} = {working}.");
                vec![tally.against_clues(), result]
            }
            Sum::Split(sums) => {
                let [whole, part] = [0, 1].map(|index| sums[index].remainder(view));
                let (of_part, of_whole) = (part.derivation(view), whole.derivation(view));
                let source = match of_whole.is_empty() {
                    true => whole.name(),
                    false => format!("those {}", whole.total),
                };
                let taken = and(part.area);
                let result =
                    format!("taking {taken} out of {source} leaves {working} for {cells}.");
                [of_part, of_whole, vec![result]].concat()
            }
        };
        sentences.into_iter().map(capitalized).collect()
    }
}

impl Side {
    /// What one of the cells is called that it adds, and one of those that it subtracts.
    fn nouns(self) -> [&'static str; 2] {
        match self {
            Self::Innies => ["innie", "outie"],
            Self::Outies => ["outie", "innie"],
        }
    }
}

/// `the innie r1c2`, `the outies r1c2 + r1c3`.
fn called(noun: &str, cells: Cells) -> String {
    let plural = if cells.len() == 1 { "" } else { "s" };
    format!("the {noun}{plural} {}", cells.iter().format(" + "))
}

/// The digits that are placed among some cells, and where those lie: `with r1c2=4 also inside, `.
fn placed(sides: &[(Cells, &str)], view: &SumView) -> String {
    let listed = |&(cells, place): &(Cells, &str)| {
        let entry = |cell| Some(format!("{cell}={}", view.placed(cell)?.value()));
        let digits = and(cells.iter().filter_map(entry));
        (!digits.is_empty()).then(|| format!("{digits}{place}"))
    };
    match sides.iter().filter_map(listed).join(", and ") {
        none if none.is_empty() => none,
        placed => format!("with {placed}, "),
    }
}

impl Tally {
    /// `box 1`, `rows 1 to 3`, `boxes 1, 2 and 4`.
    pub fn name(&self) -> String {
        let number = |house: &HouseName| house.number + 1;
        match self.houses() {
            [first, _, .., last] if first.kind.is_line() => {
                let kind = first.kind.plural();
                format!("{kind} {} to {}", number(first), number(last))
            }
            all @ [first, _, ..] => {
                format!("{} {}", first.kind.plural(), and(all.iter().map(number)))
            }
            lone => and(lone),
        }
    }

    fn of_houses(&self) -> String {
        let (name, all) = (self.name(), self.house_total());
        match self.houses().len() as i32 {
            1 => format!("{name} adds up to {all}"),
            count => format!("{name} add up to {count} × {} = {all}", all / count),
        }
    }

    /// `20 + 16 = 36`.
    pub fn clue_working(&self) -> String {
        let totals = self.counted().sorted_by_key(|it| it.cells.first());
        match totals.map(|it| it.total).collect_vec()[..] {
            [only] => only.to_string(),
            ref totals => format!("{} = {}", totals.iter().format(" + "), self.clue_total()),
        }
    }

    /// `box 1 adds up to 45, and the cages at r1c1 and r2c1 to 20 + 16 = 36.`
    fn against_cages(&self) -> String {
        let corner = |cage: &Stated| Cells::from_iter(cage.cells.first());
        let all: Cells = self.counted().map(corner).collect();
        let across: Cells = self.counted_across().map(corner).collect();
        let them = if self.houses().len() == 1 {
            "it"
        } else {
            "them"
        };
        // A long list of places is harder to follow than the border itself.
        let which = match (all.len(), across.len()) {
            (1, _) => format!("the cage at {}", and(all)),
            (2.., 0) => format!("the cages inside {them}"),
            _ if self.sides()[0].is_empty() => format!("the cages that cover {them}"),
            (count, crossing) if count <= 3 || count == crossing => {
                format!("the cages at {}", and(all))
            }
            (_, 1) => format!("the cages inside {them}, with the one at {},", and(across)),
            _ => format!("the cages inside {them}, with those at {},", and(across)),
        };
        format!(
            "{}, and {which} to {}.",
            self.of_houses(),
            self.clue_working()
        )
    }

    /// `box 1 adds up to 45, and r1c2 + r1c3 to r1c1 (the arrow from r1c1).`
    fn against_clues(&self) -> String {
        let says = |it: &Stated| {
            let cells = match it.cells.len() {
                count @ 7.. => format!("{count} cells"),
                _ => it.cells.iter().join(" + "),
            };
            let others = it
                .others
                .iter()
                .map(|&(cell, weight)| (cell.to_string(), weight));
            let total = (it.total != 0).then(|| (it.total.abs().to_string(), it.total.signum()));
            format!(
                "{cells} to {} ({})",
                expression(others.chain(total)),
                it.clue
            )
        };
        let clues = self.counted().map(says);
        format!("{}.", and([self.of_houses()].into_iter().chain(clues)))
    }
}
