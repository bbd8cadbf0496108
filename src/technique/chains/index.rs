//! The distinct nodes of a graph, and the weak links between its single candidates.

use super::width::grid::{Candidate, Candidates, DigitSet, MAX_CELLS, MAX_SIZE, Shape};
use super::{Node, WeakLinks};

/// A node's place in its graph's list.
pub type NodeId = u32;

pub const NO_NODE: NodeId = NodeId::MAX;

/// A link, which holds both ways.
#[derive(Clone, Copy)]
pub struct Edge(pub NodeId, pub NodeId);

pub struct NodeIndex<'a> {
    shape: &'a Shape,
    allowed: WeakLinks,
    pub nodes: &'a mut Vec<Node>,
    pub weak: &'a mut Vec<Edge>,
    /// The single candidates that are nodes: by digit, by cell, and their ids.
    listed: Candidates,
    listed_in: [DigitSet; MAX_CELLS],
    singles: [[NodeId; MAX_CELLS]; MAX_SIZE],
}

impl<'a> NodeIndex<'a> {
    #[inline(always)]
    pub fn new(
        shape: &'a Shape,
        allowed: WeakLinks,
        nodes: &'a mut Vec<Node>,
        weak: &'a mut Vec<Edge>,
    ) -> Self {
        nodes.clear();
        weak.clear();
        Self {
            shape,
            allowed,
            nodes,
            weak,
            listed: Candidates::EMPTY,
            listed_in: [DigitSet::EMPTY; MAX_CELLS],
            singles: [[NO_NODE; MAX_CELLS]; MAX_SIZE],
        }
    }

    #[inline(always)]
    pub fn id_of(&mut self, candidate: Candidate) -> NodeId {
        let Candidate { cell, digit } = candidate;
        let known = self.singles[digit.index()][cell.index()];
        if known != NO_NODE {
            return known;
        }
        let id = self.add(candidate.into());
        for peer in self.shape.peers(cell) & self.listed.cells(digit) {
            self.weak
                .push(Edge(id, self.singles[digit.index()][peer.index()]));
        }
        if self.allowed == WeakLinks::Any {
            for other in self.listed_in[cell.index()] {
                self.weak
                    .push(Edge(id, self.singles[other.index()][cell.index()]));
            }
            self.listed_in[cell.index()] |= digit;
        }
        self.listed.insert(candidate);
        self.singles[digit.index()][cell.index()] = id;
        id
    }

    /// For a node that is not there yet.
    #[inline(always)]
    pub fn add(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        self.nodes.len() as NodeId - 1
    }
}
