//! Clusters of candidates in two colors.

use super::width::grid::{Candidate, Candidates, Cell, CellSet, Digit};
use super::width::technique::{Changes, Position};

/// What passes a color on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joints {
    /// A digit's two places in a component.
    Places,
    /// Those, and a cell's two digits.
    PlacesAndCells,
}

#[derive(Clone)]
pub struct Color {
    pub members: Candidates,
    /// All that is false if the color is true; for `Joints::Places`, only of its own digit.
    pub rivals: Candidates,
}

impl Color {
    const NONE: Self = Self {
        members: Candidates::EMPTY,
        rivals: Candidates::EMPTY,
    };
}

#[derive(Clone)]
pub struct Cluster {
    pub root: Candidate,
    pub colors: [Color; 2],
    pub joints: Joints,
}

impl Cluster {
    /// Visits every cluster that might remove something, in the order of their roots' digits.
    pub fn for_each(
        position: &Position,
        joints: Joints,
        changes: Changes,
        mut visit: impl FnMut(&Self),
    ) {
        let mut painter = Painter::new(position, joints);
        // A cluster of one digit removes no more than that digit's templates do.
        let promising = position.digits_with_targets(changes);
        for digit in position.shape().digits() {
            let roots = match promising.contains(digit) {
                true => position.links().paired().cells(digit),
                false => position.links().paired().cells(digit) & painter.bivalue,
            };
            while let Some(cell) = (roots & painter.unpainted.cells(digit)).first() {
                visit(painter.paint(Candidate::new(cell, digit)));
            }
        }
    }

    pub fn starting_with(&self, side: usize) -> [Candidates; 2] {
        [self.colors[side].members, self.colors[1 - side].members]
    }
}

struct Painter<'a> {
    position: &'a Position<'a>,
    bivalue: CellSet,
    unpainted: Candidates,
    /// The latest one.
    cluster: Cluster,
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
            cluster: Cluster {
                root: Candidate::new(Cell::from_index(0), Digit::from_index(0)),
                colors: [Color::NONE; 2],
                joints,
            },
            bivalue,
            unpainted: *paired | position.candidates().within(bivalue),
        }
    }

    fn paint(&mut self, root: Candidate) -> &Cluster {
        (self.cluster.root, self.cluster.colors) = (root, [Color::NONE; 2]);
        self.spread(root, false);
        let cluster = &mut self.cluster;
        if cluster.joints == Joints::PlacesAndCells {
            for Color { members, rivals } in &mut cluster.colors {
                let cells = members.occupied();
                *rivals |= Candidates::by_digit(|_| cells) - *members;
            }
        }
        cluster
    }

    fn spread(&mut self, candidate: Candidate, is_second: bool) {
        let (Candidate { cell, digit }, shape) = (candidate, self.position.shape());
        let color = &mut self.cluster.colors[usize::from(is_second)];
        self.unpainted.remove(candidate);
        color.members.insert(candidate);
        *color.rivals.cells_mut(digit) |= shape.peers(cell);
        if shape.peers(cell).intersects(self.unpainted.cells(digit)) {
            let partners = shape.conjugates(cell, self.position.cells(digit));
            while let Some(partner) = (partners & self.unpainted.cells(digit)).first() {
                self.spread(Candidate::new(partner, digit), !is_second);
            }
        }
        if self.bivalue.contains(cell)
            && let Some(other) = (self.position.digits(cell) - digit).first()
            && self.unpainted.cells(other).contains(cell)
        {
            self.spread(Candidate::new(cell, other), !is_second);
        }
    }
}
