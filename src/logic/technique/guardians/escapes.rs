//! What follows from one guardian being true.

use super::Guarded;
use super::prelude::*;

/// The kinds of `Escape`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EscapeKind {
    OneCell,
    OneDigit,
    Subset,
    Conjugate,
    /// For rectangles only.
    Cross,
    /// For rectangles only.
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    /// Type 1: only this cell has guardians, so it takes one of them.
    OneCell(Cell),
    /// Types 2 and 5: all guardians are this digit, so it leaves the cells that see them all.
    OneDigit(Digit),
    /// Type 3: the guardians act as one cell, which makes a naked subset with `partners`.
    Subset {
        home: Component,
        partners: CellSet,
        digits: DigitSet,
    },
    /// Type 4: of the two roof cells, one takes a guardian and the other this digit.
    Conjugate { home: Component, digit: Digit },
    /// Type 6: the roof is a diagonal. In two parallel lines the digit keeps to the rectangle, so
    /// in one roof cell it would be in both, and no guardian would be left.
    Cross { lines: [Component; 2], digit: Digit },
    /// The digit keeps to the rectangle in the corner's row and column, and the opposite corner has
    /// no guardian. The pair's other digit in this corner would leave no guardian anywhere.
    Hidden { corner: Cell, digit: Digit },
}

impl EscapeKind {
    /// Those that any guarded cells may have, simplest first.
    pub const USUAL: &[Self] = &[Self::OneCell, Self::OneDigit, Self::Conjugate, Self::Subset];
}

type Visit<'a> = &'a mut dyn FnMut(Escape, Candidates) -> ControlFlow<()>;

impl Guarded {
    /// Visits each way in which this kind applies, with the candidates that it rules out. The
    /// position may have lost some or all of them already.
    pub fn escapes(
        &self,
        kind: EscapeKind,
        position: &Position,
        mut visit: impl FnMut(Escape, Candidates) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match (kind, self.roof.single()) {
            (EscapeKind::Hidden, _) => self.hidden(position, &mut visit),
            (EscapeKind::OneCell, Some(cell)) => visit(Escape::OneCell(cell), self.roof_body()),
            (EscapeKind::OneDigit, None) => self.one_digit(position, &mut visit),
            (EscapeKind::Subset, None) => self.subsets(position, &mut visit),
            (EscapeKind::Conjugate, None) => self.conjugates(position, &mut visit),
            (EscapeKind::Cross, None) => self.crosses(position, &mut visit),
            _ => ControlFlow::Continue(()),
        }
    }

    fn one_digit(&self, position: &Position, visit: Visit) -> ControlFlow<()> {
        let Some(digit) = self.guardians.digits_used().single() else {
            return ControlFlow::Continue(());
        };
        let targets = position.shape().common_peers(self.roof);
        visit(Escape::OneDigit(digit), Candidates::of(targets, digit))
    }

    fn subsets(&self, position: &Position, visit: Visit) -> ControlFlow<()> {
        for home in position.shape().components_holding(self.roof) {
            let others = (home.cells() & position.puzzle().open()) - self.roof;
            let guardians = self.guardians.digits_used();
            // Key 0 is the roof, as one cell.
            let mut digits_of = [Slots::from(guardians); MAX_SIZE];
            digits_of[1..].fill(Slots::EMPTY);
            for (digits, cell) in digits_of[1..].iter_mut().zip(others) {
                *digits = Slots::from(position.digits(cell));
            }
            for size in guardians.len().max(2)..=others.len() {
                pigeonhole::search(&digits_of, size, |keys, digits| {
                    if !keys.contains(0) {
                        return ControlFlow::Continue(());
                    }
                    let chosen = (1..).zip(others).filter(|&(key, _)| keys.contains(key));
                    let partners: CellSet = chosen.map(|(_, cell)| cell).collect();
                    let digits = DigitSet::from(digits);
                    let escape = Escape::Subset {
                        home,
                        partners,
                        digits,
                    };
                    visit(escape, Candidates::of(others - partners, digits))
                })?;
            }
        }
        ControlFlow::Continue(())
    }

    fn conjugates(&self, position: &Position, visit: Visit) -> ControlFlow<()> {
        let Some([one, other]) = self.roof.pair() else {
            return ControlFlow::Continue(());
        };
        for home in position.shape().components_holding(self.roof) {
            for digit in self.body.digits(one) & self.body.digits(other) {
                if confines(self.roof, digit, home, position) {
                    let targets = self.roof_body() - Candidates::of(self.roof, digit);
                    visit(Escape::Conjugate { home, digit }, targets)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn crosses(&self, position: &Position, visit: Visit) -> ControlFlow<()> {
        let shape = position.shape();
        let is_diagonal = |&[one, other]: &[Cell; 2]| !shape.peers(one).contains(other);
        let Some(roof) = self.roof.pair().filter(is_diagonal) else {
            return ControlFlow::Continue(());
        };
        let rows = roof.map(|cell| Component::row(shape, cell));
        let mut columns = roof.map(|cell| Component::column(shape, cell));
        columns.sort();
        for digit in self.body.digits_used() {
            for lines in [rows, columns] {
                if lines
                    .iter()
                    .all(|&line| confines(self.cells, digit, line, position))
                {
                    visit(
                        Escape::Cross { lines, digit },
                        Candidates::of(self.roof, digit),
                    )?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn hidden(&self, position: &Position, visit: Visit) -> ControlFlow<()> {
        let (shape, pair) = (position.shape(), self.body.digits_used());
        let opposite = |floor| (self.cells - shape.peers(floor) - floor).first();
        for corner in (self.cells - self.roof).iter().filter_map(opposite) {
            for digit in pair {
                let mut lines = shape.components_of(corner).take(2);
                if lines.all(|line| confines(self.cells, digit, line, position)) {
                    visit(
                        Escape::Hidden { corner, digit },
                        Candidates::of(corner, pair - digit),
                    )?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// Whether the component still needs the digit, and has room for it only in these cells.
fn confines(cells: CellSet, digit: Digit, home: Component, position: &Position) -> bool {
    let places = position.cells(digit) & home.cells();
    !places.is_empty() && places.is_subset(cells)
}

impl Escape {
    pub fn variant(self) -> Option<&'static str> {
        Some(match self {
            Self::OneCell(_) => "type 1",
            Self::OneDigit(_) => "type 2",
            Self::Subset { .. } => "type 3",
            Self::Conjugate { .. } => "type 4",
            Self::Cross { .. } => "type 6",
            Self::Hidden { .. } => return None,
        })
    }
}
