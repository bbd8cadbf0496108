//! What chains are made of: nodes, and the bonds that make strong links between them.

use super::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WeakLinks {
    /// Only between places of one digit that see each other.
    SameDigit,
    /// Also between the digits of one cell.
    Any,
}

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

    /// The cells that see all of its cells.
    #[inline]
    pub fn peers(self, shape: &Shape) -> CellSet {
        match self.cells.is_empty() {
            true => CellSet::EMPTY,
            false => shape.common_peers(self.cells),
        }
    }

    pub fn is_rival(self, other: Self, shape: &Shape) -> bool {
        match self.digit == other.digit {
            true => other.cells.is_subset(self.peers(shape)),
            false => self.cells == other.cells && self.single().is_some(),
        }
    }

    /// What is false whichever of the two is true; if they share a digit, only of that digit.
    pub fn common_rivals(self, other: Self, shape: &Shape) -> Candidates {
        let rivals = |node: Self| match node.single() {
            Some(candidate) => shape.rivals(candidate),
            None => Candidates::of(node.peers(shape), node.digit),
        };
        match self.digit == other.digit {
            true => Candidates::of(self.peers(shape) & other.peers(shape), self.digit),
            false => rivals(self) & rivals(other),
        }
    }
}

impl From<Candidate> for Node {
    #[inline]
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        let cells = cell.into();
        Self { digit, cells }
    }
}

/// An almost locked set: cells with one digit more than there are cells, and room for each digit
/// only once, so that they lack just one of them. The smallest is a cell with two digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Als {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// At least those digits whose places all see one outside the set. Chains have no use for others.
    pub exposed: DigitSet,
}

impl Als {
    pub fn new(cells: CellSet, digits: DigitSet) -> Self {
        Self {
            cells,
            digits,
            exposed: digits,
        }
    }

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

    /// For the two ends of a `Pair`.
    pub fn of_pair(one: Node, other: Node, position: &Position) -> Self {
        let cells = one.cells | other.cells;
        let places = position.cells(one.digit);
        // The two digits of one cell have no second cell, and so no home.
        let homes = cells
            .without_first()
            .first()
            .map_or(&[][..], |cell| position.shape().around(cell));
        match homes.iter().find(|home| places & home.cells() == cells) {
            Some(&home) => Self::Places(
                home,
                one.digit,
                [cells - cells.without_first(), cells.without_first()],
            ),
            None => Self::Set(Als::new(cells, DigitSet::from(one.digit) | other.digit)),
        }
    }

    #[inline(always)]
    pub fn node_count(&self) -> usize {
        match self {
            Self::Places(..) => 2,
            Self::Set(set) => set.exposed.len(),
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

/// The plainest bond: a cell's two digits, or a digit's two places in a component.
pub type Pair = [Candidate; 2];
