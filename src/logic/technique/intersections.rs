//! Locked candidates: all the places of a digit in one component see some other cell.

use super::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intersection {
    /// The base is a sub-grid, or any other component that is no line.
    Pointing,
    /// The base is a line.
    Claiming,
}

/// `base` must hold the digit somewhere within `cover`, which has room for only one.
#[derive(Debug)]
pub struct Locked {
    pub digit: Digit,
    pub base: Component,
    pub cover: Component,
}

impl Technique for Intersection {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let (shape, digits) = (position.shape(), sink.changes().digits);
        if shape.is_classic_nine() {
            return self.on_classic_nine(position, digits, |it| sink.remove(it.targets(), || it));
        }
        let is_base = |base: &Component| base.kind().is_line() == (*self == Self::Claiming);
        for digit in position.candidates().digits_used() & digits {
            for base in shape.components().filter(is_base) {
                let places = position.cells(digit) & base.cells();
                let mut targets = position.cells(digit) & shape.common_peers(places);
                if places.is_empty() || targets.is_empty() {
                    continue;
                }
                // A lone place is in a row and a column too, but those do not meet in a segment.
                let meets = |cover: &Component| (cover.cells() & base.cells()).len() > 1;
                for cover in shape.components_holding(places).filter(meets) {
                    let locked = Locked { digit, base, cover };
                    sink.remove(locked.targets(), || locked)?;
                    targets -= cover.cells();
                }
                if places.len() > 1 {
                    sink.remove(Candidates::of(targets, digit), || Crossfire { digit, base })?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

impl Intersection {
    /// Visits the patterns of these digits, looking at all the components at once.
    pub fn on_classic_nine(
        self,
        position: &Position,
        mut digits: DigitSet,
        mut visit: impl FnMut(Locked) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (shape, is_claiming) = (position.shape(), self == Self::Claiming);
        while let Some((digit, segments)) =
            Shape::locked_segments(is_claiming, position.candidates(), digits)
        {
            digits -= digit;
            for (cells, line) in segments
                .into_iter()
                .zip([Component::row, Component::column])
            {
                let meeting = |cell| Some((line(shape, cell), Component::sub_grid(shape, cell)?));
                for (line, sub_grid) in cells.iter().filter_map(meeting) {
                    let (base, cover) = if is_claiming {
                        (line, sub_grid)
                    } else {
                        (sub_grid, line)
                    };
                    visit(Locked { digit, base, cover })?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

impl Locked {
    fn targets(&self) -> Candidates {
        Candidates::of(self.cover.cells() - self.base.cells(), self.digit)
    }
}

/// The cells of the base that may hold the digit.
fn places(digit: Digit, base: Component, scene: Scene) -> CellSet {
    scene.before.candidates().cells(digit) & base.cells()
}

impl Pattern for Locked {
    fn sentence(&self, scene: Scene) -> String {
        let (Self { digit, base, cover }, places) = (self, places(self.digit, self.base, scene));
        let lie = match places.len() {
            1 => "lies",
            2 => "both lie",
            _ => "all lie",
        };
        format!(
            "In {base}, {digit} fits only in {}, which {lie} in {cover}. So {cover} has its {digit} there, and {}.",
            words::or(places),
            scene.effect.conclusion()
        )
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let [base, cover] =
            [self.base, self.cover].map(|component| Constraint::Place(component, self.digit));
        Some(Proof::Cover(Cover::new([base], [cover])))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let &Self { digit, base, cover } = self;
        let room = Role::new(
            Area::Cover,
            "cover",
            format!("has room for only one {digit}"),
        );
        needing(
            digit,
            base,
            Candidates::of(places(digit, base, scene), digit),
        )
        .area(cover.cells(), room)
        .because(format!(
            "the other {digits} of {cover}",
            digits = digit.plural()
        ))
    }
}

/// `base` must hold the digit, and the targets see all its places there, each in a way of its own.
#[derive(Debug)]
struct Crossfire {
    digit: Digit,
    base: Component,
}

impl Pattern for Crossfire {
    fn variant(&self) -> Option<&'static str> {
        Some("crossfire")
    }

    fn sentence(&self, scene: Scene) -> String {
        let (Self { digit, base }, places) = (self, places(self.digit, self.base, scene));
        let seeing = scene.effect.seeing(words::all(places.len()) + " of them");
        format!(
            "In {base}, {digit} fits only in {}. {seeing}",
            words::or(places)
        )
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        Some(Proof::Cover(Cover::new(
            [Constraint::Place(self.base, self.digit)],
            [],
        )))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let &Self { digit, base } = self;
        let places = Candidates::of(places(digit, base, scene), digit);
        needing(digit, base, places)
            .ties(places.iter(), scene)
            .because("sees them all")
    }
}

fn needing(digit: Digit, base: Component, places: Candidates) -> Sketch {
    let legend = format!(
        "the only {digits} of {base}: one is true",
        digits = digit.plural()
    );
    Sketch::default()
        .area(
            base.cells(),
            Role::new(Area::Base, "base", format!("needs its {digit}")),
        )
        .mark(
            places,
            Role::new(Mark::Body, "place", legend).claiming(Claim::Exactly(1)),
        )
}
