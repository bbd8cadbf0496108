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

#[derive(Clone, Default)]
pub struct Color {
    pub members: Candidates,
    /// All that is false if the color is true; for `Joints::Places`, only of its own digit.
    pub rivals: Candidates,
}

#[derive(Clone)]
pub struct Cluster {
    /// Its lowest.
    pub digit: Digit,
    pub colors: [Color; 2],
    pub joints: Joints,
}

impl Cluster {
    /// By their lowest digits. Of those that keep to one digit, it need visit only these digits'.
    pub fn for_each(
        position: &Position,
        joints: Joints,
        digits: DigitSet,
        mut visit: impl FnMut(&Self),
    ) {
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
        for digit in position.shape().digits() {
            let roots = match digits.contains(digit) {
                true => paired.cells(digit),
                false => paired.cells(digit) & bivalue,
            };
            while let Some(cell) = (roots & painter.unpainted.cells(digit)).first() {
                let mut cluster = Self {
                    digit,
                    colors: Default::default(),
                    joints,
                };
                painter.paint(Candidate::new(cell, digit), 0, &mut cluster.colors);
                if joints == Joints::PlacesAndCells {
                    for Color { members, rivals } in &mut cluster.colors {
                        let cells = members.occupied();
                        *rivals |= Candidates::by_digit(|_| cells) - *members;
                    }
                }
                visit(&cluster);
            }
        }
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
        let partners = match shape.peers(cell).intersects(self.unpainted.cells(digit)) {
            true => shape.conjugates(cell, self.position.cells(digit)),
            false => CellSet::EMPTY,
        };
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
