//! What follows from each candidate, worked out for all of them at once.
//!
//! Every candidate has a lane: one bit in a word that each node carries. The bit says that the node
//! is false, or true, if that candidate is true, so one `or` takes 128 candidates over a link.

use std::cell::OnceCell;
use std::iter;

use super::graph::{Edge, Graph, NodeId};
use super::index::push_if;
use crate::grid::{Candidate, Cell, Digit};

pub type Lanes = u128;
const WIDTH: usize = Lanes::BITS as usize;

/// A candidate that a chain might remove, with its lane.
#[derive(Clone, Copy)]
pub struct Target {
    pub candidate: Candidate,
    plane: usize,
    lane: Lanes,
}

pub struct Reach {
    pub graph: Graph,
    /// By lane; each `WIDTH` of them make a plane.
    candidates: Vec<Candidate>,
    first: Layer,
}

/// What is known after a number of strong links, by plane and then by node.
pub struct Layer {
    planes: Vec<Plane>,
    next: OnceCell<Option<Box<Layer>>>,
}

struct Plane {
    /// The lanes in which the node is false.
    off: Vec<Lanes>,
    /// The lanes in which it is true, one strong link later.
    on: Vec<Lanes>,
    /// The lanes whose candidate has then made one of its own rivals true.
    refuted: Lanes,
}

impl Reach {
    pub fn new(graph: Graph) -> Self {
        let mut lane_of = [[u16::MAX; Cell::COUNT]; Digit::COUNT];
        let mut candidates = Vec::with_capacity(2 * WIDTH);
        for &(_, rival) in &graph.rivals {
            let lane = &mut lane_of[rival.digit.index()][rival.cell.index()];
            let next = candidates.len() as u16;
            push_if(&mut candidates, rival, *lane == u16::MAX);
            *lane = next.min(*lane);
        }
        let mut planes = vec![vec![0; graph.nodes.len()]; candidates.len().div_ceil(WIDTH)];
        for &(node, rival) in &graph.rivals {
            let lane = usize::from(lane_of[rival.digit.index()][rival.cell.index()]);
            planes[lane / WIDTH][node as usize] |= 1 << (lane % WIDTH);
        }
        let planes = planes.into_iter().map(|off| Plane::new(&graph, off, None));
        let first = Layer::new(planes.collect());
        Self {
            graph,
            candidates,
            first,
        }
    }

    /// The layers after 0, 1, 2… strong links, each worked out once and only when it is asked for.
    /// They end when another link would add nothing.
    pub fn layers(&self) -> impl Iterator<Item = &Layer> {
        let mut last = &self.first;
        let later = iter::from_fn(move || {
            last = last.next.get_or_init(|| self.after(last)).as_deref()?;
            Some(last)
        });
        iter::once(&self.first).chain(later)
    }

    fn after(&self, layer: &Layer) -> Option<Box<Layer>> {
        let mut offs: Vec<_> = layer.planes.iter().map(|plane| plane.off.clone()).collect();
        for (off, plane) in offs.iter_mut().zip(&layer.planes) {
            spread(&self.graph.weak, &plane.on, off);
        }
        if offs.iter().eq(layer.planes.iter().map(|plane| &plane.off)) {
            return None;
        }
        let planes = offs.into_iter().zip(&self.first.planes);
        let planes = planes.map(|(off, first)| Plane::new(&self.graph, off, Some(&first.off)));
        Some(Box::new(Layer::new(planes.collect())))
    }

    /// The candidates that this layer is the first to refute.
    pub fn refuted(&self, layer: &Layer, before: Option<&Layer>) -> impl Iterator<Item = Target> {
        let known = move |plane: usize| before.map_or(0, |before| before.planes[plane].refuted);
        let planes = layer.planes.iter().enumerate();
        planes.flat_map(move |(index, plane)| self.targets(index, plane.refuted & !known(index)))
    }

    /// For each plane, the lanes in which one strong link makes each node true.
    pub fn one_link_on(&self) -> impl Iterator<Item = &[Lanes]> {
        self.first.planes.iter().map(|plane| plane.on.as_slice())
    }

    pub fn targets(&self, plane: usize, mut lanes: Lanes) -> impl Iterator<Item = Target> {
        iter::from_fn(move || {
            let bit = (lanes != 0).then(|| lanes.trailing_zeros())?;
            lanes &= lanes - 1;
            Some(Target {
                candidate: self.candidates[plane * WIDTH + bit as usize],
                plane,
                lane: 1 << bit,
            })
        })
    }
}

impl Layer {
    fn new(planes: Vec<Plane>) -> Self {
        let next = OnceCell::new();
        Self { planes, next }
    }

    /// Whether the target rules the node out. Chains read both ways, so this also tells whether
    /// the node rules the target out, with no more strong links than lead to this layer.
    #[inline]
    pub fn opposes(&self, target: &Target, node: NodeId) -> bool {
        self.planes[target.plane].off[node as usize] & target.lane != 0
    }
}

impl Plane {
    /// `rivals` is `off` of the first layer, unless this is the first layer.
    fn new(graph: &Graph, off: Vec<Lanes>, rivals: Option<&[Lanes]>) -> Self {
        let mut on = vec![0; off.len()];
        spread(&graph.strong, &off, &mut on);
        let clashes = on.iter().zip(rivals.unwrap_or(&off));
        let refuted = clashes.fold(0, |refuted, (on, rivals)| refuted | on & rivals);
        Self { off, on, refuted }
    }
}

fn spread(edges: &[Edge], from: &[Lanes], to: &mut [Lanes]) {
    let to = &mut to[..from.len()];
    for &Edge(one, other) in edges {
        let (one, other) = (one as usize, other as usize);
        to[one] |= from[other];
        to[other] |= from[one];
    }
}
