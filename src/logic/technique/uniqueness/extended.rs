//! Extended rectangles: two lines that could exchange their digits in three or more crossing lines.
//!
//! A rung is the two cells of one crossing line. If n rungs held only n digits, each of the two
//! lines would have all of those, and would still have them with every rung turned over. The boxes
//! keep their digits too, if each rung lies in one box or each side does.

use std::mem::take;
use std::ops::RangeInclusive;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::Deadly;
use super::deadly::DeadlyForm;
use super::prelude::*;
use crate::game::set::vectors::vectorized;

/// Two rungs are a rectangle, which has a search of its own. More than five take up most of a line.
const RUNGS: RangeInclusive<usize> = 3..=5;

/// The guardians lie in at most two cells or are all the same digit. The smallest come first.
pub fn rectangles(position: &Position) -> Vec<Deadly> {
    let (shape, mut found) = (position.shape(), Vec::new());
    let (height, width) = shape.block_size();
    let (rows, columns) = shape.lines().split_at(shape.size());
    for (lines, block) in [
        ([rows, columns], (height, width)),
        ([columns, rows], (width, height)),
    ] {
        vectorized!(|simd| search_pairs(simd, lines, block, position, &mut found));
    }
    found.sort_by_key(|deadly| deadly.guarded.cells.len());
    found
}

/// Searches the pairs of `lines` that have enough rungs. A vector has a lane for each line.
#[inline(always)]
fn search_pairs(
    simd: impl Simd,
    [lines, crossing]: [&[Component]; 2],
    (across, along): (usize, usize),
    position: &Position,
    found: &mut Vec<Deadly>,
) {
    let size = lines.len();
    let mut stacks = [Slots::EMPTY; MAX_SIZE];
    let stacks = &mut stacks[..size / along];
    for (number, stack) in stacks.iter_mut().enumerate() {
        *stack = span(number * along, along);
    }
    let mut crossings = [u16x16::splat(simd, 0); MAX_SIZE];
    for (contents, line) in crossings.iter_mut().zip(crossing) {
        *contents = Slots::in_vector(simd, position.contents(*line));
    }
    let (mut band, mut later) = (Slots::EMPTY, span(0, size));
    for (one, &line) in lines[..size - 1].iter().enumerate() {
        if !band.contains(one) {
            band = span(one, across);
        }
        later -= one;
        let rungs = rungs(simd, position.contents(line), &crossings);
        let mut search = |stretch: Slots, others: Slots| {
            for other in others {
                let rungs = Slots::from_bits(rungs[other]) & stretch;
                LinePair::search([line, lines[other]], rungs, position, found);
            }
        };
        // Within a band the rungs may lie anywhere. Between bands they lie in one stack.
        search(span(0, size), later & band & with_enough(rungs));
        for &stack in &*stacks {
            search(stack, (later - band) & with_enough(rungs & stack.bits()));
        }
    }
}

#[inline(always)]
fn span(first: usize, length: usize) -> Slots {
    Slots::from_bits(u16::MAX >> (16 - length) << first)
}

/// For each other line, the slots in which it has two digits in common with this one.
#[inline(always)]
fn rungs<S: Simd>(
    simd: S,
    contents: &[Slots; MAX_SIZE],
    crossings: &[u16x16<S>; MAX_SIZE],
) -> u16x16<S> {
    let mut rungs = u16x16::splat(simd, 0);
    for slot in 0..MAX_SIZE {
        let shared = crossings[slot] & contents[slot].bits();
        let is_rung = (shared & (shared - 1)).simd_ne(0);
        rungs |= is_rung.to_vector().cast_unsigned() & 1 << slot;
    }
    rungs
}

/// The lanes with enough rungs for a pattern.
#[inline(always)]
fn with_enough(mut rungs: u16x16<impl Simd>) -> Slots {
    for _ in 1..*RUNGS.start() {
        rungs &= rungs - 1;
    }
    Slots::from_bits(rungs.simd_ne(0).to_bitmask() as u16)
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
            let mut choice = self.adding(before, slot);
            // Where no rung can be spared, there is nothing to choose.
            if (choice.rungs | left).len() == *RUNGS.start() {
                choice = take(&mut left)
                    .iter()
                    .fold(choice, |it, slot| self.adding(it, slot));
            }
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

    #[inline(always)]
    fn adding(&self, choice: Choice, slot: usize) -> Choice {
        let cells = [self.contents[0][slot], self.contents[1][slot]];
        choice.with(slot, cells, self.in_both)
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
