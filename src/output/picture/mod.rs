//! A step drawn on the candidate grid, for a terminal.
//!
//! As on the forums, a symbol applies to the digits after it: `19*4-7` is a cell with 1 and 9,
//! a 4 that belongs to the pattern, and a 7 that goes.

mod role;
mod table;
#[cfg(test)]
mod tests;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

pub use role::Role;
use table::{MARGIN, Run, Table, painted};

use super::style::{BAD, DOUBTFUL, FAINT, GOOD, PLAIN, STRONG, wrap};
use super::{Ink, board};
use crate::grid::{Candidates, Cell, CellSet, Puzzle};
use crate::step::{Area, Mark, Step, words};

pub fn draw(out: &mut Vec<u8>, step: &Step, before: &Puzzle, ink: Ink) {
    let picture = Picture::new(step, before);
    let table = Table {
        shape: before.shape(),
        runs: |cell| picture.runs(cell),
        stressed: picture.marked().occupied(),
        ink,
    };
    putln!(out);
    board::write(out, table.lines());
    putln!(out, "{}", wrap(&picture.legend(step, ink), MARGIN, MARGIN));
}

struct Picture<'a> {
    before: &'a Puzzle,
    roles: Vec<(Role, Candidates)>,
    sets: Vec<(char, CellSet)>,
}

impl<'a> Picture<'a> {
    fn new(step: &Step, before: &'a Puzzle) -> Self {
        let sketch = step.pattern.sketch(step.scene(before));
        let sets = sketch.areas.iter().filter_map(|&(cells, area)| match area {
            Area::Set(number) => Some((words::set_letter(number), cells)),
            Area::Base | Area::Cover => None,
        });
        Self {
            before,
            roles: Role::cast(step, &sketch, before),
            sets: sets.collect(),
        }
    }

    fn marked(&self) -> Candidates {
        self.roles.iter().map(|&(_, members)| members).collect()
    }

    fn runs(&self, cell: Cell) -> Vec<Run> {
        let is_filled = !self.before.open().contains(cell);
        let spelled = |candidates: Candidates| match candidates.digits(cell) {
            digits if is_filled && !digits.is_empty() => format!("[{digits}]"),
            digits => digits.to_string(),
        };
        let sets = self.sets.iter().filter(|(_, cells)| cells.contains(cell));
        let letters = plain(sets.map(|(letter, _)| letter).collect(), STRONG);
        let unmarked = self.before.possible() - self.marked();
        let unmarked = plain(spelled(unmarked), if is_filled { FAINT } else { PLAIN });
        let marked = self.roles.iter();
        let marked = marked.map(|&(role, candidates)| playing(role, spelled(candidates)));
        let runs = [letters, unmarked].into_iter().chain(marked);
        runs.filter(|run| !run.text.is_empty()).collect()
    }

    fn legend(&self, step: &Step, ink: Ink) -> String {
        let filled = (!self.before.placed().is_empty()).then(|| plain("[ ]".into(), FAINT));
        let set = self.sets.first();
        let set = set.map(|(letter, _)| (plain(letter.to_string(), STRONG), "set"));
        let roles = self.roles.iter();
        roles
            .map(|&(role, _)| (playing(role, String::new()), role.meaning(step.technique)))
            .chain(set)
            .chain(filled.map(|sample| (sample, "filled")))
            .map(|(sample, meaning)| format!("{} {meaning}", painted(&[sample], ink)))
            .join("  ")
    }
}

fn plain(text: String, style: Style) -> Run {
    Run {
        symbol: "",
        text,
        style,
    }
}

fn playing(role: Role, text: String) -> Run {
    let (symbol, style) = match role {
        Role::Marked(Mark::Body) => ("*", DOUBTFUL.invert()),
        Role::Marked(Mark::Fin) => ("#", AnsiColor::Magenta.on_default().invert()),
        Role::Marked(Mark::On) => ("+", AnsiColor::Cyan.on_default().invert()),
        Role::Marked(Mark::Off) => ("~", AnsiColor::Cyan.on_default().bold()),
        Role::Placed => ("=", GOOD.invert()),
        Role::Removed => ("-", BAD.invert()),
    };
    Run {
        symbol,
        text,
        style,
    }
}
