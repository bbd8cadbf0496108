//! What a pattern draws. `Drawing` adds the step's effect.

use std::borrow::Cow;

use itertools::Itertools;

use super::width::grid::{Candidate, Candidates, Cell, CellSet};
use super::{Area, Arrow, Claim, Mark, Role, Scene};

/// The legend lists areas, marks, links and the effect, each in the order sketched, and should
/// carry the argument when read in that order.
#[derive(Clone, Debug, Default)]
pub struct Sketch {
    /// One entry for each house or set.
    pub areas: Vec<(CellSet, Role<Area>)>,
    /// Candidates, or filled cells' digits. Where entries overlap, the later one wins.
    pub marks: Vec<(Candidates, Role<Mark>)>,
    /// In the order in which the argument follows them.
    pub links: Vec<Connector>,
    /// Candidates with the number of the argument's line that states them.
    pub lines: Vec<(Candidate, usize)>,
    /// Why the effect follows, for its entry in the legend.
    pub reason: Option<Cow<'static, str>>,
}

/// An inference between two nodes, each one candidate or a group of them.
#[derive(Clone, Debug)]
pub struct Connector {
    pub from: Candidates,
    pub to: Candidates,
    pub role: Role<Arrow>,
}

impl Sketch {
    #[must_use]
    pub fn area(self, cells: impl Into<CellSet>, role: Role<Area>) -> Self {
        self.areas([cells.into()], role)
    }

    /// Several houses or sets that play one role.
    #[must_use]
    pub fn areas(mut self, areas: impl IntoIterator<Item = CellSet>, role: Role<Area>) -> Self {
        let areas = areas.into_iter().map(|cells| (cells, role.clone()));
        self.areas.extend(areas);
        self
    }

    #[must_use]
    pub fn mark(mut self, candidates: impl Into<Candidates>, role: Role<Mark>) -> Self {
        self.marks.push((candidates.into(), role));
        self
    }

    #[must_use]
    pub fn link(
        mut self,
        from: impl Into<Candidates>,
        to: impl Into<Candidates>,
        role: Role<Arrow>,
    ) -> Self {
        let (from, to) = (from.into(), to.into());
        self.links.push(Connector { from, to, role });
        self
    }

    #[must_use]
    pub fn strong(self, from: impl Into<Candidates>, to: impl Into<Candidates>) -> Self {
        let role = Role::new(
            Arrow::Strong,
            "strong",
            "strong link: if one is false, the other is true",
        );
        self.link(from, to, role.claiming(Claim::AtLeastOne))
    }

    #[must_use]
    pub fn weak(self, from: impl Into<Candidates>, to: impl Into<Candidates>) -> Self {
        let role = Role::new(
            Arrow::Weak,
            "weak",
            "weak link: if one is true, the other is false",
        );
        self.link(from, to, role.claiming(Claim::AtMostOne))
    }

    /// Marks each part by itself, so that the role's claim is made of each.
    #[must_use]
    pub fn marks(self, parts: impl IntoIterator<Item: Into<Candidates>>, role: Role<Mark>) -> Self {
        let mark = |sketch: Self, part| sketch.mark(part, role.clone());
        parts.into_iter().fold(self, mark)
    }

    /// Joins the only two candidates of a cell, or the only two places of a digit in a house.
    #[must_use]
    pub fn conjugate(self, one: impl Into<Candidates>, other: impl Into<Candidates>) -> Self {
        let role = Role::new(Arrow::Pair, "conjugate", "exactly one of the two is true");
        self.link(one, other, role.claiming(Claim::Exactly(1)))
    }

    /// Joins each node to the next, by a strong link and a weak one in turn.
    #[must_use]
    pub fn alternating(self, nodes: &[Candidates]) -> Self {
        let join = |sketch: Self, (index, pair): (usize, &[Candidates])| match index % 2 {
            0 => sketch.strong(pair[0], pair[1]),
            _ => sketch.weak(pair[0], pair[1]),
        };
        nodes.windows(2).enumerate().fold(self, join)
    }

    /// An alternating chain, followed from the supposition that its first node is false.
    #[must_use]
    pub fn chain(mut self, nodes: &[Candidates]) -> Self {
        let &[start, ref inner @ .., end] = nodes else {
            return self;
        };
        let in_a_group = |has_group: bool, words: &str| match has_group {
            true => format!("{words} (a group is true if any of it is)"),
            false => words.to_owned(),
        };
        let has_true_group = inner.iter().step_by(2).any(|node| node.len() > 1);
        let supposed = Role::new(Mark::Supposed, "start", "the start, supposed false");
        let turns = [
            Role::new(
                Mark::On,
                "then-true",
                in_a_group(has_true_group, "then true, as the only choice left"),
            ),
            Role::new(
                Mark::Off,
                "then-false",
                "then false, ruled out by the one before",
            ),
        ];
        self = self.mark(start, supposed.claiming(Claim::Supposed(false)));
        for (index, &node) in inner.iter().enumerate() {
            let claim = Claim::Follows(index % 2 == 0);
            self = self.mark(node, turns[index % 2].clone().claiming(claim));
        }
        if end != start {
            let words = in_a_group(end.len() > 1, "the end, then true");
            let role = Role::new(
                Mark::Key,
                "end",
                words + ": so the start or the end is true",
            );
            self = self.mark(end, role.claiming(Claim::Follows(true)));
        }
        self.alternating(nodes)
    }

    /// Ties each end, a candidate or a group, to each removed candidate that it would rule out.
    #[must_use]
    pub fn ties(mut self, ends: impl IntoIterator<Item: Into<Candidates>>, scene: Scene) -> Self {
        let role = Role::new(Arrow::Sight, "sees", "would rule out what is removed");
        for end in ends.into_iter().map(Into::into) {
            let seen = end.iter().fold(scene.effect.eliminations, |seen, member| {
                seen & scene.before.shape().rivals(member)
            });
            for target in seen.iter().filter(|_| !end.is_empty()) {
                self = self.link(end, target, role.clone());
            }
        }
        self
    }

    /// The pairs of cells that its links take to see each other.
    pub fn sights(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let links = self
            .links
            .iter()
            .filter(|link| link.role.look != Arrow::Strong);
        links.flat_map(|link| {
            link.from
                .occupied()
                .iter()
                .cartesian_product(link.to.occupied())
        })
    }

    /// Ends the legend's `removed: …`, or its `placed: …` if the step places a digit.
    #[must_use]
    pub fn because(self, reason: impl Into<Cow<'static, str>>) -> Self {
        let reason = Some(reason.into());
        Self { reason, ..self }
    }
}
