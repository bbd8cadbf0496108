//! The parts that candidates play in a step's picture, and what a legend calls them.

use itertools::Itertools;

use crate::grid::{Candidates, CellSet, Puzzle};
use crate::step::{Area, Mark, Sketch, Step, TechniqueId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Marked(Mark),
    Placed,
    Removed,
}

impl Role {
    /// The candidates of each role that has any. None has two: the effect hides the pattern.
    pub fn cast(step: &Step, sketch: &Sketch, before: &Puzzle) -> Vec<(Self, Candidates)> {
        let layers = marks(sketch, before)
            .map(|(candidates, mark)| (Self::Marked(mark), candidates))
            .chain(step.effect.placement.map(|it| (Self::Placed, it.into())))
            .chain([(Self::Removed, step.effect.eliminations)])
            .collect_vec();
        let playing = |wanted| {
            let overlay = |so_far: Candidates, &(role, candidates)| match role == wanted {
                true => so_far | candidates,
                false => so_far - candidates,
            };
            let present = before.possible();
            layers.iter().fold(Candidates::EMPTY, overlay) & present
        };
        [Mark::On, Mark::Off, Mark::Fin, Mark::Body]
            .map(Self::Marked)
            .into_iter()
            .chain([Self::Placed, Self::Removed])
            .map(|role| (role, playing(role)))
            .filter(|(_, candidates)| !candidates.is_empty())
            .collect()
    }

    /// Families use the same marks for different things.
    pub fn meaning(self, technique: TechniqueId) -> &'static str {
        match self {
            Self::Placed => "placed",
            Self::Removed => "removed",
            Self::Marked(mark) => match (mark, technique.group()) {
                (Mark::On, "coloring") => "color A",
                (Mark::Off, "coloring") => "color B",
                (Mark::Fin, "coloring") => "color C",
                (Mark::Body, "coloring") => "color D",
                (Mark::Fin, "finned-fish" | "complex-fish") => "fin",
                (Mark::Fin, "uniqueness") => "extra digit",
                (Mark::Fin, "forcing") => "supposed",
                (Mark::Fin, _) => "key digit",
                (Mark::Body, _) => "pattern",
                (Mark::On, _) => "true",
                (Mark::Off, _) => "false",
            },
        }
    }
}

/// The sketch's marks, adjusted for its areas. A set's letter speaks for its plain digits, and a
/// filled cell that was picked out, as in an avoidable rectangle, is part of the pattern.
fn marks(sketch: &Sketch, before: &Puzzle) -> impl Iterator<Item = (Candidates, Mark)> {
    let shape = before.shape();
    let (mut lettered, mut picked) = (CellSet::EMPTY, CellSet::EMPTY);
    for &(cells, area) in &sketch.areas {
        match area {
            Area::Set(_) => lettered |= cells,
            Area::Base if shape.components().all(|it| it.cells() != cells) => picked |= cells,
            Area::Base | Area::Cover => {}
        }
    }
    let all_of = move |cells| Candidates::of(cells, shape.digits());
    let marks = sketch
        .marks
        .iter()
        .map(move |&(candidates, mark)| match mark {
            Mark::Body => (candidates - all_of(lettered), mark),
            _ => (candidates, mark),
        });
    std::iter::once((*before.placed() & all_of(picked), Mark::Body)).chain(marks)
}
