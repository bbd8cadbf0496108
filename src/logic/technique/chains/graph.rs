//! The nodes that some bonds hold, and the strong and weak links between them.

use std::cell::{Cell, OnceCell};
use std::iter;

use super::bond_nodes::BondNodes;
use super::exits::{Exit, Exits};
use super::index::{Edge, NodeId, NodeIndex, Nodes};
use super::prelude::*;
use super::{Bond, Link, Node, Pair, WeakLinks};
use crate::game::set::vectors::sift;

/// What the chains of a technique may be made of.
#[derive(Clone, Copy)]
pub struct Material<'a> {
    pub pairs: &'a [&'a [Pair]],
    pub bonds: &'a [&'a [Bond]],
    pub weak_links: WeakLinks,
}

/// The pairs among two nodes, then the further ones among three, and so on.
const PAIRS: [[u8; 2]; MAX_SIZE * (MAX_SIZE - 1) / 2] = {
    let (mut pairs, mut at) = ([[0, 1]; _], 1);
    while at < pairs.len() {
        let [earlier, later] = pairs[at - 1];
        pairs[at] = match earlier + 1 < later {
            true => [earlier + 1, later],
            false => [0, later + 1],
        };
        at += 1;
    }
    pairs
};

#[derive(Default)]
pub struct Graph {
    pub nodes: Nodes,
    /// How many of the first nodes may lie within a chain. The others have no weak link.
    pub inner: usize,
    /// One for each pair, and then those of the bonds.
    pub strong: Vec<Edge>,
    /// Those of them between two inner nodes.
    pub inner_strong: Vec<Edge>,
    pub weak: Vec<Edge>,
    pair_count: u32,
    bonds: Vec<Bond>,
    /// For each strong link of a bond, its `Exit::source`.
    sources: Vec<u32>,
    exits: OnceCell<[Exits; 2]>,
    /// The last graph's, for their memory.
    old_exits: Cell<[Exits; 2]>,
}

impl Graph {
    pub fn new(position: &Position, material: Material) -> Spare<Self> {
        let mut graph = Spare::<Self>::take();
        graph.build(position, material);
        graph
    }

    fn build(&mut self, position: &Position, material: Material) {
        let (shape, allowed) = (position.shape(), material.weak_links);
        let mut index = NodeIndex::new(shape, allowed, &mut self.nodes, &mut self.weak);
        if let Some(exits) = self.exits.take() {
            self.old_exits.set(exits);
        }
        self.strong.clear();
        for pairs in material.pairs {
            for &[one, other] in *pairs {
                self.strong.push(Edge(index.id_of(one), index.id_of(other)));
            }
        }
        self.pair_count = self.strong.len() as u32;
        self.inner = index.nodes.count();
        self.inner_strong.clone_from(&self.strong);
        self.sources.clear();
        self.bonds.clear();
        for bonds in material.bonds {
            self.bonds.extend_from_slice(bonds);
        }
        if self.bonds.is_empty() {
            return;
        }
        let mut held = Spare::<BondNodes>::take();
        let inner = held.enter(&self.bonds, &mut index, position);
        let mut source = self.pair_count;
        held.for_each(&self.bonds, |ids| {
            let pairs = &PAIRS[..ids.len() * ids.len().saturating_sub(1) / 2];
            let edge = |pair: &[u8; 2]| Edge(ids[usize::from(pair[0])], ids[usize::from(pair[1])]);
            self.strong.extend(pairs.iter().map(edge));
            self.sources.extend(iter::repeat_n(source, pairs.len()));
            source += 1;
        });
        self.inner = inner as usize;
        let of_bonds = &self.strong[self.pair_count as usize..];
        let is_inner = |&Edge(one, other): &Edge| one.max(other) < inner;
        sift(of_bonds, is_inner, |&edge| self.inner_strong.push(edge));
    }

    pub fn node(&self, id: NodeId) -> Node {
        self.nodes.get(id)
    }

    /// What makes this link strong, unless it is a pair.
    fn bond(&self, exit: Exit) -> Option<&Bond> {
        self.bonds
            .get(exit.source.wrapping_sub(self.pair_count) as usize)
    }

    /// `Bond::size` for a strong link.
    pub fn size(&self, exit: Exit) -> usize {
        self.bond(exit).map_or(1, Bond::size)
    }

    /// The strong link that leaves this node by this exit.
    pub fn link(&self, from: NodeId, exit: Exit, position: &Position) -> Link {
        let (from, to) = (self.node(from), self.node(exit.to));
        let bond = self.bond(exit).copied();
        let bond = bond.unwrap_or_else(|| Bond::of_pair(from, to, position));
        Link { from, to, bond }
    }

    /// The strong links and the weak links by node, which only the search for a chain needs.
    pub fn exits(&self) -> &[Exits; 2] {
        let sorted = || {
            let source = |edge: usize| {
                let of_bond = self
                    .sources
                    .get(edge.wrapping_sub(self.pair_count as usize));
                of_bond.copied().unwrap_or(edge as u32)
            };
            let [mut strong, mut weak] = self.old_exits.take();
            strong.list(&self.strong, source, self.nodes.count());
            weak.list(&self.weak, |_| 0, self.nodes.count());
            [strong, weak]
        };
        self.exits.get_or_init(sorted)
    }
}
