//! Locked candidates: all the places of a digit in one component see some other cell.

use fearless_simd::Simd;

use super::prelude::*;
use crate::game::set::vectors::vectorized;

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

impl Intersection {
    /// The first cell of each segment that holds all of `cells` in its base, but not all in its cover.
    #[inline(always)]
    fn locked_segments<S: Simd>(self, line: Kind, cells: Bands<S>) -> Bands<S> {
        let segments = cells.segments(line);
        let (Bands(in_line), Bands(in_sub_grid)) =
            (segments.alone_in(line), segments.alone_in(Kind::SubGrid));
        Bands(match self {
            Self::Pointing => in_sub_grid & !in_line,
            Self::Claiming => in_line & !in_sub_grid,
        })
    }

    fn locked(self, digit: Digit, line: Component, cell: Cell, shape: &Shape) -> Option<Locked> {
        let sub_grid = Component::sub_grid(shape, cell)?;
        let (base, cover) = if self == Self::Pointing {
            (sub_grid, line)
        } else {
            (line, sub_grid)
        };
        Some(Locked { digit, base, cover })
    }
}

impl Technique for Intersection {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        match position.shape().is_classic_nine() {
            true => self.scan_bands(position, sink.changes().digits, |locked| {
                let targets = locked.cover.cells() - locked.base.cells();
                let targets = Candidates::of(targets, locked.digit);
                sink.remove(targets, || locked)
            }),
            false => self.look_at_each_base(position, sink),
        }
    }
}

impl Intersection {
    fn look_at_each_base(self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let (shape, puzzle) = (position.shape(), position.puzzle());
        let is_base = |base: &Component| base.kind().is_line() == (self == Self::Claiming);
        for digit in position.candidates().digits_used() & sink.changes().digits {
            let cells = position.cells(digit);
            for base in shape.components().filter(is_base) {
                let places = cells & base.cells();
                let mut targets = cells & shape.common_peers(places);
                if places.is_empty() || targets.is_empty() {
                    continue;
                }
                let removing = |cells| Effect::removing(Candidates::of(cells, digit), puzzle);
                // A lone place is in a row and a column too, but those do not meet in a segment.
                let meets = |cover: &Component| (cover.cells() & base.cells()).len() > 1;
                for cover in shape.components_holding(places).filter(meets) {
                    sink.offer(removing(cover.cells() - base.cells()), || Locked {
                        digit,
                        base,
                        cover,
                    })?;
                    targets -= cover.cells();
                }
                if places.len() > 1 {
                    sink.offer(removing(targets), || InSight { digit, base })?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits the patterns of a classic 9×9 position, at least those of the `wanted` digits.
    pub fn scan_bands(
        self,
        position: &Position,
        wanted: DigitSet,
        mut visit: impl FnMut(Locked) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        vectorized!(|simd| {
            for digits @ [one, other] in DIGIT_PAIRS {
                if !wanted.intersects(DigitSet::from(one) | other) {
                    continue;
                }
                let cells = Bands::of(simd, [position.cells(one), position.cells(other)]);
                let rows = self.locked_segments(Kind::Row, cells);
                let columns = self.locked_segments(Kind::Column, cells);
                if !Bands(rows.0 | columns.0).is_empty() {
                    let (rows, columns) = (rows.sets(), columns.sets());
                    for (at, digit) in digits.into_iter().enumerate() {
                        self.visit_at(
                            digit,
                            [rows[at], columns[at]],
                            position.shape(),
                            &mut visit,
                        )?;
                    }
                }
            }
            ControlFlow::Continue(())
        })
    }

    /// For the locked segments in rows, and those in columns.
    fn visit_at(
        self,
        digit: Digit,
        [rows, columns]: [CellSet; 2],
        shape: &Shape,
        visit: &mut dyn FnMut(Locked) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let rows = rows.iter().map(|cell| (Component::row(shape, cell), cell));
        let columns = columns
            .iter()
            .map(|cell| (Component::column(shape, cell), cell));
        rows.chain(columns)
            .filter_map(|(line, cell)| self.locked(digit, line, cell, shape))
            .try_for_each(visit)
    }
}

impl Locked {
    fn places(&self, scene: Scene) -> CellSet {
        scene.before.candidates().cells(self.digit) & self.base.cells()
    }
}

impl Pattern for Locked {
    fn sentence(&self, scene: Scene) -> String {
        let (Self { digit, base, cover }, places) = (self, self.places(scene));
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
        needing(digit, base, Candidates::of(self.places(scene), digit))
            .area(cover.cells(), room)
            .because(format!(
                "the other {digits} of {cover}",
                digits = digit.plural()
            ))
    }
}

/// `base` must hold the digit, and the targets see all its places there, each in a way of its own.
#[derive(Debug)]
struct InSight {
    digit: Digit,
    base: Component,
}

impl InSight {
    fn places(&self, scene: Scene) -> CellSet {
        scene.before.candidates().cells(self.digit) & self.base.cells()
    }
}

impl Pattern for InSight {
    fn variant(&self) -> Option<&'static str> {
        Some("crossfire")
    }

    fn sentence(&self, scene: Scene) -> String {
        format!(
            "In {}, {} fits only in {}. {}",
            self.base,
            self.digit,
            words::or(self.places(scene)),
            scene.effect.seeing(format_args!(
                "{} of them",
                words::all(self.places(scene).len())
            ))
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
        let places = Candidates::of(self.places(scene), digit);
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
