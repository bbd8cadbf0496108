//! Extended rectangles: two lines that could exchange their digits in three or more crossing lines.
//!
//! A rung is the two cells of one crossing line. If n rungs held only n digits, each of the two
//! lines would have all of those, and would still have them with every rung turned over. The boxes
//! keep their digits too, if each rung lies in one box or each side does.

use std::ops::RangeInclusive;

use super::Deadly;
use super::deadly::DeadlyForm;
use super::width::grid::{Candidates, CellSet, Component, DigitSet, Kind, MAX_SIZE, Slots};
use super::width::technique::Position;
use crate::lists::List;

/// Two rungs are a rectangle, which has a search of its own. More than five take up most of a line.
const RUNGS: RangeInclusive<usize> = 3..=5;

/// The guardians lie in at most two cells or are all the same digit. The smallest come first.
pub fn rectangles(position: &Position) -> Vec<Deadly> {
    let (shape, mut found) = (position.shape(), Vec::new());
    let (size, (height, width)) = (shape.size(), shape.block_size());
    for (kind, across, along) in [(Kind::Row, height, width), (Kind::Column, width, height)] {
        let mut open = [Slots::EMPTY; MAX_SIZE];
        for (open, line) in open.iter_mut().zip(shape.components_of_kind(kind)) {
            *open = Slots::from_iter(*position.places(line));
        }
        // Within a band the rungs may lie anywhere. Between bands they lie in one stack.
        let stacks = (0..size).step_by(along).map(|first| span(first, along));
        for stretch in stacks.chain([span(0, size)]) {
            let is_roomy = |line: usize| (open[line] & stretch).has_at_least(*RUNGS.start());
            let roomy = (0..size).fold(0, |lines, line| lines | u16::from(is_roomy(line)) << line);
            let mut left = Slots::from_bits(roomy);
            for one in left {
                left -= one;
                let band = span(one - one % across, across);
                let others = match stretch.len() == size {
                    true => left & band,
                    false => left - band,
                };
                for other in others {
                    let lines = [one, other].map(|number| match kind {
                        Kind::Row => Component::row(shape, number),
                        _ => Component::column(shape, number),
                    });
                    LinePair::search(lines, stretch, position, &mut found);
                }
            }
        }
    }
    found.order_by_key(|deadly| deadly.guarded.cells.len());
    found
}

fn span(first: usize, length: usize) -> Slots {
    Slots::from_bits(u16::MAX >> (16 - length) << first)
}

/// The slots where the two cells have two digits in common.
#[inline]
fn rungs([ours, theirs]: [&[Slots; MAX_SIZE]; 2]) -> Slots {
    let is_rung = |slot: usize| u16::from(!(ours[slot] & theirs[slot]).without_first().is_empty());
    Slots::from_bits((0..MAX_SIZE).fold(0, |rungs, slot| rungs | is_rung(slot) << slot))
}

struct LinePair<'a> {
    lines: [Component; 2],
    contents: [&'a [Slots; MAX_SIZE]; 2],
    position: &'a Position<'a>,
    found: &'a mut Vec<Deadly>,
}

impl LinePair<'_> {
    #[inline]
    fn search(lines: [Component; 2], stretch: Slots, position: &Position, found: &mut Vec<Deadly>) {
        let contents = lines.map(|line| position.contents(line));
        let rungs = rungs(contents) & stretch;
        if rungs.has_at_least(*RUNGS.start()) {
            let mut pair = LinePair {
                lines,
                contents,
                position,
                found,
            };
            pair.choose(Slots::EMPTY, rungs, [Slots::EMPTY; 3], Slots::EMPTY);
        }
    }

    /// `tally` is the digits that at least one of the chosen cells has, at least two, and three.
    /// The pattern has the `needed` ones, since they are the only two that some rung's cells share.
    fn choose(&mut self, chosen: Slots, mut left: Slots, tally: [Slots; 3], needed: Slots) {
        while let Some(slot) = left
            .first()
            .filter(|_| (chosen | left).len() >= *RUNGS.start())
        {
            left -= slot;
            let [all, twice, common] =
                self.contents
                    .iter()
                    .fold(tally, |[all, twice, common], line| {
                        [
                            all | line[slot],
                            twice | (all & line[slot]),
                            common | (twice & line[slot]),
                        ]
                    });
            let shared = self.contents[0][slot] & self.contents[1][slot];
            let needed = if shared.len() == 2 {
                needed | shared
            } else {
                needed
            };
            let (chosen, common) = (chosen | slot, common | needed);
            let most = (chosen | left).len().min(*RUNGS.end());
            // A digit that three cells have is in the pattern, or else is its only guardian.
            if needed.len() > most || common.len() > most + usize::from(all.len() <= most + 1) {
                continue;
            }
            if chosen.len() >= (*RUNGS.start()).max(needed.len()) {
                self.try_digits(chosen, all, common, needed);
            }
            if chosen.len() < *RUNGS.end() {
                self.choose(chosen, left, [all, twice, common], needed);
            }
        }
    }

    /// As many digits as rungs, which leave guardians of one digit or in at most two cells.
    fn try_digits(&mut self, rungs: Slots, all: Slots, common: Slots, needed: Slots) {
        let count = rungs.len();
        if all.len() == count + 1 {
            (all - needed)
                .iter()
                .for_each(|guardian| self.add(rungs, all - guardian));
        } else if all.len() > count && common.len() <= count {
            let (rare, mut more) = ((all - common).bits(), 0);
            // Counts through the subsets of the rare digits.
            loop {
                if Slots::from_bits(more).len() + common.len() == count {
                    self.add(rungs, common | Slots::from_bits(more));
                }
                more = more.wrapping_sub(rare) & rare;
                if more == 0 {
                    break;
                }
            }
        }
    }

    fn add(&mut self, rungs: Slots, digits: Slots) {
        let [ours, theirs] = self.contents;
        if rungs
            .iter()
            .any(|slot| (ours[slot] & theirs[slot] & digits).len() < 2)
        {
            return;
        }
        let extras = rungs
            .iter()
            .flat_map(|slot| [ours[slot] - digits, theirs[slot] - digits]);
        let roof_size = extras.clone().filter(|extra| !extra.is_empty()).count();
        if roof_size > 2 && extras.collect::<Slots>().len() > 1 {
            return;
        }
        let both_ways = |slot: usize| {
            let cells: CellSet = self.lines.iter().map(|line| line.member(slot)).collect();
            Candidates::of(
                cells,
                DigitSet::from_bits(((ours[slot] | theirs[slot]) & digits).bits()),
            )
        };
        let body: Candidates = rungs.iter().map(both_ways).collect();
        if self
            .position
            .unique_within()
            .is_some_and(|within| body.is_subset(within))
        {
            let sides = self.lines.map(|line| line.cells_at(rungs));
            self.found.push(Deadly::new(
                DeadlyForm::Extended(sides),
                body,
                self.position,
            ));
        }
    }
}
