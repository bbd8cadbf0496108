//! The nodes that bonds hold. Most are groups, and many bonds hold the same ones.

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
    by_digit: [NodesOfDigit; MAX_SIZE],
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
        self.by_digit.iter_mut().for_each(NodesOfDigit::clear);
        // The single candidates get places past the end of `distinct`, where `ids` has theirs.
        for (place, single) in (self.ids.len() as Place..).zip(&index.nodes.singles) {
            self.by_digit[single.digit.index()].add(place, single.cell.into(), true);
        }
        self.ids.extend(0..index.nodes.count() as NodeId);
        vectorized!(|simd| self.link_groups(simd, index, position));
        let linked = index.nodes.count() as NodeId;
        for nodes in &self.by_digit {
            for &(place, _) in &nodes.members {
                id_of(place, &mut self.ids, &self.distinct, index);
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
            .resize((2 * total).next_power_of_two(), Place::MAX);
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

    /// Links each group to the earlier nodes that it sees whole.
    #[inline(always)]
    fn link_groups(&mut self, simd: impl Simd, index: &mut NodeIndex, position: &Position) {
        let (shape, candidates) = (position.shape(), position.candidates());
        let (ids, distinct) = (&mut self.ids[..], &self.distinct[..]);
        for places in &self.by_size[1..] {
            for &place in places {
                let Node { digit, cells } = distinct[place as usize];
                let mut seen = candidates.cells(digit);
                for cell in cells {
                    seen &= shape.peers(cell);
                }
                let earlier = &mut self.by_digit[digit.index()];
                for (block, outlines) in earlier.outlines.iter().enumerate() {
                    let mut likely = within(simd, outlines, seen.bits().outline());
                    while likely != 0 {
                        let at = BLOCK * block + likely.trailing_zeros() as usize;
                        if let Some(&(other, cells)) = earlier.members.get(at)
                            && cells.is_subset(seen)
                        {
                            let one = id_of(place, ids, distinct, index);
                            let other = id_of(other, ids, distinct, index);
                            index.weak.push(Edge(one, other));
                        }
                        likely &= likely - 1;
                    }
                }
                earlier.add(place, cells, !seen.is_empty());
            }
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

const BLOCK: usize = 32;

#[derive(Default)]
struct NodesOfDigit {
    members: Vec<(Place, CellSet)>,
    /// Their `Bits::outline`s, so that a vector can pass over many at once.
    outlines: Vec<[u32; BLOCK]>,
}

impl NodesOfDigit {
    fn clear(&mut self) {
        self.members.clear();
        self.outlines.clear();
    }

    #[inline(always)]
    fn add(&mut self, place: Place, cells: CellSet, is_wanted: bool) {
        let count = self.members.len();
        if count / BLOCK == self.outlines.len() {
            self.outlines.push([u32::MAX; BLOCK]);
        }
        self.outlines[count / BLOCK][count % BLOCK] = cells.bits().outline();
        self.members.push((place, cells));
        self.members.truncate(count + usize::from(is_wanted));
    }
}

/// A bit for each of the outlines that lies within this one.
#[inline(always)]
fn within(simd: impl Simd, outlines: &[u32; BLOCK], whole: u32) -> u64 {
    let (low, high) = outlines.split_at(16);
    let (low, high) = (
        u32x16::from_slice(simd, low),
        u32x16::from_slice(simd, high),
    );
    (low & !whole).simd_eq(0).to_bitmask() | (high & !whole).simd_eq(0).to_bitmask() << 16
}
