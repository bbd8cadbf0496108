//! What to draw for a step. The effect is drawn from the step itself.

use crate::grid::{Candidates, CellSet};

#[derive(Clone, Debug, Default)]
pub struct Sketch {
    /// Shaded cells; one entry for each component or set.
    pub areas: Vec<(CellSet, Area)>,
    /// Highlighted candidates. Where entries overlap, the later one wins.
    pub marks: Vec<(Candidates, Mark)>,
    /// A chain's links, in order.
    pub links: Vec<Link>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// Where the pattern lies: a subset's component, a fish's base line, a wing's cells.
    Base,
    /// Where the pattern acts: a fish's cover line.
    Cover,
    /// One of several almost locked sets, counted from 0. Sentences call them A, B, C and so on.
    Set(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Part of the pattern.
    Body,
    /// The exception that the argument turns on: a fin, a rectangle's extra digit, a linking digit.
    Fin,
    /// True along a chain, or the first color.
    On,
    /// False along a chain, or the second color.
    Off,
}

/// An inference between two nodes, each one candidate or a group of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: Candidates,
    pub to: Candidates,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub is_strong: bool,
}

impl Sketch {
    #[must_use]
    pub fn area(mut self, cells: impl Into<CellSet>, area: Area) -> Self {
        self.areas.push((cells.into(), area));
        self
    }

    #[must_use]
    pub fn mark(mut self, candidates: impl Into<Candidates>, mark: Mark) -> Self {
        self.marks.push((candidates.into(), mark));
        self
    }

    #[must_use]
    pub fn link(
        mut self,
        from: impl Into<Candidates>,
        to: impl Into<Candidates>,
        is_strong: bool,
    ) -> Self {
        self.links.push(Link {
            from: from.into(),
            to: to.into(),
            is_strong,
        });
        self
    }
}
