//! The law of leftovers. Some lines hold each digit as often as the same number of regions do.
//! Take away the cells that they share, and what is left of each holds the same digits.

use std::cmp::Reverse;

use super::prelude::*;

pub struct LawOfLeftovers;

impl Technique for LawOfLeftovers {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let puzzle = position.puzzle();
        for [lines, regions] in overlaps(position.shape()) {
            for [source, target] in [[&lines, &regions], [&regions, &lines]] {
                let pattern = |transfer| Leftovers {
                    source: source.clone(),
                    target: target.clone(),
                    transfer,
                };
                let missing = position.candidates().digits(target.cells)
                    - puzzle.possible().digits(source.cells);
                let effect = Effect::removing(Candidates::of(target.cells, missing), puzzle);
                sink.offer(effect, || pattern(Transfer::Missing(missing)))?;

                let placed = puzzle.placed();
                for digit in placed.digits(source.cells) - placed.digits(target.cells) {
                    if let Some(cell) = (placed.cells(digit) & source.cells).first() {
                        let effect = needing(digit, target.cells, puzzle);
                        sink.offer(effect, || pattern(Transfer::Held(cell, digit)))?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// Some houses that share no cell, and their cells that the other side's houses lack.
#[derive(Clone, Debug)]
struct Leftover {
    houses: Vec<Component>,
    cells: CellSet,
}

/// Each run of lines with the regions that fit it best, the fewest leftovers first.
fn overlaps(shape: &Shape) -> Vec<[Leftover; 2]> {
    let cells_of =
        |houses: &[Component]| -> CellSet { houses.iter().map(|it| it.cells()).collect() };
    let mut regions = shape.components_of_kind(Kind::Region).collect_vec();
    let mut found = Vec::new();
    for kind in [Kind::Row, Kind::Column] {
        let lines = shape.components_of_kind(kind).collect_vec();
        for run in (1..lines.len()).flat_map(|count| lines.windows(count)) {
            let in_lines = cells_of(run);
            regions.sort_by_key(|region| (Reverse((region.cells() & in_lines).len()), *region));
            let nearest = &regions[..run.len()];
            let in_regions = cells_of(nearest);
            if (1..shape.size()).contains(&(in_lines - in_regions).len()) {
                let side = |houses: &[Component], cells| Leftover {
                    houses: houses.to_vec(),
                    cells,
                };
                found.push([
                    side(run, in_lines - in_regions),
                    side(nearest, in_regions - in_lines),
                ]);
            }
        }
    }
    found.sort_by_key(|[lines, _]| (lines.cells.len(), lines.houses.len()));
    found
}

/// What follows if one of these cells must take the digit.
fn needing(digit: Digit, cells: CellSet, puzzle: &Puzzle) -> Effect {
    let places = puzzle.candidates().cells(digit) & cells;
    let seen = match places.single() {
        Some(cell) => return Effect::placing(Candidate::new(cell, digit), puzzle),
        None if places.is_empty() => CellSet::EMPTY,
        None => puzzle.shape().common_peers(places),
    };
    Effect::removing(Candidates::of(seen, digit), puzzle)
}

/// What is known of one side's leftovers, and so of the other's.
#[derive(Clone, Copy, Debug)]
enum Transfer {
    Missing(DigitSet),
    Held(Cell, Digit),
}

#[derive(Debug)]
struct Leftovers {
    source: Leftover,
    target: Leftover,
    transfer: Transfer,
}

impl Leftover {
    fn needs(&self, digit: Digit) -> impl Iterator<Item = Constraint> {
        let houses = self.houses.iter();
        houses.map(move |&house| Constraint::Place(house, digit))
    }

    fn name(&self) -> String {
        words::houses(self.houses.iter().copied())
    }
}

impl Leftovers {
    /// The lines, then the regions.
    fn sides(&self) -> [&Leftover; 2] {
        let mut sides = [&self.source, &self.target];
        sides.sort_by_key(|side| side.houses[0].kind());
        sides
    }

    fn places(&self, digit: Digit, scene: Scene) -> CellSet {
        scene.before.candidates().cells(digit) & self.target.cells
    }
}

impl Pattern for Leftovers {
    fn sentence(&self, scene: Scene) -> String {
        let [lines, regions] = self.sides();
        let (hold, times, also) = match lines.houses.len() {
            1 => ("holds", "once".into(), "does"),
            2 => ("hold", "twice".into(), "do"),
            count => ("hold", format!("{} times", words::number(count)), "do"),
        };
        let law = format!(
            "{} {hold} every digit {times}, and so {also} {}. Apart from the cells that they \
             share, that leaves {} on one side and {} on the other, which must hold the same.",
            words::capitalized(lines.name()),
            regions.name(),
            words::and(lines.cells),
            words::and(regions.cells),
        );
        let finding = match self.transfer {
            Transfer::Missing(digits) => {
                let cells = words::or(self.source.cells);
                format!("No {} fits in {cells}", words::or(digits))
            }
            Transfer::Held(cell, digit) => {
                let places = words::or(self.places(digit, scene));
                format!(
                    "One side has {digit} in {cell}, and the other has room for it only in {places}"
                )
            }
        };
        format!("{law} {finding}, so {}.", scene.effect.conclusion())
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let Self { source, target, .. } = self;
        let count = |digit| Proof::Cover(Cover::new(source.needs(digit), target.needs(digit)));
        Some(match self.transfer {
            Transfer::Missing(digits) => Proof::several(digits.iter().map(count)),
            // The filled cell is one base more, which leaves the other side's places as fins.
            Transfer::Held(cell, digit) => Proof::Cover(Cover::new(
                target.needs(digit).chain([Constraint::Cell(cell)]),
                source.needs(digit),
            )),
        })
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let [lines, regions] = self.sides();
        let innies = format!("left over from {}", lines.name());
        let outies = format!("left over from {}: the same digits again", regions.name());
        let sketch = Sketch::default()
            .area(lines.cells, Role::new(Area::Base, "innies", innies))
            .area(regions.cells, Role::new(Area::Cover, "outies", outies));
        let Transfer::Held(cell, digit) = self.transfer else {
            return sketch.because("has no place among the other leftovers");
        };
        let places = Candidates::of(self.places(digit, scene), digit);
        let held = Role::new(Mark::Key, "held", "a digit that one side has");
        let room = Role::new(
            Mark::Body,
            "place",
            "its places on the other side, which needs it too",
        );
        let sketch = sketch.mark(
            Candidate::new(cell, digit),
            held.claiming(Claim::Exactly(1)),
        );
        match scene.effect.placement {
            Some(_) => sketch.because("its only place on the other side"),
            None => sketch
                .mark(places, room.claiming(Claim::AtLeastOne))
                .because("sees all those places"),
        }
    }
}
