//! Renban lines.

use super::prelude::*;

pub const RENBAN: Definition = Definition {
    key: "renban",
    noun: "renban",
    family: "renban",
    layout: Layout::Line,
    is_all_different: true,
    iss: Iss::named("Renban"),
    fpuzzles: Some(Fpuzzles::Entries("renban")),
    statement: |_, _| "A renban line holds consecutive digits, each once, in any order.".into(),
    figures: |line, _| vec![Figure::thick_line(&line.cells, Color::Purple)],
    restrictions: |line, _| vec![Restriction::own(&line.cells, Run)],
    ..PLAIN
};

#[derive(Debug)]
struct Run;

impl Filter for Run {
    fn holds(&self, digits: &[Digit]) -> bool {
        let values = digits.iter().map(|digit| digit.value()).sorted();
        values.tuple_windows().all(|(low, high)| low + 1 == high)
    }

    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        let all: DigitSet = digits.iter().copied().collect();
        let lowest = u16::MAX >> (Digit::COUNT - digits.len());
        let runs =
            (0..=Digit::COUNT - digits.len()).map(|shift| DigitSet::from_bits(lowest << shift));
        let (allowed, needed) = runs
            .filter(|&run| run.is_subset(all) && digits.iter().all(|set| set.intersects(run)))
            .map(|run| (run, run))
            .reduce(|(any, every), (run, _)| (any | run, every & run))?;
        digits.iter_mut().for_each(|set| *set &= allowed);
        Some(needed)
    }
}
