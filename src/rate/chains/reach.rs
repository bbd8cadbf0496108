//! Where a sieve's chains round the cycles have got to, after each weak link.

use std::iter;

use super::bundle::Bundle;
use crate::vectors::vectorized;

pub struct Reach {
    places: usize,
    /// A layer for each link: the chains that make each place true, and then those that make it false.
    layers: Vec<Bundle>,
}

impl Reach {
    pub fn new(places: usize) -> Self {
        let layers = Vec::with_capacity(12 * places);
        Self { places, layers }
    }

    pub fn add(&mut self, on: &[Bundle], off: &[Bundle]) {
        self.layers.extend_from_slice(on);
        self.layers.extend_from_slice(off);
    }

    /// For each place, the cycles of so many nodes or fewer in which it may be true. It is then false
    /// the other way round, and the two ways to it make up the cycle.
    pub fn true_nodes(&self, longest: u16) -> Vec<Bundle> {
        let half = |index: usize| &self.layers[index * self.places..][..self.places];
        let (links, last) = (
            usize::from(longest) / 2 - 1,
            self.layers.len() / self.places / 2 - 1,
        );
        let mut true_nodes = vec![Bundle::NONE; self.places];
        // The first layer has the starts, which the later ones lack.
        let layers = iter::once(0).chain((links - last).clamp(1, last.max(1))..=last);
        vectorized!(for there in layers {
            let (on, off) = (half(2 * there), half(2 * last.min(links - there) + 1));
            for ((cycles, &on), &off) in true_nodes.iter_mut().zip(on).zip(off) {
                *cycles |= on & off.swap_pairs();
            }
        });
        true_nodes
    }
}
