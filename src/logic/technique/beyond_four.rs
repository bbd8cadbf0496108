//! Subsets and fish of five or more, for large grids.

use super::prelude::*;

/// A technique at each size from five to half the grid's. Any larger subset or fish has a smaller
/// complement that removes the same candidates.
pub struct BeyondFour<T>(pub fn(usize) -> T);

impl<T: Technique> Technique for BeyondFour<T> {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        (5..=position.shape().size() / 2).try_for_each(|size| self.0(size).find(position, sink))
    }
}
