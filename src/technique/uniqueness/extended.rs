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

/// The digits that both lines have in these rungs.
#[inline]
fn in_both(contents: [&[Slots; MAX_SIZE]; 2], rungs: Slots) -> Slots {
    let add = |[ours, theirs]: [Slots; 2], slot: usize| {
        [ours | contents[0][slot], theirs | contents[1][slot]]
    };
    let [ours, theirs] = rungs.iter().fold([Slots::EMPTY; 2], add);
    ours & theirs
}

/// Some rungs, and a tally of their digits.
#[derive(Clone, Copy, Default)]
struct Choice {
    rungs: Slots,
    /// The digits that at least one of the cells has, at least two, and three.
    all: Slots,
    twice: Slots,
    common: Slots,
    /// The pattern has these, since they are the only two that some rung's cells share.
    needed: Slots,
    /// How many cells have a digit that cannot be in the pattern.
    sure_roof: u8,
}

impl Choice {
    #[inline]
    fn with(mut self, rung: usize, cells: [Slots; 2], in_both: Slots) -> Self {
        self.rungs |= rung;
        for digits in cells {
            self.common |= self.twice & digits;
            self.twice |= self.all & digits;
            self.all |= digits;
            self.sure_roof += u8::from(!digits.is_subset(in_both));
        }
        let shared = cells[0] & cells[1];
        if !shared.has_at_least(3) {
            self.needed |= shared;
        }
        self
    }
}

struct LinePair<'a> {
    lines: [Component; 2],
    contents: [&'a [Slots; MAX_SIZE]; 2],
    /// The digits that both lines have in some rung. No other can be in a pattern.
    in_both: Slots,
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
                in_both: in_both(contents, rungs),
                position,
                found,
            };
            pair.choose(Choice::default(), rungs);
        }
    }

    /// Adds each of the rungs that are `left` in turn.
    fn choose(&mut self, before: Choice, mut left: Slots) {
        while let Some(slot) = left.first()
            && (before.rungs | left).len() >= *RUNGS.start()
        {
            left -= slot;
            let cells = [self.contents[0][slot], self.contents[1][slot]];
            let choice = before.with(slot, cells, self.in_both);
            let Choice {
                rungs,
                all,
                common,
                needed,
                ..
            } = choice;
            if choice.sure_roof > 2 && (all - self.in_both).has_at_least(2) {
                continue;
            }
            let most = (rungs | left).len().min(*RUNGS.end());
            // A digit that three cells have is in the pattern, or else is its only guardian.
            let common = common | needed;
            if needed.len() > most || common.len() > most + usize::from(all.len() <= most + 1) {
                continue;
            }
            if rungs.len() >= (*RUNGS.start()).max(needed.len()) {
                self.try_digits(rungs, all, common, needed);
            }
            if rungs.len() < *RUNGS.end() && !left.is_empty() {
                self.choose(choice, left);
            }
        }
    }

    /// As many digits as rungs, which leave guardians of one digit or in at most two cells.
    fn try_digits(&mut self, rungs: Slots, all: Slots, common: Slots, needed: Slots) {
        let count = rungs.len();
        if (all & self.in_both).len() < count {
            return;
        }
        if all.len() == count + 1 {
            (all - needed)
                .iter()
                .for_each(|guardian| self.add(rungs, all - guardian));
        } else if all.len() > count && common.len() <= count {
            let (rare, mut more) = (((all & self.in_both) - common).bits(), 0);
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
        let is_thin = |slot: usize| !(ours[slot] & theirs[slot] & digits).has_at_least(2);
        if !digits.is_subset(in_both(self.contents, rungs)) || rungs.iter().any(is_thin) {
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
