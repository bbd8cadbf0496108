//! A lesson for each technique. `sudoku techniques ID` prints them, and the docs quote that.

mod basics;
mod chains;
mod exotic;
mod grids;
mod killer;
mod one_digit;
mod terms;
mod uniqueness;
mod wings;

pub use terms::Term;

use crate::game::Clues;
use crate::input;
use crate::ladder::TechniqueId;

pub struct Lesson {
    /// The technique's id.
    pub id: &'static str,
    /// How to spot it on the grid.
    pub look_for: &'static str,
    /// Why it holds, and what it removes. It explains each word that is not a [`Term`].
    pub why: &'static str,
    /// A position in any form that can be typed, with its rules, if it has any. The lesson tells
    /// and draws the first step that the technique alone finds there.
    pub example: &'static str,
}

const FAMILIES: &[&[Lesson]] = &[
    basics::LESSONS,
    chains::LESSONS,
    exotic::LESSONS,
    killer::LESSONS,
    grids::LESSONS,
    one_digit::LESSONS,
    uniqueness::LESSONS,
    wings::LESSONS,
];

impl Lesson {
    pub fn of(technique: TechniqueId) -> Option<&'static Self> {
        let mut lessons = FAMILIES.iter().copied().flatten();
        lessons.find(|lesson| lesson.id == technique.key())
    }

    pub fn position(&self) -> Option<Clues> {
        input::read_typed(self.example, None).pop()?.content.ok()
    }

    /// The words that it takes for granted.
    pub fn terms(&self) -> Vec<&'static Term> {
        Term::used_in(&[self.look_for, self.why].join(" "))
    }
}
