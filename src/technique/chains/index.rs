//! The distinct nodes of a graph, and the weak links between its single candidates.

use super::width::grid::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, MAX_CELLS, MAX_SIZE, Shape,
};
use super::{Node, Pair, WeakLinks};
use crate::reuse::{Reused, reusable};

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
    /// By digit and cell.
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
            singles: [[NO_NODE; MAX_CELLS]; MAX_SIZE],
        }
    }

    /// Adds their candidates, and lists their links.
    pub fn add_pairs(&mut self, pairs: &[Pair], strong: &mut Vec<Edge>) {
        let listed = &mut self.nodes.singles;
        let mut count = listed.len() as NodeId;
        listed.extend_from_slice(pairs.as_flattened());
        let (room, ids) = (&mut listed[..], &mut self.singles);
        // Whether a candidate is new cannot be predicted, so it is written down either way.
        let mut id_of = |candidate: Candidate| {
            let id = &mut ids[candidate.digit.index()][candidate.cell.index()];
            (room[count as usize], *id) = (candidate, count.min(*id));
            count += NodeId::from(*id == count);
            *id
        };
        strong.extend(
            pairs
                .iter()
                .map(|&[one, other]| Edge(id_of(one), id_of(other))),
        );
        listed.truncate(count as usize);
    }

    #[inline(always)]
    pub fn id_of(&mut self, candidate: Candidate) -> NodeId {
        let id = &mut self.singles[candidate.digit.index()][candidate.cell.index()];
        if *id == NO_NODE {
            *id = self.nodes.singles.len() as NodeId;
            self.nodes.singles.push(candidate);
        }
        *id
    }

    /// Adds the weak links between the single candidates, once all are there.
    pub fn link_singles(&mut self) {
        let (singles, shape, ids) = (&self.nodes.singles[..], self.shape, &self.singles);
        let mut waiting = Reused::<Waiting>::any();
        let Waiting { in_peers, in_cell } = &mut *waiting;
        let mut listed = Candidates::EMPTY;
        in_peers.clear();
        in_peers.extend((0..).zip(singles).map(|(id, &candidate)| {
            let earlier = shape.peers(candidate.cell) & listed.cells(candidate.digit);
            listed.insert(candidate);
            (id, candidate.digit, earlier)
        }));
        link_in_rounds(in_peers, self.weak, |digit, cells: CellSet| {
            let peer = cells.first().unwrap_or(Cell::from_index(0));
            (ids[digit.index()][peer.index()], cells.without_first())
        });
        if self.allowed == WeakLinks::Any {
            let mut listed = [DigitSet::EMPTY; MAX_CELLS];
            in_cell.clear();
            in_cell.extend((0..).zip(singles).map(|(id, &Candidate { cell, digit })| {
                let earlier = listed[cell.index()];
                listed[cell.index()] |= digit;
                (id, cell, earlier)
            }));
            link_in_rounds(in_cell, self.weak, |cell, digits: DigitSet| {
                let other = digits.first().unwrap_or(Digit::from_index(0));
                (ids[other.index()][cell.index()], digits.without_first())
            });
        }
    }

    /// For a group that is not there yet. No single candidate may follow.
    #[inline(always)]
    pub fn add(&mut self, group: Node) -> NodeId {
        self.nodes.groups.push(group);
        self.nodes.count() as NodeId - 1
    }
}

/// Nodes with the rivals that they are still to be linked to.
#[derive(Default)]
struct Waiting {
    in_peers: Vec<(NodeId, Digit, CellSet)>,
    in_cell: Vec<(NodeId, Cell, DigitSet)>,
}

reusable!(Waiting);

/// Each round links every node to one rival. A loop for each node would end unpredictably.
#[inline(always)]
fn link_in_rounds<Key: Copy, Set: Copy + Default + PartialEq>(
    mut waiting: &mut [(NodeId, Key, Set)],
    weak: &mut Vec<Edge>,
    split: impl Fn(Key, Set) -> (NodeId, Set),
) {
    while !waiting.is_empty() {
        let mut count = 0;
        for at in 0..waiting.len() {
            let entry = waiting[at];
            waiting[count] = entry;
            count += usize::from(entry.2 != Set::default());
        }
        waiting = &mut waiting[..count];
        weak.extend(waiting.iter_mut().map(|(id, key, rivals)| {
            let rival;
            (rival, *rivals) = split(*key, *rivals);
            Edge(*id, rival)
        }));
    }
}
