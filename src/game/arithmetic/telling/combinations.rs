//! Which combinations remain of a sum whose digits all differ, and what they rule out.

use itertools::Itertools;

use super::{MOST_LISTED, grouped, listed, values};
use crate::game::arithmetic::conflicts::Combination;
use crate::game::arithmetic::{Deduction, Remainder, SumView};
use crate::game::words::{and, capitalized, or};
use crate::game::{Candidate, Cells, Digit, DigitSet};

impl Deduction {
    pub(super) fn about_combinations(&self, targets: &[Candidate], view: &SumView) -> Vec<String> {
        let remainder = &self.remainder;
        let mut left = Combination::all(remainder, self.scope, view);
        let digits_of = |all: &[Combination]| all.iter().map(|it| it.digits).collect_vec();
        let (inside, outside): (Vec<Candidate>, Vec<_>) = targets
            .iter()
            .partition(|target| remainder.area.contains(target.cell));
        if left.len() > MOST_LISTED && self.requirements.is_empty() && outside.is_empty() {
            let (subject, count) = (capitalized(remainder.subject(view)), left.len());
            let opening = format!("{subject} has {count} combinations, too many to list.");
            return [vec![opening], remainder.about_totals(targets, view)].concat();
        }
        let mut sentences = remainder.about_fitting(&digits_of(&left), view);
        for requirement in &self.requirements {
            sentences.extend(requirement.striking(&mut left, view));
        }
        if !self.requirements.is_empty() {
            sentences.push(format!("That leaves {}.", listed(digits_of(&left))));
        }
        let used: DigitSet = digits_of(&left).into_iter().collect();
        let misfits = inside.iter().copied().filter(|it| used.contains(it.digit));
        sentences.extend(match remainder.len() {
            _ if left.len() > MOST_LISTED && !inside.is_empty() => {
                vec!["None of them has room for what goes from its cells.".to_owned()]
            }
            2 if left.len() > 1 => remainder.about_partners(&misfits.collect_vec()),
            _ => remainder.misfits(&digits_of(&left), &inside, view),
        });
        if let Some(cell) = self.settles
            && inside.iter().all(|it| !used.contains(it.digit))
            && let Some(last) = sentences.last_mut()
        {
            last.pop();
            *last += &format!(
                ", and {cell} has no {}.",
                or(values(used - view.marks[cell]))
            );
        }
        sentences.extend(held(remainder, &left, &outside));
        sentences
    }
}

impl Remainder {
    /// `the 15 cage at r1c2`, or `that` after a sentence that has derived it.
    pub(super) fn subject(&self, view: &SumView) -> String {
        match self.derivation(view).is_empty() {
            true => self.name(),
            false => "that".into(),
        }
    }

    /// The combinations of the digits that the cells have, and why the others do not fit.
    fn about_fitting(&self, fitting: &[DigitSet], view: &SumView) -> Vec<String> {
        let mut all = self.combinations.unwrap_or_default().to_vec();
        let absent = view.table.size.digits() - DigitSet::from_iter(self.choices(view));
        let holders = |digit, all: &[DigitSet]| all.iter().filter(|it| it.contains(digit)).count();
        let mut missing = DigitSet::EMPTY;
        while let Some(digit) = absent.iter().max_by_key(|&digit| holders(digit, &all))
            && holders(digit, &all) > 0
        {
            missing |= digit;
            all.retain(|digits| !digits.contains(digit));
        }
        let lack = match missing.is_empty() {
            true => String::new(),
            false => format!("with no place for {}, ", or(values(missing))),
        };
        let only = if all.len() == 1 { " only" } else { "" };
        let (subject, ways) = (self.subject(view), listed(all.iter().copied()));
        let mut sentences = vec![capitalized(format!("{lack}{subject} can{only} be {ways}."))];
        let is_listed = all.len() <= MOST_LISTED;
        all.retain(|digits| !fitting.contains(digits));
        if !all.is_empty() {
            let outcome = match is_listed && all.len() < fitting.len() {
                true => format!("so not {}", listed(all.iter().copied())),
                false => format!("which leaves {}", listed(fitting.iter().copied())),
            };
            sentences.push(format!("But {}, {outcome}.", self.obstacles(all, view)));
        }
        sentences
    }
}

/// Where the digits go that every combination has.
fn held(remainder: &Remainder, left: &[Combination], targets: &[Candidate]) -> Option<String> {
    let with_places = |digit: Digit| {
        let places = left.iter().map(|it| remainder.places(&it.choices, digit));
        (Cells::from_iter(places), digit.value())
    };
    let digits = DigitSet::from_iter(targets.iter().map(|target| target.digit));
    let blocks = grouped(digits.iter().map(with_places));
    let clause = |(places, digits): &(Cells, Vec<u8>)| match digits.len() {
        1 => format!("{} must be in {}", and(digits), or(*places)),
        _ => format!("{} must be among {}", and(digits), and(*places)),
    };
    let lead = match left.len() {
        1 => "Then",
        2 => "Either way,",
        _ => "Whichever it is,",
    };
    (!blocks.is_empty()).then(|| format!("{lead} {}.", blocks.iter().map(clause).join(", and ")))
}
