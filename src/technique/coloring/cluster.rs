//! Clusters of candidates in two colors.

use crate::grid::{Candidate, Candidates, CellSet, Shape};
use crate::technique::Position;

/// What passes a color on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joints {
    /// A digit's two places in a component.
    Places,
    /// Those, and a cell's two digits.
    PlacesAndCells,
}

#[derive(Default)]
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
    /// Every cluster, in the order of their roots' digits.
    pub fn all<'a>(position: &'a Position, joints: Joints) -> impl Iterator<Item = Self> + 'a {
        let mut painter = Painter::new(position, joints);
        let roots = painter.unpainted.iter();
        roots.filter_map(move |root| {
            painter
                .unpainted
                .contains(root)
                .then(|| painter.paint(root))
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
        let mut colors = <[Color; 2]>::default();
        self.spread(root, 0, &mut colors);
        if self.joints == Joints::PlacesAndCells {
            for color in &mut colors {
                let cells =
                    Candidates::of(color.members.occupied(), self.position.shape().digits());
                color.rivals |= cells - color.members;
            }
        }
        let joints = self.joints;
        Cluster {
            root,
            colors,
            joints,
        }
    }

    fn spread(&mut self, candidate: Candidate, side: usize, colors: &mut [Color; 2]) {
        let Candidate { cell, digit } = candidate;
        let shape = self.position.shape();
        self.unpainted.remove(candidate);
        colors[side].members.insert(candidate);
        colors[side].rivals |= Candidates::of(shape.peers(cell), digit);
        let partners = conjugates(candidate, self.position.cells(digit), shape);
        while let Some(partner) = (partners & self.unpainted.cells(digit)).first() {
            self.spread(Candidate::new(partner, digit), 1 - side, colors);
        }
        if self.bivalue.contains(cell) {
            for other in self.position.digits(cell) {
                if self.unpainted.cells(other).contains(cell) {
                    self.spread(Candidate::new(cell, other), 1 - side, colors);
                }
            }
        }
    }
}

/// The cells that are the digit's only other place in one of the candidate's components.
#[inline]
fn conjugates(candidate: Candidate, places: CellSet, shape: Shape) -> CellSet {
    let others = places - candidate.cell;
    let in_each = shape
        .components_of(candidate.cell)
        .map(|home| others & home.cells());
    in_each
        .filter(|cells| cells.without_first().is_empty())
        .collect()
}
