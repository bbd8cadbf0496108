//! The kind of puzzle to make: its size and rules, and full grids that keep them.

use itertools::Itertools;

use super::jigsaw::{self, Regions};
use super::{Random, solution};
use crate::brute::{self, Solver, Verdict};
use crate::game::{BadRules, Cell, Clue, Clues, Grid, Rules, Size, Variant};
use crate::ladder::Needs;

/// The guesses that the search for a first full grid may take, times the cells: a few seconds.
const FIRST_GRID_WORK: u64 = 40_000_000;
/// The layouts that share those guesses in a jigsaw.
const FIRST_LAYOUTS: usize = 40;
/// A clue stays if it takes more guesses than this to show that it can go. Only grids past 9×9
/// come near, where the puzzle would otherwise be beyond any player.
const MOST_GUESSES: [u64; 2] = [5000, 30];

/// A rule that can be asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Addition {
    Variant(Variant),
    Jigsaw,
    Killer,
}

impl Addition {
    pub const ALL: [Self; Variant::ALL.len() + 2] = {
        let (mut all, mut index) = ([Self::Killer; _], 0);
        while index < Variant::ALL.len() {
            all[index] = Self::Variant(Variant::ALL[index]);
            index += 1;
        }
        all[index] = Self::Jigsaw;
        all
    };

    pub fn key(self) -> &'static str {
        match self {
            Self::Variant(variant) => variant.key(),
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
        }
    }
}

/// Why there is no full grid to make puzzles from.
#[derive(Debug, thiserror::Error)]
pub enum NoGrid {
    #[error(transparent)]
    BadRules(#[from] BadRules),
    #[error("no {0} grid can keep these rules: {1}")]
    ImpossibleOrder(Size, String),
    #[error(
        "the search limit was reached without a {0} grid that keeps these rules: {1}; there may be none"
    )]
    NotFound(Size, String),
}

#[derive(Clone, Debug)]
pub struct Recipe {
    pub size: Size,
    pub is_killer: bool,
    /// One full grid with its rules, from which the others are made. Classic grids up to 9×9 need none.
    first: Option<Clues>,
}

impl Recipe {
    #[cfg(test)]
    pub fn classic(size: Size) -> Self {
        Self::new(size, &[]).expect("classic grids are easily filled")
    }

    pub fn new(size: Size, additions: &[Addition]) -> Result<Self, NoGrid> {
        let variants = additions.iter().filter_map(|addition| match *addition {
            Addition::Variant(variant) => Some(variant),
            _ => None,
        });
        let rules = Rules {
            variants: variants.collect(),
            ..Rules::new(size)
        };
        let start = Clues::from(solution::first_row(size)).with_rules(rules)?;
        // Cages fit any full grid, so they are never the cause.
        let causes = additions
            .iter()
            .filter(|&&addition| addition != Addition::Killer);
        let names = causes.map(|addition| addition.key()).unique().join(", ");
        let first = match additions.contains(&Addition::Jigsaw) {
            true => Some(first_jigsaw(&start, names)?),
            false if start.variant().is_none() && size <= Size::NINE => None,
            false => Some(first_grid(&start, 1, names)?),
        };
        Ok(Self {
            size,
            is_killer: additions.contains(&Addition::Killer),
            first,
        })
    }

    /// A random solution under its rules, but for any cages. `None` costs the caller a try.
    pub fn solved(&self, random: &mut Random) -> Option<Clues> {
        match &self.first {
            None => Some(solution::classic(self.size, random).into()),
            Some(first) if first.rules().regions.is_some() => jigsaw::reshaped(first, random),
            Some(first) => Some(solution::refilled(first, random)),
        }
    }

    /// What the rules of its puzzles offer the techniques.
    pub fn offers(&self) -> Needs {
        let rules = self
            .first
            .as_ref()
            .map_or(Rules::classic(self.size), Clues::rules);
        let cages = self
            .is_killer
            .then(|| Clue::cage(Some(1), vec![Cell::at(0, 0)]));
        Needs::met_by(&Rules {
            clues: Vec::from_iter(cages),
            ..rules.clone()
        })
    }

    pub fn is_small_classic(&self) -> bool {
        self.first.is_none() && !self.is_killer
    }

    pub fn is_classic_nine(&self) -> bool {
        self.is_small_classic() && self.size == Size::NINE
    }

    /// Whether each puzzle has regions or cages of its own.
    pub fn varies_its_rules(&self) -> bool {
        self.is_killer
            || self
                .first
                .as_ref()
                .is_some_and(|first| first.rules().regions.is_some())
    }

    /// The tries in a row after which to give up: some tens of seconds.
    pub fn usual_tries(&self) -> u64 {
        match (&self.first, self.is_killer) {
            (None, false) => 200_000,
            _ if self.size > Size::NINE => 100,
            (_, true) => 300,
            _ => 5000,
        }
    }
}

/// Solves the start within one of so many equal shares of the limit.
fn first_grid(start: &Clues, shares: usize, names: String) -> Result<Clues, NoGrid> {
    let size = start.size();
    let mut allowance = FIRST_GRID_WORK / (shares * size.cell_count()) as u64;
    match Solver::new(start).solution_within(&mut allowance) {
        Some(grid) => Ok(start.restated(grid)),
        None if allowance > 0 => Err(NoGrid::ImpossibleOrder(size, names)),
        None => Err(NoGrid::NotFound(size, names)),
    }
}

fn first_jigsaw(start: &Clues, names: String) -> Result<Clues, NoGrid> {
    let (size, mut random) = (start.size(), Random::new(0, 0));
    // Regions that repeat the rows add nothing, so what fails here fails under any.
    let rows = Rules {
        regions: Some(size.cells().map(|cell| cell.row() as u8).collect()),
        ..start.rules().clone()
    };
    let loosest = first_grid(&start.clone().with_rules(rows)?, 4, names.clone());
    if let Err(NoGrid::ImpossibleOrder(..)) = loosest {
        return loosest;
    }
    let layout = |trades| {
        let mut regions = Regions::regular(size);
        regions.bend(trades, &mut random);
        let bent = regions.clues(start.filled().clone(), start.rules())?;
        let shares = if trades == 0 { 2 } else { 2 * FIRST_LAYOUTS };
        jigsaw::reshaped(&first_grid(&bent, shares, String::new()).ok()?, &mut random)
    };
    (0..FIRST_LAYOUTS)
        .find_map(layout)
        .ok_or(NoGrid::NotFound(size, names))
}

/// For each puzzle, its solution if it is known to have no other.
pub fn only_solutions(puzzles: &[Clues]) -> impl Iterator<Item = Option<Grid>> + use<> {
    let bounded = |puzzle: &Clues| {
        let guesses = MOST_GUESSES[usize::from(puzzle.size() > Size::NINE)];
        Solver::new(puzzle).verdict_within(guesses)
    };
    let is_usual = |puzzle: &Clues| puzzle.variant().is_none() && puzzle.size() <= Size::NINE;
    let verdicts: Vec<_> = match puzzles.iter().all(is_usual) {
        true => brute::verdicts(puzzles).collect(),
        false => puzzles.iter().map(bounded).collect(),
    };
    verdicts.into_iter().map(|verdict| match verdict {
        Verdict::Unique(solution) => Some(solution),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::super::killer;
    use super::*;
    use crate::game::Kind;
    use crate::ladder::Level;

    fn recipe(size: usize, keys: &str) -> Result<Recipe, NoGrid> {
        let is_asked = |addition: &Addition| keys.split(',').contains(&addition.key());
        let additions = Addition::ALL.into_iter().filter(is_asked).collect_vec();
        Recipe::new(Size::new(size).unwrap(), &additions)
    }

    fn solved(size: usize, keys: &str, count: usize) -> Vec<Clues> {
        let recipe = recipe(size, keys).unwrap();
        let tries = (0..).filter_map(|stream| recipe.solved(&mut Random::new(1, stream)));
        tries.take(count).collect()
    }

    #[test]
    fn full_grids_keep_their_rules_and_differ() {
        for (size, keys) in [
            (6, "anti-knight"),
            (9, "diagonal,windoku"),
            (8, "disjoint"),
            (13, ""),
        ] {
            let grids = solved(size, keys, 3);
            assert!(grids.iter().all_unique(), "{keys}");
            for clues in grids {
                let stated = clues
                    .rules()
                    .variants
                    .iter()
                    .map(|variant| variant.key())
                    .join(",");
                assert_eq!(stated, keys);
                assert_eq!(
                    Solver::new(&clues).verdict(),
                    Verdict::Unique(clues.filled().clone())
                );
            }
        }
    }

    #[test]
    fn each_jigsaw_has_connected_regions_of_its_own() {
        for (size, keys) in [(6, "jigsaw"), (7, "jigsaw,diagonal")] {
            let grids = solved(size, keys, 3);
            assert!(grids.iter().map(Clues::rules).all_unique());
            for clues in grids {
                let mut houses = clues.rules().houses();
                houses.retain(|house| house.name.kind == Kind::Region);
                assert_eq!(houses.len(), size);
                assert!(houses.iter().all(|region| region.cells.is_connected()));
                assert_eq!(Solver::new(&clues).count(2), 1);
            }
        }
    }

    #[test]
    fn a_killer_is_cut_into_short_connected_cages_and_has_no_givens() {
        let mut lengths = Vec::new();
        for solved in [solved(9, "killer", 2), solved(6, "jigsaw,killer", 2)].concat() {
            let puzzle = killer::caged(&solved, &Level::ALL, &mut Random::new(2, 0)).unwrap();
            let cages = puzzle.rules().cages();
            assert!(puzzle.filled().filled().is_empty());
            assert!(cages.iter().all(|cage| cage.area().is_connected()));
            assert_eq!(
                Solver::new(&puzzle).verdict(),
                Verdict::Unique(solved.filled().clone())
            );
            lengths.extend(cages.iter().map(|cage| cage.cells.len()));
        }
        assert_eq!(lengths.iter().sum::<usize>(), 2 * (81 + 36));
        let unusual = lengths.iter().filter(|length| !(2..=5).contains(*length));
        assert!(20 * unusual.count() < lengths.len(), "{lengths:?}");
    }

    #[test]
    fn an_impossible_mix_is_refused_with_its_rules() {
        let why = |size, keys| recipe(size, keys).unwrap_err().to_string();
        assert_eq!(
            why(4, "anti-king,killer"),
            "no 4×4 grid can keep these rules: anti-king"
        );
        assert_eq!(
            why(3, "diagonal,jigsaw"),
            "no 3×3 grid can keep these rules: diagonal, jigsaw"
        );
        assert_eq!(
            why(7, "windoku"),
            "windoku needs boxes, which this 7×7 grid does not have"
        );
    }
}
