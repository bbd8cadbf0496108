//! The steps that a command reports.

use itertools::Either;

use super::width::grid::Puzzle;
use super::{Path, Step};

pub enum Steps {
    Trace(Path),
    Hint(Path),
    /// Alternatives, all in this one position.
    Available(Puzzle, Vec<Step>),
}

impl Steps {
    pub fn start(&self) -> &Puzzle {
        match self {
            Self::Trace(path) | Self::Hint(path) => &path.start,
            Self::Available(puzzle, _) => puzzle,
        }
    }

    pub fn list(&self) -> &[Step] {
        match self {
            Self::Trace(path) | Self::Hint(path) => &path.steps,
            Self::Available(_, steps) => steps,
        }
    }

    /// Each step with the position that it applies to.
    pub fn walk(&self) -> impl Iterator<Item = (Puzzle, &Step)> {
        match self {
            Self::Trace(path) | Self::Hint(path) => Either::Left(path.walk()),
            Self::Available(puzzle, steps) => {
                Either::Right(steps.iter().map(|step| (puzzle.clone(), step)))
            }
        }
    }

    pub fn end(&self) -> Puzzle {
        match self {
            Self::Trace(path) | Self::Hint(path) => path.end(),
            Self::Available(puzzle, _) => puzzle.clone(),
        }
    }

    pub fn fills_the_grid(&self) -> bool {
        match self {
            Self::Trace(path) | Self::Hint(path) => path.fills_the_grid(),
            Self::Available(puzzle, _) => puzzle.is_full(),
        }
    }
}
