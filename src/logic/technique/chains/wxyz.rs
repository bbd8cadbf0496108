//! Two small sets that players see as one wing around a pivot.

use super::Chain;
use super::chain::Ending;
use super::prelude::*;

/// Four cells with four digits. A digit that keeps to one set, or links the two, fits only once.
pub struct WxyzWing {
    cells: CellSet,
    /// A cell that sees the other three, or else the cells that link the sets.
    pivot: CellSet,
    restricted: DigitSet,
    /// The fourth digit, unless it links the sets too.
    free: Option<Digit>,
}

impl Chain {
    pub(super) fn wing(&self, shape: &Shape) -> Option<WxyzWing> {
        let [first, last] = self.links[..] else {
            return None;
        };
        let (one, other, digit) = (first.set()?, last.set()?, first.from.digit);
        let (cells, digits) = (one.cells | other.cells, one.digits | other.digits);
        let is_wing = (cells.len(), digits.len()) == (4, 4)
            && self.is_of_sets
            && last.to.digit == digit
            && one.digits & other.digits == DigitSet::from(digit) | first.to.digit;
        let pivot = cells
            .iter()
            .find(|&cell| (cells - cell).is_subset(shape.peers(cell)));
        let free = (self.ending != Ending::Loop).then_some(digit);
        is_wing.then(|| WxyzWing {
            cells,
            pivot: pivot.map_or(first.to.cells | last.from.cells, CellSet::from),
            restricted: digits - DigitSet::from_iter(free),
            free,
        })
    }
}

impl WxyzWing {
    fn places(&self, digit: Digit, scene: Scene) -> Candidates {
        Candidates::of(self.cells, digit) & *scene.before.candidates()
    }

    pub fn name(&self) -> String {
        let variant = if self.free.is_none() {
            " (doubly linked)"
        } else {
            ""
        };
        format!("WXYZ-Wing{variant}")
    }

    pub fn sentence(&self, scene: Scene) -> String {
        let spelled = |cells: CellSet| {
            words::and(
                cells
                    .iter()
                    .map(|cell| words::with_digits(cell, scene.before)),
            )
        };
        let (pivot, pincers) = (spelled(self.pivot), spelled(self.cells - self.pivot));
        let wing = match self.pivot.len() {
            1 => format!("The pivot {pivot} sees {pincers}"),
            _ => format!("The pivot is split between {pivot}, which together see {pincers}"),
        };
        let outcome = match self.free {
            Some(digit) => {
                let holders = self.places(digit, scene).occupied();
                let seen = scene
                    .effect
                    .seeing(format_args!("{} of these", words::all(holders.len())));
                format!(
                    "That fills three cells at most, so {} is {digit}. {seen}",
                    words::or(holders)
                )
            }
            None => format!(
                "The cells need all four, so a digit leaves whatever sees all its places: {}.",
                scene.effect.conclusion()
            ),
        };
        format!(
            "{wing}: four cells with four digits. Each of {} fits in them only once, since its \
             places see each other. {outcome}",
            words::and(self.restricted)
        )
    }

    pub fn sketch(&self, scene: Scene) -> Sketch {
        let count = words::number(self.restricted.len());
        let once = format!("{count} digits that each fit only once in these four cells");
        let once = Role::new(Mark::Body, "restricted", once).claiming(Claim::AtMostOne);
        let restricted = self
            .restricted
            .iter()
            .map(|digit| self.places(digit, scene));
        let pincers = (self.cells - self.pivot).iter().map(CellSet::from);
        let sketch = Sketch::default()
            .area(self.pivot, Role::new(Area::Base, "pivot", "the pivot"))
            .areas(
                pincers,
                Role::new(Area::Cover, "pincer", "the pincers, which it sees"),
            )
            .marks(restricted.clone(), once);
        // Other rules than the usual ones may be what keeps a digit to one place.
        let pairs = restricted
            .clone()
            .flat_map(|places| places.iter().array_combinations());
        let sketch = pairs
            .filter(|[one, other]| {
                words::sight(one.cell, other.cell, scene.before.shape()).is_some()
            })
            .fold(sketch, |sketch, [one, other]| sketch.weak(one, other));
        let Some(digit) = self.free else {
            return sketch
                .ties(restricted, scene)
                .because("sees all the places of a digit that the wing needs");
        };
        let needed = Role::new(
            Mark::Key,
            "end",
            "the fourth digit: at least one of these is true",
        );
        let holders = self.places(digit, scene);
        sketch
            .mark(holders, needed.claiming(Claim::AtLeastOne))
            .ties(holders.iter(), scene)
            .because(format!(
                "sees {} of those {digits}",
                words::all(holders.len()),
                digits = digit.plural()
            ))
    }
}
