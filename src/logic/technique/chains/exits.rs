//! The links of a graph by the node that they leave.

use std::iter;
use std::mem::replace;

use super::index::{Edge, NodeId};

/// A link as seen from one of its ends.
#[derive(Clone, Copy, Default)]
pub struct Exit {
    pub to: NodeId,
    /// For a strong link, the number of its pair or bond.
    pub source: u32,
}

impl Exit {
    #[inline]
    pub fn shares_a_bond(self, other: Self) -> bool {
        self.source == other.source
    }
}

/// For each node, a linked list of the links that leave it, in their order.
#[derive(Default)]
pub struct Exits {
    /// By node, a place in `exits`, or past its end.
    firsts: Vec<u32>,
    /// By link and end, each with the place of the next one from the same node.
    exits: Vec<[(Exit, u32); 2]>,
}

impl Exits {
    #[inline(always)]
    pub fn list(&mut self, edges: &[Edge], source: impl Fn(usize) -> u32, node_count: usize) {
        self.firsts.clear();
        self.firsts.resize(node_count, u32::MAX);
        self.exits.resize(edges.len(), Default::default());
        let firsts = &mut self.firsts[..];
        for (edge, (&Edge(one, other), exits)) in
            iter::zip(edges, &mut self.exits).enumerate().rev()
        {
            let (source, place) = (source(edge), 2 * edge as u32);
            let mut exit = |from: NodeId, to, place| {
                (
                    Exit { to, source },
                    replace(&mut firsts[from as usize], place),
                )
            };
            *exits = [exit(one, other, place), exit(other, one, place + 1)];
        }
    }

    #[inline]
    pub fn of(&self, node: NodeId) -> impl Iterator<Item = Exit> {
        let (exits, mut place) = (self.exits.as_flattened(), self.firsts[node as usize]);
        iter::from_fn(move || {
            let exit;
            (exit, place) = *exits.get(place as usize)?;
            Some(exit)
        })
    }
}
