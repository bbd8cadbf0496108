//! The distinct nodes of a graph, and the weak links between its single candidates.

use super::prelude::*;
use super::{Node, WeakLinks};

/// A node's place in its graph's list.
pub type NodeId = u32;

pub const NO_NODE: NodeId = NodeId::MAX;

/// A link, which holds both ways.
#[derive(Clone, Copy)]
pub struct Edge(pub NodeId, pub NodeId);

/// In the order of their ids.
#[derive(Default)]
pub struct Nodes {
    pub singles: Vec<Candidate>,
    pub groups: Vec<Node>,
}

impl Nodes {
    #[inline]
    pub fn count(&self) -> usize {
        self.singles.len() + self.groups.len()
    }

    #[inline]
    pub fn get(&self, id: NodeId) -> Node {
        match self.singles.get(id as usize) {
            Some(&single) => single.into(),
            None => self.groups[id as usize - self.singles.len()],
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Node> {
        let singles = self.singles.iter().map(|&single| single.into());
        singles.chain(self.groups.iter().copied())
    }
}

pub struct NodeIndex<'a> {
    shape: &'a Shape,
    allowed: WeakLinks,
    pub nodes: &'a mut Nodes,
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
        nodes: &'a mut Nodes,
        weak: &'a mut Vec<Edge>,
    ) -> Self {
        nodes.singles.clear();
        nodes.groups.clear();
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
        let id = self.nodes.singles.len() as NodeId;
        self.nodes.singles.push(candidate);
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

    /// For a group that is not there yet. No single candidate may follow.
    #[inline(always)]
    pub fn add(&mut self, group: Node) -> NodeId {
        self.nodes.groups.push(group);
        self.nodes.count() as NodeId - 1
    }
}
