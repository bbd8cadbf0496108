//! A puzzle with the tables that techniques share, each built when first asked for.

use std::cell::OnceCell;

use super::als::AlsTable;
use super::chains::Links;
use crate::grid::{Candidates, Cell, CellSet, Component, Digit, DigitSet, Puzzle, Shape, Slots};

pub struct Position<'a> {
    puzzle: &'a Puzzle,
    unique_within: Option<&'a Candidates>,
    digits: OnceCell<[DigitSet; Cell::COUNT]>,
    places: OnceCell<[[Slots; Digit::COUNT]; Component::COUNT]>,
    links: OnceCell<Links>,
    almost_locked_sets: OnceCell<AlsTable>,
}

impl<'a> Position<'a> {
    /// A position of a puzzle that is not known to have just one solution.
    #[inline]
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            unique_within: None,
            digits: OnceCell::new(),
            places: OnceCell::new(),
            links: OnceCell::new(),
            almost_locked_sets: OnceCell::new(),
        }
    }

    #[inline]
    pub fn known_unique(self, within: Option<&'a Candidates>) -> Self {
        Self {
            unique_within: within,
            ..self
        }
    }

    /// The premise of the uniqueness techniques, if it is known: the candidates at the loosest
    /// start of this puzzle that has just one solution (its givens alone, else its filled cells,
    /// else those with its marks). A deadly pattern must draw both of its fillings from these.
    #[inline]
    pub fn unique_within(&self) -> Option<&'a Candidates> {
        self.unique_within
    }

    #[inline]
    pub fn puzzle(&self) -> &'a Puzzle {
        self.puzzle
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.puzzle.shape()
    }

    #[inline]
    pub fn candidates(&self) -> &'a Candidates {
        self.puzzle.candidates()
    }

    /// The empty cells that may hold this digit.
    #[inline]
    pub fn cells(&self, digit: Digit) -> CellSet {
        self.candidates().cells(digit)
    }

    /// The digits that this cell may hold; none if it is filled.
    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.digit_table()[cell.index()]
    }

    /// For each digit by index, the slots of the component that may hold it.
    #[inline]
    pub fn places(&self, component: Component) -> &[Slots; Digit::COUNT] {
        &self.places.get_or_init(|| self.build_places())[component.index()]
    }

    pub(super) fn links(&self) -> &Links {
        self.links.get_or_init(|| Links::new(self))
    }

    pub(super) fn almost_locked_sets(&self) -> &AlsTable {
        self.almost_locked_sets.get_or_init(|| AlsTable::new(self))
    }

    #[inline]
    fn digit_table(&self) -> &[DigitSet; Cell::COUNT] {
        self.digits.get_or_init(|| {
            let mut table = [DigitSet::EMPTY; Cell::COUNT];
            for cell in self.puzzle.open() {
                table[cell.index()] = self.candidates().digits(cell);
            }
            table
        })
    }

    fn build_places(&self) -> [[Slots; Digit::COUNT]; Component::COUNT] {
        let mut table = [[Slots::EMPTY; Digit::COUNT]; Component::COUNT];
        for component in self.shape().components() {
            for (slot, &cell) in component.members().iter().enumerate() {
                for digit in self.digits(cell) {
                    table[component.index()][digit.index()] |= slot;
                }
            }
        }
        table
    }
}
