//! The candidates seen from each cell and each component, as small bit matrices.

use std::cell::{OnceCell, Ref, RefCell};
use std::hint::select_unpredictable;

use super::subset_gate::may_have_subset;
use super::width::grid::{Candidates, Cell, CellSet, Component, DigitSet, MAX_SIZE, Shape, Slots};
use crate::game::set::vectors::sift;
use crate::game::set::vectors::vectorized;

pub type Matrix = [Slots; MAX_SIZE];

pub struct Projections {
    digits: [DigitSet; Cell::COUNT],
    /// By component and slot, the digits.
    contents: OnceCell<Vec<Matrix>>,
    /// By component and digit, the slots.
    places: OnceCell<Vec<Matrix>>,
    /// The components with a subset among all that hold one of these cells, so that one search
    /// tells the next.
    subsets: RefCell<(CellSet, Vec<Component>)>,
}

impl Projections {
    #[inline]
    pub fn new(candidates: &Candidates) -> Self {
        Self {
            digits: candidates.by_cell(),
            contents: OnceCell::new(),
            places: OnceCell::new(),
            subsets: RefCell::default(),
        }
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    #[inline]
    pub fn all_contents(&self, shape: &Shape) -> &[Matrix] {
        self.contents.get_or_init(|| {
            let mut all = vec![Matrix::default(); shape.components().len()];
            for (contents, component) in all.iter_mut().zip(shape.all_components()) {
                *contents = self.contents(component, shape);
            }
            all
        })
    }

    #[inline]
    pub fn all_places(&self, shape: &Shape) -> &[Matrix] {
        self.places.get_or_init(|| {
            let mut all = vec![Matrix::default(); shape.components().len()];
            for (places, contents) in all.iter_mut().zip(self.all_contents(shape)) {
                transpose(contents, places);
            }
            all
        })
    }

    /// Works out just this component's.
    #[inline(always)]
    pub fn contents(&self, component: &Component, shape: &Shape) -> Matrix {
        let mut contents = Matrix::default();
        for (digits, cell) in contents.iter_mut().zip(component.members()) {
            *digits = Slots::from_bits(self.digits[cell.index()].bits());
        }
        if shape.size() < MAX_SIZE {
            for (slot, digits) in contents.iter_mut().enumerate() {
                *digits = select_unpredictable(slot < shape.size(), *digits, Slots::EMPTY);
            }
        }
        contents
    }

    /// In the order of the components. It may list more than those through `cells`.
    #[inline]
    pub fn with_subsets(&self, cells: CellSet, shape: &Shape) -> Ref<'_, [Component]> {
        let searched = self.subsets.borrow().0;
        if !cells.is_subset(searched) {
            self.look_for_subsets(cells, searched, shape);
        }
        Ref::map(self.subsets.borrow(), |(_, homes)| &homes[..])
    }

    /// A hidden subset leaves a naked one in the other cells, so those are all that is looked for.
    fn look_for_subsets(&self, cells: CellSet, searched: CellSet, shape: &Shape) {
        let (known, homes) = &mut *self.subsets.borrow_mut();
        let is_fresh =
            |home: &Component| home.cells().intersects(cells) & !home.cells().intersects(searched);
        vectorized!(|simd| sift(
            shape.all_components(),
            is_fresh,
            #[inline(always)]
            |home| if may_have_subset(simd, &self.contents(home, shape)) {
                homes.insert(homes.partition_point(|it| it.index() < home.index()), *home);
            }
        ));
        *known |= cells;
    }
}

pub fn transposed(matrix: &Matrix) -> Matrix {
    let mut transposed = Matrix::default();
    transpose(matrix, &mut transposed);
    transposed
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

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::logic::narrow::grid::{Puzzle, Size, pigeonhole};
    use crate::logic::narrow::human::HumanSolver;
    use crate::logic::narrow::technique::Ladder;
    use crate::testing::{generated, problem};

    #[test]
    fn no_component_with_a_subset_is_passed_over() {
        let has_one = |contents: Matrix| {
            let places = transposed(&contents);
            let finds =
                |matrix, size| pigeonhole::search(matrix, size, |_, _| ControlFlow::Break(()));
            (2..=4).any(|size| finds(&places, size).is_break() || finds(&contents, size).is_break())
        };
        let (mut with, mut without) = (0, 0);
        let mut compare = |puzzle: &Puzzle| {
            let (shape, projections) = (puzzle.shape(), Projections::new(puzzle.candidates()));
            // The second search builds on the first.
            drop(projections.with_subsets(Cell::at(1, 1).into(), shape));
            let listed = projections.with_subsets(shape.cells(), shape);
            assert!(listed.is_sorted_by(|one, other| one.index() < other.index()));
            for home in shape.components().filter(|home| !listed.contains(home)) {
                assert!(
                    !has_one(projections.contents(&home, shape)),
                    "{home} of {puzzle:?}"
                );
                without += 1;
            }
            with += listed.len();
        };
        for grid in [Size::SIX, Size::NINE]
            .into_iter()
            .flat_map(|size| generated(size, 10, 20))
        {
            let path = HumanSolver::new(&Ladder::full()).trace(&problem(&grid.into()).unwrap());
            path.walk().for_each(|(before, _)| compare(&before));
        }
        assert!(with > 1000 && without > 1000);
    }
}
