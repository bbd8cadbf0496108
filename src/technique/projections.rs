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
    pub fn of(puzzle: &Puzzle) -> Self {
        let empty = [[Slots::EMPTY; 9]; Component::COUNT];
        let mut this = Self {
            digits: [DigitSet::EMPTY; Cell::COUNT],
            places: empty,
            contents: empty,
        };
        // The rows lie ready in the candidates' own bits, and give each cell's digits.
        for row in 0..9 {
            for digit in Digit::all() {
                let bits = puzzle.candidates().cells(digit).bits() >> (9 * row);
                this.places[row][digit.index()] = Slots::from_bits(bits as u16 % 512);
            }
            this.contents[row] = transposed(&this.places[row]);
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
            this.places[component.index()] = transposed(contents);
        }
        this
    }
}

#[inline]
fn transposed(matrix: &Matrix) -> Matrix {
    /// Each set of slots, with its bits spread out to one in every ninth place.
    static SPREAD: [u128; 512] = {
        let (mut table, mut slots) = ([0; 512], 1);
        while slots < 512 {
            table[slots] = table[slots >> 1] << 9 | (slots & 1) as u128;
            slots += 1;
        }
        table
    };
    let packed = matrix.iter().rev().fold(0, |packed, slots| {
        packed << 1 | SPREAD[usize::from(slots.bits()) % 512]
    });
    let mut transposed = *matrix;
    for (line, slots) in transposed.iter_mut().enumerate() {
        *slots = Slots::from_bits((packed >> (9 * line)) as u16 % 512);
    }
    transposed
}
