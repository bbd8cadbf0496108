//! A path with few steps beyond singles, and little to read in them.
//!
//! Singles are free, so a path is just its other steps, the "turns", with every single placed
//! between them. A beam search picks turns that open the puzzle fastest for their length, and then
//! each turn that the rest can do without is dropped.

use std::collections::{BTreeMap, BinaryHeap};
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::reliance::Movable;
use super::width::grid::{CellSet, Puzzle};
use super::width::step::{Path, Step};
use super::width::technique::{Ladder, NodeLimit};
use super::{HumanSolver, Problem};
use crate::ladder::Group;

/// The positions that one search may list all steps for, spread over the turns it expects.
const POSITIONS: usize = 256;
const WIDEST_BEAM: usize = 16;
/// Listing all forcing steps takes far longer, and a wider beam hardly shortens those paths.
const FORCING_BEAM: usize = 4;
/// What all the lists may cost: for each, the square of its position's candidates. After that, the
/// search takes the first step of each position.
const LISTING_NODES: usize = 2 * POSITIONS * 200 * 200;
/// What the nested chains of one position may cost, and those of all positions.
const NESTED_NODES: usize = 3_000_000;
const ALL_NESTED_NODES: usize = 30 * NESTED_NODES;
/// The lines that a step takes besides its argument.
const STEP_LINES: usize = 6;

struct Shortener<'a> {
    problem: &'a Problem,
    singles: HumanSolver<'a>,
    /// The cells that the plain path leaves empty, which is none unless it gets stuck.
    left_open: CellSet,
    listing_nodes: NodeLimit,
    nested_nodes: NodeLimit,
}

/// Turns from the start, each with the position before it, and where they lead.
struct Route {
    turns: Vec<(Puzzle, Step)>,
    end: Puzzle,
}

/// Is shown positions in the order of their routes' lengths, and admits those that fewer than
/// `width` before them are ahead of.
struct Beam {
    width: usize,
    /// How many candidates the furthest positions so far have left.
    leaders: BinaryHeap<usize>,
}

impl Beam {
    fn new(width: usize) -> Self {
        Self {
            width,
            leaders: BinaryHeap::new(),
        }
    }

    fn admits(&mut self, candidates: usize) -> bool {
        if self.leaders.len() == self.width && self.leaders.peek() <= Some(&candidates) {
            return false;
        }
        self.leaders.push(candidates);
        if self.leaders.len() > self.width {
            self.leaders.pop();
        }
        true
    }
}

fn length(step: &Step) -> usize {
    STEP_LINES + step.pattern.argument_length()
}

fn total_length(turns: &[Movable]) -> usize {
    turns.iter().map(|turn| length(&turn.step)).sum()
}

impl HumanSolver<'_> {
    /// As far as the plain trace gets, with no more steps beyond singles and none harder.
    pub fn short_trace(&self, problem: &Problem) -> Path {
        let plain = self.trace(problem);
        let score = plain.score();
        let Some(hardest) = score.hardest().filter(|hardest| !hardest.is_single()) else {
            return plain;
        };
        let (singles, others): (Vec<_>, Vec<_>) = self
            .ladder
            .up_to(hardest)
            .iter()
            .partition(|t| t.is_single());
        let (singles, others): (Ladder, Ladder) =
            (singles.into_iter().collect(), others.into_iter().collect());
        let shortener = Shortener {
            problem,
            singles: HumanSolver::without_guessing(&singles),
            left_open: plain.end().open(),
            listing_nodes: NodeLimit::new(LISTING_NODES),
            nested_nodes: NodeLimit::new(ALL_NESTED_NODES),
        };
        let turns = plain.walk().filter(|(_, step)| !step.technique.is_single());
        let mut best = shortener.prune(turns.map(|(before, step)| (before, step.clone())));
        let most_turns = plain
            .steps
            .iter()
            .filter(|step| !step.technique.is_single())
            .count();
        let width = match hardest.group() {
            Group::Forcing => FORCING_BEAM,
            _ => (POSITIONS / best.len().max(1)).clamp(1, WIDEST_BEAM),
        };
        // To list the chains through clues takes many times as long as the path, and gains little.
        let has_clues = !problem.start().shape().rules().clues.is_empty();
        if score.guesses() == 0
            && !(has_clues && hardest.group() == Group::Forcing)
            && let Some(route) = shortener.search(&others, width, total_length(&best))
        {
            let found = shortener.prune(route.turns);
            if found.len() <= most_turns && total_length(&found) < total_length(&best) {
                best = found;
            }
        }
        shortener.spell_out(&best)
    }
}

impl Shortener<'_> {
    fn settle(&self, puzzle: Puzzle) -> Puzzle {
        self.singles.solve_from(puzzle, self.problem).end
    }

    /// The turns to choose from. Nested chains are among them only where nothing else is.
    fn options(&self, puzzle: &Puzzle, ladder: &Ladder) -> Vec<Step> {
        let may_list = self.listing_nodes.left() > 0;
        self.listing_nodes.spend(puzzle.candidates().len().pow(2));
        let within = |nodes, ladder| {
            let limit = NodeLimit::new(nodes);
            self.problem
                .position(puzzle)
                .within(&limit)
                .all_steps(ladder)
        };
        let mut steps = if may_list {
            within(0, ladder)
        } else {
            Vec::new()
        };
        // Only forcing chains find much more with more nodes, so the others are not asked again.
        let untried = ladder
            .iter()
            .filter(|&it| !may_list || it.group() == Group::Forcing)
            .collect();
        if steps.is_empty() && may_list && self.nested_nodes.left() > 0 {
            self.nested_nodes.spend(NESTED_NODES);
            steps = within(NESTED_NODES, &untried);
        }
        if steps.is_empty() {
            steps.extend(self.problem.position(puzzle).first_step(ladder));
        }
        steps
    }

    /// A route that may come out shorter than `to_beat` once it is pruned.
    fn search(&self, ladder: &Ladder, width: usize, to_beat: usize) -> Option<Route> {
        let (mut beam, mut seen, mut queue) =
            (Beam::new(width), FxHashSet::default(), BTreeMap::new());
        let mut route = Route {
            turns: Vec::new(),
            end: self.settle(self.problem.start().clone()),
        };
        let (mut so_far, mut offered) = (0, 0..);
        while !route.end.open().is_subset(self.left_open) {
            let steps = self.options(&route.end, ladder).into_iter();
            let options = steps.zip(&mut offered).map(|(step, order)| {
                let after = self.settle(route.end.apply(&step.effect));
                // Of two turns that get equally far, the easier comes first.
                (
                    (so_far + length(&step), after.candidates().len(), order),
                    (step, after),
                )
            });
            let options = options.sorted_by_key(|&(rank, _)| rank);
            let (parent, mut among_these, mut distinct) =
                (Rc::new(route), Beam::new(width), FxHashSet::default());
            for (rank, (step, after)) in options {
                if !seen.contains(after.candidates())
                    && distinct.insert(*after.candidates())
                    && among_these.admits(rank.1)
                {
                    queue.insert(rank, (Rc::clone(&parent), step, after));
                }
            }
            (so_far, route) = loop {
                let ((length, candidates, _), (parent, step, end)) = queue.pop_first()?;
                if length > to_beat.saturating_sub(STEP_LINES) * 3 / 2 {
                    return None;
                }
                if !seen.contains(end.candidates()) && beam.admits(candidates) {
                    seen.insert(*end.candidates());
                    let turns = [&parent.turns[..], &[(parent.end.clone(), step)]].concat();
                    break (length, Route { turns, end });
                }
            };
        }
        Some(route)
    }

    /// Drops every turn that the others can do without, latest first.
    fn prune(&self, turns: impl IntoIterator<Item = (Puzzle, Step)>) -> Vec<Movable> {
        let movable = |(before, step)| Movable::new(step, &before);
        let mut turns = turns.into_iter().map(movable).collect_vec();
        let mut befores = vec![self.settle(self.problem.start().clone())];
        for (index, turn) in turns.iter().enumerate() {
            befores.push(self.take(turn, &befores[index]));
        }
        for index in (0..turns.len()).rev() {
            let take =
                |puzzle, turn: &Movable| turn.applies_to(&puzzle).then(|| self.take(turn, &puzzle));
            let end = turns[index + 1..]
                .iter()
                .try_fold(befores[index].clone(), take);
            if end.is_some_and(|end| end.open().is_subset(self.left_open)) {
                turns.remove(index);
            }
        }
        turns
    }

    fn take(&self, turn: &Movable, puzzle: &Puzzle) -> Puzzle {
        self.settle(puzzle.apply(&turn.moved_to(puzzle).effect))
    }

    fn spell_out(&self, turns: &[Movable]) -> Path {
        let mut path = Path::new(self.problem.start());
        let mut puzzle = self
            .singles
            .trace_from(path.start.clone(), self.problem, &mut path.steps);
        for turn in turns {
            let step = turn.moved_to(&puzzle);
            let after = puzzle.apply(&step.effect);
            path.steps.push(step);
            puzzle = self
                .singles
                .trace_from(after, self.problem, &mut path.steps);
        }
        path
    }
}
