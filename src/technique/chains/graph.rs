//! The nodes that some bonds hold, and the strong and weak links between them.

use std::cell::OnceCell;

use super::index::{Edge, NodeId, NodeIndex};
use super::width::grid::MAX_SIZE;
use super::width::technique::Position;
use super::{Bond, Link, Node, Pair, WeakLinks};

/// What the chains of a technique may be made of.
#[derive(Clone, Copy)]
pub struct Material<'a> {
    pub pairs: &'a [&'a [Pair]],
    pub bonds: &'a [&'a [Bond]],
    pub weak_links: WeakLinks,
}

/// A link as seen from one of its ends.
#[derive(Clone, Copy, Default)]
pub struct HalfEdge {
    pub to: NodeId,
    /// For a strong link, the number of its pair or bond.
    source: u32,
}

impl HalfEdge {
    #[inline]
    pub fn shares_a_bond(self, other: Self) -> bool {
        self.source == other.source
    }
}

pub struct Graph {
    pub nodes: Vec<Node>,
    /// One for each pair, and then those of the bonds.
    pub strong: Vec<Edge>,
    pub weak: Vec<Edge>,
    pair_count: u32,
    bonds: Vec<Bond>,
    /// For each strong link of a bond, its `HalfEdge::source`.
    sources: Vec<u32>,
    exits: OnceCell<[Exits; 2]>,
}

impl Graph {
    pub fn new(position: &Position, material: Material) -> Self {
        let bonds = material.bonds.concat();
        let pair_count = material
            .pairs
            .iter()
            .map(|pairs| pairs.len())
            .sum::<usize>();
        let mut index = NodeIndex::new(
            position,
            material.weak_links,
            2 * (pair_count + bonds.len()),
        );
        let mut strong = Vec::with_capacity(pair_count + 4 * bonds.len());
        for pairs in material.pairs {
            for &[one, other] in *pairs {
                strong.push(Edge(index.id_of_single(one), index.id_of_single(other)));
            }
        }
        let mut sources = Vec::with_capacity(4 * bonds.len());
        for (source, bond) in (pair_count as u32..).zip(&bonds) {
            let (mut held, mut count) = ([0; MAX_SIZE], 0);
            for node in bond.nodes(position.candidates()) {
                if let Some(id) = index.id_of(node) {
                    for &earlier in &held[..count] {
                        strong.push(Edge(earlier, id));
                    }
                    held[count] = id;
                    count += 1;
                }
            }
            sources.resize(strong.len() - pair_count, source);
        }
        let (nodes, weak) = index.finish();
        Self {
            nodes,
            strong,
            weak,
            pair_count: pair_count as u32,
            bonds,
            sources,
            exits: OnceCell::new(),
        }
    }

    #[inline]
    pub fn node(&self, id: NodeId) -> Node {
        self.nodes[id as usize]
    }

    /// What makes this link strong, unless it is a pair.
    #[inline]
    fn bond(&self, exit: HalfEdge) -> Option<&Bond> {
        self.bonds
            .get(exit.source.wrapping_sub(self.pair_count) as usize)
    }

    /// `Bond::size` for a strong link.
    #[inline]
    pub fn size(&self, exit: HalfEdge) -> usize {
        self.bond(exit).map_or(1, Bond::size)
    }

    /// The strong link that leaves this node by this exit.
    pub fn link(&self, from: NodeId, exit: HalfEdge, position: &Position) -> Link {
        let (from, to) = (self.node(from), self.node(exit.to));
        let bond = self.bond(exit).copied();
        let bond = bond.unwrap_or_else(|| Bond::of_pair(from, to, position));
        Link { from, to, bond }
    }

    /// The strong links and the weak links by node, which only the search for a chain needs.
    #[inline]
    pub fn exits(&self) -> &[Exits; 2] {
        self.exits.get_or_init(|| {
            let source = |edge: usize| {
                let of_bond = self
                    .sources
                    .get(edge.wrapping_sub(self.pair_count as usize));
                of_bond.copied().unwrap_or(edge as u32)
            };
            let count = self.nodes.len();
            [
                Exits::new(&self.strong, source, count),
                Exits::new(&self.weak, |_| 0, count),
            ]
        })
    }
}

/// Links sorted by the node that they leave, and otherwise kept in order.
pub struct Exits {
    starts: Vec<u32>,
    exits: Vec<HalfEdge>,
}

impl Exits {
    fn new(edges: &[Edge], source: impl Fn(usize) -> u32, node_count: usize) -> Self {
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
        let mut exits = vec![HalfEdge::default(); 2 * edges.len()];
        for (edge, &Edge(one, other)) in edges.iter().enumerate().rev() {
            let source = source(edge);
            for (from, to) in [(one, other), (other, one)] {
                starts[from as usize] -= 1;
                exits[starts[from as usize] as usize] = HalfEdge { to, source };
            }
        }
        Self { starts, exits }
    }

    #[inline]
    pub fn of(&self, node: NodeId) -> &[HalfEdge] {
        let node = node as usize;
        &self.exits[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}
