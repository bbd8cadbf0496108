//! A puzzle as its author or player states it.

use super::{Candidates, CellSet, Grid, Shape};

/// Filled cells, and perhaps pencil marks. Lighter than a `Puzzle`, for files of millions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    filled: Grid,
    /// Absent in the common case: every filled cell is a given, and there are no marks.
    progress: Option<Box<Progress>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Progress {
    givens: Option<CellSet>,
    marks: Option<Candidates>,
}

impl Clues {
    /// `givens` is `None` where the form does not tell givens from placed digits. `marks` are the
    /// digits that the empty cells may hold; marks in filled cells are ignored.
    pub fn new(filled: Grid, givens: Option<CellSet>, marks: Option<Candidates>) -> Self {
        let cells = filled.filled();
        let givens = givens.map(|givens| givens & cells);
        let open = Candidates::of(filled.shape().cells() - cells, filled.shape().digits());
        let marks = marks.map(|marks| marks & open);
        let is_plain = givens == Some(cells) && marks.is_none();
        Self {
            filled,
            progress: (!is_plain).then(|| Box::new(Progress { givens, marks })),
        }
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.filled.shape()
    }

    #[inline]
    pub fn filled(&self) -> &Grid {
        &self.filled
    }

    /// Whether there are only givens: no placed digits and no marks.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.progress.is_none()
    }

    /// The filled cells that are original clues, if that is known.
    pub fn givens(&self) -> Option<CellSet> {
        match &self.progress {
            Some(progress) => progress.givens,
            None => Some(self.filled.filled()),
        }
    }

    /// The grid without the player's digits, if the givens are known.
    pub fn givens_alone(&self) -> Option<Grid> {
        Some(self.filled.keeping(self.givens()?))
    }

    #[inline]
    pub fn marks(&self) -> Option<&Candidates> {
        self.progress.as_ref()?.marks.as_ref()
    }
}

/// A puzzle of givens alone.
impl From<Grid> for Clues {
    #[inline]
    fn from(filled: Grid) -> Self {
        Self {
            filled,
            progress: None,
        }
    }
}
