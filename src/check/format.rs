//! A trace as JSON has it. Fields that a proof does not need are ignored.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::grid::{Candidate, Candidates, Cell, Clues, Digit, Grid, Kind as ComponentKind};

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
pub struct Record<'a> {
    pub version: Option<u32>,
    pub kind: Option<Kind>,
    pub status: Option<String>,
    pub puzzle: Option<Text<Grid>>,
    givens: Option<Text<Grid>>,
    candidates: Option<Vec<Text<Marks>>>,
    pub solution: Option<Text<Grid>>,
    /// Parsed one at a time, so that an error can name its step.
    #[serde(borrow)]
    pub steps: Option<Vec<&'a RawValue>>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// In sequence, and to the end if the status is `solved`.
    Trace,
    /// In sequence.
    Hint,
    /// Each from the starting position.
    Steps,
}

#[derive(Deserialize)]
pub struct Step {
    pub technique: String,
    pub placements: Option<Vec<Located>>,
    pub eliminations: Option<Vec<Located>>,
    pub proof: Option<Proof>,
}

#[derive(Deserialize)]
pub struct Located {
    cell: Text<Cell>,
    digit: Number,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Proof {
    Cover {
        bases: Vec<Text<Set>>,
        covers: Vec<Text<Set>>,
    },
    Net(Vec<Case>),
    Deadly {
        pairs: Vec<Pair>,
        bases: Vec<Text<Set>>,
        covers: Vec<Text<Set>>,
    },
    Exhaustion {
        digit: Number,
    },
    Several(Vec<Proof>),
}

#[derive(Deserialize)]
pub struct Pair {
    pub cell: Text<Cell>,
    pub digits: [Number; 2],
}

#[derive(Deserialize)]
pub struct Case {
    pub assume: Text<Fact>,
    pub then: Vec<Inference>,
}

#[derive(Deserialize)]
pub struct Inference {
    pub fact: Text<Fact>,
    pub rival: Option<Text<Fact>>,
    pub last: Option<Text<Set>>,
    pub proof: Option<Box<Proof>>,
}

impl Record<'_> {
    pub fn clues(&self) -> Result<Clues, &'static str> {
        let filled = self.puzzle.ok_or("it has no puzzle")?.0;
        let (shape, givens) = (filled.shape(), self.givens.map(|givens| givens.0.entries()));
        if givens.is_some_and(|givens| !givens.is_subset(&filled.entries())) {
            return Err("`givens` has a digit that `puzzle` lacks");
        }
        if self
            .candidates
            .as_ref()
            .is_some_and(|cells| cells.len() != shape.cell_count())
        {
            return Err("`candidates` does not have one entry for each cell");
        }
        let marks = self.candidates.as_ref().map(|cells| {
            shape
                .cells()
                .iter()
                .zip(cells)
                .map(|(cell, marks)| Candidates::of(cell, marks.0.0))
                .collect()
        });
        Ok(Clues::new(
            filled,
            givens.map(|givens| givens.occupied()),
            marks,
        ))
    }
}

impl From<&Located> for Candidate {
    fn from(located: &Located) -> Self {
        Self::new(located.cell.0, located.digit.0)
    }
}

/// A value written as a string.
#[derive(Clone, Copy)]
pub struct Text<T>(pub T);

impl<'de, T: FromStr<Err: fmt::Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map(Self)
            .map_err(serde::de::Error::custom)
    }
}

/// A digit written as a number.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "u8")]
pub struct Number(pub Digit);

impl TryFrom<u8> for Number {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Digit::new(value)
            .map(Self)
            .ok_or("expected a digit from 1 to 9")
    }
}

struct Marks(crate::grid::DigitSet);

impl FromStr for Marks {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.bytes()
            .map(Digit::from_ascii)
            .collect::<Option<_>>()
            .map(Self)
            .ok_or("expected a string of digits")
    }
}

/// `r1c2=5` or `r1c2<>5`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Fact {
    pub fn on(candidate: Candidate) -> Self {
        Self {
            candidate,
            holds: true,
        }
    }

    pub fn off(candidate: Candidate) -> Self {
        Self {
            candidate,
            holds: false,
        }
    }

    pub fn opposite(self) -> Self {
        Self {
            holds: !self.holds,
            ..self
        }
    }
}

impl FromStr for Fact {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parsed = text.split_at_checked(4).and_then(|(cell, rest)| {
            let (&[b'=', symbol] | &[b'<', b'>', symbol]) = rest.as_bytes() else {
                return None;
            };
            Some(Self {
                candidate: Candidate::new(cell.parse().ok()?, Digit::from_ascii(symbol)?),
                holds: rest.len() == 2,
            })
        });
        parsed.ok_or("expected a fact such as r1c2=5 or r1c2<>5")
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} is {}{}",
            self.candidate.cell,
            if self.holds { "" } else { "not " },
            self.candidate.digit
        )
    }
}

/// The name of a constraint, which the grid may not have: `r1c2`, or `5r1`, `5c2`, `5b3`.
#[derive(Clone, Copy)]
pub enum Set {
    Cell(Cell),
    Places {
        digit: Digit,
        kind: ComponentKind,
        number: usize,
    },
}

impl FromStr for Set {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let places = || {
            let &[symbol, letter, number] = text.as_bytes() else {
                return None;
            };
            let kind = ComponentKind::ALL
                .into_iter()
                .find(|kind| kind.letter() == char::from(letter))?;
            Some(Self::Places {
                digit: Digit::from_ascii(symbol)?,
                kind,
                number: Digit::from_ascii(number)?.index(),
            })
        };
        text.parse()
            .map(Self::Cell)
            .ok()
            .or_else(places)
            .ok_or("expected a set such as r1c2, 5r1, 5c2 or 5b3")
    }
}
