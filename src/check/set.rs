//! The sets of candidates that a proof can name.

use std::str::FromStr;

use super::Flaw;
use super::bits::{CandidateSet, Cells};
use super::geometry::Geometry;
use super::record::parse_digit;
use crate::game::{Cell, Digit, DigitSet};

/// Just a name: the grid may not have such a set.
pub enum Set {
    /// `r1c2`
    Cell(Cell),
    /// `5b3`
    InHouse(Digit, HouseName),
    /// `5:r1c2,r2c4`
    InCells(Digit, Box<Cells>),
}

/// `b3`
#[derive(Clone, Copy)]
pub struct HouseName {
    letter: char,
    number: u16,
}

/// Each of the digits in each of the cells.
pub struct Members(pub Cells, pub DigitSet);

impl From<Members> for CandidateSet {
    fn from(Members(cells, digits): Members) -> Self {
        Self::of(cells, digits)
    }
}

impl Set {
    /// The members of a set that must hold a true candidate.
    pub fn at_least_one(&self, geometry: &Geometry) -> Result<Members, Flaw> {
        match self {
            Self::InCells(digit, _) => Err(Flaw::Unsound(format!(
                "a list of cells need not hold {}",
                digit.value()
            ))),
            _ => self.at_most_one(geometry),
        }
    }

    /// The members of a set that cannot hold two true candidates.
    pub fn at_most_one(&self, geometry: &Geometry) -> Result<Members, Flaw> {
        let (digit, cells) = match self {
            Self::Cell(cell) => {
                let cells = on_grid(Cells::default().with(*cell), geometry)?;
                return Ok(Members(cells, geometry.digits().collect()));
            }
            Self::InHouse(digit, house) => (*digit, house.cells(geometry)?),
            Self::InCells(digit, cells) => (*digit, all_peers(**cells, geometry)?),
        };
        Ok(Members(cells, digit_on_grid(digit, geometry)?.into()))
    }
}

impl HouseName {
    pub fn cells(self, geometry: &Geometry) -> Result<Cells, Flaw> {
        let Self { letter, number } = self;
        let mut houses = geometry.houses.iter();
        let house = houses.find(|house| (house.letter, house.number) == (letter, number.into()));
        house
            .map(|house| house.cells)
            .ok_or_else(|| Flaw::OffGrid(format!("the house {letter}{number}")))
    }
}

pub fn digit_on_grid(digit: Digit, geometry: &Geometry) -> Result<Digit, Flaw> {
    match digit.index() < geometry.size {
        true => Ok(digit),
        false => Err(Flaw::OffGrid(format!("the digit {}", digit.value()))),
    }
}

pub fn on_grid(cells: Cells, geometry: &Geometry) -> Result<Cells, Flaw> {
    let stray = (cells - geometry.cells).iter().next();
    stray.map_or(Ok(cells), |cell| Err(Flaw::OffGrid(cell.to_string())))
}

/// The cells, if each sees all the others.
pub fn all_peers(cells: Cells, geometry: &Geometry) -> Result<Cells, Flaw> {
    for cell in on_grid(cells, geometry)?.iter() {
        if let Some(other) = (cells.without(cell) - geometry.peers(cell)).iter().next() {
            return Err(Flaw::Unsound(format!("{cell} does not see {other}")));
        }
    }
    Ok(cells)
}

impl FromStr for HouseName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut symbols = text.chars();
        let letter = symbols.next().filter(char::is_ascii_lowercase);
        let name = letter.zip(symbols.as_str().parse().ok());
        name.map(|(letter, number)| Self { letter, number })
            .ok_or("expected a house such as r1, c2 or b3")
    }
}

impl FromStr for Set {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (digit, place) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let set = match (parse_digit(digit), place.strip_prefix(':')) {
            (None, _) => text.parse().ok().map(Self::Cell),
            (Some(digit), None) => place.parse().ok().map(|house| Self::InHouse(digit, house)),
            (Some(digit), Some(list)) => {
                let cells: Option<Cells> = list
                    .split(',')
                    .map(|cell| cell.parse::<Cell>().ok())
                    .collect();
                cells.map(|cells| Self::InCells(digit, Box::new(cells)))
            }
        };
        set.ok_or("expected a set such as r1c2, 5r1, 5b3 or 5:r1c2,r2c4")
    }
}
