//! The distinct nodes of a graph, and the weak links between them.

use std::hint::select_unpredictable;

use super::Node;
use super::graph::{Edge, NodeId, WeakLinks};
use crate::grid::{Candidate, Cell, CellSet, Digit, Shape};
use crate::technique::Position;

const NONE: NodeId = NodeId::MAX;
const BUCKET_BITS: u32 = 10;

pub struct NodeIndex<'a> {
    position: &'a Position<'a>,
    allowed: WeakLinks,
    pub nodes: Vec<Node>,
    /// Each node with each candidate that is its rival.
    pub rivals: Vec<(NodeId, Candidate)>,
    singles: [[NodeId; Cell::COUNT]; Digit::COUNT],
    groups: Vec<Group>,
    /// A hash table of `groups`: the first in each bucket.
    buckets: [u32; 1 << BUCKET_BITS],
}

#[derive(Clone, Copy)]
struct Group {
    id: NodeId,
    digit: Digit,
    cells: CellSet,
    seen: CellSet,
    next_in_bucket: u32,
}

impl<'a> NodeIndex<'a> {
    pub fn new(position: &'a Position, allowed: WeakLinks, capacity: usize) -> Self {
        Self {
            position,
            allowed,
            nodes: Vec::with_capacity(capacity),
            rivals: Vec::with_capacity(5 * capacity),
            singles: [[NONE; Cell::COUNT]; Digit::COUNT],
            groups: Vec::new(),
            buckets: [NONE; 1 << BUCKET_BITS],
        }
    }

    /// `None` for a group without a rival, which no chain could enter or leave.
    #[inline]
    pub fn id_of(&mut self, node: Node) -> Option<NodeId> {
        match node.single() {
            Some(candidate) => Some(self.id_of_single(candidate)),
            None => self.id_of_group(node),
        }
    }

    #[inline]
    fn id_of_single(&mut self, Candidate { cell, digit }: Candidate) -> NodeId {
        let known = self.singles[digit.index()][cell.index()];
        if known != NONE {
            return known;
        }
        let seen = self.position.shape().peers(cell) & self.position.cells(digit);
        let id = self.add(digit, cell.into(), seen);
        if self.allowed == WeakLinks::Any {
            for other in self.position.digits(cell) - digit {
                self.rivals.push((id, Candidate::new(cell, other)));
            }
        }
        self.singles[digit.index()][cell.index()] = id;
        id
    }

    #[inline]
    fn id_of_group(&mut self, Node { digit, cells }: Node) -> Option<NodeId> {
        let seen = around(cells, self.position.shape()) & self.position.cells(digit);
        if seen.is_empty() {
            return None;
        }
        let bucket = bucket_of(digit, cells);
        let mut next = self.buckets[bucket];
        while let Some(group) = self.groups.get(next as usize) {
            if (group.cells, group.digit) == (cells, digit) {
                return Some(group.id);
            }
            next = group.next_in_bucket;
        }
        let id = self.add(digit, cells, seen);
        let next_in_bucket = std::mem::replace(&mut self.buckets[bucket], self.groups.len() as u32);
        self.groups.push(Group {
            id,
            digit,
            cells,
            seen,
            next_in_bucket,
        });
        Some(id)
    }

    #[inline]
    fn add(&mut self, digit: Digit, cells: CellSet, seen: CellSet) -> NodeId {
        let id = self.nodes.len() as NodeId;
        self.nodes.push(Node { digit, cells });
        for cell in seen {
            self.rivals.push((id, Candidate::new(cell, digit)));
        }
        id
    }

    pub fn weak_links(&self) -> Vec<Edge> {
        let mut edges = Vec::with_capacity(self.rivals.len() + 4 * self.groups.len());
        for &(id, rival) in &self.rivals {
            let other = self.singles[rival.digit.index()][rival.cell.index()];
            // Two single candidates name each other, and one link is enough.
            let is_group = !self.nodes[id as usize].cells.without_first().is_empty();
            push_if(
                &mut edges,
                Edge(id, other),
                (other < id) | (is_group & (other != NONE)),
            );
        }
        let mut by_digit: [Vec<&Group>; Digit::COUNT] = Default::default();
        for group in &self.groups {
            let earlier = &mut by_digit[group.digit.index()];
            for other in earlier
                .iter()
                .filter(|other| other.cells.is_subset(group.seen))
            {
                edges.push(Edge(group.id, other.id));
            }
            earlier.push(group);
        }
        edges
    }
}

/// The other cells of the components that hold all of `cells`.
#[inline]
fn around(cells: CellSet, shape: Shape) -> CellSet {
    let Some(first) = cells.first() else {
        return CellSet::EMPTY;
    };
    let if_holding =
        |home: CellSet| select_unpredictable(cells.is_subset(home), home, CellSet::EMPTY);
    shape
        .components_of(first)
        .map(|home| if_holding(home.cells()))
        .collect::<CellSet>()
        - cells
}

#[inline]
fn bucket_of(digit: Digit, cells: CellSet) -> usize {
    let folded = cells.bits() as u64 ^ (cells.bits() >> 57) as u64;
    let mixed = folded.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - BUCKET_BITS);
    mixed as usize ^ digit.index()
}

/// Without a branch, for one that could not be predicted.
#[inline]
pub fn push_if<T: Copy>(items: &mut Vec<T>, item: T, is_wanted: bool) {
    items.push(item);
    items.truncate(items.len() - usize::from(!is_wanted));
}
