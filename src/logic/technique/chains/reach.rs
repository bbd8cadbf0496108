//! A graph, with what follows in it from each candidate.

use std::cell::{RefCell, RefMut};
use std::iter;
use std::ops::{Index, IndexMut};

use super::WeakLinks;
use super::graph::{Graph, Material};
use super::layers::Layers;
use super::plane::{Packed, Plane};
use super::prelude::*;
use crate::reuse::Reused;

/// By candidate, those of one plane whose truth would make it false.
pub struct Rulers(Vec<[Packed; MAX_SIZE]>);

impl Rulers {
    /// The candidates that rule out all of these.
    #[inline]
    pub fn of_all(&self, candidates: impl Iterator<Item = Candidate>) -> Packed {
        candidates.fold(Packed::FULL, |all, candidate| all & self[candidate])
    }
}

impl Index<Candidate> for Rulers {
    type Output = Packed;

    #[inline]
    fn index(&self, Candidate { cell, digit }: Candidate) -> &Packed {
        &self.0[cell.index()][digit.index()]
    }
}

impl IndexMut<Candidate> for Rulers {
    #[inline]
    fn index_mut(&mut self, Candidate { cell, digit }: Candidate) -> &mut Packed {
        &mut self.0[cell.index()][digit.index()]
    }
}

pub struct Reach {
    pub graph: Reused<Graph>,
    weak_links: WeakLinks,
    layers: RefCell<Reused<Layers>>,
}

impl Reach {
    pub fn new(position: &Position, material: Material) -> Self {
        let (graph, weak_links) = (Graph::new(position, material), material.weak_links);
        let layers = Layers::first(&graph, position.links().planes(position), weak_links);
        Self {
            graph,
            weak_links,
            layers: RefCell::new(layers),
        }
    }

    /// One search has them at a time.
    pub fn layers(&self) -> RefMut<'_, Layers> {
        RefMut::map(self.layers.borrow_mut(), |layers| &mut **layers)
    }

    /// For each plane, what rules each candidate out through exactly one strong link.
    pub fn rulers_by_one_link(&self, position: &Position) -> Vec<Rulers> {
        let of_plane = |on| self.rulers(on, position);
        self.layers().on_by_one_link().map(of_plane).collect()
    }

    /// For each plane, what rules each candidate out through any number of them, or none.
    pub fn all_rulers(&self, position: &Position) -> Vec<Rulers> {
        let of_plane = |(on, plane): (Vec<Packed>, &Plane)| {
            let mut rulers = self.rulers(&on, position);
            for candidate in position.candidates().iter() {
                rulers[candidate] |= plane.rivals(candidate, self.weak_links);
            }
            rulers
        };
        let planes = iter::zip(
            self.layers().on_at_last(&self.graph),
            position.links().planes(position),
        );
        planes.map(of_plane).collect()
    }

    fn rulers(&self, on: &[Packed], position: &Position) -> Rulers {
        let mut rulers = Rulers(vec![[Packed::EMPTY; MAX_SIZE]; MAX_CELLS]);
        for (node, &on) in iter::zip(self.graph.nodes.iter(), on) {
            for cell in node.peers(position.shape()) & position.cells(node.digit) {
                rulers[Candidate::new(cell, node.digit)] |= on;
            }
            if let (WeakLinks::Any, Some(Candidate { cell, digit })) =
                (self.weak_links, node.single())
            {
                for other in position.digits(cell) - digit {
                    rulers[Candidate::new(cell, other)] |= on;
                }
            }
        }
        rulers
    }
}
