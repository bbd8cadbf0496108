//! What follows from each candidate, worked out for all of them at once.
//!
//! Every candidate has one bit in a word that each node carries. The bit says that the node is
//! false, or true, if that candidate is true, so one `or` takes 256 candidates over a link.

use std::iter;

use super::WeakLinks;
use super::graph::Graph;
use super::index::{Edge, NodeId, Nodes};
use super::numbering::Numbering;
use super::prelude::*;
use crate::game::set::vectors::vectorized;
use crate::logic::Bundle;

/// A candidate that a chain might remove, with its bit.
#[derive(Clone, Copy)]
pub struct Target {
    pub candidate: Candidate,
    batch: usize,
    bit: usize,
}

/// What is known after 0, 1, 2… strong links. Each layer is worked out once, when it is asked for.
#[derive(Default)]
pub struct Layers {
    batches: Vec<Batch>,
    /// The layers so far.
    count: usize,
    /// As in the graph. No link makes any other node false, so the layers leave them out.
    inner: usize,
    /// Whether another link would add nothing.
    is_complete: bool,
}

/// What the candidates of one numbering lead to.
#[derive(Default)]
struct Batch {
    /// By node, those that make it false at once.
    rivals: Vec<Bundle>,
    /// By node, those that make it true through one strong link.
    on_at_once: Vec<Bundle>,
    /// By layer and inner node, those that make it false. The next layer starts as a copy of the
    /// last, and anything may lie beyond it.
    off: Vec<Bundle>,
    /// By inner node, those that make it true one strong link after the last layer but one.
    on: Vec<Bundle>,
    /// By layer, those that make one of their own rivals true with one more strong link.
    refuted: Vec<Bundle>,
}

impl Layers {
    /// With just the layer before any strong link.
    pub fn first(graph: &Graph, numberings: &[Numbering], weak_links: WeakLinks) -> Spare<Self> {
        let mut layers = Spare::<Self>::take();
        (layers.count, layers.inner, layers.is_complete) = (1, graph.inner, false);
        layers
            .batches
            .resize_with(numberings.len(), Default::default);
        vectorized!(
            for (numbering, known) in iter::zip(numberings, &mut layers.batches) {
                known.find_rivals(numbering, &graph.nodes, weak_links);
                known.start(graph);
            }
        );
        layers
    }

    /// By numbering and node, the candidates that make it true through up to so many strong links.
    pub fn on_within(&mut self, links: usize, graph: &Graph) -> Vec<Vec<Bundle>> {
        (1..links).find(|&links| !self.extend_to(links, graph));
        let of_batch = |known: &Batch| {
            let (mut off, mut on) = (known.rivals.clone(), known.on_at_once.clone());
            off[..self.inner].copy_from_slice(self.layer(known, links - 1));
            spread(&graph.strong, &off, &mut on);
            on
        };
        self.batches.iter().map(of_batch).collect()
    }

    /// The layer after so many strong links, or else the last.
    #[inline]
    fn layer<'a>(&self, known: &'a Batch, links: usize) -> &'a [Bundle] {
        &known.off[links.min(self.count - 1) * self.inner..][..self.inner]
    }

    /// Whether there is a layer after so many strong links, which must be at most one more than before.
    pub fn extend_to(&mut self, links: usize, graph: &Graph) -> bool {
        if links == self.count && !self.is_complete {
            self.is_complete = true;
            vectorized!(for known in &mut self.batches {
                self.is_complete &= !known.add_layer(graph);
            });
            self.count += usize::from(!self.is_complete);
        }
        links < self.count
    }

    /// The candidates that the layer after so many links is the first to refute.
    pub fn refuted(&self, links: usize, position: &Position, mut visit: impl FnMut(Target)) {
        for (batch, numbering) in position.links().numberings(position).iter().enumerate() {
            let refuted = &self.batches[batch].refuted;
            let before = links.checked_sub(1).map_or(Bundle::NONE, |at| refuted[at]);
            (refuted[links] - before).for_each(|bit| {
                let candidate = numbering.candidates[bit];
                visit(Target {
                    candidate,
                    batch,
                    bit,
                });
            });
        }
    }

    /// The nodes that the target rules out within so many strong links. Chains read both ways, so
    /// these are also the nodes that rule the target out.
    #[inline]
    pub fn opposed(&self, target: &Target, links: usize) -> Opposed<'_> {
        let known = &self.batches[target.batch];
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
    inner: &'a [Bundle],
    all: &'a [Bundle],
    bit: usize,
}

impl Opposed<'_> {
    #[inline(always)]
    pub fn contains(&self, node: NodeId) -> bool {
        let node = node as usize;
        let off = self.inner.get(node).unwrap_or_else(|| &self.all[node]);
        off.contains(self.bit)
    }
}

impl Batch {
    #[inline(always)]
    fn find_rivals(&mut self, numbering: &Numbering, nodes: &Nodes, weak_links: WeakLinks) {
        self.rivals.resize(nodes.count(), Bundle::NONE);
        let (of_singles, of_groups) = self.rivals.split_at_mut(nodes.singles.len());
        for (rivals, &single) in iter::zip(of_singles, &nodes.singles) {
            *rivals = numbering.rivals(single, weak_links);
        }
        for (rivals, &group) in iter::zip(of_groups, &nodes.groups) {
            *rivals = numbering.rivals_of_group(group);
        }
    }

    /// The first layer, from the `rivals`.
    #[inline(always)]
    fn start(&mut self, graph: &Graph) {
        self.on_at_once.clear();
        self.on_at_once.resize(self.rivals.len(), Bundle::NONE);
        spread(&graph.strong, &self.rivals, &mut self.on_at_once);
        self.on.resize(graph.inner, Bundle::NONE);
        let [off, next] = layers_from(&mut self.off, 0, graph.inner);
        let (rivals, on_at_once) = (&self.rivals[..], &self.on_at_once[..self.rivals.len()]);
        let mut refuted = Bundle::NONE;
        for (node, on) in self.on.iter_mut().enumerate() {
            let (rivals, on_at_once) = (rivals[node], on_at_once[node]);
            refuted |= rivals & on_at_once;
            (off[node], next[node], *on) = (rivals, rivals, on_at_once);
        }
        for (rivals, on_at_once) in iter::zip(&rivals[graph.inner..], &on_at_once[graph.inner..]) {
            refuted |= *rivals & *on_at_once;
        }
        self.refuted.clear();
        self.refuted.push(refuted);
    }

    /// Whether it adds anything.
    #[inline(always)]
    fn add_layer(&mut self, graph: &Graph) -> bool {
        let last = self.refuted.len() - 1;
        let [before, off, next] = layers_from(&mut self.off, last, graph.inner);
        if last > 0 {
            spread(&graph.inner_strong, before, &mut self.on);
        }
        spread(&graph.weak, &self.on, off);
        let mut news = Bundle::NONE;
        let mut refuted = self.refuted[last];
        for (((off, before), next), on_at_once) in
            iter::zip(off, before).zip(next).zip(&self.on_at_once)
        {
            let off = *off;
            news |= off - *before;
            // A link reads both ways, so its other end is then true, and a rival of the candidate.
            refuted |= off & *on_at_once;
            *next = off;
        }
        self.refuted.push(refuted);
        !news.is_empty()
    }
}

/// Makes room for them if need be.
#[inline(always)]
fn layers_from<const N: usize>(
    all: &mut Vec<Bundle>,
    first: usize,
    width: usize,
) -> [&mut [Bundle]; N] {
    all.resize(all.len().max((first + N) * width), Bundle::NONE);
    let mut later = &mut all[first * width..];
    [(); N].map(|()| later.split_off_mut(..width).unwrap_or_default())
}

#[inline(always)]
fn spread(edges: &[Edge], from: &[Bundle], to: &mut [Bundle]) {
    let to = &mut to[..from.len()];
    for &Edge(one, other) in edges {
        let (one, other) = (one as usize, other as usize);
        to[one] |= from[other];
        to[other] |= from[one];
    }
}
