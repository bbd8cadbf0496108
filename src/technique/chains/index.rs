//! The distinct nodes of a graph, and the weak links between them.

use std::mem::{replace, take};

use super::width::grid::{
    Candidate, Candidates, CellSet, Digit, DigitSet, MAX_CELLS, MAX_SIZE, Shape,
};
use super::width::technique::Position;
use super::{Node, WeakLinks};
use crate::game::set::Bits;

/// A node's place in its graph's list.
pub type NodeId = u32;

/// A link, which holds both ways.
#[derive(Clone, Copy)]
pub struct Edge(pub NodeId, pub NodeId);

const NONE: NodeId = NodeId::MAX;
const BUCKET_BITS: u32 = 8;

pub struct NodeIndex<'a> {
    shape: &'a Shape,
    candidates: &'a Candidates,
    allowed: WeakLinks,
    nodes: Vec<Node>,
    /// The weak links between single candidates.
    edges: Vec<Edge>,
    /// The single candidates that are nodes: by digit, by cell, and their ids.
    listed: Candidates,
    listed_in: [DigitSet; MAX_CELLS],
    singles: [[NodeId; MAX_CELLS]; MAX_SIZE],
    /// By digit.
    groups: [Vec<GroupNode>; MAX_SIZE],
    /// By digit, a hash table of its groups: the first in each bucket.
    buckets: Vec<[u32; 1 << BUCKET_BITS]>,
}

#[derive(Clone, Copy)]
struct GroupNode {
    id: NodeId,
    cells: CellSet,
    seen: CellSet,
    next_in_bucket: u32,
}

impl<'a> NodeIndex<'a> {
    #[inline(always)]
    pub fn new(position: &'a Position, allowed: WeakLinks, capacity: usize) -> Self {
        Self {
            shape: position.shape(),
            candidates: position.candidates(),
            allowed,
            nodes: Vec::with_capacity(capacity),
            edges: Vec::with_capacity(3 * capacity),
            listed: Candidates::EMPTY,
            listed_in: [DigitSet::EMPTY; MAX_CELLS],
            singles: [[NONE; MAX_CELLS]; MAX_SIZE],
            groups: [const { Vec::new() }; _],
            buckets: Vec::new(),
        }
    }

    /// `None` for a group without a rival, which no chain could enter or leave.
    #[inline(always)]
    pub fn id_of(&mut self, node: Node) -> Option<NodeId> {
        match node.single() {
            Some(candidate) => Some(self.id_of_single(candidate)),
            None => self.id_of_group(node),
        }
    }

    #[inline(always)]
    pub fn id_of_single(&mut self, candidate: Candidate) -> NodeId {
        let Candidate { cell, digit } = candidate;
        let known = self.singles[digit.index()][cell.index()];
        if known != NONE {
            return known;
        }
        let id = self.add(digit, cell.into());
        self.link_to_singles(id, digit, self.shape.peers(cell));
        if self.allowed == WeakLinks::Any {
            for other in self.listed_in[cell.index()] {
                self.edges
                    .push(Edge(id, self.singles[other.index()][cell.index()]));
            }
            self.listed_in[cell.index()] |= digit;
        }
        self.listed.insert(candidate);
        self.singles[digit.index()][cell.index()] = id;
        id
    }

    #[inline(always)]
    fn id_of_group(&mut self, node: Node) -> Option<NodeId> {
        let Node { digit, cells } = node;
        if self.buckets.is_empty() {
            self.buckets = vec![[NONE; _]; MAX_SIZE];
            let room = self.nodes.capacity() / 4;
            self.groups.fill_with(|| Vec::with_capacity(room));
        }
        let groups = &mut self.groups[digit.index()];
        let first = &mut self.buckets[digit.index()][bucket_of(cells)];
        let mut next = *first;
        while let Some(group) = groups.get(next as usize) {
            if group.cells == cells {
                return Some(group.id);
            }
            next = group.next_in_bucket;
        }
        let seen = self.shape.common_peers(cells) & self.candidates.cells(digit);
        if seen.is_empty() {
            return None;
        }
        let next_in_bucket = replace(first, groups.len() as u32);
        groups.push(GroupNode {
            id: self.nodes.len() as NodeId,
            cells,
            seen,
            next_in_bucket,
        });
        Some(self.add(digit, cells))
    }

    #[inline]
    fn add(&mut self, digit: Digit, cells: CellSet) -> NodeId {
        self.nodes.push(Node { digit, cells });
        self.nodes.len() as NodeId - 1
    }

    #[inline(always)]
    fn link_to_singles(&mut self, id: NodeId, digit: Digit, seen: CellSet) {
        for cell in seen & self.listed.cells(digit) {
            self.edges
                .push(Edge(id, self.singles[digit.index()][cell.index()]));
        }
    }

    /// The nodes, and all the weak links between them.
    pub fn finish(&mut self) -> (Vec<Node>, Vec<Edge>) {
        self.edges
            .reserve(8 * self.groups.iter().map(Vec::len).sum::<usize>());
        for digit in self.shape.digits() {
            let groups = take(&mut self.groups[digit.index()]);
            for first in (0..groups.len()).step_by(64) {
                self.link_groups(&groups[first..]);
            }
            for group in &groups {
                self.link_to_singles(group.id, digit, group.seen);
            }
        }
        (take(&mut self.nodes), take(&mut self.edges))
    }

    /// Links the first 64 of these groups of one digit to the later ones that they see whole.
    fn link_groups(&mut self, groups: &[GroupNode]) {
        let mut seeing = [0_u64; MAX_CELLS];
        for (number, group) in groups.iter().enumerate() {
            let cells = group.cells.iter();
            let mut rivals = cells.fold(u64::MAX, |all, cell| all & seeing[cell.index()]);
            while rivals != 0 {
                let other = &groups[rivals.trailing_zeros() as usize];
                self.edges.push(Edge(group.id, other.id));
                rivals &= rivals - 1;
            }
            if number < 64 {
                (group.seen.iter()).for_each(|cell| seeing[cell.index()] |= 1 << number);
            }
        }
    }
}

#[inline]
fn bucket_of(cells: CellSet) -> usize {
    let folded = cells.bits().folded();
    let mixed = folded.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - BUCKET_BITS);
    mixed as usize
}
