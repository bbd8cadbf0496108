//! Undo and redo.

/// Older states are forgotten, so that a saved game stays small.
const LONGEST: usize = 1000;

/// A value with its earlier states, and the later ones that were undone.
#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    states: Vec<T>,
    present: usize,
}

impl<T: PartialEq> History<T> {
    pub fn new(start: T) -> Self {
        Self {
            states: vec![start],
            present: 0,
        }
    }

    /// `None` if there are not that many states to undo.
    pub fn restored(states: Vec<T>, undone: usize) -> Option<Self> {
        let present = states.len().checked_sub(undone)?.checked_sub(1)?;
        Some(Self { states, present })
    }

    /// All states from the oldest, and how many of them are undone.
    pub fn states(&self) -> (&[T], usize) {
        (&self.states, self.states.len() - 1 - self.present)
    }

    pub fn now(&self) -> &T {
        &self.states[self.present]
    }

    /// For a change that is no step of its own.
    pub fn amend(&mut self) -> &mut T {
        &mut self.states[self.present]
    }

    pub fn push(&mut self, state: T) {
        if state != *self.now() {
            self.states.truncate(self.present + 1);
            self.states.push(state);
            self.states
                .drain(..self.states.len().saturating_sub(LONGEST));
            self.present = self.states.len() - 1;
        }
    }

    /// Whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let is_possible = self.present > 0;
        self.present -= usize::from(is_possible);
        is_possible
    }

    pub fn redo(&mut self) -> bool {
        let is_possible = self.present + 1 < self.states.len();
        self.present += usize::from(is_possible);
        is_possible
    }
}
