//! A position in the solving of a puzzle.

use std::hint::select_unpredictable;
use std::ops::Deref;

use super::{Candidate, Candidates, CellSet, Clues, Grid, Shape, SharedShape};
use crate::game::arithmetic::CageView;

/// An immutable position. Each successor keeps every earlier elimination: candidates are worked
/// out from the digits once, and after that they only shrink.
#[derive(Clone, Debug)]
pub struct Puzzle {
    shape: SharedShape,
    givens: Option<CellSet>,
    open: CellSet,
    placed: Candidates,
    candidates: Candidates,
}

/// What a step changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effect {
    pub placement: Option<Candidate>,
    /// Every candidate that disappears, those that the placement clears included.
    pub eliminations: Candidates,
}

impl Effect {
    #[inline]
    pub fn placing(placement: Candidate, puzzle: &Puzzle) -> Self {
        Self {
            placement: Some(placement),
            eliminations: puzzle.cleared_by(placement),
        }
    }

    /// Removes those of `targets` that the puzzle still has.
    #[inline]
    pub fn removing(targets: impl Into<Candidates>, puzzle: &Puzzle) -> Self {
        Self {
            placement: None,
            eliminations: *puzzle.candidates() & targets,
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.placement.is_none() && self.eliminations.is_empty()
    }
}

impl Puzzle {
    pub fn new(clues: &Clues) -> Self {
        let (shape, entries) = (SharedShape::of(clues), Candidates::filling(clues.filled()));
        let mut puzzle = Self {
            givens: match clues.is_plain() {
                true => Some(entries.occupied()),
                false => clues.givens().map(CellSet::from),
            },
            open: shape.cells(),
            placed: Candidates::EMPTY,
            candidates: match clues.marks() {
                Some(marks) => Candidates::marked(marks, clues.size()),
                None => Candidates::all(&shape),
            },
            shape,
        };
        puzzle.fill_all(&entries);
        puzzle
    }

    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The original clues, if they are known.
    #[inline]
    pub fn givens(&self) -> Option<CellSet> {
        self.givens
    }

    /// The empty cells.
    #[inline]
    pub fn open(&self) -> CellSet {
        self.open
    }

    /// Each filled cell with its digit, givens included.
    #[inline]
    pub fn placed(&self) -> &Candidates {
        &self.placed
    }

    /// What the empty cells may still hold.
    #[inline]
    pub fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// The digits of the filled cells and the candidates of the empty ones, as a player sees them.
    #[inline]
    pub fn possible(&self) -> Candidates {
        self.placed | self.candidates
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.open.is_empty()
    }

    pub fn grid(&self) -> Grid {
        Grid::holding(self.placed.iter(), self.shape.rules().size)
    }

    /// The candidates that this placement would rule out.
    #[inline]
    pub fn cleared_by(&self, Candidate { cell, digit }: Candidate) -> Candidates {
        let mut cleared = self.candidates.within(cell.into());
        *cleared.cells_mut(digit) = self.candidates.cells(digit) & self.shape.peers(cell);
        cleared
    }

    #[must_use]
    #[inline]
    pub fn placing(&self, placement: Candidate) -> Self {
        let mut next = self.clone();
        next.fill(placement);
        next
    }

    #[inline(always)]
    fn fill(&mut self, placement @ Candidate { cell, digit }: Candidate) {
        self.candidates.remove_by_digit(|_| CellSet::from(cell));
        self.candidates.remove_from(digit, self.shape.peers(cell));
        self.placed.insert(placement);
        self.open -= cell;
    }

    /// The position with these cells filled, and their digits gone from their peers.
    #[must_use]
    #[inline(always)]
    pub fn placing_all(&self, placements: &Candidates) -> Self {
        let mut next = self.clone();
        next.fill_all(placements);
        next
    }

    #[inline(always)]
    fn fill_all(&mut self, placements: &Candidates) {
        let (shape, filled) = (&*self.shape, placements.occupied());
        self.candidates.remove_by_digit(|_| filled);
        for digit in placements.digits_used() {
            // Two at a time, so that the loop nearly always ends after one round.
            let mut cells = placements.cells(digit);
            while let Some(one) = cells.first() {
                let rest = cells.without_first();
                let other = select_unpredictable(rest.is_empty(), cells, rest)
                    .first()
                    .unwrap_or(one);
                self.candidates
                    .remove_from(digit, shape.peers(one) | shape.peers(other));
                cells = rest.without_first();
            }
        }
        self.placed |= *placements;
        self.open -= filled;
    }

    #[must_use]
    #[inline]
    pub fn without(&self, eliminations: impl Into<Candidates>) -> Self {
        Self {
            candidates: self.candidates - eliminations,
            shape: self.shape.clone(),
            ..*self
        }
    }

    /// The position after a step.
    #[must_use]
    #[inline]
    pub fn apply(&self, effect: &Effect) -> Self {
        let mut next = self.clone();
        next.take(effect);
        next
    }

    #[inline(always)]
    fn take(&mut self, effect: &Effect) {
        self.candidates
            .remove_by_digit(|digit| effect.eliminations.cells(digit));
        if let Some(placement) = effect.placement {
            self.fill(placement);
        }
    }

    pub fn cage_view(&self) -> CageView {
        CageView::new(
            self.shape.cage_table(),
            self.possible().into(),
            self.open.into(),
        )
    }

    /// The position as a puzzle of its own, with its candidates for marks.
    pub fn clues(&self) -> Clues {
        let (givens, marks) = (self.givens.map(Into::into), self.candidates.into());
        self.shape
            .clues(Clues::new(self.grid(), givens, Some(marks)))
    }
}

/// The latest position of a path. It moves on in place, where a `Puzzle` would make a copy.
pub struct Cursor(Puzzle);

impl Cursor {
    #[inline(always)]
    pub fn at(start: Puzzle) -> Self {
        Self(start)
    }

    #[inline(always)]
    pub fn take(&mut self, effect: &Effect) {
        self.0.take(effect);
    }

    #[inline(always)]
    pub fn place_all(&mut self, placements: &Candidates) {
        self.0.fill_all(placements);
    }

    #[inline(always)]
    pub fn end(self) -> Puzzle {
        self.0
    }
}

impl Deref for Cursor {
    type Target = Puzzle;

    #[inline(always)]
    fn deref(&self) -> &Puzzle {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Cell, Digit};

    fn puzzle(line: &str) -> Puzzle {
        Puzzle::new(&line.parse::<Grid>().unwrap().into())
    }

    fn candidate(cell: &str, digit: u8) -> Candidate {
        Candidate::new(cell.parse().unwrap(), Digit::new(digit).unwrap())
    }

    #[test]
    fn a_successor_keeps_earlier_eliminations() {
        let start = puzzle("1...............");
        let later = start
            .without(candidate("r4c4", 2))
            .placing(candidate("r4c1", 3));
        assert_eq!(later.candidates().digits(Cell::at(3, 3)).to_string(), "14");
        assert_eq!(
            start.candidates().digits(Cell::at(3, 3)).to_string(),
            "1234"
        );
        assert_eq!(later.givens(), Some(Cell::at(0, 0).into()));
    }

    #[test]
    fn each_kind_of_contradiction_is_named() {
        let cause = |line| puzzle(line).contradiction().map(|cause| cause.to_string());
        assert_eq!(
            cause("1....1..........").unwrap(),
            "box 1 holds 1 twice, in r1c1 and r2c2"
        );
        assert_eq!(cause("12...3...").unwrap(), "no digit fits r1c3");
        assert_eq!(
            cause("23....1.........").unwrap(),
            "row 1 has no place for 1"
        );
        assert_eq!(cause("103000001"), None);
    }
}
