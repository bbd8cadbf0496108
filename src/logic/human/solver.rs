//! The HumanSolver: techniques to a fixpoint, easiest first, and a guess only when they run out.

use std::rc::Rc;

use super::guess::guess;
use super::width::grid::{Candidate, Candidates, Cursor, Puzzle};
use super::width::step::{Effect, Path, Step, TechniqueId};
use super::width::technique::{Changes, Failures, Goal, Ladder, OnlyOne, Position, Sink, finder};
use super::{Problem, Score};
use crate::ladder::Needs;
use crate::logic::Strategy;
use crate::vectors::vectorized;

#[derive(Clone, Copy)]
pub struct HumanSolver<'a> {
    pub(super) ladder: &'a Ladder,
    may_guess: bool,
}

/// Where a solve ended, and what it took.
pub struct Outcome {
    pub end: Puzzle,
    pub score: Score,
}

/// What the easiest technique with anything to do would do.
pub(super) enum Advance {
    Wave(Wave),
    Step(Step),
}

/// All the singles of one kind in a position. They need no `Step` until someone wants to read one.
pub(super) struct Wave {
    technique: TechniqueId,
    kind: OnlyOne,
    pub(super) singles: Candidates,
}

impl Wave {
    pub(super) fn step(&self, single: Candidate, puzzle: &Puzzle) -> Step {
        Step {
            technique: self.technique,
            effect: Effect::placing(single, puzzle),
            pattern: Rc::new(self.kind.pattern(single, puzzle)),
        }
    }
}

impl<'a> From<Strategy<'a>> for HumanSolver<'a> {
    fn from(Strategy { ladder, may_guess }: Strategy<'a>) -> Self {
        Self { ladder, may_guess }
    }
}

impl<'a> HumanSolver<'a> {
    pub fn new(ladder: &'a Ladder) -> Self {
        Self {
            ladder,
            may_guess: true,
        }
    }

    /// One that stops where its techniques end.
    pub fn without_guessing(ladder: &'a Ladder) -> Self {
        Self {
            ladder,
            may_guess: false,
        }
    }

    /// Keeps the score alone, which is far cheaper than a trace of the same steps.
    pub fn solve(&self, problem: &Problem) -> Outcome {
        if problem.start().shape().meets(Needs::CAGES) {
            let path = self.lean_trace(problem);
            return Outcome {
                end: path.end(),
                score: path.score(),
            };
        }
        self.solve_from(problem.start().clone(), problem)
    }

    pub(super) fn solve_from(&self, puzzle: Puzzle, problem: &Problem) -> Outcome {
        let mut score = Score::ZERO;
        let end = self.run(puzzle, problem, |_, next| match next {
            Advance::Wave(wave) => score.add(wave.technique, wave.singles.occupied().len()),
            Advance::Step(step) => score.add(step.technique, 1),
        });
        Outcome { end, score }
    }

    pub fn trace(&self, problem: &Problem) -> Path {
        if problem.start().shape().meets(Needs::CAGES) {
            return self.lean_trace(problem);
        }
        let mut path = Path::new(problem.start());
        self.trace_from(problem.start().clone(), problem, &mut path.steps);
        path
    }

    /// Appends the steps from this position on, and returns where they end.
    pub(super) fn trace_from(
        &self,
        puzzle: Puzzle,
        problem: &Problem,
        steps: &mut Vec<Step>,
    ) -> Puzzle {
        self.run(puzzle, problem, |before, next| match next {
            Advance::Step(step) => steps.push(step.clone()),
            Advance::Wave(wave) => {
                let mut cursor = Cursor::at(before.clone());
                for single in wave.singles.in_reading_order() {
                    let step = steps.push_mut(wave.step(single, &cursor));
                    cursor.take(&step.effect);
                }
            }
        })
    }

    /// Goes on until the grid is full or nothing applies, and tells `note` of each advance before
    /// it is made.
    #[inline]
    fn run(
        &self,
        start: Puzzle,
        problem: &Problem,
        mut note: impl FnMut(&Puzzle, &Advance),
    ) -> Puzzle {
        let (mut puzzle, mut failures) = (Cursor::at(start), Failures::default());
        vectorized!(while !puzzle.is_full() {
            let mut next = None;
            self.advance_or_guess(&puzzle, problem, &mut failures, &mut next);
            let Some(next) = &next else { break };
            note(&puzzle, next);
            match next {
                Advance::Wave(wave) => puzzle.place_all(&wave.singles),
                Advance::Step(step) => puzzle.take(&step.effect),
            }
        });
        puzzle.end()
    }

    /// Where the techniques run out, falls back on the solution that the brute `Solver` found.
    #[inline(always)]
    pub(super) fn advance_or_guess(
        &self,
        puzzle: &Puzzle,
        problem: &Problem,
        failures: &mut Failures,
        next: &mut Option<Advance>,
    ) {
        self.climb(&problem.position(puzzle), failures, next);
        if next.is_none() && self.may_guess {
            *next = guess(puzzle, problem.solution()).map(Advance::Step);
        }
    }

    pub(super) fn next_advance(&self, position: &Position) -> Option<Advance> {
        let mut next = None;
        self.climb(position, &mut Failures::default(), &mut next);
        next
    }

    /// Asks each technique in turn. What it finds is too large to be handed from call to call.
    #[inline(always)]
    fn climb(&self, position: &Position, failures: &mut Failures, next: &mut Option<Advance>) {
        let (mut good_below, mut changes) = (0, Changes::default());
        let mut sink = None;
        for (rung, technique) in self.ladder.iter().enumerate() {
            if !position.shape().meets(technique.needs()) {
                continue;
            }
            // The first test spares the other rungs a call.
            if technique.is_single()
                && let Some(kind) = finder(technique).in_waves()
            {
                let singles = kind.wave(position.puzzle());
                if !singles.is_empty() {
                    *next = Some(Advance::Wave(Wave {
                        technique,
                        kind,
                        singles,
                    }));
                    return;
                }
                continue;
            }
            let sink = sink.get_or_insert_with(|| Sink::new(Goal::First));
            if rung >= good_below {
                (good_below, changes) = failures.changes(rung, position);
            }
            if let Some(step) = sink.first_since(changes, technique, position) {
                failures.reach(rung, position.candidates());
                *next = Some(Advance::Step(step));
                return;
            }
        }
    }
}
