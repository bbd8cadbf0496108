//! The nodes that bonds hold. Most are groups, and many bonds hold the same ones.

use std::iter;

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::index::{Edge, NO_NODE, NodeId, NodeIndex};
use super::prelude::*;
use super::{Bond, Node};
use crate::game::set::Bits;
use crate::game::set::vectors::vectorized;

/// A node's place in `BondNodes::distinct`.
type Number = u32;

/// So many nodes are tested at once.
const BLOCK: usize = 32;

#[derive(Default)]
pub struct BondNodes {
    distinct: Vec<Node>,
    /// A hash table.
    table: Vec<Number>,
    /// The nodes of one bond after another.
    held: Vec<Number>,
    /// By their number of cells, less one. Loops over cells then end where the processor expects.
    by_size: [Vec<Number>; MAX_SIZE],
    /// By number. A group without a rival has none, since no chain could enter or leave it.
    ids: Vec<NodeId>,
    by_digit: [Vec<Rival>; MAX_SIZE],
    /// The `Bits::outline`s of one digit's nodes.
    outlines: Vec<u32>,
}

impl BondNodes {
    /// Adds the nodes and their weak links to the index. Returns the id from which on the nodes
    /// have no weak link, and so can only end a chain.
    pub fn enter(&mut self, bonds: &[Bond], index: &mut NodeIndex, position: &Position) -> NodeId {
        vectorized!(self.collect(bonds, position.candidates()));
        self.ids.clear();
        self.ids.resize(self.distinct.len(), NO_NODE);
        for &number in &self.by_size[0] {
            if let Some(candidate) = self.distinct[number as usize].single() {
                self.ids[number as usize] = index.id_of(candidate);
            }
        }
        vectorized!(|simd| {
            self.sort_by_digit(index, position);
            self.link_groups(simd, index);
        });
        let linked = index.nodes.count() as NodeId;
        for nodes in &self.by_digit {
            for node in nodes {
                id_of(node.number, &mut self.ids, &self.distinct, index);
            }
        }
        linked
    }

    /// For each bond in turn, the ids of its nodes.
    #[inline(always)]
    pub fn for_each(&self, bonds: &[Bond], mut visit: impl FnMut(&[NodeId])) {
        let (mut later, mut ids) = (&self.held[..], [0; MAX_SIZE]);
        for bond in bonds {
            let mut count = 0;
            for &number in later.split_off(..bond.node_count()).unwrap_or_default() {
                let id = self.ids[number as usize];
                ids[count] = id;
                count += usize::from(id != NO_NODE);
            }
            visit(&ids[..count]);
        }
    }

    /// Lists the distinct nodes.
    #[inline(always)]
    fn collect(&mut self, bonds: &[Bond], candidates: &Candidates) {
        let mut total = 0;
        for bond in bonds {
            total += bond.node_count();
        }
        self.table.clear();
        self.table
            .resize((3 * total).next_power_of_two(), Number::MAX);
        let (digit, cells) = (Digit::from_index(0), CellSet::EMPTY);
        self.distinct.resize(total, Node { digit, cells });
        self.held.resize(total, 0);
        let (table, distinct) = (&mut self.table[..], &mut self.distinct[..]);
        let (mut count, mut held) = (0, self.held.iter_mut());
        for bond in bonds {
            match *bond {
                Bond::Places(_, digit, parts) => {
                    for (cells, number) in parts.into_iter().zip(&mut held) {
                        *number = number_of(Node { digit, cells }, table, distinct, &mut count);
                    }
                }
                Bond::Set(set) => {
                    for (digit, number) in set.exposed.iter().zip(&mut held) {
                        *number =
                            number_of(set.node(digit, candidates), table, distinct, &mut count);
                    }
                }
            }
        }
        self.distinct.truncate(count as usize);
        self.by_size.iter_mut().for_each(Vec::clear);
        for (number, node) in (0..).zip(&self.distinct) {
            self.by_size[node.cells.len() - 1].push(number);
        }
    }

    /// All the single candidates, and then the groups that have a rival.
    #[inline(always)]
    fn sort_by_digit(&mut self, index: &NodeIndex, position: &Position) {
        let (shape, candidates) = (position.shape(), position.candidates());
        self.by_digit.iter_mut().for_each(Vec::clear);
        // The single candidates get numbers past the end of `distinct`, where `ids` has theirs.
        for (number, single) in (self.ids.len() as Number..).zip(&index.nodes.singles) {
            let (cells, seen) = (single.cell.into(), CellSet::EMPTY);
            self.by_digit[single.digit.index()].push(Rival {
                number,
                cells,
                seen,
            });
        }
        self.ids.extend(0..index.nodes.count() as NodeId);
        for numbers in &self.by_size[1..] {
            for &number in numbers {
                let Node { digit, cells } = self.distinct[number as usize];
                let mut seen = candidates.cells(digit);
                for cell in cells {
                    seen &= shape.peers(cell);
                }
                if !seen.is_empty() {
                    self.by_digit[digit.index()].push(Rival {
                        number,
                        cells,
                        seen,
                    });
                }
            }
        }
    }

    #[inline(always)]
    fn link_groups(&mut self, simd: impl Simd, index: &mut NodeIndex) {
        for nodes in &self.by_digit {
            self.outlines.clear();
            self.outlines
                .resize(nodes.len().next_multiple_of(BLOCK), u32::MAX);
            for (outline, node) in iter::zip(&mut self.outlines, nodes) {
                *outline = node.cells.bits().outline();
            }
            for_each_rivalry(
                simd,
                nodes,
                self.outlines.as_chunks().0,
                #[inline(always)]
                |one, other| {
                    let one = id_of(one, &mut self.ids, &self.distinct, index);
                    let other = id_of(other, &mut self.ids, &self.distinct, index);
                    index.weak.push(Edge(one, other));
                },
            );
        }
    }
}

/// A node that may have a weak link.
struct Rival {
    number: Number,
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
    mut visit: impl FnMut(Number, Number),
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
                    visit(group.number, other.number);
                }
                likely &= likely - 1;
            }
            earlier = earlier << 1 | 1;
        }
    }
}

/// Whether a node is new cannot be predicted, so each is written down, and counted only if it is.
#[inline(always)]
fn number_of(
    node: Node,
    table: &mut [Number],
    distinct: &mut [Node],
    count: &mut Number,
) -> Number {
    let key = (node.cells.bits().folded()).wrapping_add(node.digit.index() as u64);
    let mut slot = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize;
    distinct[*count as usize] = node;
    loop {
        slot &= table.len() - 1;
        let number = table[slot].min(*count);
        if distinct[number as usize] == node {
            table[slot] = number;
            *count += Number::from(number == *count);
            return number;
        }
        slot += 1;
    }
}

/// Groups get their ids as they are asked for, so that the linked ones come first.
#[inline(always)]
fn id_of(number: Number, ids: &mut [NodeId], distinct: &[Node], index: &mut NodeIndex) -> NodeId {
    let id = &mut ids[number as usize];
    if *id == NO_NODE {
        *id = index.add(distinct[number as usize]);
    }
    *id
}
