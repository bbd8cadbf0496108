//! Clusters of candidates in two colors.

use super::prelude::*;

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
    /// Its lowest.
    pub digit: Digit,
    pub colors: [Color; 2],
    pub joints: Joints,
}

impl Cluster {
    /// By their lowest digits. Of those that keep to one digit, it need list only these digits'.
    pub fn all(position: &Position, joints: Joints, digits: DigitSet) -> Vec<Self> {
        let bivalue = match joints {
            Joints::Places => CellSet::EMPTY,
            Joints::PlacesAndCells => position.candidates().cells_with::<2>(),
        };
        let paired = position.links().paired();
        let mut painter = Painter {
            position,
            bivalue,
            unpainted: *paired | position.candidates().within(bivalue),
        };
        let mut clusters = Vec::with_capacity(16);
        for digit in position.shape().digits() {
            let roots = match digits.contains(digit) {
                true => paired.cells(digit),
                false => paired.cells(digit) & bivalue,
            };
            while let Some(cell) = (roots & painter.unpainted.cells(digit)).first() {
                let mut colors: [Color; 2] = Default::default();
                painter.paint(Candidate::new(cell, digit), 0, &mut colors);
                if joints == Joints::PlacesAndCells {
                    for Color { members, rivals } in &mut colors {
                        *rivals |= position.candidates().within(members.occupied()) - *members;
                    }
                }
                clusters.push(Self {
                    digit,
                    colors,
                    joints,
                });
            }
        }
        clusters
    }

    pub fn starting_with(&self, side: usize) -> [Candidates; 2] {
        [self.colors[side].members, self.colors[1 - side].members]
    }
}

struct Painter<'a> {
    position: &'a Position<'a>,
    /// The cells that pass a color on.
    bivalue: CellSet,
    unpainted: Candidates,
}

impl Painter<'_> {
    /// Gives the candidate this color, its partners the other, and so on.
    fn paint(&mut self, candidate: Candidate, side: usize, colors: &mut [Color; 2]) {
        let (Candidate { cell, digit }, shape) = (candidate, self.position.shape());
        self.unpainted.remove(candidate);
        colors[side].members.insert(candidate);
        *colors[side].rivals.cells_mut(digit) |= shape.peers(cell);
        let partners = shape.conjugates(cell, self.position.cells(digit));
        while let Some(partner) = (partners & self.unpainted.cells(digit)).first() {
            self.paint(Candidate::new(partner, digit), 1 - side, colors);
        }
        if self.bivalue.contains(cell)
            && let Some(other) = (self.position.digits(cell) - digit).first()
            && self.unpainted.cells(other).contains(cell)
        {
            self.paint(Candidate::new(cell, other), 1 - side, colors);
        }
    }
}
