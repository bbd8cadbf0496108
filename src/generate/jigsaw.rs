//! Random regions, with a full grid that keeps them.
//!
//! Many layouts have no solution, and for a large one it is hard to tell. So the regions start out
//! regular, and trade cells in steps that each leave a known solution.

use super::{Random, solution};
use crate::game::{Cell, Cells, Clues, Grid, Kind, Rules, Size};

/// A new layout takes this many rounds of trades, each with a new grid.
const ROUNDS: usize = 12;

/// A partition of the grid into connected regions.
pub struct Regions {
    size: Size,
    all: Vec<Cells>,
}

impl Regions {
    /// The usual boxes. A prime size has none, and is cut from a path that winds through its bands.
    pub fn regular(size: Size) -> Self {
        let (number, mut cells) = (size.get(), Vec::from_iter(size.cells()));
        let high = size.usual_boxes().map_or(number.isqrt(), |(high, _)| high);
        let turned = |at: usize, turns: usize| if turns % 2 == 1 { number - 1 - at } else { at };
        cells.sort_by_key(|cell| {
            let along = turned(cell.column(), cell.row() / high);
            (cell.row() / high, along, turned(cell.row(), along))
        });
        let all = cells
            .chunks(number)
            .map(|run| run.iter().copied().collect());
        Self {
            size,
            all: all.collect(),
        }
    }

    fn of(rules: &Rules) -> Self {
        let houses = rules.houses().into_iter();
        let regions = houses.filter(|house| house.name.kind == Kind::Region);
        Self {
            size: rules.size,
            all: regions.map(|house| house.cells).collect(),
        }
    }

    /// The grid under these regions and the other rules.
    pub fn clues(&self, filled: Grid, rules: &Rules) -> Option<Clues> {
        let map = self.size.cells().map(|cell| self.number_of(cell) as u8);
        let rules = Rules {
            regions: Some(map.collect()),
            ..rules.clone()
        };
        Clues::from(filled).with_rules(rules).ok()
    }

    fn number_of(&self, cell: Cell) -> usize {
        self.all
            .iter()
            .take_while(|region| !region.contains(cell))
            .count()
    }

    /// Tries to have two neighboring regions exchange a cell each, and says whether they did.
    /// With a `solution`, the two cells hold the same digit, and so it stays one.
    pub fn trade(&mut self, solution: Option<&Grid>, random: &mut Random) -> bool {
        let (size, giver) = (self.size, random.below(self.all.len()));
        let mut choose = || {
            let taken = random.one_of(self.all[giver].border(size).iter())?;
            let taker = self.number_of(taken);
            let is_alike =
                |&cell: &Cell| solution.is_none_or(|grid| grid.get(cell) == grid.get(taken));
            let given = random.one_of(self.all[giver].iter().filter(is_alike))?;
            let after = [
                (self.all[giver] - given) | taken,
                (self.all[taker] - taken) | given,
            ];
            after
                .iter()
                .all(|&region| is_shapely(region, size))
                .then_some((taker, after))
        };
        let chosen = choose();
        if let Some((taker, after)) = chosen {
            [self.all[giver], self.all[taker]] = after;
        }
        chosen.is_some()
    }

    /// Makes this many trades whatever the digits, if it soon finds them.
    pub fn bend(&mut self, trades: usize, random: &mut Random) {
        let tries = (0..trades * self.size.cell_count()).filter(|_| self.trade(None, random));
        tries.take(trades).for_each(drop);
    }
}

/// Left to chance, regions grow into thin snakes. Printed ones have some blocks of four cells.
fn is_shapely(region: Cells, size: Size) -> bool {
    let joints = region.iter().flat_map(|cell| cell.neighbors(size));
    let joints = joints.filter(|&cell| region.contains(cell)).count() / 2;
    joints >= size.get() - 1 + size.get().saturating_sub(5) / 3 && region.is_connected()
}

/// Whether most regions are neither boxes nor lines.
pub fn is_irregular(solved: &Clues) -> bool {
    let span = |region: Cells, line: fn(Cell) -> usize| {
        region
            .iter()
            .fold(0u16, |lines, cell| lines | 1 << line(cell))
            .count_ones() as usize
    };
    let is_rectangle =
        |&&region: &&Cells| span(region, Cell::row) * span(region, Cell::column) == region.len();
    let regions = Regions::of(solved.rules());
    3 * regions.all.iter().filter(is_rectangle).count() <= regions.all.len()
}

/// A full jigsaw with other regions and another grid.
pub fn reshaped(solved: &Clues, random: &mut Random) -> Option<Clues> {
    let (size, mut solved) = (solved.size(), solved.clone());
    for _ in 0..ROUNDS {
        let mut regions = Regions::of(solved.rules());
        for _ in 0..2 * size.cell_count() {
            regions.trade(Some(solved.filled()), random);
        }
        let traded = regions.clues(solved.filled().clone(), solved.rules())?;
        // Small grids and tight rules offer few trades of equal digits.
        regions.bend(1 + random.below(size.get()), random);
        let bent = regions.clues(solution::first_row(size), solved.rules())?;
        solved = solution::completed(&bent, random)
            .unwrap_or_else(|| solution::refilled(&traded, random));
    }
    Some(solution::refilled(&solved, random)).filter(is_irregular)
}
