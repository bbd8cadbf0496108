use std::rc::Rc;

use super::*;
use crate::grid::{Candidate, Digit, Grid, Shape};
use crate::output::style::WIDTH;
use crate::step::{Effect, Pattern, Proof, Scene, Sketch, TechniqueId};
use crate::testing;

#[derive(Debug)]
struct Sketched(Sketch);

impl Pattern for Sketched {
    fn sentence(&self, _: Scene) -> String {
        String::new()
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        None
    }

    fn sketch(&self, _: Scene) -> Sketch {
        self.0.clone()
    }
}

fn step(technique: &str, sketch: Sketch, effect: Effect) -> Step {
    Step {
        technique: TechniqueId::from_key(technique).unwrap(),
        effect,
        pattern: Rc::new(Sketched(sketch)),
    }
}

fn drawn(step: &Step, before: &Puzzle, is_colored: bool) -> String {
    let mut out = Vec::new();
    draw(&mut out, step, before, Ink { is_colored });
    String::from_utf8(out).unwrap()
}

fn at(row: usize, column: usize, digit: u8) -> Candidate {
    Candidate::new(Cell::at(row - 1, column - 1), Digit::new(digit).unwrap())
}

/// The most that a picture can hold: every role, and overlapping sets, all over an empty grid.
fn crowded(shape: Shape) -> (Step, Puzzle) {
    let before = Puzzle::new(&Grid::empty(shape).into());
    let everywhere = |digit| Candidates::of(shape.cells(), Digit::new(digit).unwrap());
    let band = shape.components().next().unwrap().cells();
    let sketch = (0..7)
        .fold(Sketch::default(), |it, set| it.area(band, Area::Set(set)))
        .mark(Candidates::all(shape), Mark::Body)
        .mark(everywhere(1), Mark::Fin)
        .mark(everywhere(2), Mark::On)
        .mark(everywhere(4), Mark::Off);
    let effect = Effect::placing(at(2, 2, 3), &before);
    (step("3d-medusa", sketch, effect), before)
}

#[test]
fn every_role_shows_without_color() {
    let before = Puzzle::new(&testing::clues("1.....2........3"));
    let sketch = Sketch::default()
        .area(Cell::at(2, 0), Area::Set(1))
        .mark(at(1, 2, 2), Mark::Body)
        .mark(at(1, 2, 3), Mark::Body)
        .mark(at(1, 2, 3), Mark::Fin)
        .mark(at(3, 1, 2), Mark::On)
        .mark(at(3, 1, 3), Mark::Body)
        .mark(at(4, 1, 2), Mark::Off)
        .mark(at(1, 4, 4), Mark::Off);
    let step = step(
        "finned-x-wing",
        sketch,
        Effect::placing(at(1, 4, 4), &before),
    );
    let expected = "
     c1     c2       c3   c4
   +---------------+-----------+
r1 | [1]    #3*2-4 | 3-4  =4   |
r2 | 34     34     | [2]  1-4  |
   +---------------+-----------+
r3 | B34+2  1234   | 14   12-4 |
r4 | 4~2    124    | 14   [3]  |
   +---------------+-----------+
   + true  ~ false  # fin  * pattern  = placed  - removed  B set  [ ] filled
";
    assert_eq!(drawn(&step, &before, false), expected);
}

#[test]
fn the_legend_names_only_what_is_drawn_in_the_words_of_the_family() {
    let before = Puzzle::new(&Grid::empty(Shape::Four).into());
    for (technique, legend) in [
        ("finned-x-wing", "+ true  # fin  - removed"),
        ("mutant-fish", "+ true  # fin  - removed"),
        ("bug", "+ true  # extra digit  - removed"),
        ("nishio", "+ true  # supposed  - removed"),
        ("3d-medusa", "+ color A  # color C  - removed"),
    ] {
        let sketch = Sketch::default()
            .mark(at(1, 1, 1), Mark::Fin)
            .mark(at(1, 2, 1), Mark::On)
            .mark(at(1, 3, 1), Mark::Off);
        let step = step(technique, sketch, Effect::removing(at(1, 3, 1), &before));
        let picture = drawn(&step, &before, false);
        assert_eq!(picture.lines().last().unwrap().trim(), legend);
    }
}

#[test]
fn a_filled_cell_is_marked_if_picked_out_but_not_for_lying_in_a_component() {
    let before = Puzzle::new(&testing::clues("1.....2........3"));
    let sketch = Sketch::default()
        .area(Shape::Four.components().next().unwrap().cells(), Area::Base)
        .area(Cell::at(1, 2), Area::Base);
    let step = step("bug", sketch, Effect::removing(at(1, 2, 2), &before));
    let picture = drawn(&step, &before, false);
    assert!(picture.contains(" [1] ") && picture.contains(" *[2] "));
}

#[test]
fn the_fullest_grid_fits_the_terminal_and_loses_no_candidate() {
    for shape in Shape::ALL {
        let (step, before) = crowded(shape);
        let picture = drawn(&step, &before, false);
        assert!(picture.lines().all(|line| line.len() <= WIDTH), "{picture}");
        let cells = picture.lines().filter_map(|line| line.split_once('|'));
        let digits = cells.flat_map(|(_, cells)| cells.matches(char::is_numeric));
        assert_eq!(digits.count(), before.candidates().len(), "{picture}");
    }
}

#[test]
fn a_broken_run_repeats_its_symbol() {
    let before = Puzzle::new(&Grid::empty(Shape::Nine).into());
    let effect = Effect::removing(Candidates::all(Shape::Nine), &before);
    let picture = drawn(&step("template", Sketch::default(), effect), &before, false);
    let rows = picture.lines().filter_map(|line| line.split_once('|'));
    let parts = rows.flat_map(|(_, cells)| cells.split([' ', '|']).filter(|it| !it.is_empty()));
    let symbols = parts.map(|part| &part[..1]).collect_vec();
    assert_eq!(symbols, ["-"; 2 * Cell::COUNT]);
}

#[test]
fn color_changes_no_text() {
    let (step, before) = crowded(Shape::Nine);
    let [plain, colored] = [false, true].map(|it| drawn(&step, &before, it));
    assert_ne!(colored, plain);
    assert_eq!(anstream::adapter::strip_str(&colored).to_string(), plain);
}
