//! Almost locked sets: chains of them, and the patterns that are not chains.

mod death_blossom;
mod sets;
mod sue_de_coq;

use std::ops::ControlFlow;

use death_blossom::DeathBlossom;
pub use sets::AlsTable;
use sue_de_coq::SueDeCoq;

use super::chains::{Link, Reach, Wanted, WeakLinks};
use super::registry::entry;
use super::{Entry, Position, Sink, Technique};
use crate::grid::{CellSet, DigitSet};

#[rustfmt::skip]
pub const ENTRIES: &[Entry] = &[
    entry("wxyz-wing", "WXYZ-Wing", &WXYZ_WING, "Four cells with four digits between them make two linked almost locked sets."),
    entry("sue-de-coq", "Sue de Coq", &SueDeCoq, "Cells where a box meets a line use up their digits with the help of cells in each."),
    entry("als-xz", "ALS-XZ", &SetChains::of(2, 2), "Two almost locked sets cannot both hold one digit, so one of them holds another."),
    entry("als-xy-wing", "ALS-XY-Wing", &SetChains::of(3, 3), "An almost locked set links two others, so one of those holds a digit that they share."),
    entry("als-chain", "ALS Chain", &SetChains::of(2, usize::MAX), "A chain of almost locked sets, which puts one digit at one end or the other."),
    entry("death-blossom", "Death Blossom", &DeathBlossom, "Each digit of one cell locks an almost locked set, and all those sets share a digit."),
    entry("als-aic", "AIC with ALS", &MixedChains, "A chain that may pass through almost locked sets as well as cells and groups."),
];

const WXYZ_WING: SetChains = SetChains(Wanted {
    size: 4,
    accepts: has_four_cells_and_digits,
    ..SetChains::of(2, 2).0
});

fn has_four_cells_and_digits(links: &[Link]) -> bool {
    let sets = || links.iter().filter_map(Link::set);
    let cells: CellSet = sets().map(|set| set.cells).collect();
    let digits: DigitSet = sets().map(|set| set.digits).collect();
    cells.len() == 4 && digits.len() == 4
}

/// Chains of sets alone. The sets may overlap, for a weak link never joins a cell to itself.
struct SetChains(Wanted);

impl SetChains {
    const fn of(fewest: usize, most: usize) -> Self {
        Self(Wanted {
            length: fewest..=most,
            is_of_sets: true,
            may_retrace: most > 3,
            ..Wanted::ANY
        })
    }
}

impl Technique for SetChains {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        self.0.find(
            position.almost_locked_sets().reach(position),
            position,
            sink,
        )
    }
}

struct MixedChains;

impl Technique for MixedChains {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let (links, sets) = (position.links(), position.almost_locked_sets());
        let bent = sets.bent(position);
        let bonds = [
            links.conjugate_pairs(),
            links.groups(position),
            sets.bonds(),
            &bent,
        ];
        let reach = Reach::new(position, &bonds, WeakLinks::Any);
        Wanted::ANY.find(&reach, position, sink)
    }
}
