//! What follows from each candidate, worked out for all of them at once.
//!
//! Every candidate has one bit in a word that each node carries. The bit says that the node is
//! false, or true, if that candidate is true, so one `or` takes 256 candidates over a link.

use std::iter;

use fearless_simd::prelude::*;

use super::WeakLinks;
use super::graph::Graph;
use super::index::{Edge, NodeId, Nodes};
use super::plane::{Packed, Plane};
use super::prelude::*;
use crate::game::set::vectors::sift_indices;
use crate::game::set::vectors::vectorized;
use crate::reuse::{Reused, reusable};

/// A candidate that a chain might remove, with its bit.
#[derive(Clone, Copy)]
pub struct Target {
    pub candidate: Candidate,
    plane: usize,
    bit: u8,
}

/// What is known after 0, 1, 2… strong links. Each layer is worked out once, when it is asked for.
#[derive(Default)]
pub struct Layers {
    planes: Vec<Consequences>,
    /// The layers so far.
    count: usize,
    /// As in the graph. No link makes any other node false, so the layers leave them out.
    inner: usize,
    /// Whether another link would add nothing.
    is_complete: bool,
}

reusable!(Layers, |it| it
    .planes
    .iter()
    .map(|plane| plane.off.len())
    .sum());

/// What the candidates of one plane lead to.
#[derive(Default)]
struct Consequences {
    /// By node, those that make it false at once.
    rivals: Vec<Packed>,
    /// By node, those that make it true through one strong link.
    backers: Vec<Packed>,
    /// By layer and inner node, those that make it false. The next layer starts as a copy of the
    /// last, and anything may lie beyond it.
    off: Vec<Packed>,
    /// By inner node, those that make it true one strong link after the last layer but one.
    on: Vec<Packed>,
    /// By layer, those that make one of their own rivals true with one more strong link.
    refuted: Vec<Packed>,
}

impl Layers {
    /// With just the layer before any strong link.
    pub fn first(graph: &Graph, planes: &[Plane], weak_links: WeakLinks) -> Reused<Self> {
        let mut layers = Reused::<Self>::any();
        (layers.count, layers.inner, layers.is_complete) = (1, graph.inner, false);
        layers.planes.resize_with(planes.len(), Default::default);
        vectorized!(
            |simd| for (plane, known) in iter::zip(planes, &mut layers.planes) {
                known.find_rivals(plane, &graph.nodes, weak_links);
                known.start(simd, graph);
            }
        );
        layers
    }

    /// By plane and node, the candidates that make the node true through one strong link.
    pub fn on_by_one_link(&self) -> impl Iterator<Item = &[Packed]> {
        self.planes.iter().map(|known| &known.backers[..])
    }

    /// The same through any number of them.
    pub fn on_at_last(&mut self, graph: &Graph) -> Vec<Vec<Packed>> {
        (0..).find(|&links| !self.reach(links, graph));
        let of_plane = |known: &Consequences| {
            let (mut off, mut on) = (known.rivals.clone(), known.backers.clone());
            off[..self.inner].copy_from_slice(self.layer(known, self.count));
            spread(&graph.strong, &off, &mut on);
            on
        };
        self.planes.iter().map(of_plane).collect()
    }

    /// The layer after so many strong links, or else the last.
    #[inline]
    fn layer<'a>(&self, known: &'a Consequences, links: usize) -> &'a [Packed] {
        &known.off[links.min(self.count - 1) * self.inner..][..self.inner]
    }

    /// Whether there is a layer after so many strong links, which must be at most one more than before.
    pub fn reach(&mut self, links: usize, graph: &Graph) -> bool {
        if links == self.count && !self.is_complete {
            self.is_complete = true;
            vectorized!(|simd| for known in &mut self.planes {
                self.is_complete &= !known.add_layer(simd, graph);
            });
            self.count += usize::from(!self.is_complete);
        }
        links < self.count
    }

    /// The candidates that the layer after so many links is the first to refute.
    pub fn refuted(&self, links: usize, position: &Position, mut visit: impl FnMut(Target)) {
        for (plane, numbering) in position.links().planes(position).iter().enumerate() {
            let refuted = &self.planes[plane].refuted;
            let before = links.checked_sub(1).map_or(Packed::EMPTY, |at| refuted[at]);
            numbering.unpack(refuted[links] - before, |candidate, bit| {
                visit(Target {
                    candidate,
                    plane,
                    bit,
                });
            });
        }
    }

    /// The nodes that the target rules out within so many strong links. Chains read both ways, so
    /// these are also the nodes that rule the target out.
    #[inline]
    pub fn opposed(&self, target: &Target, links: usize) -> Opposed<'_> {
        let known = &self.planes[target.plane];
        Opposed {
            inner: self.layer(known, links),
            all: &known.rivals,
            bit: target.bit,
        }
    }
}

/// The nodes that one target rules out.
#[derive(Clone, Copy)]
pub struct Opposed<'a> {
    inner: &'a [Packed],
    all: &'a [Packed],
    bit: u8,
}

impl Opposed<'_> {
    #[inline(always)]
    pub fn contains(&self, node: NodeId) -> bool {
        let node = node as usize;
        let off = self.inner.get(node).unwrap_or_else(|| &self.all[node]);
        off.contains(self.bit)
    }

    /// In the order of their ids.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(NodeId)) {
        let outer = &self.all[self.inner.len()..];
        for (first, part) in [(0, self.inner), (self.inner.len(), outer)] {
            let is_opposed = |off: &Packed| off.contains(self.bit);
            sift_indices(part, is_opposed, |at| visit((first + at) as NodeId));
        }
    }
}

impl Consequences {
    #[inline(always)]
    fn find_rivals(&mut self, plane: &Plane, nodes: &Nodes, weak_links: WeakLinks) {
        self.rivals.resize(nodes.count(), Packed::EMPTY);
        let (of_singles, of_groups) = self.rivals.split_at_mut(nodes.singles.len());
        for (rivals, &single) in iter::zip(of_singles, &nodes.singles) {
            *rivals = plane.rivals(single, weak_links);
        }
        for (rivals, &group) in iter::zip(of_groups, &nodes.groups) {
            *rivals = plane.rivals_of_group(group);
        }
    }

    /// The first layer, from the `rivals`.
    #[inline(always)]
    fn start(&mut self, simd: impl Simd, graph: &Graph) {
        self.backers.clear();
        self.backers.resize(self.rivals.len(), Packed::EMPTY);
        spread(&graph.strong, &self.rivals, &mut self.backers);
        self.on.resize(graph.inner, Packed::EMPTY);
        let [off, next] = layers_from(&mut self.off, 0, graph.inner);
        let (rivals, backers) = (&self.rivals[..], &self.backers[..self.rivals.len()]);
        let mut refuted = Packed::EMPTY.in_vector(simd);
        for (node, on) in self.on.iter_mut().enumerate() {
            let (rivals, backers) = (rivals[node].in_vector(simd), backers[node].in_vector(simd));
            refuted |= rivals & backers;
            (off[node], next[node], *on) = (rivals.into(), rivals.into(), backers.into());
        }
        for (rivals, backers) in iter::zip(&rivals[graph.inner..], &backers[graph.inner..]) {
            refuted |= rivals.in_vector(simd) & backers.in_vector(simd);
        }
        self.refuted.clear();
        self.refuted.push(refuted.into());
    }

    /// Whether it adds anything.
    #[inline(always)]
    fn add_layer(&mut self, simd: impl Simd, graph: &Graph) -> bool {
        let last = self.refuted.len() - 1;
        let [before, off, next] = layers_from(&mut self.off, last, graph.inner);
        if last > 0 {
            spread(&graph.inner_strong, before, &mut self.on);
        }
        spread(&graph.weak, &self.on, off);
        let mut news = Packed::EMPTY.in_vector(simd);
        let mut refuted = self.refuted[last].in_vector(simd);
        for (((off, before), next), backers) in iter::zip(off, before).zip(next).zip(&self.backers)
        {
            let off = off.in_vector(simd);
            news |= off ^ before.in_vector(simd);
            // A link reads both ways, so its other end is then true, and a rival of the candidate.
            refuted |= off & backers.in_vector(simd);
            *next = off.into();
        }
        self.refuted.push(refuted.into());
        news.simd_ne(0).any_true()
    }
}

/// Makes room for them if need be.
#[inline(always)]
fn layers_from<const N: usize>(
    all: &mut Vec<Packed>,
    first: usize,
    width: usize,
) -> [&mut [Packed]; N] {
    all.resize(all.len().max((first + N) * width), Packed::EMPTY);
    let mut later = &mut all[first * width..];
    [(); N].map(|()| later.split_off_mut(..width).unwrap_or_default())
}

#[inline(always)]
fn spread(edges: &[Edge], from: &[Packed], to: &mut [Packed]) {
    let to = &mut to[..from.len()];
    for &Edge(one, other) in edges {
        let (one, other) = (one as usize, other as usize);
        to[one] |= from[other];
        to[other] |= from[one];
    }
}
