//! A puzzle that is not finished: what each cell can still be, and which clues would finish it.

use std::ops::ControlFlow;
use std::rc::Rc;

use itertools::iproduct;

use super::{Count, GUESS_LIMIT, Solver};
use crate::activity;
use crate::game::{Candidate, Cell, Clues, Digit, Grid, Marks};

/// The guesses that the count may take. It is only the start, and the least of the answer.
const GUESSES_TO_COUNT: u64 = 50_000;
/// Those that one candidate may take, out of `GUESS_LIMIT` for them all.
const GUESSES_A_CANDIDATE: u64 = GUESS_LIMIT / 10;

pub struct Survey {
    pub count: Count,
    /// The digits that each cell has in some solution, and the undecided ones.
    pub true_candidates: Marks,
    /// Each candidate that just one of several solutions has, with that solution.
    pub finishing: Vec<(Candidate, Rc<Grid>)>,
    /// The search gave up on whether these are in no solution, in one or in more.
    pub undecided: Vec<Candidate>,
}

/// The solutions seen so far that have a candidate.
#[derive(Clone, Default, PartialEq)]
enum Witnesses {
    #[default]
    None,
    One(Rc<Grid>),
    Several,
}

/// By `Cell::index` and `Digit::index`.
struct Seen(Vec<[Witnesses; Digit::COUNT]>);

impl Survey {
    /// Counts up to `limit`. If there are more, it asks of each candidate that it has not met twice.
    pub fn of(clues: &Clues, limit: u64) -> Self {
        let size = clues.size();
        let all = iproduct!(size.cells(), size.digits()).map(|(at, it)| Candidate::new(at, it));
        let mut seen = Seen(vec![Default::default(); Cell::COUNT]);
        // Shuffled, each solution differs from the last in many cells.
        let mut solver = Solver::new(clues).shuffled(0);
        let count = solver.count_each(limit, &mut { GUESSES_TO_COUNT.max(limit) }, |solution| {
            seen.note(solution);
            ControlFlow::Continue(())
        });
        let (mut undecided, mut guesses_left) = (Vec::new(), GUESS_LIMIT);
        for candidate in all.clone().filter(|_| !count.is_exhausted) {
            if *seen.of(candidate) == Witnesses::Several {
                continue;
            }
            activity::note(|| format!("trying {} in {}", candidate.digit, candidate.cell));
            // With none, even a candidate that fails at once would pass for undecided.
            let granted = guesses_left.clamp(1, GUESSES_A_CANDIDATE);
            let mut allowance = granted;
            for solution in solver.solutions_with(candidate, 2, &mut allowance) {
                seen.note(solution);
            }
            guesses_left = guesses_left.saturating_sub(granted - allowance);
            undecided.extend((allowance == 0).then_some(candidate));
        }
        undecided.retain(|&candidate| *seen.of(candidate) != Witnesses::Several);

        let mut true_candidates: Marks = undecided.iter().copied().collect();
        let (mut finishing, is_finished) = (Vec::new(), count.is_exhausted && count.found == 1);
        for candidate in all {
            match seen.of(candidate) {
                Witnesses::None => continue,
                Witnesses::One(solution) if !is_finished && !undecided.contains(&candidate) => {
                    finishing.push((candidate, solution.clone()));
                }
                Witnesses::One(_) | Witnesses::Several => {}
            }
            true_candidates[candidate.cell] |= candidate.digit;
        }
        Self {
            count,
            true_candidates,
            finishing,
            undecided,
        }
    }
}

impl Seen {
    fn of(&mut self, candidate: Candidate) -> &mut Witnesses {
        &mut self.0[candidate.cell.index()][candidate.digit.index()]
    }

    /// The same solution may come again.
    fn note(&mut self, solution: Grid) {
        let solution = Rc::new(solution);
        for entry in solution.entries() {
            let witnesses = self.of(entry);
            match witnesses {
                Witnesses::None => *witnesses = Witnesses::One(solution.clone()),
                Witnesses::One(other) if *other != solution => *witnesses = Witnesses::Several,
                Witnesses::One(_) | Witnesses::Several => {}
            }
        }
    }
}
