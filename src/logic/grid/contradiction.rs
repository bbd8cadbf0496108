//! The rules that a position has broken already.

use std::fmt;

use itertools::iproduct;

use super::{Candidates, Cell, CellSet, Component, Digit, Puzzle};
use crate::game::{Cells, Clue, Sight};

/// A broken rule, which shows that a position has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    Clash {
        rule: Repeat,
        digit: Digit,
        cells: [Cell; 2],
    },
    /// A full cage, and what its digits add up to.
    WrongSum(Clue, u16),
    NoDigit(Cell),
    NoPlace(Component, Digit),
}

/// What forbids a digit to repeat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Repeat {
    /// A house or a cage, by name.
    Within(String),
    /// A chess piece.
    MoveOf(&'static str),
}

impl Puzzle {
    /// A rule that is broken already, without any lookahead.
    pub fn contradiction(&self) -> Option<Contradiction> {
        let shape = self.shape();
        let no_digit = || (self.open() - self.candidates().occupied()).first();
        let no_place = || {
            let possible = self.possible();
            let mut places = iproduct!(shape.components(), shape.digits());
            places.find(|&(home, digit)| !possible.cells(digit).intersects(home.cells()))
        };
        self.clash()
            .or_else(|| self.wrong_sum())
            .or_else(|| no_digit().map(Contradiction::NoDigit))
            .or_else(|| no_place().map(|(home, digit)| Contradiction::NoPlace(home, digit)))
    }

    fn clash(&self) -> Option<Contradiction> {
        let (shape, placed) = (self.shape(), self.placed());
        let (digit, cells) = placed.iter().find_map(|first| {
            let second = (shape.peers(first.cell) & placed.cells(first.digit)).first()?;
            Some((first.digit, [first.cell, second]))
        })?;
        let rule = match shape.rules().sight(cells[0], cells[1])? {
            Sight::House(name) => Repeat::Within(name.to_string()),
            Sight::Clue(number) => Repeat::Within(shape.rules().clues[number].to_string()),
            Sight::KnightsMove => Repeat::MoveOf("knight"),
            Sight::KingsMove => Repeat::MoveOf("king"),
        };
        Some(Contradiction::Clash { rule, digit, cells })
    }

    fn wrong_sum(&self) -> Option<Contradiction> {
        self.shape().rules().cages().iter().find_map(|cage| {
            let cells = CellSet::from(cage.area());
            let digits = *self.placed() & Candidates::of(cells, self.shape().digits());
            let total = digits
                .iter()
                .map(|held| u16::from(held.digit.value()))
                .sum();
            (!cells.intersects(self.open()) && cage.sum()? != total)
                .then(|| Contradiction::WrongSum(cage.clone(), total))
        })
    }
}

impl Contradiction {
    /// Where it shows on the grid.
    pub fn cells(&self) -> Cells {
        match self {
            Self::Clash { cells, .. } => cells.iter().copied().collect(),
            Self::WrongSum(cage, _) => cage.area(),
            Self::NoDigit(cell) => (*cell).into(),
            Self::NoPlace(house, _) => house.cells().into(),
        }
    }
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Clash {
                rule,
                digit,
                cells: [one, other],
            } => match rule {
                Repeat::Within(name) => {
                    write!(f, "{name} holds {digit} twice, in {one} and {other}")
                }
                Repeat::MoveOf(piece) => {
                    write!(
                        f,
                        "{one} and {other} both hold {digit}, a {piece}'s move apart"
                    )
                }
            },
            Self::WrongSum(cage, total) => write!(f, "{cage} adds up to {total}"),
            Self::NoDigit(cell) => write!(f, "no digit fits {cell}"),
            Self::NoPlace(component, digit) => write!(f, "{component} has no place for {digit}"),
        }
    }
}
