//! The candidates seen from each cell and each component, as small bit matrices.

use crate::grid::{Cell, Component, Digit, DigitSet, Kind, Puzzle, Slots};

type Matrix = [Slots; 9];

pub struct Projections {
    pub digits: [DigitSet; Cell::COUNT],
    /// By component and digit, the slots.
    pub places: [Matrix; Component::COUNT],
    /// By component and slot, the digits.
    pub contents: [Matrix; Component::COUNT],
}

impl Projections {
    pub fn of(puzzle: &Puzzle) -> Box<Self> {
        let empty = [[Slots::EMPTY; 9]; Component::COUNT];
        let mut this = Box::new(Self {
            digits: [DigitSet::EMPTY; Cell::COUNT],
            places: empty,
            contents: empty,
        });
        // The rows lie ready in the candidates' own bits, and give each cell's digits.
        for digit in Digit::all() {
            let cells = puzzle.candidates().cells(digit).bits();
            for row in 0..9 {
                this.places[row][digit.index()] =
                    Slots::from_bits((cells >> (9 * row)) as u16 % 512);
            }
        }
        for row in 0..9 {
            transpose(&this.places[row], &mut this.contents[row]);
            for (column, digits) in this.contents[row].iter().enumerate() {
                this.digits[Cell::at(row, column).index()] = DigitSet::from_bits(digits.bits());
            }
        }
        for component in puzzle
            .shape()
            .components()
            .filter(|component| component.kind() != Kind::Row)
        {
            let contents = &mut this.contents[component.index()];
            for (digits, cell) in contents.iter_mut().zip(component.members()) {
                *digits = Slots::from_bits(this.digits[cell.index()].bits());
            }
            transpose(contents, &mut this.places[component.index()]);
        }
        this
    }
}

/// Kept apart from its callers, where the compiler would no longer use vectors for it.
#[inline(never)]
fn transpose(matrix: &Matrix, transposed: &mut Matrix) {
    /// Each set of slots, with its bits spread out to a lane each.
    static SPREAD: [[u16; 8]; 256] = {
        let (mut table, mut at) = ([[0; 8]; 256], 0);
        while at < 256 * 8 {
            table[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as u16;
            at += 1;
        }
        table
    };
    let (mut first_eight, mut ninth) = ([0; 8], 0);
    for slots in matrix.iter().rev() {
        let spread = &SPREAD[usize::from(slots.bits()) % 256];
        for lane in 0..8 {
            first_eight[lane] = first_eight[lane] << 1 | spread[lane];
        }
        ninth = ninth << 1 | slots.bits() >> 8;
    }
    for lane in 0..8 {
        transposed[lane] = Slots::from_bits(first_eight[lane]);
    }
    transposed[8] = Slots::from_bits(ninth);
}
