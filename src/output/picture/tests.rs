use super::*;
use crate::logic::narrow::grid::{Candidates, Digit, Grid, Puzzle};
use crate::logic::narrow::step::{Role, Sketch};
use crate::output::style::WIDTH;
use crate::testing;

fn drawn(sketch: Sketch, position: &Puzzle, is_colored: bool) -> String {
    let (mut out, drawing) = (Vec::new(), sketch.drawn(position));
    draw(&mut out, &drawing, &position.clues(), Ink { is_colored });
    String::from_utf8(out).unwrap()
}

fn at(row: usize, column: usize, digit: u8) -> Candidate {
    Candidate::new(Cell::at(row - 1, column - 1), Digit::new(digit).unwrap())
}

fn role<L>(look: L, key: &'static str) -> Role<L> {
    Role::new(look, key, key)
}

fn small() -> Puzzle {
    Puzzle::new(&testing::clues("1.....2........3"))
}

/// The most that a picture can hold: every role, and overlapping sets, all over an empty grid.
fn crowded(position: &Puzzle) -> Sketch {
    let shape = position.shape();
    let everywhere = |digit| Candidates::of(shape.cells(), Digit::new(digit).unwrap());
    let band = shape.components().next().unwrap().cells();
    let with_set = |sketch: Sketch, set| sketch.area(band, role(Area::Set(set), "set"));
    (0..7)
        .fold(Sketch::default(), with_set)
        .mark(*position.candidates(), role(Mark::Body, "body"))
        .mark(everywhere(1), role(Mark::Key, "key"))
        .mark(everywhere(2), role(Mark::On, "on"))
        .mark(everywhere(4), role(Mark::Off, "off"))
}

#[test]
fn every_role_shows_without_color_and_the_legend_names_only_what_is_drawn() {
    let position = small();
    let row = position.shape().components().next().unwrap().cells();
    let sketch = Sketch::default()
        .area(row, role(Area::Base, "house"))
        .area(Cell::at(2, 0), role(Area::Set(1), "set"))
        .mark(at(1, 2, 3), role(Mark::Body, "hidden"))
        .mark(at(1, 2, 3), role(Mark::Supposed, "start"))
        .mark(at(3, 1, 2), role(Mark::On, "on"))
        .mark(at(4, 1, 2), role(Mark::Off, "off"))
        .mark(at(2, 3, 2), role(Mark::Key, "digit"))
        .mark(at(1, 4, 4), role(Mark::Removed, "removed"))
        .strong(at(1, 2, 3), at(3, 1, 2))
        .weak(at(3, 1, 2), at(4, 1, 2));
    let expected = "
     c1       c2      c3    c4
   +----------------+-----------+
r1 | [1]      24?3a | 34    -4  |
r2 | 34       34    | #[2]  14  |
   +----------------+-----------+
r3 | B:34+2b  1234  | 14    124 |
r4 | 4~2c     124   | 14    [3] |
   +----------------+-----------+
       row 1: house
   B:  set
   ?   start
   +   on
   ~   off
   #   digit
   a-c the order of the links
   -   removed
   [ ] filled
";
    assert_eq!(drawn(sketch, &position, false), expected);
}

#[test]
fn without_pencil_marks_it_shows_blocked_cells_and_no_removals() {
    let (position, mut out) = (small(), Vec::new());
    let sketch = Sketch::default()
        .area(Cell::at(1, 1), role(Area::Cover, "blocked"))
        .mark(at(2, 3, 2), role(Mark::Key, "digit"))
        .mark(at(1, 2, 2), role(Mark::Placed, "placed"))
        .mark(at(1, 2, 3), role(Mark::Removed, "removed"));
    let (drawing, ink) = (sketch.drawn(&position), Ink { is_colored: false });
    draw_unmarked(&mut out, &drawing, &position.clues(), ink);
    let picture = String::from_utf8(out).unwrap();
    let rows = "r1 | 1   =2 | .   .  |\nr2 | .   x  | #2  .  |";
    assert!(picture.contains(rows), "{picture}");
    assert!(picture.ends_with("x   blocked\n   #   digit\n   =   placed\n"));
}

#[test]
fn the_fullest_grid_fits_the_terminal_and_loses_no_candidate() {
    for shape in crate::testing::SMALL_SIZES {
        let position = Puzzle::new(&Grid::empty(shape).into());
        let picture = drawn(crowded(&position), &position, false);
        assert!(picture.lines().all(|line| line.len() <= WIDTH), "{picture}");
        let cells = picture.lines().filter_map(|line| line.split_once('|'));
        let digits = cells.flat_map(|(_, cells)| cells.matches(char::is_numeric));
        assert_eq!(digits.count(), position.candidates().len(), "{picture}");
    }
}

#[test]
fn a_broken_run_repeats_its_symbol() {
    let position = Puzzle::new(&testing::clues(&".".repeat(81)));
    let sketch = Sketch::default().mark(*position.candidates(), role(Mark::Removed, "removed"));
    let picture = drawn(sketch, &position, false);
    let rows = picture.lines().filter_map(|line| line.split_once('|'));
    let parts = rows.flat_map(|(_, cells)| cells.split([' ', '|']).filter(|it| !it.is_empty()));
    let symbols = parts.map(|part| &part[..1]).collect_vec();
    assert_eq!(symbols, ["-"; 2 * 81]);
}

#[test]
fn color_changes_no_text() {
    let position = small();
    let [plain, colored] = [false, true].map(|it| drawn(crowded(&position), &position, it));
    assert_ne!(colored, plain);
    assert_eq!(anstream::adapter::strip_str(&colored).to_string(), plain);
}
