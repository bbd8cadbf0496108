//! Clusters of candidates in two colors.

use std::hint::select_unpredictable;

use super::width::grid::{Candidate, Candidates, CellSet, MAX_SIZE, Shape};
use super::width::technique::{Changes, Position};

/// What passes a color on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joints {
    /// A digit's two places in a component.
    Places,
    /// Those, and a cell's two digits.
    PlacesAndCells,
}

pub struct Color {
    pub members: Candidates,
    /// All that is false if the color is true; for `Joints::Places`, only of its own digit.
    pub rivals: Candidates,
}

pub struct Cluster {
    pub root: Candidate,
    pub colors: [Color; 2],
    pub joints: Joints,
}

impl Cluster {
    /// Every cluster that might remove something, in the order of their roots' digits.
    pub fn all<'a>(
        position: &'a Position,
        joints: Joints,
        changes: Changes,
    ) -> impl Iterator<Item = Self> + 'a {
        let mut painter = Painter::new(position, joints);
        // A cluster of one digit removes no more than that digit's templates do.
        let unused = position.single_digit_targets(changes);
        let roots = Candidates::by_digit(|digit| match unused.cells(digit).is_empty() {
            true => position.links().paired().cells(digit) & painter.bivalue,
            false => position.links().paired().cells(digit),
        });
        let mut roots = roots.iter();
        std::iter::from_fn(move || {
            let root = roots.find(|&root| painter.unpainted.contains(root))?;
            Some(painter.paint(root))
        })
    }

    pub fn starting_with(&self, side: usize) -> [Candidates; 2] {
        [self.colors[side].members, self.colors[1 - side].members]
    }
}

struct Painter<'a> {
    position: &'a Position<'a>,
    joints: Joints,
    bivalue: CellSet,
    unpainted: Candidates,
}

impl<'a> Painter<'a> {
    fn new(position: &'a Position, joints: Joints) -> Self {
        let bivalue = match joints {
            Joints::Places => CellSet::EMPTY,
            Joints::PlacesAndCells => position.candidates().cells_with::<2>(),
        };
        let paired = position.links().paired();
        Self {
            position,
            joints,
            bivalue,
            unpainted: Candidates::by_digit(|d| paired.cells(d) | (position.cells(d) & bivalue)),
        }
    }

    fn paint(&mut self, root: Candidate) -> Cluster {
        let mut members = [Candidates::EMPTY; 2];
        let mut seen = [[CellSet::EMPTY; MAX_SIZE]; 2];
        self.spread(root, 0, &mut members, &mut seen);
        let colors = [0, 1].map(|side| {
            let (members, seen) = (members[side], &seen[side]);
            let cells = match self.joints {
                Joints::Places => CellSet::EMPTY,
                Joints::PlacesAndCells => members.occupied(),
            };
            let rivals = Candidates::by_digit(|d| seen[d.index()] | (cells - members.cells(d)));
            Color { members, rivals }
        });
        let joints = self.joints;
        Cluster {
            root,
            colors,
            joints,
        }
    }

    fn spread(
        &mut self,
        candidate: Candidate,
        side: usize,
        members: &mut [Candidates; 2],
        seen: &mut [[CellSet; MAX_SIZE]; 2],
    ) {
        let Candidate { cell, digit } = candidate;
        let shape = self.position.shape();
        self.unpainted.remove(candidate);
        members[side].insert(candidate);
        seen[side][digit.index()] |= shape.peers(cell);
        let partners = conjugates(candidate, self.position.cells(digit), shape);
        while let Some(partner) = (partners & self.unpainted.cells(digit)).first() {
            self.spread(Candidate::new(partner, digit), 1 - side, members, seen);
        }
        if self.bivalue.contains(cell)
            && let Some(other) = (self.position.digits(cell) - digit).first()
            && self.unpainted.cells(other).contains(cell)
        {
            self.spread(Candidate::new(cell, other), 1 - side, members, seen);
        }
    }
}

/// The cells that are the digit's only other place in one of the candidate's components.
#[inline]
pub fn conjugates(candidate: Candidate, places: CellSet, shape: &Shape) -> CellSet {
    let others = places - candidate.cell;
    let in_each = shape
        .components_of(candidate.cell)
        .map(|home| others & home.cells());
    in_each
        .map(|cells| select_unpredictable(cells.without_first().is_empty(), cells, CellSet::EMPTY))
        .collect()
}
