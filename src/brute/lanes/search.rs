//! The search around the kernel: feed the lanes, guess where they stall, go back where they die.

use std::mem;
use std::vec::IntoIter;

use super::Task;
use super::fork::{CellBits, Fork};
use super::positions::Positions;
use super::sweep::Attention;
use super::vector::{Lanes, Vector};
use crate::brute::{Solver, Verdict};
use crate::game::Clues;

/// The guesses after which a grid goes to the recursive solver, which learns from its failures.
/// Puzzles rated 11 take some hundreds at most.
const PATIENCE: u32 = 1024;

/// Gives each task its verdict, on the lanes of `V`.
// Kept out of the caller's SIMD context, where lanes would be copied by slow gathers and scatters.
#[inline(never)]
pub fn run<V: Vector>(zero: V, tasks: Vec<Task>) {
    let mut tasks = tasks.into_iter();
    // Tending a vector's lanes has to wait for its sweep. With two vectors in turn, the processor
    // has the other's sweep to get on with.
    let mut groups = [(); 2].map(|()| LaneGroup::new(zero, &mut tasks));
    let [mut swept, mut tended] = groups.each_mut();
    while !(swept.busy | tended.busy).is_empty() {
        swept.sweep();
        tended.tend(&mut tasks);
        mem::swap(&mut swept, &mut tended);
    }
}

/// The searches in the lanes of one vector.
struct LaneGroup<'a, V> {
    positions: Positions<V>,
    searches: Vec<Search<'a>>,
    busy: Lanes,
    /// After the last sweep.
    attention: Attention,
}

impl<'a, V: Vector> LaneGroup<'a, V> {
    fn new(zero: V, tasks: &mut IntoIter<Task<'a>>) -> Self {
        let mut positions = Positions::new(zero);
        let mut searches: Vec<Search> = tasks.take(V::LEN).map(Search::new).collect();
        for (lane, search) in searches.iter_mut().enumerate() {
            search.start(&mut positions, lane);
        }
        Self {
            positions,
            busy: (0..searches.len()).collect(),
            searches,
            attention: Attention::default(),
        }
    }

    #[inline(always)]
    fn sweep(&mut self) {
        if !self.busy.is_empty() {
            self.attention = self.positions.sweep();
        }
    }

    #[inline(always)]
    fn tend(&mut self, tasks: &mut IntoIter<Task<'a>>) {
        let Self {
            positions,
            searches,
            busy,
            attention,
        } = self;
        for lane in attention.stalled & *busy {
            searches[lane].guess(positions, lane);
        }
        for lane in attention.solved & *busy {
            searches[lane].note_solution(positions, lane);
        }
        for lane in (attention.dead | attention.solved) & *busy {
            let search = &mut searches[lane];
            if search.backtrack(positions, lane) {
                continue;
            }
            if let Some(task) = tasks.next() {
                search.task = task;
                search.start(positions, lane);
            } else {
                *busy -= lane;
            }
        }
    }
}

/// The depth-first search in one lane.
struct Search<'a> {
    task: Task<'a>,
    guesses: u32,
    /// The first `depth` have digits left to try. The rest are spare, to be saved over in place.
    forks: Vec<Fork>,
    depth: usize,
    /// The cell of the last guess, if that was no first try.
    retried: CellBits,
    /// The cells in which such a guess has failed without another.
    dead_ends: CellBits,
}

impl<'a> Search<'a> {
    fn new(task: Task<'a>) -> Self {
        Self {
            task,
            guesses: 0,
            forks: Vec::new(),
            depth: 0,
            retried: CellBits::default(),
            dead_ends: CellBits::default(),
        }
    }

    #[inline(always)]
    fn start<V: Vector>(&mut self, positions: &mut Positions<V>, lane: usize) {
        positions.load(lane, self.task.grid);
        *self.task.verdict = Verdict::Unsolvable;
        (self.guesses, self.retried, self.dead_ends) = Default::default();
    }

    #[inline(always)]
    fn guess<V: Vector>(&mut self, positions: &mut Positions<V>, lane: usize) {
        self.guesses += 1;
        if self.guesses > PATIENCE {
            return self.hand_over(positions, lane);
        }
        if self.depth == self.forks.len() {
            self.forks.resize_with(self.depth + 8, Fork::default);
        }
        let fork = &mut self.forks[self.depth];
        fork.save(positions, lane, self.dead_ends);
        self.retried = CellBits::default();
        fork.try_next(positions, lane);
        self.depth += 1;
    }

    #[cold]
    fn hand_over<V: Vector>(&mut self, positions: &mut Positions<V>, lane: usize) {
        let clues = Clues::from(self.task.grid.clone());
        *self.task.verdict = Solver::new(&clues).verdict();
        self.depth = 0;
        // Without candidates the lane dies in the next sweep, and takes a new task.
        positions.write(lane, &Default::default());
    }

    #[inline(always)]
    fn note_solution<V: Vector>(&mut self, positions: &Positions<V>, lane: usize) {
        if matches!(self.task.verdict, Verdict::Unsolvable) {
            *self.task.verdict = Verdict::Unique(positions.solution(lane));
        } else {
            *self.task.verdict = Verdict::Multiple;
            self.depth = 0;
        }
    }

    /// Takes the latest untried branch, if there is one.
    #[inline(always)]
    fn backtrack<V: Vector>(&mut self, positions: &mut Positions<V>, lane: usize) -> bool {
        let Some(fork) = self.forks[..self.depth].last_mut() else {
            return false;
        };
        self.dead_ends
            .add(mem::replace(&mut self.retried, fork.cell));
        fork.restore(positions, lane);
        fork.try_next(positions, lane);
        self.depth -= usize::from(fork.is_spent());
        true
    }
}
