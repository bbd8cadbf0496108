//! The forums' names for open chains of three strong links.

use super::Chain;
use super::chain::Ending;
use super::prelude::*;

impl Chain {
    /// The name goes by which links lie within a cell, and which within a house.
    pub(super) fn short_wing(&self) -> Option<(&'static str, &'static str)> {
        let links: [_; 3] = self.links.iter().collect_array()?;
        let nodes = links.iter().flat_map(|link| [link.from, link.to]);
        let is_plain = nodes.clone().all(|node| node.single().is_some())
            && links
                .iter()
                .all(|link| link.set().is_none_or(|set| set.cells.len() == 1));
        if self.ending != Ending::Open || self.is_of_sets || !is_plain {
            return None;
        }
        let digits = nodes.map(|node| node.digit).unique().count();
        // The other patterns are the turbot fish's longer kin, the XY-wing and the W-wing.
        match (links.map(|link| link.set().is_some()), digits) {
            ([true, false, false] | [false, false, true], 2) => Some(("m-wing", "M-Wing")),
            ([false, true, false], 2) => Some(("s-wing", "S-Wing")),
            ([false, false, false], 2..) => Some(("l-wing", "L-Wing")),
            ([true, true, false] | [false, true, true], 2..)
            | ([true, false, false] | [false, false, true], 3) => Some(("h-wing", "H-Wing")),
            _ => None,
        }
    }
}
