//! Coloring: candidates joined by links that hold exactly one truth fall into two colors, one of
//! them all true and the other all false.

mod cluster;
mod evidence;
mod proof;
mod remote_pair;
mod telling;

use itertools::iproduct;

use cluster::{Cluster, Joints};
pub use remote_pair::RemotePair;

use super::prelude::{self, *};
use super::width;

pub enum Coloring {
    Simple,
    Multi,
    Medusa,
}

impl Technique for Coloring {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let digits = position.digits_with_targets(sink.changes());
        let (marks, mut found) = (position.candidates(), Vec::new());
        let alone = |cluster: &Cluster| within(cluster, marks, &mut found);
        match self {
            Self::Medusa => Cluster::for_each(position, Joints::PlacesAndCells, digits, alone),
            _ if digits.is_empty() => {}
            Self::Simple => Cluster::for_each(position, Joints::Places, digits, alone),
            Self::Multi => {
                let mut clusters = Vec::new();
                Cluster::for_each(position, Joints::Places, digits, |it| {
                    clusters.push(it.clone())
                });
                for alike in clusters.chunk_by(|a, b| a.digit == b.digit) {
                    for [one, other] in alike.iter().array_combinations() {
                        between(one, other, marks, &mut found);
                    }
                }
            }
        }
        if found.is_empty() {
            return ControlFlow::Continue(());
        }
        // A path takes a step that leaves a single over a smaller one that does not.
        let telling = match sink.goal() {
            Goal::First => position.last_but_one(),
            Goal::All => Candidates::EMPTY,
        };
        let rank = |it: &Colored| (!it.targets.intersects(&telling), it.size());
        for mut colored in found.into_iter().sorted_by_cached_key(rank) {
            // A Medusa can spread over the whole grid, which is more than one step should show.
            if matches!((self, sink.goal()), (Self::Medusa, Goal::First)) {
                colored.targets = colored.at_a_glance(telling, position.shape());
            }
            let effect = Effect::removing(colored.targets, position.puzzle());
            sink.offer(effect, || colored)?;
        }
        ControlFlow::Continue(())
    }
}

#[derive(Debug)]
enum Rule {
    /// The targets are rivals of both colors.
    Trap,
    /// Two members of the first color are rivals.
    Wrap,
    /// The first color rules out every digit of this cell.
    EmptiedCell(Cell),
    /// The first color rules out this member of another cluster's first color, so one of the two
    /// second colors is true. The targets are rivals of both.
    Bridge(Candidate, Box<[Candidates; 2]>),
    /// The first color has rivals in both colors of another cluster.
    SeesBoth(Box<[Candidates; 2]>),
}

#[derive(Debug)]
struct Colored {
    colors: [Candidates; 2],
    joints: Joints,
    /// The candidates where it was found.
    marks: Candidates,
    rule: Rule,
    targets: Candidates,
}

impl Colored {
    fn new(
        cluster: &Cluster,
        side: usize,
        rule: Rule,
        targets: Candidates,
        marks: &Candidates,
    ) -> Self {
        Self {
            colors: cluster.starting_with(side),
            joints: cluster.joints,
            marks: *marks,
            rule,
            targets,
        }
    }

    /// Those of the other cluster come last, and are empty if there is none.
    fn all_colors(&self) -> [Candidates; 4] {
        let ([first, second], [facing, behind]) = match &self.rule {
            Rule::Bridge(_, others) | Rule::SeesBoth(others) => (self.colors, **others),
            _ => (self.colors, [Candidates::EMPTY; 2]),
        };
        [first, second, facing, behind]
    }

    fn size(&self) -> usize {
        self.all_colors().iter().map(Candidates::len).sum()
    }
}

/// What one cluster shows by itself.
fn within(cluster: &Cluster, marks: &Candidates, found: &mut Vec<Colored>) {
    let [one, other] = &cluster.colors;
    let colored = one.members | other.members;
    for (side, color) in cluster.colors.iter().enumerate() {
        let emptied = || marks.occupied() - (*marks - color.rivals).occupied() - colored.occupied();
        let flaw = match cluster.joints {
            _ if color.members.intersects(&color.rivals) => Some(Rule::Wrap),
            Joints::Places => None,
            Joints::PlacesAndCells => emptied().first().map(Rule::EmptiedCell),
        };
        if let Some(rule) = flaw {
            found.push(Colored::new(cluster, side, rule, color.members, marks));
        }
    }
    let trapped = (*marks & one.rivals & other.rivals) - colored;
    if !trapped.is_empty() {
        found.push(Colored::new(cluster, 0, Rule::Trap, trapped, marks));
    }
}

/// What two clusters of one digit show together.
fn between(one: &Cluster, other: &Cluster, marks: &Candidates, found: &mut Vec<Colored>) {
    let digit = one.digit;
    let rivals = |cluster: &Cluster, side: usize| cluster.colors[side].rivals.cells(digit);
    let members = |cluster: &Cluster, side: usize| cluster.colors[side].members.cells(digit);
    for (side, facing) in iproduct!(0..2, 0..2) {
        let trapped = rivals(one, 1 - side) & rivals(other, 1 - facing) & marks.cells(digit);
        if let Some(cell) = (rivals(one, side) & members(other, facing)).first()
            && !trapped.is_empty()
        {
            let victim = Candidate::new(cell, digit);
            let rule = Rule::Bridge(victim, other.starting_with(facing).into());
            let targets = Candidates::of(trapped, digit);
            found.push(Colored::new(one, side, rule, targets, marks));
        }
    }
    for ([own, seen], side) in iproduct!([[one, other], [other, one]], 0..2) {
        if (0..2).all(|facing| rivals(own, side).intersects(members(seen, facing))) {
            let rule = Rule::SeesBoth(seen.starting_with(0).into());
            let targets = own.colors[side].members;
            found.push(Colored::new(own, side, rule, targets, marks));
        }
    }
}
