//! Finned, franken and mutant fish, which differ only in the components that they may use.
//!
//! The search starts from the target. Were it true, it would clear every fin and use up one
//! cover, which leaves the bases with one cover too few. So strike out what the target sees, and
//! look for n bases whose remaining places lie in n − 1 covers.

use std::cmp::Reverse;

use super::Fish;
use super::pattern::Anatomy;
use super::prelude::*;
use super::width::technique::NodeLimit;
use crate::game::Kind::{Column, Region, Row, SubGrid};

/// The choices of covers and of bases that are tried for one target and size. Only grids with
/// dozens of extra houses, or with no solution, have more.
const NODE_LIMIT: usize = 30_000;

/// The kinds of component that may be bases, and those that may be covers.
type Sides = (&'static [Kind], &'static [Kind]);

/// The fish with this many base lines and at least one fin.
pub struct Finned(pub usize);

impl Technique for Finned {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        const SIDES: &[Sides] = &[(&[Row], &[Column]), (&[Column], &[Row])];
        let mut targets = Candidates::EMPTY;
        for digit in position.digits_with_targets(sink.changes()) {
            for cell in position.unused_by_templates().cells(digit) {
                if self.may_remove(Candidate::new(cell, digit), position) {
                    targets.insert(Candidate::new(cell, digit));
                }
            }
        }
        if targets.is_empty() {
            return ControlFlow::Continue(());
        }
        for (fish, anatomy) in simplest(targets, self.0, SIDES, 1, position) {
            let variant = anatomy.is_sashimi.then_some("sashimi");
            sink.offer(fish.effect(position.puzzle()), || Fish { variant, ..fish })?;
        }
        ControlFlow::Continue(())
    }
}

impl Finned {
    /// Whether the target would leave so many lines with fewer crossing lines between them.
    fn may_remove(&self, Candidate { cell, digit }: Candidate, position: &Position) -> bool {
        let (places, peers) = (position.cells(digit), position.shape().peers(cell));
        let (mut kept, mut needy) = ([[Slots::EMPTY; MAX_SIZE]; 2], [Slots::EMPTY; 2]);
        for place in places {
            let (row, column, is_kept) = (place.row(), place.column(), !peers.contains(place));
            kept[0][row] |= Slots::from_bits(u16::from(is_kept) << column);
            kept[1][column] |= Slots::from_bits(u16::from(is_kept) << row);
            needy = [needy[0] | row, needy[1] | column];
        }
        let lines = [needy[0] - cell.row(), needy[1] - cell.column()];
        (0..2).any(|side| pigeonhole::overflows(&kept[side], lines[side], self.0))
    }
}

/// Fish of up to four bases that may use boxes, with or without fins.
pub struct Complex(&'static [Sides]);

impl Complex {
    pub const FRANKEN: Self = Self(&[
        (&[Row, SubGrid, Region], &[Column, SubGrid, Region]),
        (&[Column, SubGrid, Region], &[Row, SubGrid, Region]),
    ]);
    pub const MUTANT: Self = Self(&[(&Kind::ALL, &Kind::ALL)]);

    /// By size from 1: without fins, and with.
    const VARIANTS: [[&str; 2]; 4] = [
        ["cyclops", "finned cyclops"],
        ["x-wing", "finned x-wing"],
        ["swordfish", "finned swordfish"],
        ["jellyfish", "finned jellyfish"],
    ];
}

impl Technique for Complex {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let mut targets = position.single_digit_targets(sink.changes());
        for (size, names) in (1..).zip(Self::VARIANTS) {
            for (fish, anatomy) in simplest(targets, size, self.0, 0, position) {
                let variant = Some(names[usize::from(!anatomy.fins.is_empty())]);
                let effect = fish.effect(position.puzzle());
                targets -= effect.eliminations;
                sink.offer(effect, || Fish { variant, ..fish })?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// For each target that a fish of this size removes, the simplest such fish; simplest first.
fn simplest(
    targets: Candidates,
    size: usize,
    sides: &[Sides],
    least_fins: usize,
    position: &Position,
) -> Vec<(Fish, Anatomy)> {
    let rank = |(_, parts): &(Fish, Anatomy)| {
        (
            parts.fins.len(),
            Reverse(parts.targets.len()),
            parts.is_sashimi,
        )
    };
    let best = |target| {
        let school = sides
            .iter()
            .flat_map(|&sides| FishSearch::new(target, size, sides, position).run());
        let measured = school.map(|fish| {
            let anatomy = fish.anatomy(position.puzzle());
            (fish, anatomy)
        });
        measured
            .filter(|(_, anatomy)| anatomy.fins.len() >= least_fins)
            .min_by_key(rank)
    };
    let mut found = targets.iter().filter_map(best).collect_vec();
    found.sort_by_key(rank);
    found
}

/// A component, and the places that it would keep if the target were true.
type Remnant = (Component, CellSet);

/// The search for the fish of one size that remove one target.
struct FishSearch<'a> {
    position: &'a Position<'a>,
    target: Candidate,
    size: usize,
    cover_kinds: &'static [Kind],
    bases: Vec<Remnant>,
    covers: Vec<Remnant>,
    limit: NodeLimit,
}

impl<'a> FishSearch<'a> {
    fn new(target: Candidate, size: usize, sides: Sides, position: &'a Position<'a>) -> Self {
        let (shape, places) = (position.shape(), position.cells(target.digit));
        let kept = places - shape.peers(target.cell);
        let remnants = |kinds: &[Kind]| {
            let mut remnants = Vec::with_capacity(shape.components().len());
            for component in kinds.iter().flat_map(|&k| shape.components_of_kind(k)) {
                let cells = component.cells();
                if cells.intersects(places) && !cells.contains(target.cell) {
                    remnants.push((component, cells & kept));
                }
            }
            remnants
        };
        Self {
            position,
            target,
            size,
            cover_kinds: sides.1,
            bases: remnants(sides.0),
            covers: remnants(sides.1),
            limit: NodeLimit::new(NODE_LIMIT),
        }
    }

    fn run(self) -> Vec<Fish> {
        let mut found = Vec::new();
        if self.bases.len() >= self.size {
            let places = self.bases.iter().map(|&(_, places)| places).collect();
            self.choose_covers(&self.covers, &mut Vec::new(), places, &mut found);
        }
        found
    }

    fn choose_covers(
        &self,
        options: &[Remnant],
        chosen: &mut Vec<Component>,
        uncovered: CellSet,
        found: &mut Vec<Fish>,
    ) {
        if chosen.len() + 1 == self.size {
            return self.choose_bases(chosen, uncovered, found);
        }
        for (i, &(cover, places)) in options.iter().enumerate() {
            if places.intersects(uncovered) && self.limit.left() > 0 {
                self.limit.spend(1);
                chosen.push(cover);
                self.choose_covers(&options[i + 1..], chosen, uncovered - places, found);
                chosen.pop();
            }
        }
    }

    fn choose_bases(&self, covers: &[Component], uncovered: CellSet, found: &mut Vec<Fish>) {
        let is_caught =
            |(base, places): &&Remnant| !places.intersects(uncovered) && !covers.contains(base);
        // Nearly every choice of covers ends here, so this count has no branch.
        let is_covered = |(_, places): &Remnant| usize::from(!places.intersects(uncovered));
        if self.bases.iter().map(is_covered).sum::<usize>() < self.size {
            return;
        }
        let caught = self.bases.iter().filter(is_caught);
        if caught.clone().count() < self.size {
            return;
        }
        for bases in caught.combinations(self.size).take(self.limit.left()) {
            self.limit.spend(1);
            // A place in two bases would serve both with one cover.
            let are_apart = bases.iter().try_fold(CellSet::EMPTY, |taken, (_, places)| {
                (!places.intersects(taken)).then(|| taken | *places)
            });
            if are_apart.is_some() {
                let bases = bases.iter().map(|&&(base, _)| base).collect_vec();
                self.complete(&bases, covers, found);
            }
        }
    }

    /// Adds the last cover, which passes through the target.
    fn complete(&self, bases: &[Component], covers: &[Component], found: &mut Vec<Fish>) {
        let Candidate { cell, digit } = self.target;
        let held: CellSet = bases.iter().map(|base| base.cells()).collect();
        let is_used =
            |cover: &Component| held.intersects(cover.cells() & self.position.cells(digit));
        for last in self.position.shape().components_of(cell) {
            if self.cover_kinds.contains(&last.kind()) && covers.iter().chain([&last]).all(is_used)
            {
                found.push(Fish {
                    digit,
                    bases: bases.to_vec(),
                    covers: [covers, &[last]].concat(),
                    variant: None,
                });
            }
        }
    }
}
