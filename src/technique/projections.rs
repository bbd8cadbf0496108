//! The candidates seen from each cell and each component, as small bit matrices.

use crate::grid::{Cell, Component, Digit, DigitSet, Puzzle, Shape, Slots};

type Matrix = [Slots; 9];

pub struct Projections {
    /// By component and digit, the slots.
    pub places: [Matrix; Component::COUNT],
    /// By component and slot, the digits.
    pub contents: [Matrix; Component::COUNT],
    /// By component, the number of cells that have a candidate.
    pub vacancies: [u8; Component::COUNT],
}

impl Projections {
    pub fn of(puzzle: &Puzzle) -> Box<Self> {
        let empty = [[Slots::EMPTY; 9]; Component::COUNT];
        let mut this = Box::new(Self {
            places: empty,
            contents: empty,
            vacancies: [0; Component::COUNT],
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
        }
        // With the shape a constant, every cell's place is known at compile time.
        match puzzle.shape() {
            Shape::Nine => this.regroup(Shape::Nine),
            shape => this.regroup(shape),
        }
        for index in 9..Component::COUNT {
            transpose(&this.contents[index], &mut this.places[index]);
        }
        for (vacancies, places) in this.vacancies.iter_mut().zip(&this.places) {
            *vacancies = places.iter().copied().collect::<Slots>().len() as u8;
        }
        this
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.contents.as_flattened()[cell.index()].bits())
    }

    /// Fills in the contents of the columns and sub-grids from those of the rows.
    #[inline(always)]
    fn regroup(&mut self, shape: Shape) {
        for number in 0..shape.size() {
            for component in [
                Some(Component::column(shape, number)),
                Component::sub_grid(shape, number),
            ] {
                let Some(component) = component else { continue };
                for (slot, &cell) in component.members().iter().enumerate() {
                    self.contents[component.index()][slot] =
                        Slots::from_bits(self.digits(cell).bits());
                }
            }
        }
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
