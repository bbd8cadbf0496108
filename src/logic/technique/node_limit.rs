//! A limit on the work of many searches together.

use std::cell::Cell;

pub struct NodeLimit(Cell<usize>);

impl NodeLimit {
    pub fn new(nodes: usize) -> Self {
        Self(Cell::new(nodes))
    }

    pub fn left(&self) -> usize {
        self.0.get()
    }

    pub fn spend(&self, nodes: usize) {
        self.0.set(self.left().saturating_sub(nodes));
    }
}
