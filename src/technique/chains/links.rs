//! Where strong links come from.

use std::cell::OnceCell;

use crate::grid::{Candidate, Candidates, CellSet, Component, Digit, DigitSet, Shape};
use crate::technique::Position;

/// The claim that a digit goes in one of these cells, which share a component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

impl Node {
    pub fn members(self) -> Candidates {
        Candidates::of(self.cells, self.digit)
    }

    /// Its candidate, unless it is a group.
    #[inline]
    pub fn single(self) -> Option<Candidate> {
        Some(Candidate::new(self.cells.single()?, self.digit))
    }

    /// All that is false if the node is true.
    pub fn rivals(self, shape: Shape) -> Candidates {
        match self.single() {
            Some(candidate) => candidate.rivals(shape),
            None => Candidates::of(shape.common_peers(self.cells), self.digit),
        }
    }
}

/// An almost locked set: cells with one digit more than there are cells, and room for each digit
/// only once, so that they lack just one of them. The smallest is a cell with two digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Als {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Als {
    /// The claim that the set holds this digit.
    #[inline]
    pub fn node(self, digit: Digit, candidates: &Candidates) -> Node {
        let cells = self.cells & candidates.cells(digit);
        Node { digit, cells }
    }
}

/// Nodes of which at most one is false, so that any two of them make a strong link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bond {
    /// All the places of a digit in a component, in two parts.
    Places(Component, Digit, [CellSet; 2]),
    /// A node for each digit of the set.
    Set(Als),
}

impl Bond {
    #[inline]
    pub fn set(&self) -> Option<Als> {
        match *self {
            Self::Set(set) => Some(set),
            Self::Places(..) => None,
        }
    }

    /// How much a person must take in: 1 for a plain link, and 1 for each further cell.
    #[inline]
    pub fn size(&self) -> usize {
        match self {
            Self::Places(_, _, [one, other]) => (*one | *other).len() - 1,
            Self::Set(set) => set.digits.len() - 1,
        }
    }
}

/// The bonds of a position, apart from the larger almost locked sets.
pub struct Links {
    conjugate_pairs: Vec<Bond>,
    paired: Candidates,
    bivalue_cells: Vec<Bond>,
    groups: OnceCell<Vec<Bond>>,
}

impl Links {
    pub fn new(position: &Position) -> Self {
        let bivalue = position.candidates().cells_with::<2>().iter().map(|cell| {
            Bond::Set(Als {
                cells: cell.into(),
                digits: position.digits(cell),
            })
        });
        let (conjugate_pairs, paired) = conjugate_pairs(position);
        Self {
            conjugate_pairs,
            paired,
            bivalue_cells: bivalue.collect(),
            groups: OnceCell::new(),
        }
    }

    /// Where a digit has two places in a component.
    pub fn conjugate_pairs(&self) -> &[Bond] {
        &self.conjugate_pairs
    }

    /// The candidates that are in a conjugate pair.
    pub fn paired(&self) -> &Candidates {
        &self.paired
    }

    pub fn bivalue_cells(&self) -> &[Bond] {
        &self.bivalue_cells
    }

    /// Where a digit has more places in a component, but all in two meetings of a box and a line.
    pub fn groups(&self, position: &Position) -> &[Bond] {
        self.groups.get_or_init(|| groups(position))
    }
}

fn conjugate_pairs(position: &Position) -> (Vec<Bond>, Candidates) {
    let mut bonds = Vec::with_capacity(128);
    let paired = Candidates::by_digit(|digit| {
        let mut paired = CellSet::EMPTY;
        for home in position.shape().components() {
            let places = position.cells(digit) & home.cells();
            if let Some(pair) = places.pair() {
                bonds.push(Bond::Places(home, digit, pair.map(CellSet::from)));
                paired |= places;
            }
        }
        paired
    });
    (bonds, paired)
}

fn groups(position: &Position) -> Vec<Bond> {
    let shape = position.shape();
    let (mut bonds, mut segments) = (Vec::with_capacity(128), Vec::with_capacity(6));
    for home in shape.components() {
        let others = shape.components().filter(|&other| other != home);
        let meetings = others.map(|other| other.cells() & home.cells());
        segments.clear();
        segments.extend(meetings.filter(|cells| !cells.without_first().is_empty()));
        for digit in shape.digits() {
            let places = position.cells(digit) & home.cells();
            if places.without_first().without_first().is_empty() {
                continue;
            }
            for &segment in &segments {
                let (part, rest) = (places & segment, places - segment);
                let Some(&other) = segments.iter().find(|&&other| rest.is_subset(other)) else {
                    continue;
                };
                // Parts that each fill their segment are met twice.
                let is_repeat = other < segment && !part.intersects(other);
                if !part.is_empty() && !rest.is_empty() && !is_repeat {
                    bonds.push(Bond::Places(home, digit, [part, rest]));
                }
            }
        }
    }
    bonds
}
