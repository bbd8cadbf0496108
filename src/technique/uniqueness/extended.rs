//! Extended rectangles: two lines that could exchange their digits in three or more crossing lines.
//!
//! A rung is the two cells of one crossing line. If n rungs held only n digits, each of the two
//! lines would have all of those, and would still have them with every rung turned over. The boxes
//! keep their digits too, if each rung lies in one box or each side does.

use std::ops::RangeInclusive;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::Deadly;
use super::deadly::DeadlyForm;
use super::width::grid::{Candidates, CellSet, Component, DigitSet, MAX_SIZE, Slots};
use super::width::technique::Position;
use crate::lists::List;
use crate::vectors::vectorized;

/// Two rungs are a rectangle, which has a search of its own. More than five take up most of a line.
const RUNGS: RangeInclusive<usize> = 3..=5;

/// The guardians lie in at most two cells or are all the same digit. The smallest come first.
pub fn rectangles(position: &Position) -> Vec<Deadly> {
    let (shape, mut found) = (position.shape(), Vec::new());
    let (size, (height, width)) = (shape.size(), shape.block_size());
    for (first, across, along) in [(0, height, width), (size, width, height)] {
        let lines = &shape.all_components()[first..][..size];
        vectorized!(|simd| {
            let mut contents = [u16x16::splat(simd, 0); MAX_SIZE];
            for (contents, line) in contents.iter_mut().zip(lines) {
                *contents = Slots::in_vector(simd, position.contents(*line));
            }
            let mut end_of_band = 0;
            for one in 0..size {
                end_of_band += if one == end_of_band { across } else { 0 };
                for other in one + 1..size {
                    // The two cells of a rung have two digits in common.
                    let shared = contents[one] & contents[other];
                    let rungs = (shared & (shared - 1)).simd_ne(0).to_bitmask() as u16;
                    // Within a band the rungs may lie anywhere. Between bands they lie in one stack.
                    let length = if other < end_of_band { size } else { along };
                    let mut stretch = (1_u32 << length) - 1;
                    while stretch < 1 << size {
                        let rungs = Slots::from_bits(rungs & stretch as u16);
                        if rungs.has_at_least(*RUNGS.start()) {
                            LinePair::search(
                                [lines[one], lines[other]],
                                rungs,
                                position,
                                &mut found,
                            );
                        }
                        stretch <<= length;
                    }
                }
            }
        });
    }
    found.order_by_key(|deadly| deadly.guarded.cells.len());
    found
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
    fn search(lines: [Component; 2], rungs: Slots, position: &Position, found: &mut Vec<Deadly>) {
        let contents = [position.contents(lines[0]), position.contents(lines[1])];
        let mut pair = LinePair {
            lines,
            contents,
            in_both: in_both(contents, rungs),
            position,
            found,
        };
        pair.choose(Choice::default(), rungs);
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
