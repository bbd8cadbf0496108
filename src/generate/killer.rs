//! Cages that leave a full grid one solution without any givens.
//!
//! The grid is cut into cages at random. Then one patch after another is cut anew: into easier
//! cages where the puzzle is ambiguous or too hard, and into harder ones while it is too easy.

use super::Random;
use crate::brute::Solver;
use crate::game::{Cell, Cells, Clue, Clues, DigitSet, Grid, Rules, Size, combinations};
use crate::ladder::Level;
use crate::logic::Problem;

/// The levels that newspapers print.
const USUAL_LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
/// The patches to cut anew before giving up, for each cell of the grid.
const CUTS_A_CELL: usize = 2;
/// A killer that takes the `Solver` more guesses than this counts as too hard.
const MOST_GUESSES: u64 = 1000;
/// A cell that is left over joins a neighboring cage of fewer cells than this.
const LONGEST: usize = 6;

/// How to cut cages.
struct Style {
    /// Each cage's length is drawn from these.
    lengths: &'static [usize],
    /// The cage is the one with the fewest combinations among this many.
    choices: usize,
}

const GENTLE: Style = Style {
    lengths: &[2, 2, 2, 2, 3, 3, 3, 4],
    choices: 4,
};
const PLAIN: Style = Style {
    lengths: &[2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5],
    choices: 1,
};
const HARSH: Style = Style {
    lengths: &[2, 3, 3, 3, 4, 4, 4, 5, 5],
    choices: 1,
};

/// How a puzzle stands to the wanted levels.
enum Fit {
    TooEasy,
    Right,
    /// Or ambiguous. These cells are where the trouble is.
    TooHard(Cells),
}

/// A killer of one of these levels, or of a usual one if none is named, whose solution is `solved`.
pub fn caged(solved: &Clues, levels: &[Level], random: &mut Random) -> Option<Clues> {
    let levels = if levels.is_empty() {
        &USUAL_LEVELS
    } else {
        levels
    };
    let (size, all) = (solved.size(), solved.filled().filled());
    let mut cages = Cages {
        solution: solved.filled(),
        all: Vec::new(),
    };
    // More digits make each sum say less.
    cages.cut(
        all,
        if size > Size::NINE { &GENTLE } else { &PLAIN },
        random,
    );
    let mut too_easy: Option<Cages> = None;
    for _ in 0..CUTS_A_CELL * size.cell_count() {
        let puzzle = cages.puzzle(solved.rules())?;
        let (trouble, style) = match (fit(&puzzle, solved.filled(), levels), &too_easy) {
            (Fit::Right, _) => return Some(puzzle),
            (Fit::TooHard(trouble), None) => (trouble, &GENTLE),
            (Fit::TooHard(_), Some(before)) => {
                cages = before.clone();
                (all, &HARSH)
            }
            (Fit::TooEasy, _) => {
                too_easy = Some(cages.clone());
                (all, &HARSH)
            }
        };
        cages.cut_around(random.one_of(trouble.iter())?, style, random);
    }
    None
}

fn fit(puzzle: &Clues, solution: &Grid, levels: &[Level]) -> Fit {
    let (size, mut allowance) = (puzzle.size(), MOST_GUESSES);
    let solutions = Solver::new(puzzle).solutions_within(2, &mut allowance);
    if let Some(other) = solutions.iter().find(|&other| other != solution) {
        return Fit::TooHard(
            size.cells()
                .filter(|&cell| other.get(cell) != solution.get(cell))
                .collect(),
        );
    }
    let most = levels.iter().copied().max().filter(|_| allowance > 0);
    let level = most.and_then(|most| Problem::new(puzzle, solution.clone()).level_up_to(most));
    match level {
        Some(level) if levels.contains(&level) => Fit::Right,
        Some(_) => Fit::TooEasy,
        None => Fit::TooHard(solution.filled()),
    }
}

/// Connected sets of cells in which the solution repeats no digit.
#[derive(Clone)]
struct Cages<'a> {
    solution: &'a Grid,
    all: Vec<Cells>,
}

impl Cages<'_> {
    fn puzzle(&self, rules: &Rules) -> Option<Clues> {
        let cage =
            |&cells: &Cells| Clue::cage(Some(self.digits(cells).sum()), cells.iter().collect());
        let rules = Rules {
            clues: self.all.iter().map(cage).collect(),
            ..rules.clone()
        };
        Clues::from(Grid::empty(rules.size)).with_rules(rules).ok()
    }

    fn digits(&self, cells: Cells) -> DigitSet {
        cells
            .iter()
            .filter_map(|cell| self.solution.get(cell))
            .collect()
    }

    /// Cuts the cages at and beside the cell anew, and any single cells that they touch.
    fn cut_around(&mut self, cell: Cell, style: &Style, random: &mut Random) {
        let size = self.solution.size();
        let near = cell.neighbors(size) | cell;
        let mut free: Cells = self
            .all
            .extract_if(.., |cage| cage.intersects(near))
            .collect();
        let around = free.border(size);
        free |= self
            .all
            .extract_if(.., |cage| cage.len() == 1 && cage.is_subset(around))
            .collect::<Cells>();
        self.cut(free, style, random);
    }

    fn cut(&mut self, mut free: Cells, style: &Style, random: &mut Random) {
        let size = self.solution.size();
        let mut order = Vec::from_iter(free);
        random.shuffle(&mut order);
        let room = |cell: Cell, free: Cells| {
            cell.neighbors(size)
                .iter()
                .filter(|&next| free.contains(next))
                .count()
        };
        // Starting in the tightest corner leaves the fewest cells stranded.
        while let Some(&start) = order.iter().min_by_key(|&&cell| room(cell, free)) {
            let length = style.lengths[random.below(style.lengths.len())].min(size.get() - 1);
            let choices = style.choices * size.get().div_ceil(9);
            let ways = |&cage: &Cells| {
                (
                    cage.len() == 1,
                    combinations(size, cage.len(), self.digits(cage).sum()).len(),
                )
            };
            let grown = (0..choices).map(|_| self.grow(start, length, free, random));
            let cage = grown.min_by_key(ways).unwrap_or(start.into());
            free -= cage;
            order.retain(|&cell| free.contains(cell));
            self.add(cage);
        }
    }

    fn grow(&self, start: Cell, length: usize, free: Cells, random: &mut Random) -> Cells {
        let mut cage = Cells::from(start);
        for _ in 1..length {
            let (held, next) = (self.digits(cage), cage.border(self.solution.size()) & free);
            let fitting = next
                .iter()
                .filter(|&cell| !held.intersects(self.digits(cell.into())));
            cage |= random.one_of(fitting).into_iter().collect::<Cells>();
        }
        cage
    }

    /// A cage of one cell is a given in disguise, so it joins its smallest neighbor if it can.
    fn add(&mut self, mut cage: Cells) {
        let (around, digits) = (cage.border(self.solution.size()), self.digits(cage));
        let can_join = |&index: &usize| {
            let other = self.all[index];
            cage.len() == 1
                && other.len() < LONGEST
                && other.intersects(around)
                && !self.digits(other).intersects(digits)
        };
        if let Some(host) = (0..self.all.len())
            .filter(can_join)
            .min_by_key(|&index| self.all[index].len())
        {
            cage |= self.all.swap_remove(host);
        }
        self.all.push(cage);
    }
}
