//! The search for the simplest chain that removes a candidate.

use std::cmp::Reverse;
use std::ops::{ControlFlow, RangeInclusive};

use super::graph::{Exit, Graph, NodeId};
use super::reach::{Layer, Reach, Target};
use super::{Bond, Chain, Link};
use crate::grid::Candidates;
use crate::step::Effect;
use crate::technique::{Goal, Position, Sink};

/// The nodes that the search may visit for one target.
const FUEL: usize = 2000;
/// Where the shortest way to refute a target doubles back on itself, a proper chain may be this
/// many links longer.
const DETOUR: usize = 8;

/// Which chains go by a technique's name.
pub struct Wanted {
    /// The number of strong links.
    pub length: RangeInclusive<usize>,
    /// The bound on the sizes of their bonds together.
    pub size: usize,
    pub accepts: fn(&[Link]) -> bool,
    /// Whether lone cells are spoken of as sets too.
    pub is_of_sets: bool,
    /// Whether, as a last resort, two overlapping sets may put the same node in a chain.
    pub may_share_nodes: bool,
}

struct Find {
    chain: Chain,
    effect: Effect,
    size: usize,
}

impl Find {
    /// The order is total, so that a general technique picks the same chain as its special case.
    fn rank(&self) -> impl Ord + use<> {
        (
            self.size,
            Reverse(self.effect.eliminations.len()),
            self.effect,
        )
    }
}

/// A target that can be refuted, but has no chain yet.
struct Quest {
    target: Target,
    fuel: usize,
    longest: usize,
}

impl Wanted {
    pub const ANY: Self = Self {
        length: 2..=usize::MAX,
        size: usize::MAX,
        accepts: |_| true,
        is_of_sets: false,
        may_share_nodes: false,
    };

    /// Offers the simplest chain for each candidate that has one, the short ones first.
    pub fn find(&self, reach: &Reach, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let mut search = Search::new(self, reach, position);
        search.run(sink)?;
        if self.may_share_nodes {
            search.shares_nodes = true;
            search.run(sink)?;
        }
        ControlFlow::Continue(())
    }
}

/// Depth-first walks over the paths of one length after another, which the layers keep from straying.
struct Search<'a> {
    wanted: &'a Wanted,
    reach: &'a Reach,
    graph: &'a Graph,
    position: &'a Position<'a>,
    shares_nodes: bool,
    layers: Vec<&'a Layer>,
    /// The targets that have their chain.
    served: Candidates,
    length: usize,
    size_limit: usize,
    /// The strong links so far, each with the node that it leaves.
    path: Vec<(NodeId, Exit)>,
    best: Option<Find>,
}

impl<'a> Search<'a> {
    fn new(wanted: &'a Wanted, reach: &'a Reach, position: &'a Position<'a>) -> Self {
        Self {
            wanted,
            reach,
            graph: &reach.graph,
            position,
            shares_nodes: false,
            layers: Vec::with_capacity(16),
            served: Candidates::EMPTY,
            length: 0,
            size_limit: wanted.size,
            path: Vec::new(),
            best: None,
        }
    }

    fn run(&mut self, sink: &mut Sink) -> ControlFlow<()> {
        let (mut unread, mut quests) = (self.reach.layers(), Vec::new());
        self.layers.clear();
        // A loop that locks a set is met as a path with that set at both ends: one link more.
        for length in 1..=self.wanted.length.end().saturating_add(1) {
            self.length = length;
            if let Some(layer) = unread.next() {
                let refuted = self.reach.refuted(layer, self.layers.last().copied());
                let open = refuted.filter(|target| !self.served.contains(target.candidate));
                quests.extend(open.map(|target| Quest {
                    target,
                    fuel: FUEL,
                    longest: length + DETOUR,
                }));
                self.layers.push(layer);
            } else if quests.is_empty() {
                break;
            }
            if length >= *self.wanted.length.start() {
                for find in self.pursue(&mut quests, sink.goal()) {
                    sink.offer(find.effect, || find.chain)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// The chains found, simplest first. Only the quests worth a longer try are kept.
    fn pursue(&mut self, quests: &mut Vec<Quest>, goal: Goal) -> Vec<Find> {
        let mut finds = Vec::new();
        quests.retain_mut(|quest| {
            if goal == Goal::All {
                self.size_limit = self.wanted.size;
            }
            for start in 0..self.graph.nodes.len() as NodeId {
                if self.layers[0].opposes(&quest.target, start) {
                    self.leave(start, 0, quest);
                }
            }
            let Some(find) = self.best.take() else {
                return quest.fuel > 0 && self.length < quest.longest;
            };
            self.served.insert(quest.target.candidate);
            finds.push(find);
            false
        });
        finds.sort_by_cached_key(Find::rank);
        finds
    }

    /// Extends the path by each strong link from this node, which the path has made false.
    fn leave(&mut self, from: NodeId, size: usize, quest: &mut Quest) {
        let Some(fuel) = quest.fuel.checked_sub(1) else {
            return;
        };
        quest.fuel = fuel;
        let to_come = self.length - self.path.len() - 1;
        let layer = self.layers[to_come.min(self.layers.len() - 1)];
        let [strong, weak] = self.graph.exits();
        for &exit in strong.of(from) {
            // Each chain is met from both of its ends, and once is enough.
            let is_mirror = || to_come == 0 && exit.to < self.path[0].0;
            if !layer.opposes(&quest.target, exit.to) || is_mirror() {
                continue;
            }
            let is_lock = to_come == 0 && self.returns_to_first_set(from, exit);
            let size = size
                + if is_lock {
                    0
                } else {
                    self.graph.bond(exit).size()
                };
            let least = size + to_come.saturating_sub(1);
            if least > self.size_limit || !(is_lock || self.is_fresh(exit, to_come == 0)) {
                continue;
            }
            self.path.push((from, exit));
            if to_come == 0 {
                self.consider(size, is_lock);
            } else {
                for next in weak.of(exit.to) {
                    if !self.is_taken(next.to) && !self.holds_target(next.to, quest) {
                        self.leave(next.to, size, quest);
                    }
                }
            }
            self.path.pop();
        }
    }

    fn is_taken(&self, node: NodeId) -> bool {
        !self.shares_nodes
            && self
                .path
                .iter()
                .any(|&(from, exit)| from == node || exit.to == node)
    }

    fn holds_target(&self, node: NodeId, quest: &Quest) -> bool {
        self.graph.node(node).single() == Some(quest.target.candidate)
    }

    /// A chain uses no bond or node twice, except that it may end where it began.
    fn is_fresh(&self, exit: Exit, is_last: bool) -> bool {
        let bond = self.graph.bond(exit);
        let is_home = is_last && self.is_start(exit.to);
        (is_home || !self.is_taken(exit.to))
            && !self
                .path
                .iter()
                .any(|&(_, used)| self.graph.bond(used) == bond)
    }

    fn is_start(&self, node: NodeId) -> bool {
        self.path.first().is_some_and(|&(start, _)| start == node)
    }

    fn returns_to_first_set(&self, from: NodeId, exit: Exit) -> bool {
        let bond = self.graph.bond(exit);
        self.is_start(exit.to)
            && matches!(bond, Bond::Set(_))
            && bond == self.graph.bond(self.path[0].1)
            && from != self.path[0].1.to
    }

    fn consider(&mut self, size: usize, is_lock: bool) {
        if !self
            .wanted
            .length
            .contains(&(self.length - usize::from(is_lock)))
        {
            return;
        }
        let link = |&(from, exit): &(NodeId, Exit)| Link {
            from: self.graph.node(from),
            to: self.graph.node(exit.to),
            bond: *self.graph.bond(exit),
        };
        let mut links: Vec<_> = self.path.iter().map(link).collect();
        if let Some(last) = links.pop_if(|_| is_lock) {
            links[0].from = last.from;
        }
        if !(self.wanted.accepts)(&links) {
            return;
        }
        let chain = Chain::new(links, self.wanted.is_of_sets, self.position.puzzle());
        let effect = chain.effect(self.position.puzzle());
        let find = Find {
            chain,
            effect,
            size,
        };
        if self
            .best
            .as_ref()
            .is_none_or(|best| find.rank() < best.rank())
        {
            self.size_limit = size;
            self.best = Some(find);
        }
    }
}
