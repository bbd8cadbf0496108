//! How a step that avoids a deadly pattern is told, proved and drawn.

use itertools::Itertools;

use super::deadly::Form;
use super::{Deadly, Escape};
use crate::grid::{Candidates, Cell, CellSet, Component, Constraint, Digit, Shape};
use crate::step::{Area, Cover, Mark, Pattern, Proof, Scene, Sketch, words};

#[derive(Debug)]
pub struct Avoidance {
    pub deadly: Deadly,
    pub escape: Escape,
}

impl Avoidance {
    /// Why some guardian is true.
    fn threat(&self, scene: Scene) -> String {
        let Deadly {
            cells, guardians, ..
        } = self.deadly;
        let Form::Loop(pair) = self.deadly.form else {
            let blocks = words::blocks(guardians).into_iter();
            let extras = blocks
                .map(|(digits, cells)| format!("{} in {}", words::and(digits), words::and(cells)));
            return format!(
                "Without {}, every empty cell would have two candidates and every digit two places \
                 wherever it is missing, which never gives just one solution.",
                extras.format(", and ")
            );
        };
        let swap = format!(
            "held only {}, the two could be swapped for a second solution",
            words::and(pair)
        );
        match cells.is_subset(scene.before.open()) {
            true => format!("If {} {swap}.", words::and(cells)),
            false => format!(
                "None of {} is a given, so if they {swap}.",
                words::and(cells)
            ),
        }
    }

    /// How the effect follows from that.
    fn way_out(&self, shape: Shape) -> String {
        let Deadly {
            cells,
            guardians,
            roof,
            ..
        } = self.deadly;
        let guarded = format!(
            "{} must be {}",
            words::or(roof),
            words::or(guardians.digits_used())
        );
        match self.escape {
            Escape::OneCell(_) | Escape::OneDigit(_) => format!("So {guarded}, and"),
            Escape::Subset {
                home,
                partners,
                digits,
            } => format!(
                "So {guarded}. With {}, that uses up {} in {home}, so",
                words::and(partners),
                words::and(digits)
            ),
            Escape::Conjugate { home, digit } => {
                format!(
                    "So {guarded}. The other must be {digit}, which fits nowhere else in {home}, so"
                )
            }
            Escape::Cross { lines, digit } => format!(
                "In {}, {digit} fits only in these cells, so it takes one diagonal. \
                 On {} it would leave just that pattern, so",
                words::and(lines.iter().sorted()),
                words::and(roof)
            ),
            Escape::Hidden { corner, digit } => format!(
                "In {}, {digit} fits only in these cells. \
                 Unless it is in {corner}, it is in {}, and then {corner} must break the pattern, so",
                words::and(lines_through(corner, shape)),
                words::and(cells & shape.peers(corner))
            ),
        }
    }

    /// The counting arguments, to each of which the guardians are one more base.
    fn covers(&self, scene: Scene) -> Vec<Cover> {
        let (shape, Deadly { cells, roof, .. }) = (scene.before.shape(), &self.deadly);
        let each = |cells: CellSet| cells.iter().map(Constraint::Cell);
        let cover = match self.escape {
            Escape::OneCell(_) => Cover::new([], each(*roof)),
            Escape::OneDigit(_) => Cover::default(),
            Escape::Subset {
                home,
                partners,
                digits,
            } => {
                let places = digits.iter().map(|digit| Constraint::Place(home, digit));
                Cover::new(each(partners), places)
            }
            Escape::Conjugate { home, digit } => {
                Cover::new([Constraint::Place(home, digit)], each(*roof))
            }
            Escape::Hidden { corner, digit } => {
                let lines = lines_through(corner, shape).map(|line| Constraint::Place(line, digit));
                Cover::new(lines, each((*cells & shape.peers(corner)) | corner))
            }
            Escape::Cross { lines, digit } => {
                let targets = scene.effect.eliminations.cells(digit).iter();
                return targets
                    .map(|target| self.cross_cover(target, lines, digit, shape))
                    .collect();
            }
        };
        vec![cover]
    }

    /// The target would take the digit from the far line's floor cell, and leave it the roof cell.
    fn cross_cover(
        &self,
        target: Cell,
        lines: [Component; 2],
        digit: Digit,
        shape: Shape,
    ) -> Cover {
        let far = lines
            .into_iter()
            .filter(|line| !line.cells().contains(target));
        let across = lines_through(target, shape).filter(|line| !lines.contains(line));
        let place = |line| Constraint::Place(line, digit);
        let roof = self.deadly.roof.iter().map(Constraint::Cell);
        Cover::new(far.map(place), roof.chain(across.map(place)))
    }

    /// Whether the guardians are not all in one line of a rectangle.
    fn turns_a_corner(&self) -> bool {
        let Deadly {
            form, cells, roof, ..
        } = self.deadly;
        let is_straight =
            roof.iter().map(Cell::row).all_equal() || roof.iter().map(Cell::column).all_equal();
        form != Form::Grave && cells.len() == 4 && !is_straight
    }
}

impl Pattern for Avoidance {
    fn variant(&self) -> Option<&'static str> {
        Some(match self.escape {
            Escape::OneCell(_) => "type 1",
            Escape::OneDigit(_) if self.turns_a_corner() => "type 5",
            Escape::OneDigit(_) => "type 2",
            Escape::Subset { .. } => "type 3",
            Escape::Conjugate { .. } => "type 4",
            Escape::Cross { .. } => "type 6",
            Escape::Hidden { .. } => return None,
        })
    }

    fn sentence(&self, scene: Scene) -> String {
        let (threat, way_out) = (self.threat(scene), self.way_out(scene.before.shape()));
        format!("{threat} {way_out} {}.", scene.effect.conclusion())
    }

    fn proof(&self, scene: Scene) -> Option<Proof> {
        let Deadly { cells, pairs, .. } = self.deadly;
        let deadly = |cover| Proof::Deadly {
            cells: cells
                .iter()
                .map(|cell| (cell, pairs.digits(cell)))
                .collect(),
            cover,
        };
        Some(Proof::several(self.covers(scene).into_iter().map(deadly)))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let Deadly {
            form,
            cells,
            pairs,
            guardians,
            roof,
        } = self.deadly;
        let (shape, present) = (scene.before.shape(), *scene.before.candidates());
        let sketch = match form {
            Form::Loop(_) => Sketch::default()
                .area(cells, Area::Base)
                .mark(present & pairs, Mark::Body),
            Form::Grave => Sketch::default().area(roof, Area::Base),
        };
        let sketch = sketch.mark(present & guardians, Mark::Fin);
        let confined = |sketch: Sketch, home: Component, digit| {
            let places = present & Candidates::of(home.cells(), digit);
            sketch
                .area(home.cells() - cells, Area::Cover)
                .mark(places, Mark::On)
        };
        match self.escape {
            Escape::OneCell(_) | Escape::OneDigit(_) => sketch,
            Escape::Subset {
                home,
                partners,
                digits,
            } => sketch
                .area(home.cells() - roof, Area::Cover)
                .mark(present & Candidates::of(partners, digits), Mark::Fin),
            Escape::Conjugate { home, digit } => confined(sketch, home, digit),
            Escape::Cross { lines, digit } => lines
                .into_iter()
                .fold(sketch, |sketch, line| confined(sketch, line, digit)),
            Escape::Hidden { corner, digit } => lines_through(corner, shape)
                .fold(sketch, |sketch, line| confined(sketch, line, digit)),
        }
    }
}

fn lines_through(cell: Cell, shape: Shape) -> impl Iterator<Item = Component> {
    shape.components_of(cell).take(2)
}
