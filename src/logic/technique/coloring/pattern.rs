//! What a coloring shows, and the two cases that prove it.

use super::Joints;
use super::argument::{ColorCase, Ground};
use super::width::grid::{Candidate, Candidates, Cell};
use super::width::step::Scene;

#[derive(Debug)]
pub enum Rule {
    /// The targets are rivals of both colors.
    Trap,
    /// This member of the first color is a rival of another.
    Wrap(Candidate),
    /// The first color rules out every digit of this cell.
    EmptiedCell(Cell),
    /// The first color rules out this member of another cluster's first color, so one of the two
    /// second colors is true. The targets are rivals of both.
    Bridge(Candidate, Box<[Candidates; 2]>),
    /// The first color has rivals in both colors of another cluster.
    SeesBoth(Box<[Candidates; 2]>),
}

#[derive(Debug)]
pub struct Colored {
    pub colors: [Candidates; 2],
    pub joints: Joints,
    /// The candidates where it was found.
    pub marks: Candidates,
    pub rule: Rule,
}

impl Colored {
    pub fn size(&self) -> usize {
        self.colors
            .iter()
            .chain(&self.other_colors())
            .map(Candidates::len)
            .sum()
    }

    pub fn other_colors(&self) -> [Candidates; 2] {
        match &self.rule {
            Rule::Bridge(_, colors) | Rule::SeesBoth(colors) => **colors,
            _ => [Candidates::EMPTY; 2],
        }
    }

    /// The case that the first color is true, and the case that it is false.
    pub fn cases<'a>(&'a self, scene: Scene<'a>) -> Option<[ColorCase<'a>; 2]> {
        let (shape, targets) = (scene.before.shape(), scene.effect.eliminations);
        let ([first, second], [facing, behind]) = (self.colors, self.other_colors());
        let rivals_in = |color: Candidates, of: Candidate| (color & shape.rivals(of)).iter().next();
        let seen_of = |color: Candidates| color.iter().find(|&c| rivals_in(first, c).is_some());
        let root = match self.rule {
            Rule::Trap => rivals_in(first, targets.iter().next()?),
            Rule::Wrap(victim) | Rule::Bridge(victim, _) => rivals_in(first, victim),
            Rule::EmptiedCell(cell) => rivals_in(
                first,
                Candidate::new(cell, self.marks.digits(cell).first()?),
            ),
            Rule::SeesBoth(_) => rivals_in(first, seen_of(facing)?),
        }?;
        let (marks, joints) = (&self.marks, self.joints);
        let suppose = |on, off| {
            ColorCase::new(
                Ground {
                    shape,
                    marks,
                    joints,
                    on,
                    off,
                },
                root,
            )
        };
        let (mut if_so, mut if_not) = (
            suppose(first | behind, second | facing),
            suppose(second, first),
        );
        match self.rule {
            Rule::Trap => targets
                .iter()
                .try_for_each(|t| if_so.deny(t, first).map(drop))?,
            Rule::Bridge(victim, _) => {
                if_so.deny(victim, first)?;
                targets
                    .iter()
                    .try_for_each(|t| if_so.deny(t, behind).map(drop))?;
            }
            Rule::Wrap(victim) => {
                if_so.walk_to(victim.into())?;
                if_so.deny(victim, root.into())?;
            }
            Rule::EmptiedCell(cell) => if_so.empty(cell, first)?,
            Rule::SeesBoth(_) => {
                let victim = seen_of(behind)?;
                if_so.deny(seen_of(facing)?, first)?;
                if_so.walk_to(victim.into())?;
                if_so.deny(victim, first)?;
            }
        }
        for target in targets.iter() {
            match first.contains(target) {
                true => if_not.walk_to(target.into())?,
                false => if_not.deny(target, second)?,
            };
        }
        Some([if_so, if_not])
    }
}
