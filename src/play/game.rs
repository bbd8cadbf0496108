//! A game as plain data: the puzzle, and the player's work on it with its history.

use std::time::Duration;

use itertools::Itertools;

use super::draft::Draft;
use super::history::History;
use crate::brute::{Solver, Verdict};
use crate::game::arithmetic::arrangements;
use crate::game::{
    Candidate, Cell, Cells, Clue, Clues, Digit, DigitSet, Grid, Marks, Size, combinations,
};
use crate::output::Clash;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The givens and rules. It has marks only if they are a part of the puzzle.
    pub puzzle: Clues,
    pub label: Option<String>,
    pub clock: Duration,
    pub history: History<Work>,
    /// While the puzzle itself is being typed in or changed.
    pub typing: Option<History<Draft>>,
}

/// All that undo takes back.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub entries: Grid,
    /// All that a cell can be, in the player's opinion.
    pub center: Marks,
    /// Reminders, which claim nothing.
    pub corner: Marks,
    /// The removals that hints have shown.
    pub ruled_out: Marks,
}

/// What a digit key writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pencil {
    Digit,
    Corner,
    Center,
}

/// Work as it shows. A digit hides the marks that it rules out, and does not delete them, so
/// erasing a wrong one brings them back.
pub struct Sheet {
    pub filled: Grid,
    /// What the puzzle and the filled cells leave to each empty one.
    pub possible: Marks,
    pub center: Marks,
    pub corner: Marks,
}

impl Work {
    pub fn new(size: Size) -> Self {
        Self {
            entries: Grid::empty(size),
            center: Marks::NONE,
            corner: Marks::NONE,
            ruled_out: Marks::NONE,
        }
    }
}

impl Game {
    pub fn new(puzzle: Clues) -> Self {
        Self {
            history: History::new(Work::new(puzzle.size())),
            puzzle,
            typing: None,
            label: None,
            clock: Duration::ZERO,
        }
    }

    /// A puzzle as it was read, perhaps with the `entries` of another program's saved game.
    pub fn stated(stated: &Clues, entries: Option<&Clues>) -> Self {
        let (size, played) = (stated.size(), entries.unwrap_or(stated));
        let givens = stated.givens_alone().unwrap_or(stated.filled().clone());
        // Marks are the player's to change, unless the puzzle cannot do without them.
        let is_unique = || {
            let verdict = Solver::new(&stated.restated(givens.clone())).verdict();
            matches!(verdict, Verdict::Unique(_))
        };
        let own_marks = stated.marks().filter(|_| !is_unique()).cloned();
        let mut work = Work::new(size);
        for cell in size.cells().filter(|&cell| givens.get(cell).is_none()) {
            work.entries.set(cell, played.filled().get(cell));
            let marks = played.marks().map(|marks| marks[cell]);
            work.center[cell] = marks.filter(|&it| it != size.digits()).unwrap_or_default();
        }
        let puzzle = Clues::new(givens.clone(), Some(givens.filled()), own_marks);
        Self {
            history: History::new(work),
            ..Self::new(stated.restated(puzzle))
        }
    }

    /// Turns to the puzzle itself.
    pub fn edit(&mut self) {
        self.typing = Some(History::new(Draft::of(&self.puzzle)));
    }

    /// The work so far stays, but not what hints drew from the old puzzle.
    pub fn retype(&mut self, change: impl FnOnce(&mut History<Draft>)) {
        let Some(typing) = &mut self.typing else {
            return;
        };
        change(typing);
        self.puzzle = typing.now().clues.clone();
        self.history = History::new(Work {
            ruled_out: Marks::NONE,
            ..self.history.now().clone()
        });
    }

    /// Whether nothing has been typed yet.
    pub fn is_blank(&self) -> bool {
        let blank = Draft::of(&Grid::empty(self.size()).into());
        (self.typing.as_ref()).is_some_and(|typing| typing.states().0 == [blank])
    }

    pub fn is_full(&self) -> bool {
        (self.history.now().entries.filled() | self.givens()).len() == self.size().cell_count()
    }

    /// The entries that the puzzle's own marks do not allow.
    pub fn strays(&self) -> Cells {
        let (entries, own) = (
            self.sheet()
                .filled
                .keeping(self.history.now().entries.filled() - self.givens()),
            self.puzzle.marks(),
        );
        let is_stray = |it: &Candidate| own.is_some_and(|own| !own[it.cell].contains(it.digit));
        entries
            .entries()
            .filter(is_stray)
            .map(|it| it.cell)
            .collect()
    }

    pub fn clashes(&self) -> Vec<Clash> {
        let filled = self.sheet().filled;
        let givens = self.typing.is_none().then(|| self.givens());
        let (cells, position) = (
            filled.filled(),
            self.puzzle.restated(Clues::new(filled, givens, None)),
        );
        cells
            .iter()
            .flat_map(|cell| Clash::all(&position, cell))
            .collect()
    }

    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    pub fn givens(&self) -> Cells {
        self.puzzle.filled().filled()
    }

    pub fn sheet(&self) -> Sheet {
        let (size, blank) = (self.size(), Work::new(self.size()));
        let work = self.typing.as_ref().map_or(self.history.now(), |_| &blank);
        let digits = work.entries.entries().chain(self.puzzle.filled().entries());
        let filled = Grid::holding(digits, size);
        let mut possible = self.puzzle.marks().cloned().unwrap_or(Marks::all(size));
        let peers = self.puzzle.rules().peers();
        for Candidate { cell, digit } in filled.entries() {
            possible[cell] = DigitSet::EMPTY;
            for peer in peers[cell.index()] {
                possible[peer] -= digit;
            }
        }
        let (mut center, mut corner) = (possible.clone(), possible.clone());
        for cell in size.cells() {
            let own = self.puzzle.marks().map(|marks| marks[cell]);
            let is_restricted = own.is_some_and(|own| own != size.digits());
            if !is_restricted || center[cell].intersects(work.center[cell]) {
                center[cell] &= work.center[cell];
            }
            corner[cell] &= work.corner[cell];
        }
        Sheet {
            filled,
            possible,
            center,
            corner,
        }
    }

    /// The game as a hint starts from it: with the center marks, and less what hints have removed.
    pub fn position(&self) -> Clues {
        let (size, work, sheet) = (self.size(), self.history.now(), self.sheet());
        let mut marks = self.puzzle.marks().cloned().unwrap_or(Marks::all(size));
        for cell in size.cells() {
            if !sheet.center[cell].is_empty() && work.center[cell].intersects(sheet.center[cell]) {
                marks[cell] &= work.center[cell];
            }
            marks[cell] -= work.ruled_out[cell];
        }
        let marks = (marks != Marks::all(size)).then_some(marks);
        let position = Clues::new(sheet.filled, Some(self.givens()), marks);
        self.puzzle.restated(position)
    }

    fn make_move(&mut self, change: impl FnOnce(&mut Work)) {
        let mut work = self.history.now().clone();
        change(&mut work);
        self.history.push(work);
    }

    /// A mark goes if all the cells that can take it have it, and else they all get it.
    pub fn write(&mut self, cells: Cells, digit: Digit, pencil: Pencil) -> Result<(), String> {
        let (sheet, open) = (self.sheet(), cells - self.givens());
        let able = || open.iter().filter(|&it| sheet.possible[it].contains(digit));
        if open.is_empty() {
            return Err("A given cannot be changed.".into());
        } else if pencil != Pencil::Digit && able().next().is_none() {
            return Err(format!(
                "The digits on the board leave no {digit} to mark there."
            ));
        }
        let toggle = |marks: &mut Marks, shown: &Marks| {
            let is_everywhere = able().all(|cell| shown[cell].contains(digit));
            for cell in able() {
                marks[cell] |= shown[cell];
                match is_everywhere {
                    true => marks[cell] -= digit,
                    false => marks[cell] |= digit,
                }
            }
        };
        self.make_move(|work| match pencil {
            Pencil::Digit => open.iter().for_each(|it| work.entries.set(it, Some(digit))),
            Pencil::Center => toggle(&mut work.center, &sheet.center),
            Pencil::Corner => toggle(&mut work.corner, &sheet.corner),
        });
        Ok(())
    }

    /// Erases the digits, or if there are none, the marks.
    pub fn erase(&mut self, cells: Cells) {
        self.make_move(|work| {
            let has_digits = work.entries.filled().intersects(cells);
            for cell in cells {
                match has_digits {
                    true => work.entries.set(cell, None),
                    false => (work.center[cell], work.corner[cell]) = Default::default(),
                }
            }
        });
    }

    /// Gives each cell without center marks every digit that is not in plain sight.
    pub fn fill_candidates(&mut self) {
        let (size, sheet) = (self.size(), self.sheet());
        self.make_move(|work| {
            for cell in size.cells().filter(|&it| sheet.center[it].is_empty()) {
                work.center[cell] = size.digits() - work.ruled_out[cell];
            }
        });
    }

    /// Later hints take these candidates for gone. The player's marks stay as they are.
    pub fn remember(&mut self, removals: &Marks) {
        let (size, work) = (self.size(), self.history.amend());
        for cell in size.cells() {
            work.ruled_out[cell] |= removals[cell];
        }
    }

    /// One move, which also strikes from the marks what earlier hints have shown.
    pub fn carry_out<'a>(&mut self, steps: impl Iterator<Item = &'a Marks>, placement: Candidate) {
        let size = self.size();
        self.make_move(|work| {
            for (removals, cell) in steps.cartesian_product(size.cells()) {
                work.ruled_out[cell] |= removals[cell];
            }
            for cell in size.cells() {
                work.center[cell] -= work.ruled_out[cell];
                work.corner[cell] -= work.ruled_out[cell];
            }
            work.entries.set(placement.cell, Some(placement.digit));
        });
    }

    /// The wrong entries. If there are none, the cells whose center marks lack the right digit.
    pub fn mistakes(&self, solution: &Grid) -> Cells {
        let sheet = self.sheet();
        let wrong = sheet.filled.entries().filter(|&it| !solution.holds(it));
        let wrong: Cells = wrong.map(|entry| entry.cell).collect();
        let is_missed = |right: &Candidate| {
            let marks = sheet.center[right.cell];
            !marks.is_empty() && !marks.contains(right.digit)
        };
        match wrong.is_empty() {
            true => (solution.entries().filter(is_missed).map(|it| it.cell)).collect(),
            false => wrong,
        }
    }

    /// Undoes moves until nothing is wrong, and counts them. Mistakes that are older than the
    /// history are erased instead, which gives `None`.
    pub fn go_back(&mut self, solution: &Grid) -> Option<usize> {
        let (present, mut moves) = (self.history.clone(), 0);
        while !self.mistakes(solution).is_empty() {
            if !self.history.undo() {
                self.history = present;
                // First the digits, and then the marks.
                (0..2).for_each(|_| self.erase(self.mistakes(solution)));
                return None;
            }
            moves += 1;
        }
        Some(moves)
    }
}

impl Sheet {
    /// The ways to make a cage's sum that its digits and marks, and the digits in sight, leave.
    pub fn combinations(&self, cage: &Clue, work: &Work) -> Option<Vec<DigitSet>> {
        let sum = cage.sum().filter(|_| cage.is_cage())?;
        let choices = |&cell: &Cell| match self.filled.get(cell) {
            Some(digit) => digit.into(),
            None if self.center[cell].is_empty() => self.possible[cell] - work.ruled_out[cell],
            None => self.center[cell] - work.ruled_out[cell],
        };
        let choices = cage.cells.iter().map(choices).collect_vec();
        let all = combinations(self.filled.size(), choices.len(), sum).iter();
        let fitting = all.filter(|&&digits| arrangements(digits, &choices).is_some());
        Some(
            fitting
                .copied()
                .sorted_by_key(|digits| digits.iter().collect_vec())
                .collect(),
        )
    }
}
