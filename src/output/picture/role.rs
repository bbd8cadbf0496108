//! The parts that candidates play in a step's picture, and what a legend calls them.

use crate::grid::Candidates;
use crate::step::{Mark, Sketch, Step, TechniqueId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Marked(Mark),
    Placed,
    Removed,
}

impl Role {
    /// The candidates of each role that has any: first the pattern, then the effect, which may
    /// overlap it.
    pub fn cast(step: &Step, sketch: &Sketch) -> Vec<(Self, Candidates)> {
        let bearing = |wanted| {
            let overlay = |so_far: Candidates, &(candidates, mark)| match mark == wanted {
                true => so_far | candidates,
                false => so_far - candidates,
            };
            sketch.marks.iter().fold(Candidates::EMPTY, overlay)
        };
        [Mark::Body, Mark::Fin, Mark::On, Mark::Off]
            .into_iter()
            .map(|mark| (Self::Marked(mark), bearing(mark)))
            .chain(step.effect.placement.map(|it| (Self::Placed, it.into())))
            .chain([(Self::Removed, step.effect.eliminations)])
            .filter(|(_, candidates)| !candidates.is_empty())
            .collect()
    }

    /// Families use the same marks for different things.
    pub fn meaning(self, technique: TechniqueId) -> &'static str {
        match self {
            Self::Placed => "placed",
            Self::Removed => "removed",
            Self::Marked(mark) => match (mark, technique.group()) {
                (Mark::Body, _) => "pattern",
                (Mark::Fin, "finned-fish" | "complex-fish") => "fin",
                (Mark::Fin, "uniqueness") => "extra digit",
                (Mark::Fin, "forcing") => "supposed",
                (Mark::Fin, _) => "key digit",
                (Mark::On, "coloring") => "one colour",
                (Mark::Off, "coloring") => "the other",
                (Mark::On, _) => "true",
                (Mark::Off, _) => "false",
            },
        }
    }
}

/// What sentences call the set with this number.
pub fn set_letter(number: u8) -> char {
    char::from(b'A' + number % 26)
}
