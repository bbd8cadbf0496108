//! The search for the simplest chain that removes a candidate.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::chain::Ending;
use super::exits::Exit;
use super::graph::Graph;
use super::index::NodeId;
use super::layers::{Layers, Target};
use super::prelude::*;
use super::web::Web;
use super::{Chain, Link};

/// The nodes that the search may visit for one target.
const NODE_LIMIT: usize = 30_000;
/// Those that it gets where the position's own limit is spent: enough for most chains.
const FEWEST_NODES: usize = 50;
/// Where the shortest way to refute a target doubles back on itself, a proper chain may be this
/// many links longer.
const DETOUR: usize = 20;
/// A path takes a chain that leaves a single over one that does not, if it is no more than this
/// many strong links longer.
const WORTH_OF_A_SINGLE: usize = 1;

/// Which chains go by a technique's name.
pub struct ChainKind {
    /// The number of strong links.
    pub length: RangeInclusive<usize>,
    /// The bound on the sizes of their bonds together.
    pub size: usize,
    pub accepts: fn(&[Link]) -> bool,
    /// Whether lone cells are spoken of as sets too.
    pub is_of_sets: bool,
    /// Whether, as a last resort, a chain may end by going back over its first link.
    pub may_retrace: bool,
}

struct FoundChain {
    chain: Chain,
    effect: Effect,
    size: usize,
    /// The number of its eliminations.
    gain: usize,
    open_ends: Option<[NodeId; 2]>,
}

impl FoundChain {
    /// The order is total, so that a general technique picks the same chain as its special case.
    fn rank(&self) -> (usize, Reverse<usize>, &Effect) {
        (self.size, Reverse(self.gain), &self.effect)
    }
}

/// How a strong link continues a path.
#[derive(PartialEq, Eq)]
enum Continuation {
    Onward,
    /// Through the first set to the start, by another digit than the path left it by. This closes
    /// a loop through those two digits, which locks the digit at the start.
    Lock,
    /// Over the first link, backwards.
    Back,
}

/// A target that can be refuted, but has no chain yet.
struct OpenTarget {
    target: Target,
    nodes_left: usize,
    longest: usize,
}

impl ChainKind {
    pub const ANY: Self = Self {
        length: 2..=usize::MAX,
        size: usize::MAX,
        accepts: |_| true,
        is_of_sets: false,
        may_retrace: false,
    };

    /// Offers the simplest chain for each candidate that has one, the short ones first.
    pub fn find(&self, web: &Web, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let mut layers = web.layers.borrow_mut();
        let mut search = ChainSearch::new(self, &web.graph, position);
        if sink.goal() == Goal::First {
            search.run(
                &mut layers,
                position.last_but_one(),
                WORTH_OF_A_SINGLE,
                sink,
            )?;
        }
        search.run(&mut layers, *position.candidates(), usize::MAX, sink)?;
        if self.may_retrace {
            search.retraces = true;
            search.run(&mut layers, *position.candidates(), usize::MAX, sink)?;
        }
        ControlFlow::Continue(())
    }
}

/// Depth-first walks over the paths of one length after another, which the layers keep from straying.
struct ChainSearch<'a> {
    kind: &'a ChainKind,
    graph: &'a Graph,
    position: &'a Position<'a>,
    retraces: bool,
    /// The targets that have their chain.
    served: Candidates,
    length: usize,
    size_limit: usize,
    /// The strong links so far, each with the node that it leaves.
    path: Vec<(NodeId, Exit)>,
    /// By node, whether the path has it.
    visited: Vec<bool>,
    best: Option<FoundChain>,
}

impl<'a> ChainSearch<'a> {
    fn new(kind: &'a ChainKind, graph: &'a Graph, position: &'a Position<'a>) -> Self {
        Self {
            kind,
            graph,
            position,
            retraces: false,
            served: Candidates::EMPTY,
            length: 0,
            size_limit: kind.size,
            path: Vec::new(),
            visited: Vec::new(),
            best: None,
        }
    }

    /// Looks for chains to these targets that are at most `slack` longer than the shortest to any.
    fn run(
        &mut self,
        layers: &mut Layers,
        targets: Candidates,
        slack: usize,
        sink: &mut Sink,
    ) -> ControlFlow<()> {
        let mut pending = Vec::new();
        // A loop that locks a set is met as a path with that set at both ends: one link more.
        let mut last = self.kind.length.end().saturating_add(1);
        for length in 1.. {
            if length > last {
                break;
            }
            self.length = length;
            if layers.extend_to(length - 1, self.graph) {
                layers.refuted(length - 1, self.position, |target| {
                    last = last.min(length.saturating_add(slack));
                    if targets.contains(target.candidate) && !self.served.contains(target.candidate)
                    {
                        pending.push(OpenTarget {
                            target,
                            nodes_left: self.position.nodes_left().clamp(FEWEST_NODES, NODE_LIMIT),
                            longest: length + DETOUR,
                        });
                    }
                });
            } else if pending.is_empty() {
                break;
            }
            if length >= *self.kind.length.start() && !pending.is_empty() {
                for find in self.pursue(layers, &mut pending, sink.goal()) {
                    sink.offer(find.effect, || find.chain)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// The chains found, simplest first. Only the attempts worth a longer try are kept.
    fn pursue(
        &mut self,
        layers: &Layers,
        pending: &mut Vec<OpenTarget>,
        goal: Goal,
    ) -> Vec<FoundChain> {
        let mut finds = Vec::new();
        self.visited.resize(self.graph.nodes.count(), false);
        self.path.reserve(self.length);
        pending.retain_mut(|attempt| {
            let removes =
                |find: &FoundChain| find.effect.eliminations.contains(attempt.target.candidate);
            match goal {
                Goal::All => self.size_limit = self.kind.size,
                // Nearly always the search would only find that chain again.
                Goal::First if finds.iter().any(removes) => return false,
                Goal::First => {}
            }
            let rivals = layers.opposed(&attempt.target, 0);
            for start in (0..self.graph.nodes.count() as NodeId).filter(|&it| rivals.contains(it)) {
                self.leave(layers, start, 0, attempt);
            }
            let Some(find) = self.best.take() else {
                return attempt.nodes_left > 0 && self.length < attempt.longest;
            };
            self.served.insert(attempt.target.candidate);
            finds.push(find);
            false
        });
        finds.sort_by(|one, other| one.rank().cmp(&other.rank()));
        finds
    }

    /// Extends the path by each strong link from this node, which the path has made false.
    fn leave(&mut self, layers: &Layers, from: NodeId, size: usize, attempt: &mut OpenTarget) {
        let Some(nodes_left) = attempt.nodes_left.checked_sub(1) else {
            return;
        };
        attempt.nodes_left = nodes_left;
        let to_come = self.length - self.path.len() - 1;
        let leads_back = layers.opposed(&attempt.target, to_come);
        let [strong, weak] = self.graph.exits();
        for exit in strong.of(from) {
            // Each chain is met from both of its ends, and once is enough. Its middle link decides.
            let is_mirror = (self.path.len() == to_come) & (exit.to < from);
            if is_mirror | !leads_back.contains(exit.to) {
                continue;
            }
            let Some(way) = self.judge(from, exit, to_come == 0) else {
                continue;
            };
            let size = match way {
                Continuation::Onward => size + self.graph.size(exit),
                Continuation::Lock | Continuation::Back => size,
            };
            if size + to_come.saturating_sub(1) > self.size_limit {
                continue;
            }
            self.path.push((from, exit));
            if to_come == 0 {
                self.consider(size, way == Continuation::Lock);
            } else {
                self.set_visited([from, exit.to], true);
                for next in weak.of(exit.to) {
                    let is_mirror = (self.path.len() == to_come) & (next.to < exit.to);
                    if !is_mirror && self.may_enter(next.to, to_come == 1, attempt) {
                        self.leave(layers, next.to, size, attempt);
                    }
                }
                self.set_visited([from, exit.to], false);
            }
            self.path.pop();
        }
    }

    fn set_visited(&mut self, nodes: [NodeId; 2], is_visited: bool) {
        for node in nodes {
            self.visited[node as usize] = is_visited;
        }
    }

    fn has_visited(&self, node: NodeId) -> bool {
        self.visited[node as usize]
    }

    fn may_enter(&self, node: NodeId, is_last: bool, attempt: &OpenTarget) -> bool {
        let is_target =
            || self.graph.nodes.singles.get(node as usize) == Some(&attempt.target.candidate);
        let is_way_back = self.retraces && is_last && node == self.path[0].1.to;
        (is_way_back || !self.has_visited(node)) && !is_target()
    }

    /// A chain uses no bond or node twice, except that it may end where it began.
    fn judge(&self, from: NodeId, exit: Exit, is_last: bool) -> Option<Continuation> {
        let Some(&(start, first)) = self.path.first() else {
            return Some(Continuation::Onward);
        };
        let is_home = is_last && exit.to == start;
        if is_home && exit.shares_a_bond(first) {
            return Some(if from == first.to {
                Continuation::Back
            } else {
                Continuation::Lock
            });
        }
        let is_fresh = from != first.to
            && (is_home || !self.has_visited(exit.to))
            && self.path.iter().all(|&(_, used)| !exit.shares_a_bond(used));
        is_fresh.then_some(Continuation::Onward)
    }

    fn consider(&mut self, size: usize, is_lock: bool) {
        if !self
            .kind
            .length
            .contains(&(self.length - usize::from(is_lock)))
        {
            return;
        }
        let (start, end) = (self.path[0].0, self.path[self.path.len() - 1].1.to);
        let ends = [start.min(end), start.max(end)];
        // An open chain removes what its ends do, whichever way it takes.
        let is_as_good = |best: &FoundChain| (best.size, best.open_ends) == (size, Some(ends));
        if self.best.as_ref().is_some_and(is_as_good) {
            return;
        }
        let link = |&(from, exit): &(NodeId, Exit)| self.graph.link(from, exit, self.position);
        let mut links: Vec<_> = self.path.iter().map(link).collect();
        if let Some(last) = links.pop_if(|_| is_lock) {
            links[0].from = last.from;
        }
        // It is told from its earlier end, whichever the search began at.
        if end < start {
            links.reverse();
            for link in &mut links {
                (link.from, link.to) = (link.to, link.from);
            }
        }
        if !(self.kind.accepts)(&links) {
            return;
        }
        let chain = Chain::new(links, self.kind.is_of_sets, self.position.puzzle());
        let effect = chain.effect(self.position.puzzle());
        let find = FoundChain {
            open_ends: (chain.ending == Ending::Open).then_some(ends),
            chain,
            effect,
            size,
            gain: effect.eliminations.len(),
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
