//! Which combinations remain of a sum whose digits all differ, and why the others fail.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{spelled, values};
use crate::game::arithmetic::conflicts::Combination;
use crate::game::arithmetic::{CageView, Deduction, Equation, Sum};
use crate::game::words::{and, capitalized, or};
use crate::game::{Candidate, Cell, Cells, Digit, DigitSet};

/// Longer lists are counted instead.
pub(super) const MOST_LISTED: usize = 8;

impl Deduction {
    pub(super) fn about_combinations(
        &self,
        equation: &Equation,
        targets: &[Candidate],
        view: &CageView,
    ) -> Vec<String> {
        let mut left = Combination::all(equation, self.reach, view);
        let mut sentences = self.sum.fitting(equation, &left, view);
        for requirement in &self.requirements {
            sentences.extend(requirement.striking(&mut left, equation, view));
        }
        if !self.requirements.is_empty() {
            sentences.push(format!("That leaves {}.", listed(&left)));
        }
        let (inside, outside): (Vec<Candidate>, Vec<_>) = targets
            .iter()
            .partition(|target| equation.cells().contains(&target.cell));
        sentences.extend(misfits(equation, &left, &inside, view));
        sentences.extend(held(equation, &left, &outside));
        sentences
    }
}

impl Sum {
    /// All the combinations, and then those that fit.
    fn fitting(
        &self,
        equation: &Equation,
        fitting: &[Combination],
        view: &CageView,
    ) -> Vec<String> {
        let taken: DigitSet = match self {
            Self::Cage { cells, .. } => (*cells - view.open)
                .iter()
                .map(|cell| view.marks[cell])
                .collect(),
            _ => DigitSet::EMPTY,
        };
        let every = equation.combinations.unwrap_or_default().iter().copied();
        let all = every
            .clone()
            .filter(|digits| !digits.intersects(taken))
            .collect_vec();
        let subject = match self.derivation(view).is_empty() {
            true => capitalized(self.name(view)),
            false if all.len() < every.len() => "With no digit twice in the cage, that".into(),
            false => "That".into(),
        };
        let mut sentences = vec![match all.len() {
            1 => format!("{subject} can only be {}.", spelled(all[0])),
            count if count <= MOST_LISTED => {
                format!("{subject} can be {}.", in_order(all.iter().copied()))
            }
            count => format!("{subject} can be made in {count} ways."),
        }];
        let fails = |digits: &DigitSet| fitting.iter().all(|it| it.digits != *digits);
        let failed = all.into_iter().filter(fails).collect_vec();
        if !failed.is_empty() {
            let obstacles = obstacles(equation, failed, view).join(", and ");
            sentences.push(format!(
                "But {obstacles}, which leaves {}.",
                listed(fitting)
            ));
        }
        sentences
    }
}

/// A few facts about the candidates that between them rule out all these combinations.
fn obstacles(equation: &Equation, mut failed: Vec<DigitSet>, view: &CageView) -> Vec<String> {
    let digits_of = |cells: &[Cell]| {
        cells
            .iter()
            .map(|&cell| view.marks[cell])
            .collect::<DigitSet>()
    };
    let (cells, mut clauses) = (equation.cells(), Vec::new());
    let mut missing = DigitSet::EMPTY;
    let absent = view.table.size.digits() - digits_of(cells);
    let holders =
        |digit: Digit, failed: &[DigitSet]| failed.iter().filter(|it| it.contains(digit)).count();
    while let Some(digit) = absent.iter().max_by_key(|&digit| holders(digit, &failed))
        && holders(digit, &failed) > 0
    {
        missing |= digit;
        failed.retain(|digits| !digits.contains(digit));
    }
    if !missing.is_empty() {
        let none = if cells.len() == 2 {
            "neither cell"
        } else {
            "none of the cells"
        };
        clauses.push(format!("{none} can be {}", or(values(missing))));
    }
    // A combination fails just when it has fewer digits for some cells than there are of those.
    for count in 1..cells.len() {
        if failed.is_empty() {
            break;
        }
        let groups = cells.iter().copied().combinations(count).collect_vec();
        let starves = |group: &[Cell], digits: DigitSet| (digits_of(group) & digits).len() < count;
        let toll = |group: &[Cell], failed: &[DigitSet]| {
            failed.iter().filter(|&&it| starves(group, it)).count()
        };
        while let Some(group) = groups
            .iter()
            .min_by_key(|group| Reverse(toll(group, &failed)))
            && toll(group, &failed) > 0
        {
            failed.retain(|&digits| !starves(group, digits));
            clauses.push(match count {
                1 => format!("{} is {}", group[0], or(values(digits_of(group)))),
                _ => format!(
                    "{} have only {} between them",
                    and(group),
                    and(values(digits_of(group)))
                ),
            });
        }
    }
    clauses
}

/// Why a cell loses a digit although a combination has it.
fn misfits(
    equation: &Equation,
    left: &[Combination],
    targets: &[Candidate],
    view: &CageView,
) -> Vec<String> {
    let used: DigitSet = left.iter().map(|combination| combination.digits).collect();
    let (misfits, unused): (Vec<Candidate>, Vec<_>) = targets
        .iter()
        .partition(|target| used.contains(target.digit));
    let mut sentences = Vec::new();
    if left.len() > MOST_LISTED && !unused.is_empty() {
        let digits = unused.iter().map(|target| target.digit).collect();
        sentences.push(format!("None of them has {}.", or(values(digits))));
    }
    let clause = |cell: Cell| {
        let digits: DigitSet = misfits
            .iter()
            .filter(|it| it.cell == cell)
            .map(|it| it.digit)
            .collect();
        let needs = digits.iter().flat_map(|digit| {
            let holding = left.iter().filter(move |it| it.digits.contains(digit));
            holding.map(move |it| it.digits - digit)
        });
        let (needs, others) = (needs.collect_vec(), equation.area() - cell);
        if let (Some(other), Some(first)) = (others.single(), digits.first()) {
            let partner = |digit: Digit| equation.total - i32::from(digit.value());
            let further = digits
                .without_first()
                .iter()
                .map(|digit| format!(", nor {} for {}", partner(digit), digit.value()));
            return format!(
                "{other} has no {} to go with {} in {cell}{}",
                partner(first),
                first.value(),
                { further }.join("")
            );
        }
        let lack = match needs.len() {
            ..=4 => format!("be {}", or(needs.into_iter().map(spelled))),
            _ => format!(
                "make {}",
                or(values(digits).map(|value| equation.total - i32::from(value)))
            ),
        };
        format!(
            "{} cannot {lack} to go with {} in {cell}",
            marked(others, view),
            or(values(digits))
        )
    };
    let clauses = misfits
        .iter()
        .map(|target| target.cell)
        .unique()
        .map(clause)
        .join("; ");
    sentences.extend((!clauses.is_empty()).then(|| format!("Here {clauses}.")));
    sentences
}

/// Where the digits go that every combination has.
fn held(equation: &Equation, left: &[Combination], targets: &[Candidate]) -> Option<String> {
    let mut blocks: Vec<(DigitSet, Cells)> = Vec::new();
    for digit in targets.iter().map(|target| target.digit).sorted().dedup() {
        let places = left
            .iter()
            .map(|it| equation.places(&it.choices, digit))
            .collect();
        match blocks.iter_mut().find(|(_, same)| *same == places) {
            Some((digits, _)) => *digits |= digit,
            None => blocks.push((digit.into(), places)),
        }
    }
    let clause = |&(digits, places): &(DigitSet, Cells)| match digits.len() {
        1 => format!("{} must be in {}", and(values(digits)), or(places)),
        _ => format!("{} must be among {}", and(values(digits)), and(places)),
    };
    let lead = match left.len() {
        1 => "Then",
        2 => "Either way,",
        _ => "Whichever it is,",
    };
    (!blocks.is_empty()).then(|| format!("{lead} {}.", blocks.iter().map(clause).join(", and ")))
}

/// `r1c2 {1,7} and r1c3`: with the candidates of the cells that have few.
pub(super) fn marked(cells: Cells, view: &CageView) -> String {
    let with_digits = |cell| match view.marks[cell] {
        digits if digits.len() > 5 => format!("{cell}"),
        digits => format!("{cell} {{{}}}", values(digits).format(",")),
    };
    and(cells.iter().map(with_digits))
}

pub(super) fn listed(combinations: &[Combination]) -> String {
    match combinations.len() {
        count if count > MOST_LISTED => format!("{count} of the combinations"),
        _ => in_order(combinations.iter().map(|it| it.digits)),
    }
}

/// As in the tables that players use: lowest digits first.
fn in_order(combinations: impl Iterator<Item = DigitSet>) -> String {
    let mut combinations = combinations.collect_vec();
    combinations.sort_by(|one, other| one.iter().cmp(*other));
    or(combinations.into_iter().map(spelled))
}
