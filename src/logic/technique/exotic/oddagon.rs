//! Oddagons: an odd ring of cells cannot alternate.
//!
//! Round a broken wing a digit would be true and false by turns, and round a bivalue oddagon two
//! digits would take turns. So one of the guardians, the candidates that let the ring off, is true.

use std::ops::RangeInclusive;

use super::impossible::{self, Impossible};
use super::prelude::*;
use super::width::technique::guardians::Guarded;

/// Three cells that see each other are a subset, and longer rings than these are hard to see.
const LENGTHS: RangeInclusive<usize> = 5..=9;

/// For one digit or pair. Far above what a position with a solution needs.
const NODE_LIMIT: usize = 20_000;

pub struct Oddagons;

impl Technique for Oddagons {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        broken_wings(position, sink)?;
        bivalue_oddagons(position, sink)
    }
}

fn broken_wings(position: &Position, sink: &mut Sink) -> ControlFlow<()> {
    let shape = position.shape();
    // No argument about one digit removes more than its templates do.
    let unused = position.unused_by_templates();
    for digit in unused.digits_used() {
        let places = position.cells(digit);
        let home = |ends: CellSet| {
            let homes = shape.components_holding(ends);
            homes.min_by_key(|home| (home.cells() & places).len())
        };
        let guard = |guardians: CellSet, one: Cell, other: Cell| {
            let ends = CellSet::from(one) | other;
            let guardians = guardians | ((home(ends)?.cells() & places) - ends);
            let targets = shape.common_peers(guardians);
            targets.intersects(unused.cells(digit)).then_some(guardians)
        };
        for (ring, guardians) in odd_rings(places, places, shape, guard) {
            let targets = Candidates::of(shape.common_peers(guardians), digit);
            sink.remove(targets, || {
                let homes =
                    sides(&ring).filter_map(|[one, other]| home(CellSet::from(one) | other));
                BrokenWing {
                    digit,
                    homes: homes.collect(),
                    ring,
                }
            })?;
        }
    }
    ControlFlow::Continue(())
}

fn bivalue_oddagons(position: &Position, sink: &mut Sink) -> ControlFlow<()> {
    let (shape, mut found) = (position.shape(), Vec::new());
    for ([a, b], bivalue) in position.bivalue_groups() {
        let (pair, room) = (DigitSet::from(a) | b, position.cells(a) & position.cells(b));
        let guard = |roof: CellSet, _, next| {
            let roof = (roof | next) - bivalue;
            let guardians = position.candidates().digits(roof) - pair;
            let is_seen = |digit| shape.common_peers(roof).intersects(position.cells(digit));
            let is_of_use = shape.components_holding(roof).next().is_some();
            (roof.is_empty() || is_of_use || guardians.single().is_some_and(is_seen))
                .then_some(roof)
        };
        for (ring, _) in odd_rings(bivalue, room, shape, guard) {
            let body = Candidates::of(ring.iter().copied().collect::<CellSet>(), pair);
            let guarded = Guarded::new(body, position.candidates());
            found.push(BivalueOddagon { ring, guarded });
        }
    }
    found.sort_by_key(|oddagon| oddagon.ring.len());
    impossible::offer(&found, position, sink)
}

/// The rings within `room` that have one of `starts`, shortest first. Each cell sees just its two
/// neighbors, for a short cut would leave a shorter odd ring.
///
/// `guard` is given the cells with guardians so far and the ends of one more side. It returns the
/// cells with guardians after that, unless they are too many to be of use.
fn odd_rings(
    starts: CellSet,
    mut room: CellSet,
    shape: &Shape,
    guard: impl Fn(CellSet, Cell, Cell) -> Option<CellSet>,
) -> Vec<(Vec<Cell>, CellSet)> {
    let (mut rings, mut paths, mut nodes) = (Vec::new(), Vec::new(), 0..NODE_LIMIT);
    for start in starts {
        room -= start;
        paths.push((vec![start], room, CellSet::EMPTY));
        while let Some(((path, free, guarded), _)) = paths.pop().zip(nodes.next()) {
            let last = path[path.len() - 1];
            if path.len() > 2 && shape.peers(last).contains(start) {
                // A ring is met once in each direction.
                if path.len() % 2 == 1 && LENGTHS.contains(&path.len()) && path[1] < last {
                    rings.extend(guard(guarded, last, start).map(|guarded| (path, guarded)));
                }
            } else if path.len() < *LENGTHS.end() {
                let later = if last == start {
                    free
                } else {
                    free - shape.peers(last)
                };
                for next in free & shape.peers(last) {
                    let longer = |guarded| ([&path[..], &[next]].concat(), later - next, guarded);
                    paths.extend(guard(guarded, last, next).map(longer));
                }
            }
        }
    }
    rings.sort_by_key(|(ring, _)| ring.len());
    rings
}

fn sides(ring: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    ring.iter().copied().circular_array_windows()
}

fn outline(ring: &[Cell], digits: DigitSet, legend: String) -> Sketch {
    let cells: CellSet = ring.iter().copied().collect();
    let sketch = Sketch::default()
        .area(cells, Role::new(Area::Base, "ring", "the odd ring"))
        .mark(
            Candidates::of(cells, digits),
            Role::new(Mark::Body, "body", legend),
        );
    sides(ring).fold(sketch, |sketch, side| {
        let [one, other] =
            side.map(|cell| Candidates::of(cell, DigitSet::from_iter(digits.first())));
        sketch.link(
            one,
            other,
            Role::new(
                Arrow::Pair,
                "side",
                "a side of the ring: its ends see each other",
            ),
        )
    })
}

#[derive(Debug)]
struct BrokenWing {
    digit: Digit,
    ring: Vec<Cell>,
    /// The component of each side.
    homes: Vec<Component>,
}

impl BrokenWing {
    fn guardians(&self, scene: Scene) -> CellSet {
        let homes: CellSet = self.homes.iter().map(|home| home.cells()).collect();
        let ring: CellSet = self.ring.iter().copied().collect();
        (scene.before.candidates().cells(self.digit) & homes) - ring
    }
}

impl Pattern for BrokenWing {
    fn variant(&self) -> Option<&'static str> {
        Some("broken wing")
    }

    fn name(&self, _: Scene) -> Option<String> {
        Some("Broken Wing".into())
    }

    fn sentence(&self, scene: Scene) -> String {
        format!(
            "If {} had room for {digit} only in the ring {}, it would be in every other cell of an \
             odd ring, which cannot be. So {digit} is in one of their other places, the guardians: {}. {}",
            words::houses(self.homes.iter().copied()),
            self.ring.iter().format(" - "),
            words::or(self.guardians(scene)),
            scene.effect.seeing("every guardian"),
            digit = self.digit,
        )
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let places = self
            .homes
            .iter()
            .map(|&home| Constraint::Place(home, self.digit));
        Some(Proof::Fillings(places.collect()))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let legend = format!(
            "{} cannot be in every other cell of an odd ring",
            self.digit
        );
        let role = Role::new(Mark::Key, "guardian", "at least one guardian is true");
        let guardians = Candidates::of(self.guardians(scene), self.digit);
        outline(&self.ring, self.digit.into(), legend)
            .mark(guardians, role.claiming(Claim::AtLeastOne))
            .ties(guardians.iter(), scene)
            .because("it sees every guardian")
    }
}

#[derive(Clone, Debug)]
struct BivalueOddagon {
    ring: Vec<Cell>,
    guarded: Guarded,
}

impl Impossible for BivalueOddagon {
    fn guarded(&self) -> &Guarded {
        &self.guarded
    }

    fn threat(&self, _: &Puzzle) -> String {
        format!(
            "In the ring {}, each cell sees the next. With only {} they would alternate, which {} cells cannot.",
            self.ring.iter().format(" - "),
            words::and(self.guarded.body.digits_used()),
            words::number(self.ring.len())
        )
    }

    fn outline(&self) -> Sketch {
        let legend = "the pair, which cannot alternate round an odd ring".to_owned();
        outline(&self.ring, self.guarded.body.digits_used(), legend)
    }

    fn name(&self) -> Option<&'static str> {
        Some("Bivalue Oddagon")
    }
}
