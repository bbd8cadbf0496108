//! One case of a coloring's proof, with only the links that it needs.

use std::collections::VecDeque;

use super::Joints;
use super::width::grid::{Candidate, Candidates, Cell, Constraint, Shape};
use super::width::step::{Case, Fact, Inference, Reason};

/// The clusters that an argument may walk through.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub shape: &'a Shape,
    pub marks: &'a Candidates,
    pub joints: Joints,
    /// The colors that are true in this case, and those that are false.
    pub on: Candidates,
    pub off: Candidates,
}

impl Ground<'_> {
    /// The facts that follow from this one over a single joint.
    fn consequences(&self, fact: Fact) -> impl Iterator<Item = Inference> {
        let opposite = if fact.holds { &self.off } else { &self.on };
        let partners = self.joints.partners(fact.candidate, self.marks, self.shape);
        partners
            .filter(|&(partner, _)| opposite.contains(partner))
            .map(move |(partner, joint)| match fact.holds {
                true => denial(partner, fact.candidate),
                false => last(partner, joint),
            })
    }
}

impl Joints {
    /// The candidates one joint away, each with the constraint that holds just the two.
    pub(super) fn partners(
        self,
        Candidate { cell, digit }: Candidate,
        marks: &Candidates,
        shape: &Shape,
    ) -> impl Iterator<Item = (Candidate, Constraint)> {
        let in_cell = (self == Self::PlacesAndCells).then(|| (marks.digits(cell) - digit).single());
        let in_cell = in_cell
            .flatten()
            .map(|other| (Candidate::new(cell, other), Constraint::Cell(cell)));
        let places = marks.cells(digit) - cell;
        let in_houses = shape.components_of(cell).filter_map(move |home| {
            let other = (places & home.cells()).single()?;
            Some((Candidate::new(other, digit), Constraint::Place(home, digit)))
        });
        in_cell.into_iter().chain(in_houses)
    }
}

fn denial(victim: Candidate, witness: Candidate) -> Inference {
    Inference {
        fact: Fact::off(victim),
        reason: Reason::Rival(witness),
    }
}

fn last(survivor: Candidate, constraint: Constraint) -> Inference {
    Inference {
        fact: Fact::on(survivor),
        reason: Reason::Last(constraint),
    }
}

pub struct ColorCase<'a> {
    ground: Ground<'a>,
    pub case: Case,
}

impl<'a> ColorCase<'a> {
    /// Supposes of `root` what its color is.
    pub fn new(ground: Ground<'a>, root: Candidate) -> Self {
        let assumption = Fact {
            candidate: root,
            holds: ground.on.contains(root),
        };
        let inferences = Vec::new();
        Self {
            ground,
            case: Case {
                assumption,
                inferences,
            },
        }
    }

    fn facts(&self) -> impl Iterator<Item = Fact> {
        let inferred = self.case.inferences.iter().map(|inference| inference.fact);
        std::iter::once(self.case.assumption).chain(inferred)
    }

    /// Follows the joints from what is known to the nearest of `goals`, and returns that one.
    pub fn walk_to(&mut self, goals: Candidates) -> Option<Candidate> {
        let Ground { on, off, .. } = &self.ground;
        let is_colored = |fact: &Fact| if fact.holds { on } else { off }.contains(fact.candidate);
        let mut queue: VecDeque<_> = self.facts().filter(is_colored).collect();
        let mut met = Candidates::EMPTY;
        queue.iter().for_each(|fact| met.insert(fact.candidate));
        let mut steps = Vec::new();
        let goal = loop {
            let fact = queue.pop_front()?;
            if goals.contains(fact.candidate) {
                break fact.candidate;
            }
            for next in self.ground.consequences(fact) {
                if !met.contains(next.fact.candidate) {
                    met.insert(next.fact.candidate);
                    queue.push_back(next.fact);
                    steps.push((fact.candidate, next));
                }
            }
        };
        let (mut path, mut wanted) = (Vec::new(), goal);
        for (from, step) in steps.into_iter().rev() {
            if step.fact.candidate == wanted {
                wanted = from;
                path.push(step);
            }
        }
        self.case.inferences.extend(path.into_iter().rev());
        Some(goal)
    }

    /// Rules the victim out by a true member of `color`, and returns that member.
    pub fn deny(&mut self, victim: Candidate, color: Candidates) -> Option<Candidate> {
        let witness = self.walk_to(color & self.ground.shape.rivals(victim))?;
        if !self.facts().any(|fact| fact == Fact::off(victim)) {
            self.case.inferences.push(denial(victim, witness));
        }
        Some(witness)
    }

    /// Rules out every digit of the cell, which is a contradiction.
    pub fn empty(&mut self, cell: Cell, color: Candidates) -> Option<()> {
        let digits = self.ground.marks.digits(cell);
        for digit in digits {
            self.deny(Candidate::new(cell, digit), color)?;
        }
        let survivor = Candidate::new(cell, digits.first()?);
        self.case
            .inferences
            .push(last(survivor, Constraint::Cell(cell)));
        Some(())
    }
}
