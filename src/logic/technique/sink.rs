//! Asking techniques for steps, and where they put what they find.

use std::ops::ControlFlow;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::finders::finder;
use super::width::grid::Candidates;
use super::width::step::{Effect, Pattern, Step};
use super::{Changes, Position};
use crate::activity;
use crate::ladder::{Group, Ladder, TechniqueId};

impl Position<'_> {
    /// A step of the first technique that has one.
    pub fn first_step(&self, ladder: &Ladder) -> Option<Step> {
        self.steps(Goal::First, ladder).pop()
    }

    /// Every step, easiest first. Where two have the same effect, the earlier one names it.
    pub fn all_steps(&self, ladder: &Ladder) -> Vec<Step> {
        self.steps(Goal::All, ladder)
    }

    fn steps(&self, goal: Goal, ladder: &Ladder) -> Vec<Step> {
        let mut sink = Sink::new(goal, self);
        let mut suited = ladder.iter().filter(|it| self.shape().meets(it.needs()));
        let _ = suited.try_for_each(|technique| sink.ask(technique, None));
        sink.steps
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    First,
    /// Every step, each effect once.
    All,
}

pub struct Sink<'a> {
    goal: Goal,
    changes: Option<Changes>,
    position: &'a Position<'a>,
    /// The one that is being asked.
    technique: TechniqueId,
    pub steps: Vec<Step>,
    effects: FxHashSet<Effect>,
}

impl<'a> Sink<'a> {
    pub fn new(goal: Goal, position: &'a Position<'a>) -> Self {
        Self {
            goal,
            changes: None,
            position,
            technique: TechniqueId::GUESS,
            steps: Vec::new(),
            effects: FxHashSet::default(),
        }
    }

    /// Runs a technique that suits the rules. If there are `changes`, it had no step before them.
    #[inline]
    pub fn ask(&mut self, technique: TechniqueId, changes: Option<Changes>) -> ControlFlow<()> {
        let position = self.position;
        if technique.group() >= Group::ComplexFish {
            note_activity(technique, position);
        }
        (self.technique, self.changes) = (technique, changes);
        finder(technique).find(position, self)
    }

    /// Where candidates have gone since this technique last found nothing. A search may pass over
    /// the rest.
    pub fn changes(&self) -> Changes {
        self.changes.unwrap_or_else(|| Changes {
            cells: self.position.shape().cells(),
            digits: self.position.shape().digits(),
        })
    }

    /// A search that must compare steps to find a simple one can stop sooner for `Goal::First`.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Takes a step, unless its effect is empty or known; only then is the pattern built.
    pub fn offer<P: Pattern + 'static>(
        &mut self,
        effect: Effect,
        pattern: impl FnOnce() -> P,
    ) -> ControlFlow<()> {
        if effect.is_empty() || (self.goal == Goal::All && !self.effects.insert(effect)) {
            return ControlFlow::Continue(());
        }
        self.steps.push(Step {
            technique: self.technique,
            effect,
            pattern: Rc::new(pattern()),
        });
        match self.goal {
            Goal::First => ControlFlow::Break(()),
            Goal::All => ControlFlow::Continue(()),
        }
    }

    /// Offers to remove those of the targets that the position still has.
    pub fn remove<P: Pattern + 'static>(
        &mut self,
        targets: Candidates,
        pattern: impl FnOnce() -> P,
    ) -> ControlFlow<()> {
        self.offer(Effect::removing(targets, self.position.puzzle()), pattern)
    }
}

/// For the progress line, since the hard techniques may take long.
#[cold]
fn note_activity(technique: TechniqueId, position: &Position) {
    activity::note(|| {
        let (cells, left) = (position.puzzle().open().len(), position.candidates().len());
        let name = technique.name();
        format!("{left} candidates left in {cells} cells, trying {name}")
    });
}
