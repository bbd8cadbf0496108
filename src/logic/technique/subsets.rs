//! Naked and hidden subsets: pairs, triples, quads and beyond.

use super::prelude::*;

/// So many cells of a component that share as many digits, and leave none of them for another.
pub enum Subset {
    /// The cells hold nothing else.
    Naked(usize),
    /// The digits fit nowhere else.
    Hidden(usize),
}

impl Technique for Subset {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        for &home in position.with_subsets(sink.changes().cells).iter() {
            match *self {
                Self::Naked(size) => find_naked(size, home, position, sink)?,
                Self::Hidden(size) => find_hidden(size, home, position, sink)?,
            }
        }
        ControlFlow::Continue(())
    }
}

fn find_naked(
    size: usize,
    home: Component,
    position: &Position,
    sink: &mut Sink,
) -> ControlFlow<()> {
    let digits_by_slot = position.read(&home);
    pigeonhole::search(&digits_by_slot, size, |slots, digits| {
        let naked = Naked::new(home.cells_at(slots), digits.into(), position);
        sink.remove(naked.targets(), || naked)
    })
}

fn find_hidden(
    size: usize,
    home: Component,
    position: &Position,
    sink: &mut Sink,
) -> ControlFlow<()> {
    let slots_by_digit = transposed(&position.read(&home));
    pigeonhole::search(&slots_by_digit, size, |digits, slots| {
        let (cells, digits) = (home.cells_at(slots), DigitSet::from(digits));
        let others = Candidates::of(cells, position.shape().digits() - digits);
        sink.remove(others, || Hidden {
            home,
            cells,
            digits,
        })
    })
}

fn name_beyond_four(kind: &str, cells: CellSet) -> Option<String> {
    let names = ["Quintuple", "Sextuple", "Septuple", "Octuple"];
    Some(format!(
        "{kind} {}",
        names.get(cells.len().checked_sub(5)?)?
    ))
}

/// As many cells as digits, and the cells hold nothing else: they use those digits up.
#[derive(Debug)]
struct Naked {
    homes: Vec<Component>,
    cells: CellSet,
    digits: DigitSet,
}

impl Naked {
    /// Cells that share a line and a box lock their digits in both.
    fn new(cells: CellSet, digits: DigitSet, position: &Position) -> Self {
        let holders: CellSet = digits.iter().map(|digit| position.cells(digit)).collect();
        let has_target = |home: &Component| holders.intersects(home.cells() - cells);
        let homes = position.shape().components_holding(cells);
        let homes = homes.filter(has_target).collect();
        Self {
            homes,
            cells,
            digits,
        }
    }

    fn targets(&self) -> Candidates {
        let homes: CellSet = self.homes.iter().map(|home| home.cells()).collect();
        Candidates::of(homes - self.cells, self.digits)
    }
}

impl Pattern for Naked {
    fn variant(&self) -> Option<&'static str> {
        match (self.homes.len(), self.cells.len()) {
            (2, 2) => Some("locked pair"),
            (2, 3) => Some("locked triple"),
            _ => None,
        }
    }

    fn name(&self, _: Scene) -> Option<String> {
        let locked = |variant: &str| variant.split(' ').map(words::capitalized).join(" ");
        name_beyond_four("Naked", self.cells).or(self.variant().map(locked))
    }

    fn sentence(&self, scene: Scene) -> String {
        format!(
            "In {}, {} can hold only {} between them. They use up {} digits, so {}.",
            words::and(&self.homes),
            words::and(self.cells),
            words::and(self.digits),
            words::all(self.digits.len()),
            scene.effect.conclusion()
        )
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let within = |&home| {
            let places = self
                .digits
                .iter()
                .map(|digit| Constraint::Place(home, digit));
            Proof::Cover(Cover::new(self.cells.iter().map(Constraint::Cell), places))
        };
        Some(Proof::several(self.homes.iter().map(within)))
    }

    fn sketch(&self, _: Scene) -> Sketch {
        let size = words::number(self.cells.len());
        let legend =
            format!("{size} cells with only {size} digits between them, which they use up");
        let body = Role::new(Mark::Body, "subset", legend).claiming(Claim::Exactly(1));
        let homes = self.homes.iter().map(|home| home.cells());
        Sketch::default()
            .areas(
                homes,
                Role::new(Area::Base, "house", "where each digit fits only once"),
            )
            .marks(
                self.digits
                    .iter()
                    .map(|digit| Candidates::of(self.cells, digit)),
                body,
            )
            .because("the same digits in the other cells")
    }
}

/// As many digits as cells, and the digits fit nowhere else: they use those cells up.
#[derive(Debug)]
struct Hidden {
    home: Component,
    cells: CellSet,
    digits: DigitSet,
}

impl Pattern for Hidden {
    fn name(&self, _: Scene) -> Option<String> {
        name_beyond_four("Hidden", self.cells)
    }

    fn sentence(&self, scene: Scene) -> String {
        format!(
            "In {}, the digits {} fit only in {}. They fill {} cells, so {}.",
            self.home,
            words::and(self.digits),
            words::and(self.cells),
            words::all(self.cells.len()),
            scene.effect.conclusion()
        )
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let places = self
            .digits
            .iter()
            .map(|digit| Constraint::Place(self.home, digit));
        Some(Proof::Cover(Cover::new(
            places,
            self.cells.iter().map(Constraint::Cell),
        )))
    }

    fn sketch(&self, _: Scene) -> Sketch {
        let size = words::number(self.cells.len());
        let legend = format!("{size} digits with only {size} cells between them, which they fill");
        let body = Role::new(Mark::Body, "subset", legend).claiming(Claim::Exactly(1));
        let home = Role::new(
            Area::Base,
            "house",
            format!("needs {}", words::and(self.digits)),
        );
        Sketch::default()
            .area(self.home.cells(), home)
            .marks(
                self.cells
                    .iter()
                    .map(|cell| Candidates::of(cell, self.digits)),
                body,
            )
            .because("the other digits in those cells")
    }
}
