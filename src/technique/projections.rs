//! The candidates seen from each cell and each component, as small bit matrices.

use std::array;
use std::cell::OnceCell;

use super::width::grid::{
    Cell, CellSet, Component, Digit, DigitSet, MAX_CELLS, MAX_SIZE, Puzzle, Shape, Slots,
    pigeonhole,
};

type Matrix = [Slots; MAX_SIZE];

pub struct Projections {
    /// By cell, with room for any, so that no index need be checked.
    digits: [Slots; Cell::COUNT],
    /// By component.
    pub components: Vec<Projection>,
    /// Cells whose components are known to have no subset, so that one search tells the next.
    without_subsets: std::cell::Cell<CellSet>,
}

pub struct Projection {
    /// By digit, the slots.
    pub places: Matrix,
    /// By slot, the digits.
    pub contents: Matrix,
    has_subset: OnceCell<bool>,
}

impl Projection {
    /// A naked subset leaves a hidden one in the other cells, and the smaller of the two is the
    /// quicker to find. Larger grids leave it to the searches themselves.
    #[inline]
    fn has_subset(&self) -> bool {
        *self.has_subset.get_or_init(|| {
            let (contents, places) = (&self.contents, &self.places);
            let slots = Slots::from_iter(*places).len();
            let may_find =
                |size| pigeonhole::may_find(contents, size) | pigeonhole::may_find(places, size);
            if slots <= 2 {
                return false;
            }
            let mut has_one = (slots != Slots::from_iter(*contents).len()) | may_find(1);
            for size in 2..slots / 2 + 1 {
                has_one |= may_find(size);
            }
            has_one
        })
    }
}

impl Projections {
    pub fn of(puzzle: &Puzzle) -> Box<Self> {
        let (shape, candidates) = (puzzle.shape(), puzzle.candidates());
        let mut this = Box::new(Self {
            digits: [Slots::EMPTY; _],
            without_subsets: Default::default(),
            components: Vec::with_capacity(shape.components().len()),
        });
        if MAX_SIZE == 9 {
            // The rows lie ready in the candidates' own bits.
            for (row, digits) in this.digits[..MAX_CELLS]
                .as_chunks_mut()
                .0
                .iter_mut()
                .enumerate()
            {
                let in_row =
                    |digit| candidates.cells(Digit::from_index(digit)).low_bits() >> (9 * row);
                transpose(
                    &array::from_fn(|digit| Slots::from_bits(in_row(digit) as u16 % 512)),
                    digits,
                );
            }
        } else {
            candidates
                .iter()
                .for_each(|held| this.digits[held.cell.index()] |= held.digit.index());
        }
        let Self {
            digits, components, ..
        } = &mut *this;
        components.extend(shape.components().map(|component| {
            let mut contents: Matrix =
                array::from_fn(|slot| digits[component.member(slot).index()]);
            if shape.size() < MAX_SIZE {
                contents[shape.size()..].fill(Slots::EMPTY);
            }
            Projection {
                places: [Slots::EMPTY; _],
                contents,
                has_subset: OnceCell::new(),
            }
        }));
        for projection in components {
            transpose(&projection.contents, &mut projection.places);
        }
        this
    }

    #[inline]
    pub fn with_subsets(&self, cells: CellSet, shape: &Shape) -> impl Iterator<Item = Component> {
        let unknown = cells - self.without_subsets.get();
        let has_one = move |home: &Component| {
            home.cells().intersects(unknown) && self.components[home.index()].has_subset()
        };
        let mut homes = shape.components();
        let first = (!unknown.is_empty()).then(|| homes.find(has_one)).flatten();
        if first.is_none() {
            self.without_subsets.update(|known| known | unknown);
        }
        first
            .map(|first| [first].into_iter().chain(homes.filter(has_one)))
            .into_iter()
            .flatten()
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.digits[cell.index()].bits())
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
    let (mut first_eight, mut rest) = ([0; 8], [0; MAX_SIZE - 8]);
    for slots in matrix.iter().rev() {
        let [low, high] = slots.bits().to_le_bytes();
        for lane in 0..8 {
            first_eight[lane] = first_eight[lane] << 1 | SPREAD[usize::from(low)][lane];
        }
        for (lane, bits) in rest.iter_mut().enumerate() {
            *bits = *bits << 1 | u16::from(high >> lane & 1);
        }
    }
    for (slots, bits) in transposed
        .iter_mut()
        .zip(first_eight.into_iter().chain(rest))
    {
        *slots = Slots::from_bits(bits);
    }
}
