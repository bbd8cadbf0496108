//! The candidates seen from each cell and each component, as small bit matrices.

use std::cell::{OnceCell, Ref, RefCell};

use super::width::grid::{
    Candidates, Cell, CellSet, Component, Digit, DigitSet, MAX_SIZE, Shape, Slots, pigeonhole,
};

type Matrix = [Slots; MAX_SIZE];

pub struct Projections {
    /// By cell, with room for any, so that no index need be checked.
    digits: [Slots; Cell::COUNT],
    /// By component.
    components: OnceCell<Vec<Projection>>,
    /// The components with a subset among all that hold one of these cells, so that one search
    /// tells the next.
    subsets: RefCell<(CellSet, Vec<Component>)>,
}

#[derive(Clone, Default)]
pub struct Projection {
    /// By digit, the slots.
    pub places: Matrix,
    /// By slot, the digits.
    pub contents: Matrix,
}

impl Projections {
    #[inline]
    pub fn new(candidates: &Candidates) -> Self {
        let mut digits = [Slots::EMPTY; _];
        if MAX_SIZE == 9 {
            // The rows lie ready in the candidates' own bits.
            let mut rows = [[Slots::EMPTY; MAX_SIZE]; 9];
            for digit in 0..MAX_SIZE {
                let cells = candidates.cells(Digit::from_index(digit)).low_bits();
                for (row, places) in rows.iter_mut().enumerate() {
                    places[digit] = Slots::from_bits((cells >> (9 * row)) as u16 % 512);
                }
            }
            for (places, digits) in rows.iter().zip(digits.as_chunks_mut().0) {
                transpose(places, digits);
            }
        } else {
            candidates
                .iter()
                .for_each(|held| digits[held.cell.index()] |= held.digit.index());
        }
        Self {
            digits,
            components: OnceCell::new(),
            subsets: RefCell::default(),
        }
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.digits[cell.index()].bits())
    }

    #[inline]
    pub fn of(&self, component: Component, shape: &Shape) -> &Projection {
        let all = || {
            let mut all = vec![Projection::default(); shape.components().len()];
            for (projection, component) in all.iter_mut().zip(shape.components()) {
                projection.contents = self.contents(component, shape);
            }
            for Projection { places, contents } in &mut all {
                transpose(contents, places);
            }
            all
        };
        &self.components.get_or_init(all)[component.index()]
    }

    pub fn project(&self, component: Component, shape: &Shape) -> Projection {
        let (contents, mut places) = (self.contents(component, shape), Matrix::default());
        transpose(&contents, &mut places);
        Projection { places, contents }
    }

    #[inline(always)]
    fn contents(&self, component: Component, shape: &Shape) -> Matrix {
        let mut contents = Matrix::default();
        for (digits, cell) in contents.iter_mut().zip(component.members()) {
            *digits = self.digits[cell.index()];
        }
        if shape.size() < MAX_SIZE {
            contents[shape.size()..].fill(Slots::EMPTY);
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

    fn look_for_subsets(&self, cells: CellSet, searched: CellSet, shape: &Shape) {
        let (known, homes) = &mut *self.subsets.borrow_mut();
        for home in shape.components() {
            let is_fresh = home.cells().intersects(cells) && !home.cells().intersects(searched);
            if is_fresh && has_subset(&self.contents(home, shape)) {
                homes.insert(homes.partition_point(|it| it.index() < home.index()), home);
            }
        }
        *known |= cells;
    }
}

/// A hidden subset leaves a naked one in the other cells, so those are all that is looked for.
/// Larger grids leave it to the searches themselves.
#[inline]
fn has_subset(contents: &Matrix) -> bool {
    let (mut once, mut twice) = (Slots::EMPTY, Slots::EMPTY);
    for &digits in contents {
        (once, twice) = (once | digits, twice | (once & digits));
    }
    let has_single = || once != twice || pigeonhole::may_find(contents, 1);
    match once.len() {
        _ if MAX_SIZE > 9 => true,
        ..3 => false,
        // With a single, all the other cells may make a subset of up to four.
        ..6 if has_single() => true,
        digits => (2..digits - 1).any(|size| pigeonhole::may_find(contents, size)),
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

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::narrow::grid::{Puzzle, Size};
    use crate::narrow::human::HumanSolver;
    use crate::narrow::technique::Ladder;
    use crate::testing::{generated, problem};

    #[test]
    fn no_component_with_a_subset_is_passed_over() {
        let has_one = |Projection { places, contents }: Projection| {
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
                    !has_one(projections.project(home, shape)),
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
