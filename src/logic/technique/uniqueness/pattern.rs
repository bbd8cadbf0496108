//! How a step that avoids a deadly pattern is told, proved and drawn.

use super::deadly::{Deadly, DeadlyForm};
use super::prelude::*;
use super::width::technique::guardians::{Escape, Guarded, guardians, lines_through};

#[derive(Debug)]
pub struct Avoidance {
    pub deadly: Deadly,
    pub escape: Escape,
}

impl Avoidance {
    /// The guardians in the position where the step is told, which a short path may have changed.
    fn guardians(&self, scene: Scene) -> Candidates {
        guardians(&self.deadly.guarded.body, scene.before.candidates())
    }

    /// Why some guardian is true.
    fn threat(&self, scene: Scene) -> String {
        let cells = self.deadly.guarded.cells;
        if let DeadlyForm::Extended([one, other]) = self.deadly.form {
            return format!(
                "If {} and {} held only {}, each cell could exchange its digit with the one opposite. \
                 Every house would keep its digits, which makes a second solution, but the puzzle has only one.",
                words::compact(one),
                words::compact(other),
                words::and(self.deadly.guarded.body.digits_used())
            );
        }
        let DeadlyForm::Loop(pair) = self.deadly.form else {
            let block =
                |(digits, cells)| format!("{} in {}", words::and(digits), words::and(cells));
            let extras = words::blocks(self.guardians(scene)).into_iter().map(block);
            return format!(
                "Without {}, every empty cell would have two candidates, and every candidate two \
                 places in each of its houses. Such a grid never has just one solution, but this puzzle does.",
                extras.format(", and ")
            );
        };
        let form = match cells.len() {
            4 if scene.before.shape().rules().boxes.is_none() => "a rectangle",
            4 => "a rectangle in two boxes",
            _ => "a loop, with two cells in each house that it touches",
        };
        let solved = if cells.is_subset(scene.before.open()) {
            ""
        } else {
            ", and none is a given"
        };
        format!(
            "{} form {form}{solved}. If they held only {}, the two digits could be swapped for a \
             second solution, but the puzzle has only one.",
            words::and(cells),
            words::and(pair)
        )
    }

    /// The counting arguments, to each of which the guardians are one more base.
    fn covers(&self, scene: Scene) -> Vec<Cover> {
        let (shape, Guarded { cells, roof, .. }) = (scene.before.shape(), &self.deadly.guarded);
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
        shape: &Shape,
    ) -> Cover {
        let far = lines
            .into_iter()
            .filter(|line| !line.cells().contains(target));
        let across = lines_through(target, shape).filter(|line| !lines.contains(line));
        let place = |line| Constraint::Place(line, digit);
        let roof = self.deadly.guarded.roof.iter().map(Constraint::Cell);
        Cover::new(far.map(place), roof.chain(across.map(place)))
    }

    /// Whether the guardians are not all in one line of a rectangle.
    fn turns_a_corner(&self) -> bool {
        let Guarded { cells, roof, .. } = self.deadly.guarded;
        let is_straight =
            roof.iter().map(Cell::row).all_equal() || roof.iter().map(Cell::column).all_equal();
        self.deadly.form != DeadlyForm::Grave && cells.len() == 4 && !is_straight
    }
}

impl Pattern for Avoidance {
    fn variant(&self) -> Option<&'static str> {
        match self.escape {
            Escape::OneDigit(_) if self.turns_a_corner() => Some("type 5"),
            escape => escape.variant(),
        }
    }

    fn name(&self, scene: Scene) -> Option<String> {
        let extras = self.guardians(scene).occupied().len();
        (self.deadly.form == DeadlyForm::Grave).then(|| {
            match self.variant().filter(|_| extras > 1) {
                Some(variant) => format!("BUG+{extras} ({variant})"),
                None => format!("BUG+{extras}"),
            }
        })
    }

    fn sentence(&self, scene: Scene) -> String {
        let way_out = self.escape.way_out(&self.deadly.guarded.body, scene);
        format!("{} {way_out}", self.threat(scene))
    }

    fn proof(&self, scene: Scene) -> Option<Proof> {
        let Guarded { cells, body, .. } = self.deadly.guarded;
        let deadly = |cover| Proof::Deadly {
            cells: cells.iter().map(|cell| (cell, body.digits(cell))).collect(),
            cover,
        };
        Some(Proof::several(self.covers(scene).into_iter().map(deadly)))
    }

    /// A grave's sentence speaks of every empty cell.
    fn relies_on(&self, scene: Scene) -> Option<Candidates> {
        let gone = || Candidates::all(scene.before.shape()) - *scene.before.candidates();
        (self.deadly.form == DeadlyForm::Grave).then(gone)
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let Guarded {
            cells, body, roof, ..
        } = self.deadly.guarded;
        let sketch = match self.deadly.form {
            DeadlyForm::Extended(sides) => {
                let swappable = "if these filled the cells, the two sides could be exchanged for a second solution";
                Sketch::default()
                    .areas(
                        sides,
                        Role::new(Area::Base, "deadly", "the two sides of the rectangle"),
                    )
                    .mark(body, Role::new(Mark::Body, "swappable", swappable))
            }
            DeadlyForm::Loop(_) => {
                let outline = if cells.len() == 4 {
                    "the rectangle"
                } else {
                    "the loop"
                };
                let swappable =
                    "the pair: if it filled these cells, it could be swapped for a second solution";
                Sketch::default()
                    .area(cells, Role::new(Area::Base, "deadly", outline))
                    .mark(body, Role::new(Mark::Body, "pair", swappable))
            }
            DeadlyForm::Grave => {
                let legend = "all that keeps the grid from two candidates in each cell and two places \
                              for each digit, which never has just one solution";
                Sketch::default().area(roof, Role::new(Area::Base, "deadly", legend))
            }
        };
        self.escape.drawn_over(sketch, &body, scene)
    }
}
