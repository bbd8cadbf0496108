//! What follows from one guardian being true, in words and as a picture.
//!
//! `body` is the candidates that cannot fill their cells alone. The guardians are the other
//! candidates of those cells, in the position where the step is told.

use super::prelude::*;
use super::{Escape, guardians};

impl Escape {
    /// The sentences that follow the one about the threat.
    pub fn way_out(self, body: &Candidates, scene: Scene) -> String {
        let (shape, effect) = (scene.before.shape(), scene.effect);
        let guardians = guardians(body, scene.before.candidates());
        let (roof, conclusion) = (guardians.occupied(), effect.conclusion());
        let guarded = format!(
            "So {} must be {}",
            words::or(roof),
            words::or(guardians.digits_used())
        );
        let mate = |digit| words::or(body.digits_used() - digit);
        match self {
            Self::OneCell(cell) => {
                format!(
                    "{guarded}, not {}.",
                    words::or(effect.eliminations.digits(cell))
                )
            }
            Self::OneDigit(_) => format!(
                "{guarded}, the only extra candidate. {}",
                effect.seeing(format_args!("{} cells", words::all(roof.len())))
            ),
            Self::Subset {
                home,
                partners,
                digits,
            } => format!(
                "{guarded}. Whichever it is makes a naked subset with {}. They use up {} in {home}, so {conclusion}.",
                words::and(
                    partners
                        .iter()
                        .map(|cell| words::with_digits(cell, scene.before))
                ),
                words::and(digits)
            ),
            Self::Conjugate { home, digit } => format!(
                "{guarded}. The other must be {digit}, which fits nowhere else in {home}. \
                 That fills both cells, so {conclusion}."
            ),
            Self::Cross { lines, digit } => format!(
                "In {}, {digit} fits only in the rectangle, so it takes two opposite corners. If it took \
                 those with the extra candidates, the other two would be {}, and the rectangle would hold \
                 only the pair. So {conclusion}.",
                words::houses(lines),
                mate(digit)
            ),
            Self::Hidden { corner, digit } => format!(
                "In {}, {digit} fits only in the rectangle. If {corner} were {mate}, {} would be {digit}, \
                 and {}, which has no extra candidate, would be {mate}. That is the filling to avoid, so {conclusion}.",
                words::and(lines_through(corner, shape)),
                words::and(body.occupied() & shape.peers(corner)),
                words::and(body.occupied() - shape.peers(corner) - corner),
                mate = mate(digit)
            ),
        }
    }

    /// Adds the guardians, and what turns them into the effect, to a sketch of the body.
    pub fn drawn_over(self, sketch: Sketch, body: &Candidates, scene: Scene) -> Sketch {
        let guardians = guardians(body, scene.before.candidates());
        let legend = match guardians.len() {
            1 => "the only extra candidate, which must be true",
            _ => "the extra candidates: at least one is true",
        };
        let role = Role::new(Mark::Key, "guardian", legend).claiming(Claim::AtLeastOne);
        let sketch = sketch.mark(guardians, role);
        match self {
            Self::OneCell(_) => sketch.because("the cell takes an extra candidate"),
            Self::OneDigit(_) => sketch
                .ties(guardians.iter(), scene)
                .because("sees every extra candidate"),
            Self::Subset {
                home,
                partners,
                digits,
            } => {
                let legend = format!(
                    "with that extra candidate, these cells use up {}",
                    words::and(digits)
                );
                let role =
                    Role::new(Mark::On, "partner", legend).claiming(Claim::Exactly(partners.len()));
                sketch
                    .area(
                        home.cells(),
                        Role::new(Area::Cover, "house", "where each digit fits only once"),
                    )
                    .mark(Candidates::of(partners, digits), role)
                    .because("the same digits in the other cells")
            }
            Self::Conjugate { home, digit } => confined(sketch, &[home], digit, scene).because(
                format!("one cell takes {digit}, and the other an extra candidate"),
            ),
            Self::Cross { lines, digit } => confined(sketch, &lines, digit, scene)
                .because("it would fill the rectangle with the pair"),
            Self::Hidden { corner, digit } => {
                let lines = Vec::from_iter(lines_through(corner, scene.before.shape()));
                confined(sketch, &lines, digit, scene)
                    .because("it would fill the rectangle with the pair")
            }
        }
    }
}

/// Shows that in these houses the digit fits only in the pattern.
fn confined(sketch: Sketch, homes: &[Component], digit: Digit, scene: Scene) -> Sketch {
    let held = scene.before.candidates().cells(digit);
    let places = homes.iter().map(|home| held & home.cells());
    let join = |sketch: Sketch, pair: [Cell; 2]| {
        let [one, other] = pair.map(|cell| Candidates::of(cell, digit));
        sketch.conjugate(one, other)
    };
    let legend = match homes {
        [home] => format!(
            "the only {digits} of {home}: one of them is true",
            digits = digit.plural()
        ),
        _ => format!(
            "the only {digits} of those lines: one in each line is true",
            digits = digit.plural()
        ),
    };
    let area = Role::new(
        Area::Cover,
        "house",
        format!("where {digit} fits only in the pattern"),
    );
    let role = Role::new(Mark::On, "confined", legend).claiming(Claim::Exactly(1));
    places
        .clone()
        .filter_map(|cells| cells.pair())
        .fold(sketch, join)
        .areas(homes.iter().map(|home| home.cells()), area)
        .marks(places.map(|cells| Candidates::of(cells, digit)), role)
}

pub fn lines_through(cell: Cell, shape: &Shape) -> impl Iterator<Item = Component> {
    shape.components_of(cell).take(2)
}
