//! Where techniques put what they find.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::width::step::{Effect, Pattern, Step, TechniqueId};
use super::{Changes, Position, finder};
use crate::activity;
use crate::ladder::Group;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    First,
    /// Every step, each effect once.
    All,
}

pub struct Sink {
    goal: Goal,
    changes: Changes,
    technique: TechniqueId,
    /// For `Goal::First`, which so needs no list.
    first: Option<Step>,
    steps: Vec<Step>,
    effects: BTreeSet<Effect>,
}

impl Sink {
    /// Runs the techniques in turn. Where two have the same effect, the earlier one names it.
    #[inline]
    pub fn collect(
        goal: Goal,
        techniques: impl IntoIterator<Item = TechniqueId>,
        position: &Position,
    ) -> Vec<Step> {
        let mut sink = Self::new(goal);
        sink.changes = Changes::everything(position.shape());
        let applies = |technique: &TechniqueId| position.shape().meets(technique.needs());
        let mut techniques = techniques.into_iter().filter(applies);
        let _ = techniques.try_for_each(|technique| sink.ask(technique, position));
        sink.steps.extend(sink.first);
        sink.steps
    }

    /// The first step of a technique that suits the rules, and had none before these changes.
    #[inline]
    pub fn first_since(
        &mut self,
        changes: Changes,
        technique: TechniqueId,
        position: &Position,
    ) -> Option<Step> {
        self.changes = changes;
        let _ = self.ask(technique, position);
        // Nearly always there is none, and `take` would copy that too.
        self.first.as_ref()?;
        self.first.take()
    }

    #[inline]
    pub fn new(goal: Goal) -> Self {
        Self {
            goal,
            changes: Changes::default(),
            technique: TechniqueId::GUESS,
            first: None,
            steps: Vec::new(),
            effects: BTreeSet::new(),
        }
    }

    #[inline]
    fn ask(&mut self, technique: TechniqueId, position: &Position) -> ControlFlow<()> {
        self.technique = technique;
        if technique.group() >= Group::ComplexFish {
            activity::note(|| trying(technique, position));
        }
        finder(technique).find(position, self)
    }

    /// Where candidates have gone since this technique last found nothing. A search may pass over
    /// the rest.
    #[inline]
    pub fn changes(&self) -> Changes {
        self.changes
    }

    /// A search that must compare steps to find a simple one can stop sooner for `Goal::First`.
    #[inline]
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Takes a step, unless its effect is empty or known; only then is the pattern built.
    #[inline]
    pub fn offer<P: Pattern + 'static>(
        &mut self,
        effect: Effect,
        pattern: impl FnOnce() -> P,
    ) -> ControlFlow<()> {
        match effect.is_empty() {
            true => ControlFlow::Continue(()),
            false => self.take(&effect, pattern),
        }
    }

    /// Kept out of the searches' loops.
    #[cold]
    #[inline(never)]
    fn take<P: Pattern + 'static>(
        &mut self,
        effect: &Effect,
        pattern: impl FnOnce() -> P,
    ) -> ControlFlow<()> {
        if !self.is_new(effect) {
            return ControlFlow::Continue(());
        }
        self.keep(effect, Rc::new(pattern()))
    }

    fn is_new(&mut self, effect: &Effect) -> bool {
        self.goal == Goal::First || self.effects.insert(*effect)
    }

    fn keep(&mut self, effect: &Effect, pattern: Rc<dyn Pattern>) -> ControlFlow<()> {
        let step = Step {
            technique: self.technique,
            effect: *effect,
            pattern,
        };
        if self.goal == Goal::First {
            self.first = Some(step);
            return ControlFlow::Break(());
        }
        self.steps.push(step);
        ControlFlow::Continue(())
    }
}

fn trying(technique: TechniqueId, position: &Position) -> String {
    let (cells, candidates) = (position.puzzle().open().len(), position.candidates().len());
    format!(
        "{candidates} candidates left in {cells} cells, trying {}",
        technique.name()
    )
}
