//! How a search has fared, and so when it ends or starts over.
//!
//! The first guesses are made blind, and all the work beneath a bad one is done again for each of
//! its parts. So a run that gets nowhere starts over, with what it has learned of where to guess.

use std::ops::ControlFlow;

use crate::game::Grid;

/// The dead ends for each solution that plain guessing may cost. The first run may be given up
/// after as many, and each later one after three times those of the last.
pub const PLAIN_DEAD_ENDS: u64 = 8;
/// A run that has searched less than this share of the puzzle loses little by starting over.
const LITTLE_PROGRESS: f32 = 0.1;

/// It is shown each solution once, and may have had enough.
pub type Visitor<'a> = &'a mut dyn FnMut(Grid) -> ControlFlow<()>;

pub struct Search<'a> {
    visitor: Visitor<'a>,
    guesses_left: &'a mut u64,
    solutions: u64,
    /// Kept so as not to count it again in a later run.
    first_solution: Option<Grid>,
    dead_ends: u64,
    patience: u64,
    /// The share of the puzzle that this run has searched, if the parts of a case count alike.
    progress: f32,
}

/// Why a run ends before it has searched everything.
pub enum Halt {
    /// It has enough solutions, or no more guesses.
    Limit,
    Stuck,
}

impl<'a> Search<'a> {
    pub fn new(guesses_left: &'a mut u64, visitor: Visitor<'a>) -> Self {
        Self {
            visitor,
            guesses_left,
            solutions: 0,
            first_solution: None,
            dead_ends: 0,
            patience: PLAIN_DEAD_ENDS,
            progress: 0.0,
        }
    }

    pub fn dead_ends_a_solution(&self) -> u64 {
        self.dead_ends / self.solutions.max(1)
    }

    pub fn spend_guess(&mut self) -> ControlFlow<Halt> {
        match self.guesses_left.checked_sub(1) {
            Some(left) => *self.guesses_left = left,
            None => return ControlFlow::Break(Halt::Limit),
        }
        ControlFlow::Continue(())
    }

    pub fn note_solution(&mut self, solution: Grid, share: f32) -> ControlFlow<Halt> {
        self.progress += share;
        if self.first_solution.as_ref() == Some(&solution) {
            return ControlFlow::Continue(());
        }
        self.first_solution.get_or_insert_with(|| solution.clone());
        self.solutions += 1;
        (self.visitor)(solution).map_break(|()| Halt::Limit)
    }

    /// With two solutions it is too late to start over, which would meet them again.
    pub fn note_dead_end(&mut self, share: f32) -> ControlFlow<Halt> {
        self.dead_ends += 1;
        self.progress += share;
        let is_lost = self.dead_ends >= self.patience && self.progress < LITTLE_PROGRESS;
        match is_lost && self.solutions < 2 {
            true => ControlFlow::Break(Halt::Stuck),
            false => ControlFlow::Continue(()),
        }
    }

    pub fn start_over(&mut self) {
        (self.patience, self.progress) = (3 * self.patience, 0.0);
    }
}

#[test]
fn a_lost_run_starts_over_unless_that_would_repeat_solutions() {
    let [one, other] = ["123231312", "132321213"].map(super::samples::grid);
    let (mut shown, mut guesses) = (Vec::new(), 0);
    let mut visitor = |solution| {
        shown.push(solution);
        ControlFlow::Continue(())
    };
    let mut search = Search::new(&mut guesses, &mut visitor);
    let gets_stuck = |search: &mut Search| (0..100).any(|_| search.note_dead_end(0.0).is_break());

    assert!(search.note_solution(one.clone(), 0.0).is_continue() && gets_stuck(&mut search));
    search.start_over();
    for solution in [&one, &other] {
        assert!(search.note_solution(solution.clone(), 0.0).is_continue());
    }
    assert!(!gets_stuck(&mut search));
    assert_eq!(shown, [one, other]);
}
