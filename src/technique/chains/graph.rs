//! The nodes that some bonds hold, and the strong and weak links between them.

use std::cell::OnceCell;

use super::{Bond, Node};
use crate::grid::{Candidate, Cell, CellSet, Digit};
use crate::technique::Position;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WeakLinks {
    /// Only between places of one digit that see each other.
    SameDigit,
    /// Also between the digits of one cell.
    Any,
}

/// An index into [`Graph::nodes`].
pub type NodeId = u32;

/// A link, which holds both ways.
#[derive(Clone, Copy)]
pub struct Edge(pub NodeId, pub NodeId);

/// A link as seen from one of its ends.
#[derive(Clone, Copy, Default)]
pub struct Exit {
    pub to: NodeId,
    pub edge: u32,
}

pub struct Graph {
    pub nodes: Vec<Node>,
    pub strong: Vec<Edge>,
    pub weak: Vec<Edge>,
    /// Each node with each candidate that is its rival.
    pub rivals: Vec<(NodeId, Candidate)>,
    bonds: Vec<Bond>,
    /// For each strong link, its index in `bonds`.
    bond_of: Vec<u32>,
    exits: OnceCell<[Exits; 2]>,
}

impl Graph {
    pub fn new(position: &Position, bonds: &[&[Bond]], weak_links: WeakLinks) -> Self {
        let bonds = bonds.concat();
        let mut index = NodeIndex::with_capacity(2 * bonds.len());
        let mut strong = Vec::with_capacity(4 * bonds.len());
        let mut bond_of = Vec::with_capacity(4 * bonds.len());
        let mut held = Vec::with_capacity(Digit::COUNT);
        for (number, &bond) in (0..).zip(&bonds) {
            held.clear();
            let mut hold = |node| {
                let id = index.id_of(node);
                strong.extend(held.iter().map(|&earlier| Edge(earlier, id)));
                held.push(id);
            };
            match bond {
                Bond::Places(_, digit, parts) => {
                    parts
                        .into_iter()
                        .for_each(|cells| hold(Node { digit, cells }));
                }
                Bond::Set(set) => {
                    let digits = set.digits.iter();
                    digits.for_each(|digit| hold(set.node(digit, position.candidates())));
                }
            }
            bond_of.resize(strong.len(), number);
        }
        let (weak, rivals) = index.weak_links(position, weak_links);
        Self {
            nodes: index.nodes,
            strong,
            weak,
            rivals,
            bonds,
            bond_of,
            exits: OnceCell::new(),
        }
    }

    #[inline]
    pub fn node(&self, id: NodeId) -> Node {
        self.nodes[id as usize]
    }

    /// What makes this link strong.
    #[inline]
    pub fn bond(&self, exit: Exit) -> &Bond {
        &self.bonds[self.bond_of[exit.edge as usize] as usize]
    }

    /// The strong links and the weak links by node, which only the search for a chain needs.
    pub fn exits(&self) -> &[Exits; 2] {
        let sort = |edges: &Vec<Edge>| Exits::new(edges, self.nodes.len());
        self.exits
            .get_or_init(|| [&self.strong, &self.weak].map(sort))
    }
}

/// Links sorted by the node that they leave, and otherwise kept in order.
pub struct Exits {
    starts: Vec<u32>,
    exits: Vec<Exit>,
}

impl Exits {
    fn new(edges: &[Edge], node_count: usize) -> Self {
        let mut starts = vec![0; node_count + 1];
        for &Edge(one, other) in edges {
            starts[one as usize] += 1;
            starts[other as usize] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut exits = vec![Exit::default(); 2 * edges.len()];
        for (edge, &Edge(one, other)) in (0..edges.len() as u32).zip(edges).rev() {
            for (from, to) in [(one, other), (other, one)] {
                starts[from as usize] -= 1;
                exits[starts[from as usize] as usize] = Exit { to, edge };
            }
        }
        Self { starts, exits }
    }

    #[inline]
    pub fn of(&self, node: NodeId) -> &[Exit] {
        let node = node as usize;
        &self.exits[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}

/// The distinct nodes, threaded into one list for each candidate that comes first in a node.
struct NodeIndex {
    nodes: Vec<Node>,
    heads: [[NodeId; Cell::COUNT]; Digit::COUNT],
    next: Vec<NodeId>,
}

impl NodeIndex {
    const END: NodeId = NodeId::MAX;

    fn with_capacity(capacity: usize) -> Self {
        Self {
            nodes: Vec::with_capacity(capacity),
            heads: [[Self::END; Cell::COUNT]; Digit::COUNT],
            next: Vec::with_capacity(capacity),
        }
    }

    #[inline]
    fn starting_at(&self, first: Candidate) -> impl Iterator<Item = (NodeId, CellSet)> {
        let mut id = self.heads[first.digit.index()][first.cell.index()];
        std::iter::from_fn(move || {
            let cells = self.nodes.get(id as usize)?.cells;
            let next = self.next[id as usize];
            Some((std::mem::replace(&mut id, next), cells))
        })
    }

    #[inline]
    fn id_of(&mut self, node: Node) -> NodeId {
        let first = node.cells.first().expect("a node has a cell");
        let is_same = |&(_, cells): &(NodeId, CellSet)| cells == node.cells;
        if let Some((id, _)) = self
            .starting_at(Candidate::new(first, node.digit))
            .find(is_same)
        {
            return id;
        }
        let id = self.nodes.len() as NodeId;
        let head = &mut self.heads[node.digit.index()][first.index()];
        self.next.push(std::mem::replace(head, id));
        self.nodes.push(node);
        id
    }

    fn weak_links(
        &self,
        position: &Position,
        allowed: WeakLinks,
    ) -> (Vec<Edge>, Vec<(NodeId, Candidate)>) {
        let mut edges = Vec::with_capacity(6 * self.nodes.len());
        let mut rivals = Vec::with_capacity(6 * self.nodes.len());
        for (id, node) in (0..).zip(&self.nodes) {
            let mut oppose = |rival, within: CellSet| {
                rivals.push((id, rival));
                for (other, cells) in self.starting_at(rival) {
                    if id < other && cells.is_subset(within) {
                        edges.push(Edge(id, other));
                    }
                }
            };
            let seen = position.shape().common_peers(node.cells) & position.cells(node.digit);
            for cell in seen {
                oppose(Candidate::new(cell, node.digit), seen);
            }
            if let (WeakLinks::Any, Some(cell)) = (allowed, node.cells.single()) {
                for digit in position.digits(cell) - node.digit {
                    oppose(Candidate::new(cell, digit), node.cells);
                }
            }
        }
        (edges, rivals)
    }
}
