//! A picture as data. The terminal, the JSON and the page all draw from it.

use itertools::Itertools;

use super::width::grid::{Candidate, Candidates, CellSet, Puzzle};
use super::{Area, Arrow, Connector, Mark, Role, Sketch, Step};

#[derive(Clone, Debug)]
pub struct Drawing {
    pub areas: Vec<(CellSet, Role<Area>)>,
    /// One entry for each role. None is empty, and no candidate is in two.
    pub marks: Vec<(Candidates, Role<Mark>)>,
    pub links: Vec<Connector>,
    /// Candidates with the number of the argument's line that states them.
    pub lines: Vec<(Candidate, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Area(Area),
    Mark(Mark),
    Connector(Arrow),
}

impl Drawing {
    /// The whole step: its pattern, and over that its effect.
    pub fn of(step: &Step, before: &Puzzle) -> Self {
        let mut sketch = step.pattern.sketch(step.scene(before));
        let reason = sketch.reason.take();
        let explained = |look, key| match &reason {
            Some(reason) => Role::new(look, key, format!("{key}: {reason}")),
            None => Role::new(look, key, key),
        };
        let removed = match step.effect.placement {
            Some(placement) => {
                sketch = sketch.mark(placement, explained(Mark::Placed, "placed"));
                Role::new(Mark::Removed, "removed", "removed by the placed digit")
            }
            None => explained(Mark::Removed, "removed"),
        };
        Self::new(sketch.mark(step.effect.eliminations, removed), before)
    }

    /// One for each line of the step's argument, without the effect.
    pub fn of_lines(step: &Step, before: &Puzzle) -> Vec<Self> {
        let sketches = step.pattern.argument_sketches(step.scene(before));
        let drawn = |sketch| Self::new(sketch, before);
        sketches.into_iter().map(drawn).collect()
    }

    /// Only what `position` holds is marked, as a candidate or as a filled cell's digit.
    pub fn new(sketch: Sketch, position: &Puzzle) -> Self {
        let mut marks: Vec<(Candidates, Role<Mark>)> = Vec::new();
        for (members, role) in sketch.marks {
            let members = members & position.possible();
            marks.iter_mut().for_each(|(under, _)| *under -= members);
            match marks.iter_mut().find(|(_, known)| known.key == role.key) {
                Some((known, _)) => *known |= members,
                None => marks.push((members, role)),
            }
        }
        marks.retain(|(members, _)| !members.is_empty());
        let Sketch {
            mut areas,
            links,
            lines,
            ..
        } = sketch;
        areas.retain(|(cells, _)| !cells.is_empty());
        Self {
            areas,
            marks,
            links,
            lines,
        }
    }

    pub fn lines_stating(&self, candidate: Candidate) -> impl Iterator<Item = usize> {
        let stating = self
            .lines
            .iter()
            .filter(move |&&(stated, _)| stated == candidate);
        stating.map(|&(_, line)| line)
    }

    /// Each role once, with its key and its words, in the order in which they tell the argument.
    pub fn legend(&self) -> impl Iterator<Item = (Look, &'static str, &str)> + Clone {
        fn entry<L: Copy>(role: &Role<L>, look: fn(L) -> Look) -> (Look, &'static str, &str) {
            (look(role.look), role.key, &role.legend)
        }
        let marks = |of_effect| {
            let roles = self.marks.iter().map(|(_, role)| role);
            roles
                .filter(move |role| matches!(role.look, Mark::Placed | Mark::Removed) == of_effect)
                .map(|role| entry(role, Look::Mark))
        };
        let areas = self.areas.iter().map(|(_, role)| entry(role, Look::Area));
        let links = self
            .links
            .iter()
            .map(|link| entry(&link.role, Look::Connector));
        let entries = areas.chain(marks(false)).chain(links).chain(marks(true));
        entries.unique_by(|&(_, key, _)| key)
    }
}

impl Look {
    /// What JSON and the page's styles call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Area(Area::Base) => "base",
            Self::Area(Area::Cover) => "cover",
            Self::Area(Area::Set(_)) => "set",
            Self::Area(Area::Contradiction) => "emptied",
            Self::Mark(Mark::Body) => "body",
            Self::Mark(Mark::Key) => "key",
            Self::Mark(Mark::On) => "on",
            Self::Mark(Mark::Off) => "off",
            Self::Mark(Mark::Supposed) => "supposed",
            Self::Mark(Mark::Contradiction) => "contradiction",
            Self::Mark(Mark::Placed) => "placed",
            Self::Mark(Mark::Removed) => "removed",
            Self::Connector(Arrow::Strong) => "strong",
            Self::Connector(Arrow::Weak) => "weak",
            Self::Connector(Arrow::Pair) => "pair",
            Self::Connector(Arrow::Sight) => "sight",
        }
    }
}
