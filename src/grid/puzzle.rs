//! A position in the solving of a puzzle.

use super::{Candidate, Candidates, Cell, CellSet, Clues, Component, Digit, Grid, Shape};

/// An immutable position. Each successor keeps every earlier elimination: candidates are worked
/// out from the digits once, and after that they only shrink.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    shape: Shape,
    givens: Option<CellSet>,
    open: CellSet,
    placed: Candidates,
    candidates: Candidates,
}

/// A broken rule, which shows that a position has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    #[error("{component} holds {digit} twice, in {} and {}", cells[0], cells[1])]
    Clash {
        component: Component,
        digit: Digit,
        cells: [Cell; 2],
    },
    #[error("no digit fits {0}")]
    NoDigit(Cell),
    #[error("{0} has no place for {1}")]
    NoPlace(Component, Digit),
}

impl Puzzle {
    pub fn new(clues: &Clues) -> Self {
        let shape = clues.shape();
        let entries = clues.filled().entries();
        let empty = Self {
            shape,
            givens: if clues.is_plain() {
                Some(entries.occupied())
            } else {
                clues.givens()
            },
            open: shape.cells(),
            placed: Candidates::EMPTY,
            candidates: clues
                .marks()
                .copied()
                .unwrap_or_else(|| Candidates::all(shape)),
        };
        empty.placing_all(&entries)
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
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
        Grid::holding(self.placed, self.shape)
    }

    /// The candidates that this placement would rule out.
    #[inline]
    pub fn cleared_by(&self, placement: Candidate) -> Candidates {
        self.candidates & placement.rivals(self.shape)
    }

    #[must_use]
    #[inline]
    pub fn placing(&self, placement: Candidate) -> Self {
        let mut next = self.without(placement.rivals(self.shape));
        next.candidates.remove(placement);
        next.placed.insert(placement);
        next.open -= placement.cell;
        next
    }

    /// The position with these cells filled, and their digits gone from their peers.
    #[must_use]
    #[inline(always)]
    pub fn placing_all(&self, placements: &Candidates) -> Self {
        let mut seen = Candidates::EMPTY;
        for digit in placements.digits_used() {
            *seen.cells_mut(digit) = placements
                .cells(digit)
                .iter()
                .map(|cell| self.shape.peers(cell))
                .collect();
        }
        let open = self.open - placements.occupied();
        Self {
            open,
            placed: self.placed | *placements,
            candidates: Candidates::by_digit(|digit| {
                (self.candidates.cells(digit) & open) - seen.cells(digit)
            }),
            ..*self
        }
    }

    #[must_use]
    #[inline]
    pub fn without(&self, eliminations: impl Into<Candidates>) -> Self {
        Self {
            candidates: self.candidates - eliminations,
            ..*self
        }
    }

    /// A rule that is broken already, without any lookahead.
    pub fn contradiction(&self) -> Option<Contradiction> {
        let shape = self.shape;
        let mut places = shape
            .components()
            .flat_map(|c| shape.digits().iter().map(move |d| (c, d)));
        let clash = places.clone().find_map(|(component, digit)| {
            let holders = self.placed.cells(digit) & component.cells();
            let cells = [holders.first()?, holders.without_first().first()?];
            Some(Contradiction::Clash {
                component,
                digit,
                cells,
            })
        });
        let possible = self.possible();
        clash
            .or_else(|| {
                (self.open - self.candidates.occupied())
                    .first()
                    .map(Contradiction::NoDigit)
            })
            .or_else(|| {
                let nowhere =
                    places.find(|&(c, digit)| !possible.cells(digit).intersects(c.cells()));
                nowhere.map(|(component, digit)| Contradiction::NoPlace(component, digit))
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
