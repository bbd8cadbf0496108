//! Short suppositions through clues: a candidate goes if, in a few moves, it would leave a clue
//! unmet, a cell without a digit or a digit without a place.
//!
//! A move works on all the digits of a cell at once, as a player does who says "then that is 3 or
//! 5". Longer arguments are the forcing chains'.

use std::mem;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::telling::Refutation;
use super::width::grid::{Candidate, Candidates, CellSet, Constraint, Shape};
use super::width::step::Effect;
use super::{Goal, Position, Sink, Technique};
use crate::game::Marks;

#[derive(Clone, Copy)]
pub struct Suppose {
    /// Beside the supposition itself.
    most_moves: usize,
    most_clues: usize,
}

impl Suppose {
    pub const CONFLICT: Self = Self {
        most_moves: 3,
        most_clues: 1,
    };
    pub const CHAIN: Self = Self {
        most_moves: 6,
        most_clues: 6,
    };
}

#[derive(Clone, Copy, Debug)]
pub enum Trigger {
    Supposed(Candidate),
    /// It is all that the constraint has left.
    Last(Candidate, Constraint),
    /// By its place in `Shape::parts`.
    Part(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub trigger: Trigger,
    pub removed: Candidates,
}

#[derive(Clone, Copy, Debug)]
pub enum DeadEnd {
    Emptied(Constraint),
    /// By its place in `Shape::parts`.
    Unmet(usize),
}

impl Technique for Suppose {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        // A search for shortcuts lists dozens of positions, and chains would take most of its time.
        if self.most_clues > 1 && position.nodes_left() == 0 {
            return ControlFlow::Continue(());
        }
        let (puzzle, shape) = (position.puzzle(), position.shape());
        let start = Trial {
            shape,
            open: puzzle.open(),
            possible: puzzle.possible(),
            marks: puzzle.possible().into(),
            moves: Vec::new(),
        };
        let (mut found, mut limits) = (Vec::new(), *self);
        // Of equally short ones, a candidate with few others beside it is nearest to a digit.
        for candidate in puzzle
            .candidates()
            .iter()
            .sorted_by_key(|it| start.marks[it.cell].len())
        {
            let Some(refutation) = limits.refute(candidate, &start) else {
                continue;
            };
            if sink.goal() == Goal::First {
                found.clear();
                limits.most_moves = refutation.length() - 2;
            }
            found.push((candidate, refutation));
            if limits.most_moves == 0 {
                break;
            }
        }
        found.into_iter().try_for_each(|(candidate, refutation)| {
            sink.offer(Effect::removing(candidate, puzzle), || refutation)
        })
    }
}

impl Suppose {
    fn refute(self, candidate: Candidate, start: &Trial) -> Option<Refutation> {
        let mut trial = start.clone();
        let dead_end = trial.explore(candidate, self.most_moves)?;
        let refutation = Refutation::new(trial.needed_for(dead_end), dead_end, &start.marks);
        let clues = refutation
            .parts()
            .map(|part| start.shape.parts()[part].clue)
            .unique()
            .count();
        let is_short =
            (1..=self.most_clues).contains(&clues) && refutation.length() <= self.most_moves + 1;
        is_short.then_some(refutation)
    }
}

/// A position under a supposition.
#[derive(Clone)]
struct Trial<'a> {
    shape: &'a Shape,
    open: CellSet,
    /// The candidates and the placed digits, by digit and by cell.
    possible: Candidates,
    marks: Marks,
    moves: Vec<Move>,
}

impl Trial<'_> {
    /// Follows all that changes, round by round, so that it comes to a near dead end first.
    fn explore(&mut self, candidate: Candidate, rounds: usize) -> Option<DeadEnd> {
        let (shape, mut triggers) = (self.shape, vec![Trigger::Supposed(candidate)]);
        for _ in 0..=rounds {
            let before = self.possible;
            for trigger in mem::take(&mut triggers) {
                if let Err(dead_end) = self.make(trigger) {
                    return Some(dead_end);
                }
            }
            let lost = before - self.possible;
            let cells = lost.occupied();
            let parts = shape
                .parts()
                .iter()
                .positions(|part| part.cells.intersects(cells));
            triggers.extend(parts.map(Trigger::Part));
            for cell in cells & self.open {
                let last = self.marks[cell].single();
                triggers.extend(last.map(|digit| {
                    Trigger::Last(Candidate::new(cell, digit), Constraint::Cell(cell))
                }));
            }
            for digit in lost.digits_used() {
                for home in shape
                    .components()
                    .filter(|home| home.cells().intersects(lost.cells(digit)))
                {
                    let (places, constraint) = (
                        self.possible.cells(digit) & home.cells(),
                        Constraint::Place(home, digit),
                    );
                    if places.is_empty() {
                        return Some(DeadEnd::Emptied(constraint));
                    }
                    let last = places.single().filter(|&cell| self.open.contains(cell));
                    triggers.extend(
                        last.map(|cell| Trigger::Last(Candidate::new(cell, digit), constraint)),
                    );
                }
            }
        }
        None
    }

    fn make(&mut self, trigger: Trigger) -> Result<(), DeadEnd> {
        let removed = match trigger {
            Trigger::Last(last, constraint) if !self.possible.contains(last) => {
                return Err(DeadEnd::Emptied(constraint));
            }
            Trigger::Supposed(placed) | Trigger::Last(placed, _) => {
                self.open -= placed.cell;
                (self.shape.rivals(placed) & self.possible) - placed
            }
            Trigger::Part(part) => self.shape.parts()[part]
                .narrow(&self.marks)
                .ok_or(DeadEnd::Unmet(part))?,
        };
        if removed.is_empty() && !matches!(trigger, Trigger::Supposed(_)) {
            return Ok(());
        }
        self.possible -= removed;
        self.moves.push(Move { trigger, removed });
        removed
            .iter()
            .for_each(|it| self.marks[it.cell] -= it.digit);
        let emptied = removed
            .occupied()
            .iter()
            .find(|&cell| self.marks[cell].is_empty());
        emptied.map_or(Ok(()), |cell| Err(DeadEnd::Emptied(Constraint::Cell(cell))))
    }

    /// Takes back all the moves, and returns those that lead to the dead end, each with only the
    /// removals that a later one rests on.
    fn needed_for(mut self, dead_end: DeadEnd) -> Vec<Move> {
        let (shape, mut kept) = (self.shape, Vec::new());
        let mut needed = match dead_end {
            DeadEnd::Emptied(constraint) => constraint.members(shape),
            DeadEnd::Unmet(part) => self.grounds(part, |removed| removed.is_none()),
        };
        while let Some(Move { trigger, removed }) = self.moves.pop() {
            removed
                .iter()
                .for_each(|it| self.marks[it.cell] |= it.digit);
            let removed = removed & needed;
            needed |= match trigger {
                Trigger::Supposed(_) => Candidates::EMPTY,
                _ if removed.is_empty() => continue,
                Trigger::Last(last, constraint) => constraint.members(shape) - last,
                Trigger::Part(part) => {
                    self.grounds(part, |it| it.is_none_or(|it| removed.is_subset(&it)))
                }
            };
            kept.push(Move { trigger, removed });
        }
        kept.reverse();
        kept
    }

    /// Of the removals so far, as few and as early ones as let the part do its work.
    fn grounds(
        &self,
        part: usize,
        does_its_work: impl Fn(Option<Candidates>) -> bool,
    ) -> Candidates {
        let (part, mut marks) = (&self.shape.parts()[part], self.marks.clone());
        let removals = self
            .moves
            .iter()
            .rev()
            .flat_map(|it| it.removed.within(part.cells).iter());
        let is_needed = |it: &Candidate| {
            marks[it.cell] |= it.digit;
            let is_needed = !does_its_work(part.narrow(&marks));
            if is_needed {
                marks[it.cell] -= it.digit;
            }
            is_needed
        };
        removals.filter(is_needed).collect()
    }
}
