//! The nodes that bonds hold. Most are groups, and many bonds hold the same ones.

use std::iter;

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::index::{Edge, NO_NODE, NodeId, NodeIndex};
use super::width::grid::{Candidates, CellSet, Digit, MAX_SIZE};
use super::width::technique::Position;
use super::{Bond, Node};
use crate::game::set::Bits;
use crate::reuse::reusable;
use crate::vectors::vectorized;

/// A node's place in `BondNodes::distinct`.
type Place = u32;

/// So many nodes are tested at once.
const BLOCK: usize = 32;

#[derive(Default)]
pub struct BondNodes {
    distinct: Vec<Node>,
    /// A hash table.
    table: Vec<Place>,
    /// The nodes of one bond after another.
    held: Vec<Place>,
    /// By their number of cells, less one. Loops over cells then end where the processor expects.
    by_size: [Vec<Place>; MAX_SIZE],
    /// By place. A group without a rival has none, since no chain could enter or leave it.
    ids: Vec<NodeId>,
    by_digit: [Vec<Rival>; MAX_SIZE],
    /// The `Bits::outline`s of one digit's nodes.
    outlines: Vec<u32>,
}

reusable!(BondNodes);

impl BondNodes {
    /// Adds the nodes and their weak links to the index. Returns the id from which on the nodes
    /// have no weak link, and so can only end a chain.
    pub fn enter(&mut self, bonds: &[Bond], index: &mut NodeIndex, position: &Position) -> NodeId {
        vectorized!(self.collect(bonds, position.candidates()));
        self.ids.clear();
        self.ids.resize(self.distinct.len(), NO_NODE);
        for &place in &self.by_size[0] {
            if let Some(candidate) = self.distinct[place as usize].single() {
                self.ids[place as usize] = index.id_of(candidate);
            }
        }
        vectorized!(|simd| {
            self.sort_by_digit(index, position);
            for nodes in &self.by_digit {
                self.outlines.clear();
                self.outlines
                    .resize(nodes.len().next_multiple_of(BLOCK), u32::MAX);
                for (outline, node) in iter::zip(&mut self.outlines, nodes) {
                    *outline = node.cells.bits().outline();
                }
                let outlines = self.outlines.as_chunks().0;
                for_each_rivalry(
                    simd,
                    nodes,
                    outlines,
                    #[inline(always)]
                    |one, other| {
                        let one = id_of(one, &mut self.ids, &self.distinct, index);
                        let other = id_of(other, &mut self.ids, &self.distinct, index);
                        index.weak.push(Edge(one, other));
                    },
                );
            }
        });
        let linked = index.nodes.count() as NodeId;
        for nodes in &self.by_digit {
            for node in nodes {
                id_of(node.place, &mut self.ids, &self.distinct, index);
            }
        }
        linked
    }

    /// For each bond in turn, the ids of its nodes.
    #[inline(always)]
    pub fn for_each(&self, bonds: &[Bond], mut visit: impl FnMut(&[NodeId])) {
        let (mut later, all_ids, mut ids) = (&self.held[..], &self.ids[..], [0; 32]);
        for bond in bonds {
            let (places, mut count);
            ((places, later), count) = (later.split_at(bond.node_count()), 0);
            for &place in places {
                let id = all_ids[place as usize];
                ids[count % 32] = id;
                count += usize::from(id != NO_NODE);
            }
            visit(&ids[..count]);
        }
    }

    #[inline(always)]
    fn collect(&mut self, bonds: &[Bond], candidates: &Candidates) {
        let mut total = 0;
        for bond in bonds {
            total += bond.node_count();
        }
        self.table.clear();
        self.table
            .resize((3 * total).next_power_of_two(), Place::MAX);
        let (digit, cells) = (Digit::from_index(0), CellSet::EMPTY);
        self.distinct.resize(total, Node { digit, cells });
        self.held.resize(total, 0);
        let (table, distinct) = (&mut self.table[..], &mut self.distinct[..]);
        let (mut count, mut held) = (0, self.held.iter_mut());
        for bond in bonds {
            match *bond {
                Bond::Places(_, digit, parts) => {
                    for (cells, place) in parts.into_iter().zip(&mut held) {
                        *place = place_of(Node { digit, cells }, table, distinct, &mut count);
                    }
                }
                Bond::Set(set) => {
                    for (digit, place) in set.exposed.iter().zip(&mut held) {
                        *place = place_of(set.node(digit, candidates), table, distinct, &mut count);
                    }
                }
            }
        }
        self.distinct.truncate(count as usize);
        self.by_size.iter_mut().for_each(Vec::clear);
        for (place, node) in (0..).zip(&self.distinct) {
            self.by_size[node.cells.len() - 1].push(place);
        }
    }

    /// All the single candidates, and then the groups that have a rival.
    #[inline(always)]
    fn sort_by_digit(&mut self, index: &NodeIndex, position: &Position) {
        let (shape, candidates) = (position.shape(), position.candidates());
        self.by_digit.iter_mut().for_each(Vec::clear);
        // The single candidates get places past the end of `distinct`, where `ids` has theirs.
        for (place, single) in (self.ids.len() as Place..).zip(&index.nodes.singles) {
            let (cells, seen) = (single.cell.into(), CellSet::EMPTY);
            self.by_digit[single.digit.index()].push(Rival { place, cells, seen });
        }
        self.ids.extend(0..index.nodes.count() as NodeId);
        for places in &self.by_size[1..] {
            for &place in places {
                let Node { digit, cells } = self.distinct[place as usize];
                let mut seen = candidates.cells(digit);
                for cell in cells {
                    seen &= shape.peers(cell);
                }
                if !seen.is_empty() {
                    self.by_digit[digit.index()].push(Rival { place, cells, seen });
                }
            }
        }
    }
}

struct Rival {
    place: Place,
    cells: CellSet,
    /// For a group, the places of its digit that it sees. The index links single candidates itself.
    seen: CellSet,
}

/// Visits each group of one digit with each earlier node that it sees whole.
#[inline(always)]
fn for_each_rivalry(
    simd: impl Simd,
    nodes: &[Rival],
    outlines: &[[u32; BLOCK]],
    mut visit: impl FnMut(Place, Place),
) {
    for (block, outlines) in outlines.iter().enumerate() {
        let (low, high) = outlines.split_at(16);
        let (low, high) = (
            u32x16::from_slice(simd, low),
            u32x16::from_slice(simd, high),
        );
        let nodes = &nodes[BLOCK * block..];
        let mut earlier = 0;
        for group in nodes {
            let unseen = !group.seen.bits().outline();
            let (low, high) = ((low & unseen).simd_eq(0), (high & unseen).simd_eq(0));
            let mut likely = (low.to_bitmask() | high.to_bitmask() << 16) & earlier;
            while likely != 0 {
                let other = &nodes[likely.trailing_zeros() as usize];
                if other.cells.is_subset(group.seen) {
                    visit(group.place, other.place);
                }
                likely &= likely - 1;
            }
            earlier = earlier << 1 | 1;
        }
    }
}

/// Whether a node is new cannot be predicted, so each is written down, and counted only if it is.
#[inline(always)]
fn place_of(node: Node, table: &mut [Place], distinct: &mut [Node], count: &mut Place) -> Place {
    let key = (node.cells.bits().folded()).wrapping_add(node.digit.index() as u64);
    let mut slot = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize;
    distinct[*count as usize] = node;
    loop {
        slot &= table.len() - 1;
        let place = table[slot].min(*count);
        if distinct[place as usize] == node {
            table[slot] = place;
            *count += Place::from(place == *count);
            return place;
        }
        slot += 1;
    }
}

#[inline(always)]
fn id_of(place: Place, ids: &mut [NodeId], distinct: &[Node], index: &mut NodeIndex) -> NodeId {
    let id = &mut ids[place as usize];
    if *id == NO_NODE {
        *id = index.add(distinct[place as usize]);
    }
    *id
}
