//! A record as JSON has it. Fields that claim nothing are ignored.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::forms::Proof;
use super::{Flaw, Rejection};
use crate::game::{Candidate, Cell, Digit, DigitSet, Grid};

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
pub struct Record<'a> {
    pub version: Option<u32>,
    pub kind: Option<Kind>,
    pub status: Option<String>,
    pub puzzle: Option<Text<Grid>>,
    #[serde(borrow)]
    pub rules: Option<&'a RawValue>,
    pub givens: Option<Text<Grid>>,
    pub candidates: Option<Vec<Text<Symbols>>>,
    pub solution: Option<Text<Grid>>,
    pub other: Option<Text<Grid>>,
    pub mistakes: Option<Vec<Text<Cell>>>,
    #[serde(borrow)]
    pub steps: Option<&'a RawValue>,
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
pub struct Step<'a> {
    #[serde(borrow)]
    technique: Cow<'a, str>,
    pub placements: Option<Vec<Located>>,
    pub eliminations: Option<Vec<Located>>,
    pub proof: Option<Proof>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Located {
    cell: Text<Cell>,
    digit: Number,
}

impl From<Located> for Candidate {
    fn from(located: Located) -> Self {
        Self::new(located.cell.0, located.digit.0)
    }
}

/// Hands over each step of a JSON list, with only that one in memory, and counts them.
pub fn each_step(
    list: &str,
    take: impl FnMut(&Step) -> Result<(), Flaw>,
) -> Result<usize, Rejection> {
    let mut reader = StepReader {
        take,
        taken: 0,
        rejection: None,
    };
    let mut json = serde_json::Deserializer::from_str(list);
    let read = json.deserialize_seq(&mut reader).and_then(|()| json.end());
    read.map(|()| reader.taken).map_err(|error| {
        reader.rejection.unwrap_or(Rejection::Step {
            number: reader.taken + 1,
            technique: "unreadable".to_owned(),
            flaw: Flaw::Malformed(error.to_string()),
        })
    })
}

struct StepReader<F> {
    take: F,
    taken: usize,
    rejection: Option<Rejection>,
}

impl<'de, F: FnMut(&Step) -> Result<(), Flaw>> Visitor<'de> for &mut StepReader<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of steps")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut steps: A) -> Result<(), A::Error> {
        while let Some(step) = steps.next_element::<Step>()? {
            if let Err(flaw) = (self.take)(&step) {
                let (number, technique) = (self.taken + 1, step.technique.into_owned());
                self.rejection = Some(Rejection::Step {
                    number,
                    technique,
                    flaw,
                });
                return Err(de::Error::custom("a step is not proved"));
            }
            self.taken += 1;
        }
        Ok(())
    }
}

/// A value written as a string.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Text<T>(pub T);

impl<'de, T: FromStr<Err: fmt::Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(TextReader(PhantomData))
    }
}

struct TextReader<T>(PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for TextReader<T> {
    type Value = Text<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Text<T>, E> {
        text.parse().map(Text).map_err(E::custom)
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
            .ok_or("expected a digit from 1 to 16")
    }
}

/// A digit in decimal, as the names of sets and facts have it.
pub fn parse_digit(text: &str) -> Option<Digit> {
    Digit::new(text.parse().ok()?)
}

/// Digits run together, each one of `1`–`9` and `A`–`G`.
pub struct Symbols(pub DigitSet);

impl FromStr for Symbols {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text
            .chars()
            .map(|symbol| Digit::new(symbol.to_digit(17)? as u8));
        digits
            .collect::<Option<_>>()
            .map(Self)
            .ok_or("expected a string of digits")
    }
}
