//! Alternating inference chains. One engine serves them all, the chains of almost locked sets
//! included: a technique only chooses the [`Bond`]s that its chains may use.
//!
//! The bonds make a graph. Following every candidate through it at once tells which of them a
//! chain can remove, and how long it must be; only for those is a chain then searched out.

mod bond;
mod bond_nodes;
mod chain;
mod exits;
mod graph;
mod index;
mod layers;
mod links;
mod numbering;
mod search;
mod short_wings;
mod sketching;
#[cfg(test)]
mod tests;
mod web;
mod wording;
mod wxyz;

pub use bond::{Als, Bond, Node, Pair, WeakLinks};
pub use chain::{Chain, Link};
pub use graph::Material;
pub use links::Links;
pub use search::ChainKind;
pub use web::Web;

use super::prelude::{self, *};

pub enum Chains {
    X,
    Xy,
    Mixed,
    Grouped,
}

impl Chains {
    pub fn web(&self, position: &Position) -> Web {
        let links = position.links();
        let (places, cells) = (links.conjugate_pairs(), links.bivalue_cells(position));
        let (pairs, bonds, weak_links): (&[&[Pair]], &[&[Bond]], _) = match self {
            Self::X => (&[places], &[], WeakLinks::SameDigit),
            Self::Xy => (&[cells], &[], WeakLinks::SameDigit),
            Self::Mixed => (&[cells, places], &[], WeakLinks::Any),
            Self::Grouped => (&[cells, places], &[links.groups(position)], WeakLinks::Any),
        };
        Web::new(
            position,
            Material {
                pairs,
                bonds,
                weak_links,
            },
        )
    }
}

impl Technique for Chains {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let changes = sink.changes();
        let is_hopeless = match self {
            Self::X => position.digits_with_targets(changes).is_empty(),
            Self::Xy => !changes
                .cells
                .intersects(position.candidates().cells_with::<2>()),
            Self::Mixed | Self::Grouped => false,
        };
        if is_hopeless {
            return ControlFlow::Continue(());
        }
        ChainKind::ANY.find(&self.web(position), position, sink)
    }
}
