//! Where strong links come from.

use std::cell::OnceCell;
use std::iter;

use super::plane::Plane;
use super::width::grid::Meeting;
use super::width::grid::{
    Candidate, Candidates, CellSet, Component, Digit, DigitSet, Kind, MAX_CELLS, Shape, Slots,
};
use super::width::technique::Position;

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

    /// For the two ends of a `Pair`.
    pub fn of_pair(one: Node, other: Node, position: &Position) -> Self {
        let cells = one.cells | other.cells;
        let is_home = |home: &Component| position.cells(one.digit) & home.cells() == cells;
        let mut homes = position.shape().components_holding(cells);
        match homes.find(is_home).filter(|_| one.digit == other.digit) {
            Some(home) => Self::Places(
                home,
                one.digit,
                [cells - cells.without_first(), cells.without_first()],
            ),
            None => Self::Set(Als {
                cells,
                digits: DigitSet::from(one.digit) | other.digit,
            }),
        }
    }

    #[inline(always)]
    pub fn nodes(&self, candidates: &Candidates) -> impl Iterator<Item = Node> {
        let (mut parts, mut digits) = match self {
            Self::Places(_, digit, parts) => (parts.iter(), DigitSet::from(*digit)),
            Self::Set(set) => ([].iter(), set.digits),
        };
        iter::from_fn(move || {
            let digit = digits.first()?;
            match self {
                Self::Places(..) => parts.next().map(|&cells| Node { digit, cells }),
                Self::Set(set) => {
                    digits = digits.without_first();
                    Some(set.node(digit, candidates))
                }
            }
        })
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

/// The bonds of a position, apart from the larger almost locked sets.
pub struct Links {
    conjugate_pairs: Vec<Pair>,
    paired: Candidates,
    bivalue_cells: OnceCell<Vec<Pair>>,
    groups: OnceCell<Vec<Bond>>,
    planes: OnceCell<Vec<Plane>>,
}

impl Links {
    pub fn new(position: &Position) -> Self {
        let (conjugate_pairs, mut paired) = (conjugate_pairs(position), Candidates::EMPTY);
        for &[one, other] in &conjugate_pairs {
            *paired.cells_mut(one.digit) |= CellSet::from(one.cell) | other.cell;
        }
        Self {
            conjugate_pairs,
            paired,
            bivalue_cells: OnceCell::new(),
            groups: OnceCell::new(),
            planes: OnceCell::new(),
        }
    }

    /// Where a digit has two places in a component.
    pub fn conjugate_pairs(&self) -> &[Pair] {
        &self.conjugate_pairs
    }

    /// The candidates that are in a conjugate pair.
    pub fn paired(&self) -> &Candidates {
        &self.paired
    }

    pub fn bivalue_cells(&self, position: &Position) -> &[Pair] {
        self.bivalue_cells.get_or_init(|| {
            let mut pairs = Vec::with_capacity(MAX_CELLS);
            for cell in position.candidates().cells_with::<2>() {
                if let Some([one, other]) = position.digits(cell).pair() {
                    pairs.push([Candidate::new(cell, one), Candidate::new(cell, other)]);
                }
            }
            pairs
        })
    }

    /// Where a digit has more places in a component, but all where it meets two others.
    pub fn groups(&self, position: &Position) -> &[Bond] {
        self.groups.get_or_init(|| groups(position))
    }

    pub fn planes(&self, position: &Position) -> &[Plane] {
        self.planes
            .get_or_init(|| Plane::all(position.candidates(), position.shape()))
    }
}

fn conjugate_pairs(position: &Position) -> Vec<Pair> {
    let (shape, mut pairs) = (position.shape(), Vec::with_capacity(128));
    for home in shape.components() {
        let (places, [paired, _]) = (position.places(home), by_places(position, home));
        for digit in paired {
            let Some([first, second]) = places[digit.index()].pair() else {
                continue;
            };
            let (one, other) = (home.member(first), home.member(second));
            // Once is enough where two components have the same pair.
            let is_pair_of = |earlier: Component| {
                position.cells(digit) & earlier.cells() == CellSet::from(one) | other
            };
            let mut earlier = shape
                .components_of(one)
                .take_while(|it| it.index() < home.index());
            if home.kind() <= Kind::Column || !earlier.any(is_pair_of) {
                pairs.push([Candidate::new(one, digit), Candidate::new(other, digit)]);
            }
        }
    }
    pairs
}

/// The digits with two places in the component, and those with more.
#[inline(always)]
fn by_places(position: &Position, home: Component) -> [DigitSet; 2] {
    let [mut once, mut twice, mut more] = [Slots::EMPTY; 3];
    for &digits in position.contents(home) {
        more |= twice & digits;
        twice |= once & digits;
        once |= digits;
    }
    [twice - more, more].map(|digits| DigitSet::from_bits(digits.bits()))
}

fn groups(position: &Position) -> Vec<Bond> {
    let mut bonds = Vec::with_capacity(96);
    let by_home =
        |one: &Meeting, other: &Meeting| one.components[0].index() == other.components[0].index();
    for meetings in position.shape().meetings().chunk_by(by_home) {
        let home = meetings[0].components[0];
        for digit in by_places(position, home)[1] {
            let places = position.places(home)[digit.index()];
            let (cells, first_of_home) = (position.cells(digit) & home.cells(), bonds.len());
            for meeting in meetings {
                // Where the two meetings cross, the cell that they share may go with either.
                let rest = places - meeting.slots[0];
                let within = |is: bool, other: &Meeting| is | rest.is_subset(other.slots[0]);
                let is_grouped = meetings.iter().fold(!rest.has_at_least(2), within);
                if !(is_grouped & (rest != places) & !rest.is_empty()) {
                    continue;
                }
                let part = cells & meeting.components[1].cells();
                let is_known =
                    |bond: &Bond| matches!(bond, Bond::Places(.., parts) if parts.contains(&part));
                if !bonds[first_of_home..].iter().any(is_known) {
                    bonds.push(Bond::Places(home, digit, [part, cells - part]));
                }
            }
        }
    }
    bonds
}
