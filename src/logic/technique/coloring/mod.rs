//! Coloring: candidates joined by links that hold exactly one truth fall into two colors, one of
//! them all true and the other all false.

mod argument;
mod cluster;
mod evidence;
mod pattern;
mod remote_pair;
mod telling;

use super::width;

use std::ops::ControlFlow;

use cluster::{Cluster, Color, Joints};
use evidence::Evidence;
use pattern::{Colored, Rule};
pub use remote_pair::RemotePair;

use super::{Goal, Position, Sink, Technique};
use crate::vectors::vectorized;
use width::grid::{Candidate, Candidates, Digit};
use width::step::Effect;

pub enum Coloring {
    Simple,
    Multi,
    Medusa,
}

impl Technique for Coloring {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let mut finds = Finds {
            position,
            found: Vec::new(),
        };
        let changes = sink.changes();
        if !matches!(self, Self::Medusa) && position.digits_with_targets(changes).is_empty() {
            return ControlFlow::Continue(());
        }
        let joints = match self {
            Self::Simple | Self::Multi => Joints::Places,
            Self::Medusa => Joints::PlacesAndCells,
        };
        match self {
            Self::Simple | Self::Medusa => {
                Cluster::for_each(position, joints, changes, |cluster| {
                    vectorized!(finds.within(cluster))
                });
            }
            Self::Multi => {
                let mut clusters = Vec::with_capacity(8);
                Cluster::for_each(position, joints, changes, |it| clusters.push(it.clone()));
                for same_digit in clusters.chunk_by(|a, b| a.root.digit == b.root.digit) {
                    finds.among(same_digit);
                }
            }
        }
        let mut found = finds.found;
        if found.is_empty() {
            return ControlFlow::Continue(());
        }
        // A path takes a step that leaves a single over a smaller one that does not.
        let telling = match sink.goal() {
            Goal::First => position.last_but_one(),
            Goal::All => Candidates::EMPTY,
        };
        found.sort_by_key(|(targets, pattern)| (!targets.intersects(&telling), pattern.size()));
        found.into_iter().try_for_each(|(mut targets, pattern)| {
            // A Medusa can spread over the whole grid, which is more than one step should show.
            if matches!((self, sink.goal()), (Self::Medusa, Goal::First)) {
                targets = Evidence::at_a_glance(&pattern, position.shape(), targets, telling);
            }
            sink.offer(Effect::removing(targets, position.puzzle()), || pattern)
        })
    }
}

struct Finds<'a> {
    position: &'a Position<'a>,
    found: Vec<(Candidates, Colored)>,
}

impl Finds<'_> {
    fn add(&mut self, targets: Candidates, cluster: &Cluster, side: usize, rule: Rule) {
        let pattern = Colored {
            colors: cluster.starting_with(side),
            joints: cluster.joints,
            marks: *self.position.candidates(),
            rule,
        };
        self.found.push((targets, pattern));
    }

    /// What one cluster shows by itself.
    #[inline(always)]
    fn within(&mut self, cluster: &Cluster) {
        let marks = self.position.candidates();
        let [one, other] = &cluster.colors;
        let colored = one.members | other.members;
        for (side, color) in cluster.colors.iter().enumerate() {
            if let Some(rule) = self.flaw(color, &colored, cluster.joints) {
                self.add(color.members, cluster, side, rule);
            }
        }
        let trapped = (*marks & one.rivals & other.rivals) - colored;
        if !trapped.is_empty() {
            self.add(trapped, cluster, 0, Rule::Trap);
        }
    }

    /// Why the color cannot be true, if it cannot.
    #[inline(always)]
    fn flaw(&self, color: &Color, colored: &Candidates, joints: Joints) -> Option<Rule> {
        if color.members.intersects(&color.rivals) {
            return (color.members & color.rivals).iter().next().map(Rule::Wrap);
        }
        if joints == Joints::Places {
            return None;
        }
        let marks = self.position.candidates();
        let emptied = marks.occupied() - (*marks - color.rivals).occupied() - colored.occupied();
        emptied.first().map(Rule::EmptiedCell)
    }

    /// What pairs of clusters show, all on one digit.
    fn among(&mut self, clusters: &[Cluster]) {
        for (index, one) in clusters.iter().enumerate() {
            for other in &clusters[index + 1..] {
                self.between(one, other, one.root.digit);
            }
        }
    }

    fn between(&mut self, one: &Cluster, other: &Cluster, digit: Digit) {
        let rivals = |cluster: &Cluster, side: usize| cluster.colors[side].rivals.cells(digit);
        let members = |cluster: &Cluster, side: usize| cluster.colors[side].members.cells(digit);
        for (side, facing) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let Some(cell) = (rivals(one, side) & members(other, facing)).first() else {
                continue;
            };
            let trapped =
                rivals(one, 1 - side) & rivals(other, 1 - facing) & self.position.cells(digit);
            if !trapped.is_empty() {
                let rule = Rule::Bridge(
                    Candidate::new(cell, digit),
                    other.starting_with(facing).into(),
                );
                self.add(Candidates::of(trapped, digit), one, side, rule);
            }
        }
        for (own, seen, side) in [
            (one, other, 0),
            (one, other, 1),
            (other, one, 0),
            (other, one, 1),
        ] {
            if (0..2).all(|facing| rivals(own, side).intersects(members(seen, facing))) {
                self.add(
                    own.colors[side].members,
                    own,
                    side,
                    Rule::SeesBoth(seen.starting_with(0).into()),
                );
            }
        }
    }
}
