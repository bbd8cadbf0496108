//! Combinations that would starve a neighbor.

use itertools::{Itertools, iproduct};

use super::{CageView, Choices, Deduction, Equation, Scope, Sum};
use crate::game::{Candidate, Cell, Cells, Digit, DigitSet, House};

/// More than a player would keep in mind.
const MOST_REQUIREMENTS: usize = 6;
/// A sum with more fillings is not gone through one by one.
const MOST_FILLINGS: usize = 100;

/// Something that must still be possible once a sum's cells are filled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Requirement {
    /// The cell needs a digit.
    Cell(Cell),
    /// The house needs a place for the digit.
    Place(House, Digit),
    /// A sum of other cells needs a filling.
    Sum(Sum),
}

/// A combination that fits a sum's cells, in all its orders or in one.
pub(super) struct Combination {
    pub digits: DigitSet,
    /// What each cell can be in it.
    pub choices: Choices,
    /// By digit, the cells that cannot have it if this is the combination: in the sum or outside.
    barred: [Cells; Digit::COUNT],
}

impl Combination {
    pub fn all(equation: &Equation, reach: Scope, view: &CageView) -> Vec<Self> {
        let choices = equation.choices(&view.marks);
        let (area, peers) = (equation.area(), |cell| view.table.peers(cell));
        let with_bars = |choices: Choices| {
            let (digits, mut barred): (DigitSet, _) = (choices.into_iter().collect(), [area; _]);
            for digit in digits {
                let places = equation.places(&choices, digit);
                let seen = places.iter().map(peers);
                barred[digit.index()] = match reach {
                    // In one filling the digit is in each of its places, and not just in one of them.
                    Scope::EachFilling => seen.collect::<Cells>() | (area - places),
                    _ => seen.fold(view.open, |all, peers| all & peers),
                };
            }
            Self {
                digits,
                choices,
                barred,
            }
        };
        let all = match reach {
            Scope::EachFilling => equation
                .fillings(&choices, MOST_FILLINGS)
                .unwrap_or_default(),
            _ => equation.fitting(&choices),
        };
        all.into_iter().map(with_bars).collect()
    }

    pub fn barred(&self, digit: Digit) -> Cells {
        self.barred[digit.index()]
    }

    /// What a cell outside the sum is left with.
    fn leaves(&self, cell: Cell, view: &CageView) -> DigitSet {
        let taken = (view.marks[cell] & self.digits).iter();
        view.marks[cell]
            - taken
                .filter(|&digit| self.barred(digit).contains(cell))
                .collect::<DigitSet>()
    }

    fn starves_place(&self, house: &House, digit: Digit, view: &CageView) -> bool {
        let places = view.places(digit) & house.cells;
        !places.is_empty() && places.is_subset(self.barred(digit))
    }

    fn starves_sum(&self, other: &Equation, view: &CageView) -> bool {
        let left = other.choices_by(|cell| self.leaves(cell, view));
        left != other.choices(&view.marks) && !other.can_be_filled(&left)
    }

    /// The plainest thing that it starves: a cell, a house, or one of the other sums.
    fn victim(&self, area: Cells, others: &[&Neighbor], view: &CageView) -> Option<Requirement> {
        let touched = self
            .digits
            .iter()
            .map(|digit| self.barred(digit) & view.places(digit));
        let touched = touched.collect::<Cells>() - area;
        if let Some(cell) = touched
            .iter()
            .find(|&cell| self.leaves(cell, view).is_empty())
        {
            return Some(Requirement::Cell(cell));
        }
        let houses = view
            .table
            .houses
            .iter()
            .filter(|house| house.cells.intersects(area | touched));
        let mut places = iproduct!(houses, view.table.size.digits());
        if let Some((&house, digit)) =
            places.find(|&(house, digit)| self.starves_place(house, digit, view))
        {
            return Some(Requirement::Place(house, digit));
        }
        let mut near = others.iter().filter(|other| other.area.intersects(touched));
        let starved = near.find(|other| self.starves_sum(&other.equation, view))?;
        Some(Requirement::Sum(starved.sum.clone()))
    }
}

impl Requirement {
    /// Takes out the combinations that would leave it unmet, and returns them.
    pub(super) fn strike_from(
        &self,
        combinations: &mut Vec<Combination>,
        view: &CageView,
    ) -> Vec<Combination> {
        let equation = match self {
            Self::Sum(sum) => Some(sum.equation(view)),
            _ => None,
        };
        let starves = |it: &mut Combination| match self {
            Self::Cell(cell) => view.open.contains(*cell) && it.leaves(*cell, view).is_empty(),
            Self::Place(house, digit) => it.starves_place(house, *digit, view),
            Self::Sum(_) => equation
                .as_ref()
                .is_some_and(|other| it.starves_sum(other, view)),
        };
        combinations.extract_if(.., starves).collect()
    }
}

/// A sum that may starve another, or be starved.
struct Neighbor {
    sum: Sum,
    equation: Equation,
    area: Cells,
}

impl Deduction {
    /// What follows where a house has all its places for a digit among the sum's cells.
    pub fn by_claims(sum: Sum, view: &CageView) -> Vec<Self> {
        let area = sum.remainder(view).added;
        let houses = view
            .table
            .houses
            .iter()
            .filter(|house| (house.cells & area).len() > 1);
        let is_confined = |&(house, digit): &(&House, Digit)| {
            let places = view.places(digit) & house.cells;
            !places.is_empty() && places.is_subset(area)
        };
        let claims = iproduct!(houses, view.table.size.digits()).filter(is_confined);
        let claims = claims.unique_by(|&(_, digit)| digit);
        let requirements = claims
            .map(|(&house, digit)| Requirement::Place(house, digit))
            .collect();
        Self {
            sum,
            requirements,
            reach: Scope::Both,
        }
        .taken_apart(view)
    }

    /// What follows where one of the sums starves a cell, a house, or another whose digits all differ.
    pub fn by_conflicts(
        sums: impl Iterator<Item = Sum>,
        reach: Scope,
        view: &CageView,
    ) -> Vec<Self> {
        let stated = |sum: Sum| {
            let equation = sum.equation(view);
            Neighbor {
                area: equation.area(),
                equation,
                sum,
            }
        };
        let (sums, mut found) = (sums.map(stated).collect_vec(), Vec::new());
        for Neighbor {
            sum,
            equation,
            area,
        } in &sums
        {
            let is_apart = |other: &&Neighbor| {
                !other.area.intersects(*area) && other.equation.is_like_a_cage()
            };
            let others = sums.iter().filter(is_apart).collect_vec();
            let mut untried = Combination::all(equation, reach, view);
            let (mut requirements, mut vouched) = (Vec::new(), Choices::default());
            while let Some(combination) = untried.pop() {
                // A filling whose digits all have a sound filling already can change nothing.
                let is_news = combination
                    .choices
                    .iter()
                    .zip(vouched)
                    .any(|(digits, known)| !digits.is_subset(known));
                if reach == Scope::EachFilling && !is_news {
                    continue;
                }
                match combination.victim(*area, &others, view) {
                    Some(victim) => {
                        victim.strike_from(&mut untried, view);
                        requirements.push(victim);
                    }
                    None => vouched
                        .iter_mut()
                        .zip(combination.choices)
                        .for_each(|(known, digits)| *known |= digits),
                }
            }
            if reach != Scope::EachFilling || vouched != equation.choices(&view.marks) {
                found.extend(
                    Self {
                        sum: sum.clone(),
                        requirements,
                        reach,
                    }
                    .taken_apart(view),
                );
            }
        }
        found
    }

    /// For each candidate that only the requirements rule out, a deduction with few of them.
    fn taken_apart(self, view: &CageView) -> Vec<Self> {
        if self.requirements.is_empty() {
            return Vec::new();
        }
        let (mut done, mut found) = (
            Self::new(self.sum.clone(), self.reach).removals(view),
            Vec::new(),
        );
        for target in self.removals(view) {
            if !done.contains(&target) {
                let few = self.clone().narrowed_to(target, view);
                if few.requirements.len() <= MOST_REQUIREMENTS {
                    done.extend(few.removals(view));
                    found.push(few);
                }
            }
        }
        found
    }

    fn narrowed_to(mut self, target: Candidate, view: &CageView) -> Self {
        // The last are the first to go, and a sum takes longest to tell.
        self.requirements
            .sort_by_key(|requirement| matches!(requirement, Requirement::Sum(_)));
        for index in (0..self.requirements.len()).rev() {
            let on_trial = self.requirements.remove(index);
            if !self.removes(&[target], view) {
                self.requirements.insert(index, on_trial);
            }
        }
        self
    }
}
