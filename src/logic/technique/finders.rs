//! The finder behind each entry of the registry.

use std::ops::ControlFlow;

use super::als::{DeathBlossom, MixedChains, SetChains, SueDeCoq, WXYZ_WING};
use super::beyond_four::BeyondFour;
use super::chains::Chains;
use super::coloring::{Coloring, RemotePair};
use super::exotic::{Exocets, Fireworks, Msls, Oddagons, SkLoop, Tridagons};
use super::fish::{Basic, Complex, Finned};
use super::forcing::{Flat, Nested, TridagonChain};
use super::intersections::Intersection;
use super::killer::{CageSubset, Killer};
use super::leftovers::LawOfLeftovers;
use super::single_digit::{EmptyRectangle, Turbot};
use super::subsets::Subset;
use super::template::Template;
use super::uniqueness::{SymmetricalPlacement, Uniqueness};
use super::width::grid::MAX_SIZE;
use super::width::implication::Logic;
use super::width::step::Step;
use super::wings::{Bridged, Pivoted};
use super::{Goal, OnlyOne, Position, Sink, Technique};
use crate::ladder::{Ladder, TechniqueId, registry};

/// Stands in for a finder that no puzzle of this width can use, and spares compiling it.
struct Unsuited;

impl Technique for Unsuited {
    fn find(&self, _: &Position, _: &mut Sink) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

macro_rules! finder {
    ($group:ident, $key:literal, $name:literal, CLASSIC_NINE, $finder:expr, $summary:literal) => {
        if MAX_SIZE == 9 { &$finder } else { &Unsuited }
    };
    ($group:ident, $key:literal, $name:literal, $needs:ident, $finder:expr, $summary:literal) => {
        &$finder
    };
}

static FINDERS: &[&dyn Technique] = &registry!(finder);

#[inline]
pub fn finder(technique: TechniqueId) -> &'static dyn Technique {
    FINDERS[technique.index()]
}

impl Position<'_> {
    /// A step of the first technique that has one.
    pub fn first_step(&self, ladder: &Ladder) -> Option<Step> {
        Sink::collect(Goal::First, ladder.iter(), self).pop()
    }

    /// Every step, easiest first, each effect once.
    pub fn all_steps(&self, ladder: &Ladder) -> Vec<Step> {
        Sink::collect(Goal::All, ladder.iter(), self)
    }
}
