//! What follows from each candidate, worked out for all of them at once.
//!
//! Every candidate has one bit in a word that each node carries. The bit says that the node is
//! false, or true, if that candidate is true, so one `or` takes 256 candidates over a link.

use std::cell::{RefCell, RefMut};
use std::iter;
use std::ops::{Index, IndexMut};

use super::WeakLinks;
use super::graph::{Graph, Material};
use super::index::{Edge, NodeId};
use super::plane::Packed;
use super::width::grid::{Candidate, MAX_CELLS, MAX_SIZE};
use super::width::technique::Position;
use crate::vectors::vectorized;

/// Most searches end within so many layers.
const USUAL_LAYERS: usize = 12;

/// A candidate that a chain might remove, with its bit.
#[derive(Clone, Copy)]
pub struct Target {
    pub candidate: Candidate,
    /// Where its plane starts in a layer.
    offset: usize,
    bit: u8,
}

/// By candidate, those of one plane whose truth would make it false.
pub struct Rulers(Vec<[Packed; MAX_SIZE]>);

impl Rulers {
    /// The candidates that rule out all of these.
    #[inline]
    pub fn of_all(&self, candidates: impl Iterator<Item = Candidate>) -> Packed {
        candidates.fold(Packed::FULL, |all, candidate| all & self[candidate])
    }
}

impl Index<Candidate> for Rulers {
    type Output = Packed;

    #[inline]
    fn index(&self, Candidate { cell, digit }: Candidate) -> &Packed {
        &self.0[cell.index()][digit.index()]
    }
}

impl IndexMut<Candidate> for Rulers {
    #[inline]
    fn index_mut(&mut self, Candidate { cell, digit }: Candidate) -> &mut Packed {
        &mut self.0[cell.index()][digit.index()]
    }
}

pub struct Reach {
    pub graph: Graph,
    weak_links: WeakLinks,
    layers: RefCell<Layers>,
}

/// What is known after 0, 1, 2… strong links. Each layer is worked out once, when it is asked for.
pub struct Layers {
    planes: usize,
    /// The words that a plane takes up in a layer: one for each node.
    width: usize,
    /// By layer, plane and node, the candidates that make the node false.
    off: Vec<Packed>,
    /// By plane and node, those that make it true one strong link after the last layer.
    on: Vec<Packed>,
    /// By layer and plane, those that have then made one of their own rivals true.
    refuted: Vec<Packed>,
    /// Whether another link would add nothing.
    is_complete: bool,
}

impl Reach {
    pub fn new(position: &Position, material: Material) -> Self {
        let (graph, weak_links) = (Graph::new(position, material), material.weak_links);
        let planes = position.links().planes(position);
        let size = planes.len() * graph.nodes.len();
        let mut layers = Layers {
            planes: planes.len(),
            width: graph.nodes.len(),
            off: Vec::with_capacity(USUAL_LAYERS * size),
            on: vec![Packed::EMPTY; size],
            refuted: Vec::with_capacity(2 * USUAL_LAYERS),
            is_complete: size == 0,
        };
        if size > 0 {
            layers.off.resize(size, Packed::EMPTY);
            vectorized!({
                for (plane, off) in iter::zip(planes, layers.off.chunks_mut(layers.width)) {
                    for (off, &node) in iter::zip(off, &graph.nodes) {
                        *off = plane.rivals(node, weak_links);
                    }
                }
                layers.follow_strong(&graph);
            });
        }
        let layers = RefCell::new(layers);
        Self {
            graph,
            weak_links,
            layers,
        }
    }

    /// One search has them at a time.
    pub fn layers(&self) -> RefMut<'_, Layers> {
        self.layers.borrow_mut()
    }

    /// For each plane, what rules each candidate out through exactly one strong link.
    pub fn rulers_by_one_link(&self, position: &Position) -> Vec<Rulers> {
        let layers = self.layers();
        let mut on = vec![Packed::EMPTY; layers.on.len()];
        spread(
            &self.graph.strong,
            layers.width.max(1),
            &layers.off,
            &mut on,
        );
        self.rulers(&on, position)
    }

    /// For each plane, what rules each candidate out through any number of them, or none.
    pub fn all_rulers(&self, position: &Position) -> Vec<Rulers> {
        let mut layers = self.layers();
        (0..).find(|&links| !layers.reach(links, &self.graph));
        let mut all = self.rulers(&layers.on, position);
        for (rulers, plane) in iter::zip(&mut all, position.links().planes(position)) {
            for candidate in position.candidates().iter() {
                rulers[candidate] |= plane.rivals(candidate.into(), self.weak_links);
            }
        }
        all
    }

    fn rulers(&self, on: &[Packed], position: &Position) -> Vec<Rulers> {
        let nodes = &self.graph.nodes;
        let of_plane = |plane: usize| {
            let mut rulers = Rulers(vec![[Packed::EMPTY; MAX_SIZE]; MAX_CELLS]);
            for (&node, &on) in iter::zip(nodes, &on[plane * nodes.len()..]) {
                for cell in node.peers(position.shape()) & position.cells(node.digit) {
                    rulers[Candidate::new(cell, node.digit)] |= on;
                }
                if let (WeakLinks::Any, Some(Candidate { cell, digit })) =
                    (self.weak_links, node.single())
                {
                    for other in position.digits(cell) - digit {
                        rulers[Candidate::new(cell, other)] |= on;
                    }
                }
            }
            rulers
        };
        (0..position.links().planes(position).len())
            .map(of_plane)
            .collect()
    }
}

impl Layers {
    /// Whether there is a layer after so many strong links, which must be at most one more than before.
    pub fn reach(&mut self, links: usize, graph: &Graph) -> bool {
        if links * self.on.len() == self.off.len() && !self.is_complete {
            let last = self.off.len() - self.on.len();
            self.off.extend_from_within(last..);
            vectorized!({
                let (earlier, off) = self.off.split_at_mut(last + self.on.len());
                spread(&graph.weak, self.width, &self.on, off);
                let mut news = Packed::EMPTY;
                for (&off, &before) in iter::zip(&*off, &earlier[last..]) {
                    news |= off - before;
                }
                self.is_complete = news == Packed::EMPTY;
                match self.is_complete {
                    true => self.off.truncate(last + self.on.len()),
                    false => self.follow_strong(graph),
                }
            });
        }
        links * self.on.len() < self.off.len()
    }

    #[inline(always)]
    fn follow_strong(&mut self, graph: &Graph) {
        let last = &self.off[self.off.len() - self.on.len()..];
        spread(&graph.strong, self.width, last, &mut self.on);
        for (on, rivals) in iter::zip(self.on.chunks(self.width), self.off.chunks(self.width)) {
            let mut refuted = Packed::EMPTY;
            for (&on, &rivals) in iter::zip(on, rivals) {
                refuted |= on & rivals;
            }
            self.refuted.push(refuted);
        }
    }

    /// The candidates that the layer after so many links is the first to refute.
    pub fn refuted(&self, links: usize, position: &Position, mut visit: impl FnMut(Target)) {
        for (index, plane) in position.links().planes(position).iter().enumerate() {
            let at = links * self.planes + index;
            let before = at.checked_sub(self.planes);
            let fresh = self.refuted[at] - before.map_or(Packed::EMPTY, |at| self.refuted[at]);
            plane.unpack(fresh, |candidate, bit| {
                let offset = index * self.width;
                visit(Target {
                    candidate,
                    offset,
                    bit,
                });
            });
        }
    }

    /// The nodes that the target rules out within so many strong links. Chains read both ways, so
    /// these are also the nodes that rule the target out.
    #[inline]
    pub fn opposed(
        &self,
        target: &Target,
        links: usize,
    ) -> impl Fn(NodeId) -> bool + Copy + use<'_> {
        let start = (links * self.on.len()).min(self.off.len() - self.on.len());
        let (off, bit) = (&self.off[start + target.offset..], target.bit);
        move |node| off[node as usize].contains(bit)
    }
}

#[inline(always)]
fn spread(edges: &[Edge], width: usize, from: &[Packed], to: &mut [Packed]) {
    for (from, to) in from.chunks_exact(width).zip(to.chunks_exact_mut(width)) {
        for &Edge(one, other) in edges {
            let (one, other) = (one as usize, other as usize);
            to[one] |= from[other];
            to[other] |= from[one];
        }
    }
}
